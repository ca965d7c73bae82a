// Shows the parts of a page that fit its address and its saves, before Python can. See docs/titles.md.
import { config, root } from "./page.js";
import { isLoading } from "./screens.js";

const all = (selector) => [...document.querySelectorAll(selector)];

function bare(text) {
  try {
    return decodeURIComponent(text).trim().toLowerCase();
  } catch {
    return text;
  }
}

/** `wanted` is "?name", "?name=value", "#fragment", "#its-start*", or empty for any address. */
function fitsAddress(wanted) {
  if (wanted.startsWith("?")) {
    const [name, value] = wanted.slice(1).split("=");
    const given = new URLSearchParams(location.search).get(name);
    return given !== null && (value === undefined || bare(given) === value);
  }
  const fragment = bare(location.hash);
  if (wanted.endsWith("*")) return fragment.startsWith(wanted.slice(0, -1));
  return !wanted || fragment.replace(/\/?(\?.*)?$/, "") === wanted;
}

function isStored(name) {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(`lanterne:game:${config.game}:${name}`));
  } catch {
    return false; // Site data is blocked.
  }
}

export function followAddress() {
  if (!isLoading()) return;
  for (const part of all("[data-if-address], [data-if-stored]")) {
    const { ifAddress, ifStored } = part.dataset;
    part.hidden = !((ifAddress && fitsAddress(ifAddress)) || (ifStored && isStored(ifStored)));
  }
}

/** Python closes it, and nothing else: behind it there is no game yet. */
function keepOpen(dialog) {
  dialog.firstElementChild.after(document.getElementById("boot-loading")); // All outside it is inert.
  dialog.showModal();
  dialog.addEventListener("close", () => isLoading() && !dialog.open && dialog.showModal());
  addEventListener("keydown", (event) => isLoading() && event.key === "Escape" && event.preventDefault());
}

export function openTitle() {
  followAddress();
  addEventListener("hashchange", followAddress);
  root.dataset.opened = "";
  const dialog = all("dialog[data-opening]").find((each) => fitsAddress(each.dataset.opening));
  if (dialog) keepOpen(dialog);
}
