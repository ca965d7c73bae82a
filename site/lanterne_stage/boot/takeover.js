// Once the game is ready, fades out and removes whatever stood in for it.
import { root } from "./page.js";

const FADE_MS = 600; // As in boot.css.
const FIRST_FRAMES = 3;
const PATIENCE_MS = 2000;

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** The GPU draws the first picture well after it was asked for, and a fade begun earlier would be missed. */
async function firstFrames() {
  for (let frame = 0; frame < FIRST_FRAMES; frame++) await new Promise(requestAnimationFrame);
}

async function fade() {
  const standIns = document.querySelectorAll("#boot-loading, #boot-poster, [data-until-ready]");
  // Whoever debugs wants to see the scene itself.
  const atOnce =
    new URLSearchParams(location.search).has("debug") ||
    matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!atOnce) {
    for (const each of standIns) each.inert = true;
    root.dataset.takeover = "drawing";
    await Promise.race([firstFrames(), pause(PATIENCE_MS)]);
    root.dataset.takeover = "fading";
    await pause(FADE_MS);
  }
  for (const each of standIns) each.remove();
  delete root.dataset.takeover;
}

export function fadeWhenReady() {
  addEventListener("lanterne:ready", fade);
}
