// Makes fetch() work for the build's files wherever the page is: on a host, on disk, or alone in one file.
import { assetMeantBy } from "./asset-table.js";

const PATH_FROM_TOP = /.*\/(static\/\w{12}\/.*)/;
// Chromium fails the requests of a page that has more than about a thousand under way.
const MOST_ASSETS_AT_ONCE = 64;

export const fetchFromHost = fetch.bind(globalThis);

/** For each address whose download has begun, the promise of its response. The next fetch() takes it over. */
export const begun = new Map();

const blocks = [...document.querySelectorAll("script[data-file]")];
const embedded = new Map(blocks.map((block) => [block.dataset.file, block]));

/** Whether the files are in the page or beside it on disk, where their bytes cost nothing. */
export const isAtHand = embedded.size > 0 || location.protocol === "file:";

/** One byte for each character. */
export const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

export function gunzip(bytes, type = "") {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

function decode(type, base64) {
  // The quick way came with Chrome 140, Firefox 133 and Safari 18.2.
  return gunzip(Uint8Array.fromBase64?.(base64) ?? bytesOf(atob(base64)), type);
}

/** A page on disk may not fetch X, but it may run X.js, which calls `lanterneFile` with X's bytes. */
function fromDisk(url) {
  return new Promise((deliver, reject) => {
    const script = document.createElement("script");
    const finish = () => {
      script.remove();
      reject(new TypeError(`Cannot read ${url}`)); // Unless it has been delivered.
    };
    script.src = `${url.href.replace(/[?#].*/, "")}.js`;
    script.deliver = deliver;
    script.onload = finish;
    script.onerror = finish;
    document.head.append(script);
  });
}

function receiveFromDisk(type, base64) {
  // PyScript hides the real currentScript while one of its own scripts runs.
  const script = Reflect.get(Document.prototype, "currentScript", document);
  script.deliver(decode(type, base64));
}

/** The promise of a response from the page itself or from disk, or nothing if a host has to be asked. */
export function fetchAtHand(url) {
  if (!isAtHand) return undefined;
  const block = embedded.get(decodeURIComponent(url.pathname.match(PATH_FROM_TOP)?.[1] ?? ""));
  if (block) return Promise.resolve(decode(block.dataset.type, block.textContent));
  return url.protocol === "file:" ? fromDisk(url) : undefined;
}

let assetsUnderWay = 0;
const waitingAssets = [];

async function fetchAsset(url, input, options) {
  if (assetsUnderWay < MOST_ASSETS_AT_ONCE) assetsUnderWay++;
  else await new Promise((resume) => waitingAssets.push(resume));
  try {
    const request = input instanceof Request ? new Request(url, input) : url;
    return await (fetchAtHand(url) ?? fetchFromHost(request, options));
  } finally {
    if (waitingAssets.length) waitingAssets.shift()();
    else assetsUnderWay--;
  }
}

export function fetchFromAnywhere() {
  globalThis.lanterneFile = receiveFromDisk;
  globalThis.fetch = (input, options) => {
    const url = new URL(input.url ?? input, location);
    const asset = assetMeantBy(url);
    if (asset) return fetchAsset(new URL(asset), input, options);
    const response = begun.get(url.href);
    begun.delete(url.href);
    return response ?? fetchAtHand(url) ?? fetchFromHost(input, options);
  };
}

export async function read(url) {
  const response = await fetch(url);
  return new Uint8Array(await response.arrayBuffer());
}
