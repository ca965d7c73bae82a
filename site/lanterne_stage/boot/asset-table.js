// Where the game's assets are. The other side is lanterne/building/asset_table.py.
import { absolute, config } from "./page.js";

const STATIC = absolute(`${config.top ?? ""}static/`);

const escaped = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** Exactly as the build writes it for the service worker, to which another spelling is another file. */
const quoted = (name) => encodeURI(name).replace(/[!#$&'()*+,:;=?@]/g, escaped);

const addresses = new Map();
const hashes = new Set();
for (const [folder, files] of Object.entries(config.assets ?? {})) {
  for (const [name, hash] of Object.entries(files)) {
    addresses.set(folder + name, `${STATIC}${hash}/${quoted(folder + name)}`);
    hashes.add(hash);
  }
}

/** The address of each, by its name. */
export const assets = Object.fromEntries(addresses);

/** The address of the asset that this stands for, if any. A loader looks for a model's texture under the
 * model's hash, but each file has its own. */
export function assetMeantBy({ href }) {
  if (!href.startsWith(STATIC)) return undefined;
  const [hash, ...steps] = href
    .slice(STATIC.length)
    .replace(/[?#].*/, "")
    .split("/");
  if (!hashes.has(hash)) return undefined;
  try {
    return addresses.get(decodeURIComponent(steps.join("/")).normalize());
  } catch {
    return addresses.get(steps.join("/").normalize()); // A bare "%", as in "100%.png".
  }
}
