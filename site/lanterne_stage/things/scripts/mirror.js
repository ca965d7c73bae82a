// The rules' things, by id. Python sends rows for those that changed; what stands still costs a frame nothing.
import { Euler, Quaternion, Vector3 } from "three";
import { Batch } from "./batch.js";
import { Node, STATE } from "./node.js";

const POSE = 7; // An id, x, y, z, yaw, pitch and roll.
const BODY = 8; // An id, x, y, z and a quaternion.
const STYLE = 12; // As `style` reads them.
const LEAP = 2.5; // Metres in a step. Further than this is a teleport, which is not blended.
const ERROR_FADING = 12;
const FURTHEST_LABEL = 70;

const euler = new Euler(0, 0, 0, "YXZ");
const turn = new Quaternion();
const point = new Vector3();

function numbers(bytes, Kind = Float64Array) {
  if (bytes instanceof Kind) return bytes;
  return new Kind(bytes.buffer, bytes.byteOffset, bytes.byteLength / Kind.BYTES_PER_ELEMENT);
}

export class Mirror {
  nodes = new Map();
  batches = new Map();
  moving = new Set();
  due = new Set();
  corrected = new Set();
  labels = new Map();
  highlighted = null;
  leap = LEAP;
  share = 1;

  constructor(scene) {
    this.scene = scene;
  }

  node(id) {
    return this.nodes.get(id) ?? this.nodes.set(id, new Node()).get(id);
  }

  addBatch(number, parts, shadows) {
    this.batches.set(number, new Batch(this.scene, parts, shadows));
  }

  dropBatch(number) {
    this.batches.get(number).dropMeshes();
    this.batches.delete(number);
  }

  /** Before the rows of so many further steps. */
  advance(steps) {
    this.leap = LEAP * steps;
    for (const node of this.moving) {
      for (let i = 0; i < STATE.length; i++) node.from[i] = node.to[i];
      this.due.add(node);
    }
    this.moving.clear();
  }

  /** The state to write a change in. */
  change(node) {
    if (node.fresh) this.due.add(node);
    else {
      node.from ??= [...node.to];
      this.moving.add(node);
    }
    return node.to;
  }

  style(bytes) {
    const rows = numbers(bytes);
    for (let at = 0; at < rows.length; at += STYLE) {
      const [id, parentId, batch, colour, glow, opacity, visible, lift, ...size] = rows.subarray(
        at,
        at + STYLE,
      );
      const node = Object.assign(this.node(id), { colour, glow, opacity, visible: visible > 0, lift });
      const parent = parentId < 0 ? null : this.node(parentId);
      if (parent !== node.parent) {
        Object.assign(node, { fresh: true, from: null }).setParent(parent);
        this.moving.delete(node);
      }
      node.setBatch(this.batches.get(batch) ?? null);
      node.paint(node === this.highlighted);
      this.change(node).splice(STATE.size, size.length, ...size);
    }
  }

  move(id, x, y, z) {
    const node = this.node(id);
    const to = this.change(node);
    to[0] = x;
    to[1] = y;
    to[2] = z;
    turn.toArray(to, STATE.turn);
    const { from } = node;
    if (from && Math.abs(x - from[0]) + Math.abs(y - from[1]) + Math.abs(z - from[2]) > this.leap) {
      node.from = [...to];
    }
  }

  place(bytes) {
    const rows = numbers(bytes);
    for (let at = 0; at < rows.length; at += POSE) {
      turn.setFromEuler(euler.set(rows[at + 5], rows[at + 4], rows[at + 6]));
      this.move(rows[at], rows[at + 1], rows[at + 2], rows[at + 3]);
    }
  }

  placeBodies(bytes) {
    const rows = numbers(bytes, Float32Array);
    for (let at = 0; at < rows.length; at += BODY) {
      turn.fromArray(rows, at + 4);
      if (this.nodes.has(rows[at])) this.move(rows[at], rows[at + 1], rows[at + 2], rows[at + 3]);
    }
  }

  /** It was shown that far from where it really was: it glides back. */
  correct(id, x, y, z) {
    const node = this.nodes.get(id);
    if (!node?.from || point.set(x, y, z).length() > LEAP * 2) return;
    node.error = (node.error ?? new Vector3()).add(point);
    point.fromArray(node.from).sub({ x, y, z }).toArray(node.from);
    this.corrected.add(node);
  }

  remove(bytes) {
    for (const id of numbers(bytes)) {
      const node = this.nodes.get(id);
      if (!node) continue;
      node.setBatch(null);
      node.setParent(null);
      for (const group of [this.moving, this.due, this.corrected]) group.delete(node);
      this.nodes.delete(id);
    }
  }

  /** Has an Object3D stand for it. Its materials become its own, so that it can be tinted. */
  attach(id, object) {
    const node = Object.assign(this.node(id), { object, materials: [] });
    object.matrixAutoUpdate = false;
    function adopted(shared) {
      if (!shared.color) return shared;
      const material = shared.clone();
      if (material.emissive?.getHex() === 0) material.emissiveMap = material.map;
      node.materials.push({ material, own: material.clone() });
      return material;
    }
    object.traverse((part) => {
      const { material } = part;
      if (material) part.material = Array.isArray(material) ? material.map(adopted) : adopted(material);
    });
    this.scene.add(object);
  }

  detach(id) {
    Object.assign(this.node(id), { object: null, materials: null });
  }

  highlight(id) {
    this.highlighted?.paint(false);
    this.highlighted = this.nodes.get(id) ?? null;
    this.highlighted?.paint(true);
  }

  draw(share, seconds) {
    this.share = share;
    for (const node of this.corrected) {
      this.due.add(node);
      if (node.error.multiplyScalar(Math.exp(-ERROR_FADING * seconds)).lengthSq() > 1e-6) continue;
      node.error = null;
      this.corrected.delete(node);
    }
    for (const node of this.moving) {
      this.due.delete(node);
      if (!this.hasMovingParent(node)) node.draw(share);
    }
    for (const node of this.due) {
      node.fresh = false;
      if (!this.hasMovingParent(node)) node.draw(share);
    }
    this.due.clear();
  }

  hasMovingParent({ parent }) {
    return parent && (this.moving.has(parent) || this.due.has(parent) || this.hasMovingParent(parent));
  }

  /** As drawn: x, y, z, yaw, pitch and roll. */
  poseOf(id) {
    const { matrix } = this.node(id);
    matrix.decompose(point, turn, new Vector3());
    euler.setFromQuaternion(turn);
    return [...point, euler.y, euler.x, euler.z];
  }

  /** Has what hangs from that thing hang from the camera, which turns between steps too. */
  carry(id, camera) {
    const node = this.node(id);
    camera.updateMatrixWorld();
    node.matrix.copy(camera.matrixWorld);
    for (const child of node.children ?? []) child.draw(this.share);
  }

  /** Keeps an element that far over a thing, or with none stops. */
  label(id, element, height) {
    if (element) this.labels.set(id, { element, height });
    else this.labels.delete(id);
  }

  flush(camera, width, height) {
    for (const batch of this.batches.values()) batch.flush();
    for (const [id, label] of this.labels) {
      const node = this.node(id);
      point.setFromMatrixPosition(node.matrix).y += label.height;
      const ahead = -point.applyMatrix4(camera.matrixWorldInverse).z;
      const { x, y } = point.applyMatrix4(camera.projectionMatrix);
      const seen = node.shown && ahead > 0.3 && ahead < FURTHEST_LABEL && Math.max(x * x, y * y) < 1.4;
      const place = seen
        ? `${(((1 + x) * width) / 2).toFixed(1)}px ${(((1 - y) * height) / 2).toFixed(1)}px`
        : "";
      if (place === label.place) continue;
      label.place = place;
      Object.assign(label.element.style, { translate: place, display: seen ? "" : "none" });
    }
  }
}
