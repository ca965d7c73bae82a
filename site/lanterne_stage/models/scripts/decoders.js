// One decoder of each kind for the page, since each has its own workers and WebAssembly.
import * as THREE from "three";

let draco;
let ktx2;

/** Models load before there is a renderer, so a context of its own says which formats the GPU takes. */
function ktx2Loader() {
  if (!ktx2) {
    const context = document.createElement("canvas").getContext("webgl2");
    const get = (name) => context.getExtension(name);
    ktx2 = new THREE.KTX2Loader().detectSupport({ extensions: { get, has: (name) => get(name) !== null } });
    get("WEBGL_lose_context")?.loseContext();
  }
  return ktx2;
}

export function compressedTexture(data) {
  return new Promise((resolve, reject) => ktx2Loader().parse(data, resolve, reject));
}

/** `manager` finds the model's own files, and knows nothing of the decoders'. */
export function gltfLoader(manager) {
  const loader = new THREE.GLTFLoader(manager);
  if (THREE.MeshoptDecoder) loader.setMeshoptDecoder(THREE.MeshoptDecoder);
  if (THREE.DRACOLoader) {
    draco ??= new THREE.DRACOLoader();
    loader.setDRACOLoader(draco);
  }
  if (THREE.KTX2Loader) {
    const files = new THREE.FileLoader(manager).setResponseType("arraybuffer");
    loader.setKTX2Loader({
      load: (url, onLoad, _onProgress, onError) =>
        files.loadAsync(url).then(compressedTexture).then(onLoad, onError),
    });
  }
  return loader;
}
