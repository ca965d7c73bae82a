// Stores what the page has compiled, for its next start. The other side is lanterne_stage/page/kept_code.py.
import { config } from "./page.js";

const CACHE = "lanterne-code";
// Only a key, which has to be an http address even for a page on disk.
const KEY = `https://code.invalid${location.pathname.replace(/\/$/, "/index.html")}`;

async function keep(bytes) {
  const cache = await caches.open(CACHE);
  await cache.put(KEY, new Response(bytes));
}

async function read() {
  const response = await caches.match(KEY, { cacheName: CACHE });
  keptCode.earlier = await response?.arrayBuffer();
}

/** Where storage is slow, full or blocked, Python just compiles again. */
export const keptCode = {
  earlier: undefined,
  keep: (bytes) => void keep(bytes).catch(() => {}),
};

if (config.compiles) read().catch(() => {});
