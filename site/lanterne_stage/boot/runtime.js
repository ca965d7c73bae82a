// Loads Pyodide, PyScript and Three.js, hands over to PyScript, and says why if that fails.
import { assets } from "./asset-table.js";
import { downloadAll, downloadBlocking } from "./downloads.js";
import { begun, isAtHand, read } from "./fetching.js";
import { acceptAnyForm } from "./file-names.js";
import { keptCode } from "./kept-code.js";
import { libraries, loadFirstLibraries, loadLibrary } from "./libraries.js";
import { isKeptOffline } from "./offline.js";
import { absolute, config, isLocal, parsed } from "./page.js";
import { installRequired } from "./required.js";
import { fail, isLoading, ready, showProgress, stopWatching, watch } from "./screens.js";
import { unpacking } from "./unpacking.js";

const STUCK_SECONDS = 120;

function allAbsolute(urls) {
  return Object.fromEntries(Object.entries(urls).map(([name, url]) => [name, absolute(url)]));
}

const files = allAbsolute(config.files);
const isStored = isAtHand || isKeptOffline();
// The snapshot is the quicker start, but only where its bytes cost nothing.
const useSnapshot = "snapshot" in files && (isStored || isLocal);

let downloads;
let library;
/** By name, the promise of each packed file's bytes. */
const unpacked = new Map();
const unpack = unpacking(() => read(files.unpacker));

/** What the stage, vendor/interpreter.js and PyScript's bundle know as `lanterneBoot`. */
const boot = {
  game: config.game,
  assets,
  ready,
  fail,
  files,
  wheels: config.wheels.map(absolute),
  read,
  modules: {},
  keptCode,
  libraries,
  loadLibrary,
  useSnapshot,
  /** Where Pyodide believes its own files to be. */
  indexURL: new URL(".", files.wasm).href,
  /** The promise of a packed file's bytes, which are held no longer than needed. */
  take(name) {
    const taken = unpacked.get(name);
    unpacked.delete(name);
    return taken;
  },
  /** The bytes of the whole standard library. */
  library: () => library ?? downloadBlocking(files.library),
  /** Resolves once what the game needs, and Python's own start does not, is loaded. */
  threeAndLibrary: undefined,
};

async function downloadWhatIsNeeded() {
  const skipped = [useSnapshot ? config.files.stdlib : config.files.snapshot];
  if (!isStored) skipped.push(config.files.library);
  if (isKeptOffline() || isLocal) skipped.push(config.files.unpacker); // There the files come unpacked.
  await downloadAll(Object.keys(config.sizes).filter((path) => !skipped.includes(path)));
  watch(STUCK_SECONDS, "python", "The runtime did not start");
}

/** A broken download also breaks whatever reads it, and is the truer cause: so it is heard first. */
async function crash(error) {
  await downloads;
  fail("python", error?.message ?? error);
}

function crashIfOurs(error) {
  // The runtime's modules are blobs, which tells their errors from a browser extension's.
  if (error?.name === "PythonError" || (isLoading() && /blob:/.test(error?.stack))) crash(error);
}

function followPyScript() {
  addEventListener("unhandledrejection", ({ reason }) => crashIfOurs(reason));
  addEventListener("error", ({ error }) => crashIfOurs(error));
  addEventListener("py:progress", ({ detail }) => {
    if (detail === "Loaded interpreter") showProgress(0.92);
  });
  const pythonIsUp = () => {
    showProgress(0.97);
    downloads.then(stopWatching);
  };
  addEventListener("py:ready", pythonIsUp, { capture: true });
}

/** The browser parses it on another thread from now, though it may not run yet. Gives its address. */
async function preloadModule(name) {
  const link = document.createElement("link");
  link.rel = "modulepreload";
  link.href = URL.createObjectURL(new Blob([await read(files[name])], { type: "text/javascript" }));
  document.head.append(link);
  return link.href;
}

async function runModule(name, preloading) {
  boot.modules[name] = await import(await preloading);
  return boot.modules[name];
}

/** Each is unpacked as soon as it has come. */
function unpackDownloads() {
  for (const name of [useSnapshot ? "snapshot" : "stdlib", "modules"]) {
    unpacked.set(name, fetch(files[name]).then(unpack));
    unpacked.get(name).catch(crash);
  }
  if (useSnapshot) return;
  const asResponse = (bytes) => new Response(bytes);
  begun.set(files.stdlib, boot.take("stdlib").then(asResponse)); // Pyodide fetches this one itself.
}

async function compileWasm() {
  const response = await fetch(files.wasm);
  const cameUnpacked = response.headers.get("Content-Type") === "application/wasm";
  return cameUnpacked ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await unpack(response));
}

/** Pyodide would begin this only once the scripts are in. If it fails, Pyodide only warns, and waits for ever. */
function compileWasmAhead() {
  const { instantiateStreaming } = WebAssembly;
  const compiling = compileWasm();
  compiling.catch(crash);
  begun.set(`${boot.indexURL}pyodide.asm.wasm`, Promise.resolve(new Response())); // Asked for, and never read.
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    try {
      const module = await compiling;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      crash(error);
      throw error;
    }
  };
}

/** A request that blocks reaches neither the disk nor a service worker, so there it is read in advance. */
async function readStoredLibrary() {
  if (isStored) library = await read(files.library);
}

function crashOnPythonErrors(io) {
  const { stderr } = io;
  io.stderr = (said) => {
    if (said instanceof Error) crash(said);
    return stderr(said);
  };
}

export async function startRuntime() {
  globalThis.lanterneBoot = boot;
  downloads = downloadWhatIsNeeded();
  const [interpreter, pyscript, three] = ["interpreter", "pyscript", "three"].map(preloadModule);
  await parsed;
  followPyScript();
  // The game waits for these, since text painted on a canvas cannot.
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  if (!document.createElement("canvas").getContext("webgl2")) {
    fail("webgl", 'getContext("webgl2") gave nothing.');
    return;
  }
  try {
    // Scripts are needed first and take longest to parse. Read beside the large files, they would come last.
    if (isStored) await Promise.all([interpreter, pyscript, three]);
    compileWasmAhead();
    unpackDownloads();
    await runModule("interpreter", interpreter);
    const drawing = runModule("three", three).then(loadFirstLibraries);
    boot.threeAndLibrary = Promise.all([drawing, readStoredLibrary()]);
    boot.threeAndLibrary.catch(crash);
    const { hooks } = await runModule("pyscript", pyscript);
    hooks.main.onReady.add(({ io, interpreter: pyodide }) => {
      acceptAnyForm(pyodide.FS);
      crashOnPythonErrors(io);
      return Promise.all([fonts, installRequired(pyodide).catch(crash)]);
    });
  } catch (error) {
    crash(error);
  }
}
