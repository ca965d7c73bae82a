// OBJ and FBX load with Phong materials, which take no light from a sky and no glow from a thing.
import { MeshStandardMaterial } from "three";

const MAPS = ["map", "alphaMap", "aoMap", "bumpMap", "emissiveMap", "normalMap"];
const KEPT = ["name", "color", "emissive", "opacity", "transparent", "side", "vertexColors", "bumpScale"];
const LEAST_ROUGHNESS = 0.5;

const hasArrived = (texture) => texture?.version > 0;

function standard(old) {
  const options = Object.fromEntries(KEPT.map((name) => [name, old[name]]));
  for (const name of MAPS) if (hasArrived(old[name])) options[name] = old[name];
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
