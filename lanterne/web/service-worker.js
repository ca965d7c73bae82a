// Keeps one whole release for offline play. A page names its files by their hashes, so releases cannot mix.
const CACHE = `lanterne:${registration.scope}`;
const PATIENCE_MS = 3000;
const absolute = (path) => new URL(path, location).href;

addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.hashed.map(async (path) => (await cache.match(path)) ?? cache.add(path)));
  // Pages go in last, all or none, and only if they are this release's.
  await cache.addAll(Object.entries(RELEASE.pages).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })));
})()));

// This waits until no page of the old release is open, so a game in play keeps its files.
addEventListener("activate", (event) => event.waitUntil((async () => {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...RELEASE.hashed, ...Object.keys(RELEASE.pages)].map(absolute));
  for (const { url } of await cache.keys()) {
    if (!wanted.has(url) && !registration.installing && !registration.waiting) await cache.delete(url);
  }
  await clients.claim(); // The page of the first visit, too.
})()));

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = () => caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (url.startsWith(absolute("static/"))) event.respondWith(kept().then((copy) => copy ?? fetch(event.request)));
  else if (Object.keys(RELEASE.pages).map(absolute).includes(url)) event.respondWith(newest(event.request, kept));
});

// The host's page comes first, so that a redeploy arrives at the next start.
async function newest(request, kept) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resume) => setTimeout(resume, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => {}), late]);
  return answer?.status < 500 ? answer : (await kept()) ?? fresh;
}
