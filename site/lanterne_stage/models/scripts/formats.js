// Each format as glTF would have it: y up, in metres where the file says its unit, with standard materials.
import * as THREE from "three";
import { gltfLoader } from "./decoders.js";
import { NotingLoader, standardised } from "./materials.js";

const VOXEL = 0.1; // Metres, as MagicaVoxel exports them.
const CREASE = Math.PI / 6;
const PLAIN = 0xcccccc;

const textOf = (data) => new TextDecoder().decode(data);
const hasOwnMesh = (object) => object.getObjectByProperty("isMesh", true) !== undefined;

/** Three.js ignores such a material, and shows white if the file has no other to fall back on. */
function diffuseAsBaseColour({ json }) {
  const beforeRoot = () => {
    for (const material of json.materials ?? []) {
      const old = material.extensions?.KHR_materials_pbrSpecularGlossiness;
      if (!old) continue;
      material.pbrMetallicRoughness ??= {
        baseColorFactor: old.diffuseFactor,
        baseColorTexture: old.diffuseTexture,
        metallicFactor: 0,
      };
    }
  };
  return { name: "diffuse as base colour", beforeRoot };
}

const gltf = (data, manager) => gltfLoader(manager).register(diffuseAsBaseColour).parseAsync(data, "");

/** One loose edge would make Three.js draw its whole object as lines. It warns of each `usemap`. */
function withoutOddities(text) {
  return /^[ \t]*f\s/m.test(text) ? text.replace(/^[ \t]*(l|p|usemap)[ \t].*/gm, "") : text;
}

async function obj(data, manager) {
  const [text, loader] = [withoutOddities(textOf(data)), new THREE.OBJLoader(manager)];
  const files = new THREE.FileLoader(manager);
  const read = ([, name]) => files.loadAsync(name).catch(() => ""); // The manager has heard of it.
  const libraries = await Promise.all([...text.matchAll(/^[ \t]*mtllib[ \t]+(.*\S)/gm)].map(read));
  const scene = loader.setMaterials(new THREE.MTLLoader(manager).parse(libraries.join("\n"), "")).parse(text);
  const hasNormals = /^[ \t]*vn\s/m.test(text);
  for (const mesh of scene.getObjectsByProperty("isMesh", true)) {
    if (!hasNormals) mesh.geometry = THREE.toCreasedNormals(mesh.geometry, CREASE);
    if (mesh.geometry.hasAttribute("color"))
      for (const each of [mesh.material].flat()) each.vertexColors = true;
  }
  return { scene };
}

function fbx(data, manager) {
  const scene = new THREE.FBXLoader(manager).parse(data, "");
  scene.scale.multiplyScalar((scene.userData.unitScaleFactor ?? 1) / 100); // Its unit is in centimetres.
  // Exporters put in their scene's lamps and camera unasked.
  const strays = ["isLight", "isCamera"].flatMap((kind) => scene.getObjectsByProperty(kind, true));
  for (const stray of strays) if (!hasOwnMesh(stray)) stray.removeFromParent();
  if (!scene.children.length && !scene.animations.length) throw new Error("its scene is empty");
  return { scene, animations: scene.animations };
}

function stl(data) {
  const geometry = new THREE.STLLoader().parse(data).rotateX(-Math.PI / 2); // Printers have z up.
  geometry.computeVertexNormals(); // Many files leave them zero.
  geometry.clearGroups();
  const look = geometry.hasColors ? { vertexColors: true } : { color: PLAIN };
  return { scene: new THREE.Mesh(geometry, new THREE.MeshStandardMaterial(look)) };
}

function vox(data) {
  const { scene, chunks } = new THREE.VOXLoader().parse(data);
  const voxels = new THREE.Group().add(scene ?? THREE.buildMesh(chunks[0]));
  voxels.scale.setScalar(VOXEL);
  return { scene: voxels };
}

const OTHER_FORMATS = { ".fbx": fbx, ".obj": obj, ".stl": stl, ".vox": vox };

/** `locate` gives the address of a file that the model names. Resolves once its textures are in too. */
export async function model(suffix, data, locate, unreadable, metal) {
  const manager = new THREE.LoadingManager(undefined, undefined, unreadable).setURLModifier(locate);
  const whole = new Promise((resolve) => Object.assign(manager, { onLoad: resolve }));
  if (THREE.TGALoader) manager.addHandler(/\.tga$/i, new THREE.TGALoader(manager));
  if (suffix in OTHER_FORMATS) manager.addHandler(/./, new NotingLoader(manager));
  manager.itemStart(""); // So that it finishes even if there is nothing else to load.
  const { scene, animations = [] } = await (OTHER_FORMATS[suffix] ?? gltf)(data, manager);
  manager.itemEnd("");
  await whole;
  const made = new Map();
  for (const mesh of scene.getObjectsByProperty("isMesh", true)) {
    mesh.castShadow = mesh.receiveShadow = true;
    if (suffix in OTHER_FORMATS) mesh.material = standardised(mesh.material, made);
    else if (!metal) mesh.material.metalness = 0;
  }
  // In a group of its own, so that the author's scale and turn do not undo the format's.
  return { scene: suffix in OTHER_FORMATS ? new THREE.Group().add(scene) : scene, animations };
}
