// Panoramas of high dynamic range, and the light that they hold.
import * as THREE from "three";

const MOST_COLUMNS = 1024; // Enough to find a sun.
const HORIZON = 0.1; // Radians above and below it.
const BRIGHTNESS = new THREE.Vector3(0.2126, 0.7152, 0.0722);
const GLARE = 8; // Brighter than this many times the usual, a pixel is a sun or a lamp.

export function sky(suffix, data) {
  const loader = suffix === ".exr" ? new THREE.EXRLoader() : new THREE.HDRLoader();
  return Object.assign(loader.createDataTexture(data), { mapping: THREE.EquirectangularReflectionMapping });
}

/** Calls `visit` for pixels across the panorama, with a colour that it must not keep. */
function sample({ image: { data, width, height }, flipY }, visit) {
  const [step, channels] = [Math.ceil(width / MOST_COLUMNS), data.length / (width * height)];
  const channel = (at, number) => THREE.DataUtils.fromHalfFloat(data[at + Math.min(number, channels - 1)]);
  const colour = new THREE.Vector3();
  for (let row = 0; row < height; row += step) {
    const up = ((row + 0.5) / height - 0.5) * Math.PI * (flipY ? -1 : 1);
    for (let column = 0; column < width; column += step) {
      const at = (row * width + column) * channels;
      colour.set(channel(at, 0), channel(at, 1), channel(at, 2));
      visit(colour, up, ((column + 0.5) / width - 0.5) * 2 * Math.PI);
    }
  }
}

/** Over the sphere, of the pixels that `counts` accepts. */
function meanColour(texture, counts) {
  const sum = new THREE.Vector3();
  let area = 0;
  sample(texture, (colour, up) => {
    if (!counts(colour, up)) return;
    const share = Math.cos(up);
    sum.addScaledVector(colour, share);
    area += share;
  });
  return sum.divideScalar(area || 1);
}

function brightestWay(texture) {
  const way = new THREE.Vector3();
  let most = -1;
  sample(texture, (colour, up, around) => {
    if (colour.dot(BRIGHTNESS) <= most) return;
    most = colour.dot(BRIGHTNESS);
    way.set(Math.cos(up) * Math.cos(around), Math.sin(up), Math.cos(up) * Math.sin(around));
  });
  return way;
}

/** Where its brightest spot is, its mean brightness with and without glare, and its horizon's colour. */
export function lightOf(texture) {
  const mean = meanColour(texture, () => true).dot(BRIGHTNESS);
  const isCalm = (colour) => colour.dot(BRIGHTNESS) <= GLARE * mean;
  return {
    sunward: brightestWay(texture).toArray(),
    mean,
    calm: meanColour(texture, isCalm).dot(BRIGHTNESS),
    horizon: meanColour(texture, (colour, up) => Math.abs(up) < HORIZON && isCalm(colour)).toArray(),
  };
}
