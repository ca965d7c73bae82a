// `lanterne dev` adds this to each page. The page's Python knows it as `lanterneDev`.
import { describe, followConsole, mute, note, print, warn } from "./console.js";
import { follow, say } from "./link.js";
import { pin } from "./panel.js";
import { place } from "./place.js";
import { checkVectors, interruptAfter } from "./probes.js";

const root = document.documentElement;

/** The functions of lanterne_stage/dev/, and the interpreter, once it is up. */
const python = {};

function reload() {
  try {
    python.keepPlace?.();
  } catch (error) {
    const cause = error.message.trim().split("\n").pop();
    place.write(JSON.stringify({ refusal: `the game could not be recorded (${cause})` }));
  }
  location.reload();
}

function takeThePrompt() {
  if (python.evaluate) say({ front: true });
}

function onKey(event) {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code === "F2") {
    place.forget();
    location.reload();
  } else if (event.code !== "F8" || !python.goOn?.()) {
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}

function tellFailure() {
  const detail = root.dataset.state === "error" && document.querySelector("#boot-failure pre")?.textContent;
  if (detail) say({ line: ["error", detail] });
}

globalThis.lanterneDev = {
  place,
  note,
  warn,
  mute,
  describe,
  checkVectors,
  interruptAfter: (seconds) => interruptAfter(python.pyodide, seconds),
  stopped(text) {
    pin(text);
    if (text) say({ line: ["note", text] });
  },
  attach(pyodide, functions) {
    Object.assign(python, functions, { pyodide });
    pyodide.setStdout({ batched: (line) => print("print", line) });
    pyodide.setStderr({ batched: (line) => print("error", line) });
    takeThePrompt();
  },
};

followConsole(python);
addEventListener("keydown", onKey, { capture: true });
addEventListener("focus", takeThePrompt);
new MutationObserver(tellFailure).observe(root, { attributeFilter: ["data-state"] });
tellFailure();
follow(python, reload);
