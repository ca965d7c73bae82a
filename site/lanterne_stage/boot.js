// Starts every download at once, shows how far they are, hands over to PyScript, and says why if that fails.
(async () => {
  const STALLED_SECONDS = 30, STUCK_SECONDS = 120, DOWNLOADS_SHARE = 0.85;
  const root = document.documentElement;
  const config = JSON.parse(document.getElementById("lanterne-config").textContent);
  const bar = document.querySelector("#boot-loading progress"), failure = document.getElementById("boot-failure");
  const { start, read, readNow, atHand } = lanterneDownloads();
  const absolute = (url) => new URL(url, location).href;
  const allAbsolute = (urls) => Object.fromEntries(Object.entries(urls).map(([name, url]) => [name, absolute(url)]));
  const files = allAbsolute(config.files), modules = {}, early = new Set(), local = "local" in root.dataset;
  let watchdog, library, downloads;

  function ready() {
    if (root.dataset.state !== "loading") return;
    root.dataset.state = "ready";
    performance.mark("lanterne:ready");
    dispatchEvent(new Event("lanterne:ready"));
    for (const target of early) target.requestSubmit ? target.requestSubmit() : target.click();
  }

  function fail(cause, detail = "") {
    if (root.dataset.state === "error") return;
    Object.assign(failure.dataset, { cause, during: root.dataset.state });
    root.dataset.state = "error";
    // A traceback names the author's own file, not the place where its wheel was installed.
    const installed = /\/lib\/python[\d.]+\/site-packages\/(\w+)/g;
    failure.querySelector("pre").textContent = String(detail).replace(installed, (_, name) => config.sources[name] ?? name);
    failure.querySelector("details").open = local || new URLSearchParams(location.search).has("debug");
    document.exitPointerLock?.();
    failure.showModal();
  }

  // A broken download also breaks whatever reads it, and is the truer cause.
  const crash = (error) => downloads.then(() => fail("python", error?.message ?? error));

  function watch(seconds, cause, detail) {
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, seconds * 1000, cause, `${detail} for ${seconds} s.`);
  }

  function keepForLater(event) {
    const target = event.type === "submit" ? event.target : event.target.closest("button");
    if (root.dataset.state !== "loading" || !target) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    early.delete(target); // Each counts once, in the order of its last press.
    early.add(target);
  }

  async function download(urls) {
    const total = urls.reduce((sum, url) => sum + config.sizes[url][1], 0);
    const advance = (url, bytes) => {
      const [size, weight] = config.sizes[url];
      bar.value += (DOWNLOADS_SHARE * weight * bytes) / size / total;
      watch(STALLED_SECONDS, "download", "Nothing arrived");
    };
    advance(urls[0], 0);
    await Promise.all(urls.map((url) => start(absolute(url), config.sizes[url][0], (bytes) => advance(url, bytes))
      .catch((error) => fail("download", `${url}: ${error.message}`))));
    watch(STUCK_SECONDS, "python", "The runtime did not start");
  }

  async function importModule(name) {
    const url = URL.createObjectURL(new Blob([await read(files[name])], { type: "text/javascript" }));
    return (modules[name] = await import(url));
  }

  // Pyodide would begin this only once the scripts are in. And if it fails, Pyodide only warns, and waits for ever.
  function compileAhead() {
    const { instantiateStreaming, compileStreaming, instantiate } = WebAssembly;
    const compiled = compileStreaming(fetch(files.wasm));
    const made = (imports) => compiled.then(async (module) => ({ module, instance: await instantiate(module, imports) }));
    compiled.catch(crash);
    WebAssembly.instantiateStreaming = (_, imports) => {
      Object.assign(WebAssembly, { instantiateStreaming });
      return made(imports).catch((error) => (crash(error), Promise.reject(error)));
    };
  }

  // The snapshot is the quicker start, but only where its bytes cost nothing. There the whole standard library
  // is read at once too, since a request that blocks reaches neither the disk nor a service worker.
  const stored = atHand || (origin !== "null" && navigator.serviceWorker?.controller?.scriptURL === absolute("../service-worker.js"));
  const useSnapshot = "snapshot" in files && (stored || local);
  globalThis.lanterneBoot = {
    game: config.game, assets: allAbsolute(config.assets), ready, fail,
    files, wheels: config.wheels.map(absolute), modules, useSnapshot, read, library: () => library || readNow(files.library),
  };

  for (const type of ["click", "submit"]) addEventListener(type, keepForLater, true);
  addEventListener("hashchange", () => early.clear()); // Those presses were meant for the view that was left.
  failure.querySelector("button").onclick = () => location.reload();
  failure.onclose = () => failure.showModal();
  // The runtime's modules are blobs, which tells their errors from a browser extension's.
  const ours = (error) => error?.name === "PythonError" || (root.dataset.state === "loading" && /blob:/.test(error?.stack));
  const uncaught = (error) => ours(error) && crash(error);
  addEventListener("unhandledrejection", ({ reason }) => uncaught(reason));
  addEventListener("error", ({ error }) => uncaught(error));
  addEventListener("py:progress", ({ detail }) => detail === "Loaded interpreter" && (bar.value = Math.max(bar.value, 0.92)));
  addEventListener("py:ready", () => (downloads.then(() => clearTimeout(watchdog)), (bar.value = 0.97)), true);

  const skipped = [!useSnapshot && config.files.snapshot, !stored && config.files.library];
  downloads = download(Object.keys(config.sizes).filter((url) => !skipped.includes(url)));
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load())); // Canvases cannot wait for one.
  await new Promise((resume) => setTimeout(resume)); // Lets the requests leave before the graphics driver wakes.
  if (!document.createElement("canvas").getContext("webgl2")) return fail("webgl", 'getContext("webgl2") gave nothing.');
  try {
    compileAhead();
    await importModule("interpreter");
    // These are not needed until Python is up.
    lanterneBoot.theRest = Promise.all([importModule("three"), stored && read(files.library).then((bytes) => (library = bytes))]);
    lanterneBoot.theRest.catch(crash);
    (await importModule("pyscript")).hooks.main.onReady.add(({ io }) => {
      const { stderr } = io;
      io.stderr = (said) => (said instanceof Error && crash(said), stderr(said));
      return fonts;
    });
  } catch (error) {
    crash(error);
  }
})();
