// Three.js's materials, taught to take a glow and an opacity from each copy.
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Matrix4,
  MeshBasicMaterial,
  MeshStandardMaterial,
} from "three";
import { NOISE } from "./sky.js";

const glowGain = { value: 1 };

export function setGlow(gain) {
  glowGain.value = gain;
}

function after(source, chunk, code) {
  return source.replace(`#include <${chunk}>`, `$&\n${code}`);
}

const VARYINGS =
  "varying vec2 vFinish; varying vec3 vLocal, vHalf, vAcross, vUp, vBack; varying vec2 vGround;";
const MEASURE = `
  vFinish = finish;
  vHalf = 0.5 * vec3(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz), length(instanceMatrix[2].xyz));
  vLocal = 2.0 * position * vHalf;
  vGround = (instanceMatrix * vec4(position, 1.0)).xz;
  mat3 toView = mat3(modelViewMatrix) * mat3(instanceMatrix);
  vAcross = normalize(toView[0]); vUp = normalize(toView[1]); vBack = normalize(toView[2]);`;
// A box's edges are rounded by its normals alone, which takes a ninth of a real one's triangles.
const BEVEL = `
  float radius = bevel * min(1.0, 5.0 * min(vHalf.x, min(vHalf.y, vHalf.z)));
  if (radius > 0.001) {
    vec3 past = sign(vLocal) * max(abs(vLocal) - vHalf + radius, 0.0) / radius;
    float near = 1.0 - smoothstep(200.0, 500.0, length(vViewPosition) / radius);
    normal = normalize(normal * 0.02 + mix(normal, mat3(vAcross, vUp, vBack) * past, near));
    diffuseColor.rgb *= 1.0 - 0.12 * near * smoothstep(1.1, 1.4, length(past));
  }`;
// Wide surfaces are faintly mottled, or nobody could tell that they were moving over one.
const SURFACE = `
  diffuseColor.a *= vFinish.y;
  if (min(vHalf.x, vHalf.z) > 4.0) diffuseColor.rgb *= 0.9 + 0.09 * noise(vGround * 0.35) + 0.07 * noise(vGround * 1.7);`;
const GLOW = `
  totalEmissiveRadiance += diffuseColor.rgb * vFinish.x * glowGain;
  diffuseColor.rgb *= 1.0 - 0.6 * min(vFinish.x, 1.0);`;

function dressed(material, bevel) {
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { glowGain, bevel: { value: bevel } });
    const vertex = after(shader.vertexShader, "begin_vertex", MEASURE);
    shader.vertexShader = `attribute vec2 finish; ${VARYINGS}\n${vertex}`;
    let fragment = after(shader.fragmentShader, "color_fragment", SURFACE);
    fragment = after(after(fragment, "normal_fragment_maps", BEVEL), "emissivemap_fragment", GLOW);
    shader.fragmentShader = `uniform float glowGain, bevel; ${VARYINGS}\n${NOISE}\n${fragment}`;
  };
  return material;
}

export function litMaterial(bevel, options) {
  return dressed(new MeshStandardMaterial({ vertexColors: true, roughness: 0.62, ...options }), bevel);
}

const FACE_THE_CAMERA = `
  if (faces) {
    mvPosition = modelViewMatrix * instanceMatrix[3];
    mvPosition.xy += position.xy * vec2(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz));
    gl_Position = projectionMatrix * mvPosition;
  }
  vFinish = finish;`;

/** For text and sprites, which no light falls on. */
export function flatMaterial(map, facesTheCamera) {
  const material = new MeshBasicMaterial({ map, transparent: true, alphaTest: 0.05, side: DoubleSide });
  material.forceSinglePass = true;
  material.onBeforeCompile = (shader) => {
    shader.uniforms.faces = { value: facesTheCamera };
    const vertex = after(shader.vertexShader, "project_vertex", FACE_THE_CAMERA);
    shader.vertexShader = `uniform bool faces; attribute vec2 finish; varying vec2 vFinish;\n${vertex}`;
    const finish = "diffuseColor *= vec4(vec3(1.0 + vFinish.x), vFinish.y);";
    shader.fragmentShader = `varying vec2 vFinish;\n${after(shader.fragmentShader, "color_fragment", finish)}`;
  };
  return material;
}

/** A model's attributes may be packed as whole numbers, which cannot be moved. */
function unpacked(attribute) {
  const component = (_, i) => attribute.getComponent(Math.floor(i / 3), i % 3);
  return new BufferAttribute(Float32Array.from({ length: attribute.count * 3 }, component), 3);
}

function partOf(geometry, original, transparent) {
  const material = original.clone();
  material.transparent ||= transparent;
  return { geometry, material: material.isMeshStandardMaterial ? dressed(material, 0) : material };
}

/** Those that have one of a mesh's several materials. */
function facesOf(geometry, number) {
  const corners = ({ start, count }) =>
    Array.from({ length: count }, (_, i) => geometry.index?.getX(start + i) ?? start + i);
  const groups = geometry.groups.filter(({ materialIndex }) => materialIndex === number);
  const faces = new BufferGeometry().setIndex(groups.flatMap(corners));
  return Object.assign(faces, { attributes: geometry.attributes });
}

/** The meshes of a model that has no clips, for a batch. */
export function partsOf(model, transparent) {
  model.updateMatrixWorld(true);
  return model.getObjectsByProperty("isMesh", true).flatMap((mesh) => {
    const geometry = mesh.geometry.clone();
    for (const name of ["position", "normal"]) {
      if (geometry.hasAttribute(name)) geometry.setAttribute(name, unpacked(geometry.getAttribute(name)));
    }
    geometry.applyMatrix4(new Matrix4().copy(mesh.matrixWorld));
    if (!Array.isArray(mesh.material)) return partOf(geometry, mesh.material, transparent);
    return mesh.material.map((each, number) => partOf(facesOf(geometry, number), each, transparent));
  });
}
