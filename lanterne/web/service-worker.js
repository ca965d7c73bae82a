// Keeps one whole release for offline play. A page names its files by their hashes, so releases cannot mix.
// The build defines RELEASE ahead of this: `hashed` lists the files in static/, and `pages` gives the
// size and the integrity of each other file. Those in `onDemand` are kept only once a page has asked for them.
import { unpacking } from "../../site/lanterne_stage/boot/unpacking.js";

const CACHE = `lanterne:${registration.scope}`;
const PATIENCE_MS = 3000;
const DOWNLOADS_AT_ONCE = 8;

const absolute = (path) => new URL(path, location).href;
const isHashed = (url) => url.startsWith(absolute("static/"));
const pageUrls = Object.keys(RELEASE.pages).map(absolute);
const onDemandUrls = RELEASE.onDemand.map(absolute);

async function integrityOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** Gives the path and this release's page, less whatever the host appends to it, as itch.io does. */
async function fetchPage([path, { size, integrity }]) {
  const response = await fetch(path, { cache: "no-cache" });
  const bytes = (await response.arrayBuffer()).slice(0, size);
  if ((await integrityOf(bytes)) !== integrity) throw new Error(`${path} is not this release's.`);
  // A new response, since a navigation refuses one that came through a redirect.
  const page = new Response(bytes, { headers: response.headers });
  page.headers.delete("Content-Length");
  return [path, page];
}

const unpack = unpacking(async () => {
  const response = await fetch(RELEASE.hashed.find((path) => path.endsWith("/zstd-unpacker.wasm")));
  return response.arrayBuffer();
});

/** A packed file is kept unpacked, which spares each start the work. */
async function keepFile(cache, path) {
  if (!path.endsWith(".packed")) return cache.add(path);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${path}`);
  const headers = path.endsWith(".wasm.packed") ? { "Content-Type": "application/wasm" } : {};
  return cache.put(path, new Response(await unpack(response), { headers }));
}

/** Those that an earlier release has not left, a few at a time: a browser fails thousands at once. */
async function keepFiles(cache) {
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = RELEASE.hashed.filter((path) => !kept.has(absolute(path)));
  async function keepInTurn() {
    try {
      while (missing.length) await keepFile(cache, missing.pop());
    } finally {
      missing.length = 0; // One failure stops the others.
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, keepInTurn));
}

async function install() {
  // Pages are checked first, so that nothing large is fetched in vain, and go in last.
  const pages = await Promise.all(Object.entries(RELEASE.pages).map(fetchPage));
  const cache = await caches.open(CACHE);
  try {
    await keepFiles(cache);
    await Promise.all(pages.map(([path, page]) => cache.put(path, page)));
  } catch (error) {
    if (!registration.active) await caches.delete(CACHE); // No worker would ever use it, or clear it.
    throw error;
  }
}

/** This waits until no page of the old release is open, so a game in play keeps its files. */
async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...RELEASE.hashed.map(absolute), ...pageUrls, ...onDemandUrls.filter(isHashed)]);
  for (const { url } of await cache.keys()) {
    const newerIsComing = registration.installing || registration.waiting;
    if (!wanted.has(url) && !newerIsComing) await cache.delete(url);
  }
  await clients.claim(); // The page of the first visit, too.
}

const keptCopy = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

async function fetchAndKeep(request, url, options) {
  const response = await fetch(request, options);
  if (response.status === 200 && !response.redirected && onDemandUrls.includes(url)) {
    const copy = response.clone();
    // With storage full or blocked, it still plays online.
    caches
      .open(CACHE)
      .then((cache) => cache.put(url, copy))
      .catch(() => {});
  }
  return response;
}

async function keptCopyFirst(request, url) {
  return (await keptCopy(url)) ?? fetchAndKeep(request, url);
}

/** So that a redeploy arrives at the next start. */
async function hostFirst(request, url) {
  const fresh = fetchAndKeep(request, url, { cache: "no-cache" });
  const tooLate = new Promise((resume) => setTimeout(resume, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), tooLate]);
  if (answer && answer.status < 500) return answer;
  return (await keptCopy(url)) ?? fresh;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (isHashed(url)) event.respondWith(keptCopyFirst(event.request, url));
  else if ([...pageUrls, ...onDemandUrls].includes(url)) event.respondWith(hostFirst(event.request, url));
});
