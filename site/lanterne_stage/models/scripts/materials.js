// OBJ and FBX load with Phong materials, which take no light from a sky and no glow from a thing.
import { MeshStandardMaterial, TextureLoader } from "three";

const MAPS = ["map", "alphaMap", "aoMap", "bumpMap", "emissiveMap", "normalMap"];
const KEPT = ["name", "color", "emissive", "opacity", "transparent", "side", "vertexColors", "bumpScale"];
const LEAST_ROUGHNESS = 0.5;

/** Notes which file each texture comes from. */
export class NotingLoader extends TextureLoader {
  load(file, ...others) {
    return Object.assign(super.load(file, ...others), { userData: { file } });
  }
}

const hasArrived = (texture) => texture?.version > 0;

function standard(old) {
  const options = Object.fromEntries(KEPT.map((name) => [name, old[name]]));
  for (const name of MAPS) if (hasArrived(old[name])) options[name] = old[name];
  // Exporters name the colour's image again to mean its alpha, where Three.js would take its green.
  if (options.map && options.alphaMap?.userData.file === options.map.userData.file) delete options.alphaMap;
  // Exporters write their default shine whatever the surface, so it is not trusted far.
  options.roughness = Math.max((2 / ((old.shininess ?? 0) + 2)) ** 0.25, LEAST_ROUGHNESS);
  if (options.map) options.color = 0xffffff; // Where these files are made, a texture replaces the colour.
  return new MeshStandardMaterial(options);
}

/** `made` keeps shared materials shared. */
export function standardised(material, made) {
  if (Array.isArray(material)) return material.map((each) => standardised(each, made));
  if (!made.has(material))
    made.set(material, material.isMeshStandardMaterial ? material : standard(material));
  return made.get(material);
}
