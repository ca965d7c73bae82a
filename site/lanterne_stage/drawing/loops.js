// The loops that would cross the FFI thousands of times if Python ran them. They only copy and convert.
import { dice, facing, zone } from "./triangles.js";

globalThis.lanterneLoops = (THREE) => {
  // A pose is nine numbers: x, y, z, yaw, pitch, roll, width, height, depth.
  const POSE = { length: 9, yaw: 3, pitch: 4, roll: 5, size: 6 };
  // A frame is a pose, then the number of its outer frame, or −1.
  const FRAME = { length: 10, outer: 9 };
  // A row of a batch is a pose, then these.
  const ROW = { length: 14, frame: 9, shape: 10, colour: 11, footColour: 12, bevel: 13 };

  // Scratch values, so that no loop allocates.
  const position = new THREE.Vector3();
  const scale = new THREE.Vector3();
  const euler = new THREE.Euler();
  const turn = new THREE.Quaternion();
  const matrix = new THREE.Matrix4();
  const normalMatrix = new THREE.Matrix3();
  const innerCorner = new THREE.Vector3();
  const colour = new THREE.Color();
  const footColour = new THREE.Color();

  // Poses

  function readRotation(rotation, values, at) {
    return rotation.set(values[at + POSE.pitch], values[at + POSE.yaw], values[at + POSE.roll], "YXZ");
  }

  /** Leaves the pose that starts at `at` in `matrix`. */
  function readMatrix(values, at, size = scale.fromArray(values, at + POSE.size)) {
    turn.setFromEuler(readRotation(euler, values, at));
    return matrix.compose(position.fromArray(values, at), turn, size);
  }

  function poseOf(thing) {
    const { x: pitch, y: yaw, z: roll } = euler.copy(thing.rotation).reorder("YXZ");
    const size = thing.visible ? thing.scale : [0, 0, 0];
    return [...thing.position, yaw, pitch, roll, ...size];
  }

  /** A width of zero hides a thing. */
  function pose(things, values) {
    for (let i = 0; i < things.length; i++) {
      const thing = things[i];
      if (!thing) continue;
      const at = i * POSE.length;
      thing.visible = values[at + POSE.size] !== 0;
      if (!thing.visible) continue;
      thing.position.fromArray(values, at);
      readRotation(thing.rotation, values, at);
      thing.scale.fromArray(values, at + POSE.size);
    }
  }

  /** The indices of an object and its descendants among the things. */
  function posesWithin(things, root) {
    const family = new Set();
    root.traverse((thing) => family.add(thing));
    return things.flatMap((thing, index) => (family.has(thing) ? [index] : []));
  }

  function instance(mesh, values) {
    for (let i = 0; i * POSE.length < values.length; i++) {
      mesh.setMatrixAt(i, readMatrix(values, i * POSE.length));
    }
    mesh.instanceMatrix.needsUpdate = true;
    // Three.js computes them again when it needs them.
    mesh.boundingSphere = null;
    mesh.boundingBox = null;
  }

  function tint(mesh, hexes) {
    for (let i = 0; i < hexes.length; i++) mesh.setColorAt(i, colour.setHex(hexes[i]));
    mesh.instanceColor.needsUpdate = true;
  }

  // Batches

  /** A model's attributes may be interleaved or packed. */
  function plainArray(attribute) {
    if (attribute.isBufferAttribute && !attribute.normalized) return attribute.array;
    const { count, itemSize } = attribute;
    const component = (_, i) => attribute.getComponent(Math.floor(i / itemSize), i % itemSize);
    return Float32Array.from({ length: count * itemSize }, component);
  }

  function arraysOf({ attributes, index }) {
    const { count } = attributes.position;
    return {
      count,
      positions: plainArray(attributes.position),
      normals: plainArray(attributes.normal),
      uvs: attributes.uv && plainArray(attributes.uv),
      indices: index?.array ?? Uint32Array.from({ length: count }, (_, i) => i),
    };
  }

  function emptyGeometry(sources, rows) {
    let vertexCount = 0;
    let indexCount = 0;
    for (let at = 0; at < rows.length; at += ROW.length) {
      const source = sources[rows[at + ROW.shape]];
      vertexCount += source.count;
      indexCount += source.indices.length;
    }
    const geometry = new THREE.BufferGeometry();
    for (const [name, size] of Object.entries({ position: 3, normal: 3, color: 3, uv: 2 })) {
      geometry.setAttribute(name, new THREE.Float32BufferAttribute(vertexCount * size, size));
    }
    const Indices = vertexCount < 65535 ? Uint16Array : Uint32Array;
    return geometry.setIndex(new THREE.BufferAttribute(new Indices(indexCount), 1));
  }

  function readFrames(frameRows) {
    const frames = [];
    for (let at = 0; at < frameRows.length; at += FRAME.length) {
      const frame = readMatrix(frameRows, at).clone();
      const outer = frameRows[at + FRAME.outer];
      frames.push(outer < 0 ? frame : frame.premultiply(frames[outer]));
    }
    return frames;
  }

  /** Leaves a row in the scratch values, for `copyVertices`, and returns the bevel that fits its size. */
  function readRow(rows, at, frames) {
    innerCorner.fromArray(rows, at + POSE.size).multiplyScalar(0.5);
    const bevel = Math.min(rows[at + ROW.bevel], innerCorner.x, innerCorner.y, innerCorner.z);
    innerCorner.subScalar(bevel);
    // Scaling would stretch a bevel, so such a box takes its size from its inner corner.
    readMatrix(rows, at, bevel > 0 ? scale.setScalar(1) : undefined);
    const frame = rows[at + ROW.frame];
    if (frame >= 0) matrix.premultiply(frames[frame]);
    normalMatrix.getNormalMatrix(matrix);
    colour.setHex(rows[at + ROW.colour]);
    footColour.setHex(rows[at + ROW.footColour]);
    return bevel;
  }

  /** This runs for every vertex before the engine has warmed up, so it calls nothing of Three.js. */
  function copyVertices(source, merged, firstVertex, bevel) {
    const { positions: points, normals: facings } = source;
    const { positions, normals, colours } = merged;
    const m = matrix.elements;
    const n = normalMatrix.elements;
    for (let from = 0, to = firstVertex * 3; from < points.length; from += 3, to += 3) {
      let x = points[from];
      let y = points[from + 1];
      let z = points[from + 2];
      const facingX = facings[from];
      const facingY = facings[from + 1];
      const facingZ = facings[from + 2];

      const height = Math.min(Math.max(y + 0.5, 0), 1);
      colours[to] = footColour.r + (colour.r - footColour.r) * height;
      colours[to + 1] = footColour.g + (colour.g - footColour.g) * height;
      colours[to + 2] = footColour.b + (colour.b - footColour.b) * height;

      if (bevel > 0) {
        x = Math.sign(x) * innerCorner.x + facingX * bevel;
        y = Math.sign(y) * innerCorner.y + facingY * bevel;
        z = Math.sign(z) * innerCorner.z + facingZ * bevel;
      }
      positions[to] = m[0] * x + m[4] * y + m[8] * z + m[12];
      positions[to + 1] = m[1] * x + m[5] * y + m[9] * z + m[13];
      positions[to + 2] = m[2] * x + m[6] * y + m[10] * z + m[14];

      const normalX = n[0] * facingX + n[3] * facingY + n[6] * facingZ;
      const normalY = n[1] * facingX + n[4] * facingY + n[7] * facingZ;
      const normalZ = n[2] * facingX + n[5] * facingY + n[8] * facingZ;
      const length = Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ) || 1;
      normals[to] = normalX / length;
      normals[to + 1] = normalY / length;
      normals[to + 2] = normalZ / length;
    }
  }

  /** Lays the texture flat along the world's axis that each vertex faces most. */
  function projectTexture({ positions, normals, uvs }, firstVertex, count, textureSize) {
    for (let vertex = firstVertex; vertex < firstVertex + count; vertex++) {
      const at = vertex * 3;
      const level = Math.abs(normals[at + 1]) > 0.7;
      const sideways = !level && Math.abs(normals[at]) > Math.abs(normals[at + 2]);
      uvs[vertex * 2] = positions[sideways ? at + 2 : at] / textureSize;
      uvs[vertex * 2 + 1] = (level ? -positions[at + 2] : positions[at + 1]) / textureSize;
    }
  }

  function merge(shapes, rows, frameRows, textureSize) {
    const frames = readFrames(frameRows);
    const sources = shapes.map(arraysOf);
    const geometry = emptyGeometry(sources, rows);
    const merged = { ...arraysOf(geometry), colours: geometry.attributes.color.array };
    let firstVertex = 0;
    let firstIndex = 0;
    for (let at = 0; at < rows.length; at += ROW.length) {
      const source = sources[rows[at + ROW.shape]];
      const { count, indices, uvs } = source;
      copyVertices(source, merged, firstVertex, readRow(rows, at, frames));
      for (let i = 0; i < indices.length; i++) merged.indices[firstIndex + i] = firstVertex + indices[i];
      if (textureSize) projectTexture(merged, firstVertex, count, textureSize);
      else if (uvs) merged.uvs.set(uvs, firstVertex * 2);
      firstVertex += count;
      firstIndex += indices.length;
    }
    return geometry;
  }

  // Painting

  function gradientOf(context, [points, stops]) {
    const gradient =
      points.length > 4 ? context.createRadialGradient(...points) : context.createLinearGradient(...points);
    for (const stop of stops) gradient.addColorStop(...stop);
    return gradient;
  }

  /** A stroke is a method's name and its arguments, or a property's name and its value. Null means noise. */
  function paint(context, strokes, noise) {
    for (const values of JSON.parse(strokes)) {
      const name = values.shift();
      if (typeof context[name] === "function") context[name](...values);
      else if (Array.isArray(values[0])) context[name] = gradientOf(context, values[0]);
      else context[name] = values[0] ?? noise;
    }
  }

  // Scenes

  /** Draws everything once, into a single pixel, so that no shader is compiled during play. */
  function warm(renderer, scene, render) {
    // Asking about a shader waits for all that the GPU has to do, so every question goes before the drawing.
    for (const program of renderer.info.programs) program.getUniforms();
    const before = new Map();
    scene.traverse((thing) => {
      if (thing.isLight) return;
      before.set(thing, { visible: thing.visible, frustumCulled: thing.frustumCulled });
      thing.visible = true;
      thing.frustumCulled = false;
    });
    // Shadows that are drawn once must not keep those of hidden things.
    const spoilsShadows = [...before].some(([thing, { visible }]) => !visible && castsShadow(thing));
    renderer.setScissor(0, 0, 1, 1);
    renderer.setScissorTest(true);
    render();
    renderer.setScissorTest(false);
    if (spoilsShadows) redrawShadows(renderer, scene);
    for (const [thing, state] of before) Object.assign(thing, state);
  }

  /** Warms a scene that is still being built, and has the GPU set to work on it at once. */
  function rehearse(renderer, scene, camera) {
    warm(renderer, scene, () => renderer.render(scene, camera));
    redrawShadows(renderer, scene);
    // A mere flush waits for the picture to be finished. Asking for a pixel, to be kept on the GPU, ends it.
    const gl = renderer.getContext();
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, 4, gl.STREAM_COPY);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, 0);
    gl.deleteBuffer(buffer);
    gl.flush();
  }

  function castsShadow(thing) {
    return Boolean(thing.getObjectByProperty("castShadow", true));
  }

  /** For shadows that are not drawn at each frame. */
  function redrawShadows(renderer, scene) {
    renderer.shadowMap.needsUpdate = true;
    scene.traverse(({ shadow }) => {
      if (shadow) shadow.needsUpdate = true;
    });
  }

  /** The geometries, materials, textures and skeletons of an object and its descendants. */
  function resourcesOf(root) {
    const found = new Set();
    // Not `value.isTexture`: a spent proxy of a Python object has no properties to read.
    const addIfTexture = (value) => value instanceof THREE.Texture && found.add(value);
    root.traverse((thing) => {
      for (const material of [thing.material ?? []].flat()) {
        if (found.has(material)) continue;
        found.add(material);
        for (const value of Object.values(material)) addIfTexture(value);
        for (const uniform of Object.values(material.uniforms ?? {})) addIfTexture(uniform.value);
      }
      addIfTexture(thing.background);
      addIfTexture(thing.environment);
      if (thing.geometry) found.add(thing.geometry);
      if (thing.skeleton) found.add(thing.skeleton);
    });
    return found;
  }

  /** An object leaves its scene, and frees all that it and its descendants hold. */
  function dispose(resource) {
    if (!resource.isObject3D) {
      resource.dispose();
      return;
    }
    for (const each of resourcesOf(resource.removeFromParent())) each.dispose();
    resource.traverse((thing) => thing.dispose?.());
  }

  /**
   * Empties a group, and frees what its things hold and the scene does not use. The last material of a
   * shader goes to the set of spares instead, or the next thing like it would wait for the compiler.
   */
  function disposeUnshared(group, scene, renderer, spares) {
    const used = resourcesOf(scene);
    for (const resource of resourcesOf(group)) {
      if (used.has(resource)) continue;
      const shader = resource.isMaterial && renderer.properties.get(resource).currentProgram;
      if (shader?.usedTimes === 1) spares.add(resource);
      else resource.dispose();
    }
    for (const child of group.children) child.traverse((thing) => thing.dispose?.());
    group.clear();
  }

  // Storage

  /** As JSON, the stored texts whose keys start so. In those that parse, one long field of `data` is emptied. */
  function skim(prefix, field) {
    const texts = {};
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(prefix))) {
      texts[key] = localStorage.getItem(key);
      try {
        const record = JSON.parse(texts[key]);
        if (typeof record.data[field] === "string") record.data[field] = "";
        texts[key] = JSON.stringify(record);
      } catch {
        // Whoever reads it says what is wrong with it.
      }
    }
    return JSON.stringify(texts);
  }

  // Gamepads

  const AXES = [0, 1, 2, 3];
  const TRIGGERS = [6, 7];

  /** For each pad: its index, its four axes, the numbers of its pressed buttons, and its two triggers. */
  function gamepads() {
    // A page that is not secure may have no such function.
    const listed = navigator.getGamepads?.() ?? [];
    // Pedals, throttles and even some keyboards are listed too, with no mapping and an axis at rest on −1.
    const pads = listed.filter((pad) => pad && pad.mapping !== "");
    return pads.map(({ index, axes, buttons }) => [
      index,
      AXES.map((axis) => axes[axis] ?? 0),
      buttons.flatMap((button, number) => (button.pressed ? [number] : [])),
      TRIGGERS.map((trigger) => buttons[trigger]?.value ?? 0),
    ]);
  }

  /**
   * Calls `frame(seconds)` at each frame, for as long as it returns true. Asking for each next frame from
   * Python would cross the FFI once more. Gives a function that starts afresh, or with false stops.
   */
  function frames(frame) {
    let pending;
    let last;
    function tick(now) {
      const seconds = last === undefined ? 0 : (now - last) / 1000;
      last = now;
      pending = requestAnimationFrame(tick);
      if (!frame(seconds)) cancelAnimationFrame(pending);
    }
    return (running) => {
      cancelAnimationFrame(pending);
      last = undefined; // The time away is not played.
      if (running) pending = requestAnimationFrame(tick);
    };
  }

  return {
    frames,
    poseOf,
    pose,
    posesWithin,
    instance,
    tint,
    merge,
    dice,
    facing,
    zone,
    paint,
    warm,
    rehearse,
    redrawShadows,
    dispose,
    disposeUnshared,
    skim,
    gamepads,
  };
};
