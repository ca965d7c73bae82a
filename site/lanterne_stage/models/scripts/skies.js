// Panoramas of high dynamic range, and the light that they hold.
import * as THREE from "three";

const MOST_COLUMNS = 512;
const HORIZON = 0.1; // The sine of the angle within which the sky counts as horizon.
const GLARE = 8; // Brighter than this many times the usual, a pixel is a sun or a lamp.

export function sky(suffix, data) {
  const loader = suffix === ".exr" ? new THREE.EXRLoader() : new THREE.HDRLoader();
  return Object.assign(loader.createDataTexture(data), { mapping: THREE.EquirectangularReflectionMapping });
}

/** Pixels across the panorama, each with its direction and its share of the sphere. */
function samplesOf({ image: { data, width, height }, flipY }) {
  const [step, channels] = [Math.ceil(width / MOST_COLUMNS), data.length / (width * height)];
  const samples = [];
  for (let row = 0; row < height; row += step) {
    const up = ((row + 0.5) / height - 0.5) * Math.PI * (flipY ? -1 : 1);
    for (let column = 0; column < width; column += step) {
      const at = (row * width + column) * channels;
      const channel = (number) => THREE.DataUtils.fromHalfFloat(data[at + Math.min(number, channels - 1)]);
      const colour = new THREE.Color(channel(0), channel(1), channel(2));
      const around = ((column + 0.5) / width - 0.5) * 2 * Math.PI;
      const brightness = 0.2126 * colour.r + 0.7152 * colour.g + 0.0722 * colour.b;
      samples.push({ colour, brightness, up, around, share: Math.cos(up) });
    }
  }
  return samples;
}

function meanOf(samples, value) {
  const total = (each) => samples.reduce((sum, sample) => sum + each(sample) * sample.share, 0);
  return total(value) / (total(() => 1) || 1);
}

/** Where its brightest spot is, its mean brightness with and without glare, and its horizon's colour. */
export function lightOf(texture) {
  const samples = samplesOf(texture);
  const mean = meanOf(samples, ({ brightness }) => brightness);
  const { up, around } = samples.reduce((best, each) => (each.brightness > best.brightness ? each : best));
  const calm = samples.filter(({ brightness }) => brightness <= GLARE * mean);
  const level = calm.filter((sample) => Math.abs(Math.sin(sample.up)) < HORIZON);
  return {
    sunward: [Math.cos(up) * Math.cos(around), Math.sin(up), Math.cos(up) * Math.sin(around)],
    mean,
    calm: meanOf(calm, ({ brightness }) => brightness),
    horizon: ["r", "g", "b"].map((channel) => meanOf(level, ({ colour }) => colour[channel])),
  };
}
