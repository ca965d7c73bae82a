// Copies what the page prints to the terminal, at a pace that can be read, and shows each warning once.
import { say } from "./link.js";
import { show } from "./panel.js";

const BURST_LINES = 500;
const LINES_A_SECOND = 5;
const SUMMARY_MS = 1000;
const MOST_WARNINGS = 50;
const MOST_REPEATS = 5;
const NOTE_SECONDS = 8;

const browsers = { ...console };
const warned = new Set();
const heard = new Map();
let allowance = BURST_LINES;
let countedAt = performance.now();
let leftOut = 0;
let latest;
let muted = false;

export function mute(isMuted) {
  muted = isMuted;
}

function sumUp() {
  if (!leftOut) return;
  if (leftOut > 1) say({ line: ["note", `[${leftOut - 1} lines left out: the browser's console has them]`] });
  say({ line: latest });
  leftOut = 0;
}

/** Past the allowance, the terminal gets only the latest line of each second. */
function pass(kind, text) {
  const now = performance.now();
  allowance = Math.min(allowance + ((now - countedAt) / 1000) * LINES_A_SECOND, BURST_LINES);
  countedAt = now;
  if (allowance >= 1 && !leftOut) {
    allowance -= 1;
    say({ line: [kind, text] });
  } else {
    allowance = 0;
    latest = [kind, text];
    if (!leftOut++) setTimeout(sumUp, SUMMARY_MS);
  }
}

/** A line of Python's, of the kind "print" or "error". */
export function print(kind, text) {
  if (muted) return;
  browsers[kind === "error" ? "error" : "log"](text);
  pass(kind, text);
}

export function note(text) {
  say({ line: ["note", text] });
  show(text, "note", NOTE_SECONDS);
}

export function warn(text) {
  if (warned.has(text) || warned.size > MOST_WARNINGS) return;
  warned.add(text);
  const words = warned.size > MOST_WARNINGS ? "Further warnings are left out." : text;
  say({ line: ["warning", words] });
  show(words, "warning");
}

/** In a line, without going into what it holds. */
export function describe(value) {
  try {
    if (value instanceof Error || typeof value !== "object" || value === null) return String(value);
    if (Array.isArray(value)) return `[${value.map(describe).join(", ")}]`;
    const plain = Object.entries(value).filter(
      ([, each]) => typeof each !== "object" && typeof each !== "function",
    );
    const fields = plain.filter(([name]) => !/^(is[A-Z]|uuid$)/.test(name)).slice(0, 8);
    return `{${fields.map(([name, each]) => `${name.replace(/^_/, "")}: ${String(each)}`).join(", ")}}`;
  } catch {
    return "[an object]";
  }
}

export function followConsole(python) {
  const hear = (text) => {
    // A repeat may come from another line, but one at each frame is not worth a call to Python.
    const times = heard.get(text) ?? 0;
    if (times >= MOST_REPEATS || heard.size > MOST_WARNINGS) return;
    heard.set(text, times + 1);
    if (python.isFailing?.()) return; // That has its own screen.
    warn(python.annotate?.(text) ?? text);
  };
  const copy = (level, then) => {
    console[level] = (...values) => {
      browsers[level](...values);
      then(values.map(describe).join(" "));
    };
  };
  // What is logged before the game's Python runs is the runtime's own chatter.
  for (const level of ["log", "info"]) copy(level, (text) => python.evaluate && pass("print", text));
  for (const level of ["warn", "error"]) copy(level, hear);
  addEventListener("error", ({ error }) => error && hear(describe(error)));
  addEventListener("unhandledrejection", ({ reason }) => hear(describe(reason)));
  // What is asked for at the prompt is never left out for the sake of what came before.
  addEventListener("lanterne:prompt", () => {
    if (leftOut) sumUp();
    allowance = BURST_LINES;
  });
}
