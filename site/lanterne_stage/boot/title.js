// The script that ends a game's markup. It runs the title until Python takes over, which may be a minute later.
import { holdEarlyPresses } from "./early-presses.js";
import { openTitle } from "./opening.js";
import { root } from "./page.js";
import { isLoading } from "./screens.js";
import { fadeWhenReady } from "./takeover.js";

/** As the stage will, so that AZERTY's players are not told W A S D meanwhile. Only Chromium knows the layout. */
async function nameLetterKeys() {
  const layout = await navigator.keyboard?.getLayoutMap?.().catch(() => undefined);
  if (!layout || !isLoading()) return;
  for (const cap of document.querySelectorAll("kbd[data-key-for], kbd[data-control]")) {
    cap.textContent = layout.get(`Key${cap.textContent}`)?.toUpperCase() ?? cap.textContent;
  }
}

if (isLoading()) {
  root.toggleAttribute("data-touch", matchMedia("(pointer: coarse)").matches);
  openTitle();
  fadeWhenReady();
  holdEarlyPresses();
  nameLetterKeys();
}
