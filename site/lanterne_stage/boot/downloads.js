// Starts every download at once, shows how far they are, and says which one failed.
import { begun, bytesOf, fetchAtHand, fetchFromHost } from "./fetching.js";
import { isKeptOffline } from "./offline.js";
import { absolute, config, isLocal } from "./page.js";
import { fail, showProgress, watch } from "./screens.js";
import { titleFiles } from "./title-files.js";

const STALLED_SECONDS = 30;
const SHARE_OF_BAR = 0.85;

/** Reading a fetch()'s stream to count its bytes would keep the page's thread busier than this does. */
async function fetchCounting(path, onProgress) {
  const title = titleFiles();
  if (!path.includes(".wasm")) await title; // The largest file keeps the line busy meanwhile.
  const { plain } = config.sizes[path];
  // A packed file may come unpacked, from a service worker that has just taken over.
  const isWhole = (size) => size === plain || (size > plain && path.endsWith(".packed"));
  return new Promise((deliver, reject) => {
    const request = new XMLHttpRequest();
    request.responseType = "arraybuffer";
    // Without a total, what is counted are the bytes that the browser has unpacked.
    request.onprogress = ({ loaded, total }) => onProgress(Math.min(loaded / (total || plain), 1));
    request.onloadend = () => {
      const { status, response } = request;
      if (status !== 200) reject(new Error(status ? `HTTP ${status}` : "The connection failed"));
      else if (isWhole(response.byteLength)) deliver(new Response(response));
      else reject(new Error(`${response.byteLength} bytes came instead of ${plain}`));
    };
    request.open("GET", absolute(path));
    request.send();
  });
}

/** For a file that comes at once. Browsers keep compiled WebAssembly only for a real response. */
async function fetchUncounted(path) {
  const response = await fetchFromHost(absolute(path));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

async function download(path, onProgress) {
  if (isLocal) return fetchUncounted(path);
  const kept =
    isKeptOffline() && (await caches.match(absolute(path), { ignoreVary: true }).catch(() => false));
  if (!kept) return fetchCounting(path, onProgress);
  return path === config.files.wasm ? fetchUncounted(path) : kept;
}

/** Resolves once each file has come, or has brought up the failure screen. */
export function downloadAll(paths) {
  const total = paths.reduce((sum, path) => sum + config.sizes[path].gzipped, 0);
  const arrived = new Map();

  function advance(path, share) {
    arrived.set(path, share * config.sizes[path].gzipped);
    const bytes = [...arrived.values()].reduce((sum, each) => sum + each);
    showProgress((SHARE_OF_BAR * bytes) / total);
    watch(STALLED_SECONDS, "download", "Nothing arrived");
  }

  async function begin(path) {
    advance(path, 0);
    const url = new URL(path, location);
    const response = fetchAtHand(url) ?? download(path, (share) => advance(path, share));
    // The reader of a file that failed waits for ever: the failure screen speaks for it.
    const never = () => new Promise(() => {});
    begun.set(url.href, response.catch(never));
    try {
      await response;
      advance(path, 1);
    } catch (error) {
      fail("download", `${path}: ${error.message}`);
    }
  }

  return Promise.all(paths.map(begin));
}

/** For Python's `import`, which cannot wait. */
export function downloadBlocking(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`HTTP ${request.status} for ${url}`);
  return bytesOf(request.responseText);
}
