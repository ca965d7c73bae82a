// The script of a game's page.
import "../drawing/containers.js";
import "../drawing/loops.js";
import "../sound/tones.js";
import { fetchFromAnywhere } from "./fetching.js";
import { fitInFrame } from "./frame.js";
import { offerOffline } from "./offline.js";
import { nextEvent } from "./page.js";
import { startRuntime } from "./runtime.js";
import { isLoading } from "./screens.js";

// In a browser that is too old, browser-check.js has already ended the loading.
if (isLoading()) {
  fetchFromAnywhere();
  startRuntime();
  offerOffline(nextEvent("lanterne:ready"));
  fitInFrame();
}
