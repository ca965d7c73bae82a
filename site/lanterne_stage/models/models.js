// Makes Three.js's loaders alike. The build puts on `three` those that the game's files call for.

export { compressedTexture } from "./scripts/decoders.js";
export { model } from "./scripts/formats.js";
export { lightOf, sky } from "./scripts/skies.js";
