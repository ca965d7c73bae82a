// On a host: fetches the runtime while the player chooses, then keeps the whole site for offline play.
(async ({ top, prefetch }) => {
  if (!location.protocol.startsWith("http") || "local" in document.documentElement.dataset) return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: `${top}app.webmanifest` }));
  // A game's own downloads, and the launcher's pictures, go first.
  await new Promise((resume) => addEventListener(prefetch ? "load" : "lanterne:ready", resume, { once: true }));
  await Promise.allSettled((prefetch ?? []).map(async (url) => (await fetch(url, { priority: "low" })).blob()));
  try {
    await navigator.serviceWorker.register(`${top}service-worker.js`);
  } catch {} // Site data is blocked, or the host is not https: the site still plays online.
})(JSON.parse(document.getElementById("lanterne-config").textContent));
