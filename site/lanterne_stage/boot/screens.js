// The loading and failure screens of boot.html, and the `data-state` that chooses between them.
import { config, isLocal, parsed, root } from "./page.js";

const INSTALLED_PACKAGE = /\/lib\/python[\d.]+\/site-packages\/(\w*)/g;

let watchdog;

export const isLoading = () => root.dataset.state === "loading";

/** The bar never goes back, and moves by whole hundredths, since each move paints the page again. */
export async function showProgress(share) {
  await parsed;
  const bar = document.querySelector("#boot-loading progress");
  const percent = Math.floor(share * 100);
  if (!isLoading() || percent / 100 <= bar.value) return;
  bar.value = percent / 100;
  bar.previousElementSibling.textContent = `${percent}\u202f%`;
}

export function ready() {
  if (!isLoading()) return;
  root.dataset.state = "ready";
  performance.mark("lanterne:ready");
  dispatchEvent(new Event("lanterne:ready"));
}

/** A traceback names the author's own file, not the place where its wheel was installed. */
function withAuthorsPaths(traceback) {
  return traceback.replace(INSTALLED_PACKAGE, (_, name) => config.sources[name] ?? name);
}

/** `cause` is "webgl", "download" or "python". Only the first failure is shown. */
export function fail(cause, detail = "") {
  if (document.readyState === "loading") {
    parsed.then(() => fail(cause, detail));
    return;
  }
  if (root.dataset.state === "error") return;
  const failure = document.getElementById("boot-failure");
  failure.dataset.cause = cause;
  failure.dataset.during = root.dataset.state;
  root.dataset.state = "error";
  failure.querySelector("pre").textContent = withAuthorsPaths(String(detail));
  failure.querySelector("details").open = isLocal || new URLSearchParams(location.search).has("debug");
  failure.querySelector("button").onclick = () => location.reload();
  failure.onclose = () => failure.showModal();
  document.exitPointerLock?.(); // iOS has no pointer lock.
  failure.showModal();
}

/** Fails after that long, unless this is called again first, or `stopWatching`. */
export function watch(seconds, cause, detail) {
  stopWatching();
  watchdog = setTimeout(() => fail(cause, `${detail} for ${seconds} s.`), seconds * 1000);
}

export function stopWatching() {
  clearTimeout(watchdog);
}
