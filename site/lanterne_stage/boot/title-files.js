// The title's picture and fonts, which must not queue behind the runtime's megabytes.
import { config } from "./page.js";

const PATIENCE_MS = 2500;

let arriving;

function loadPicture() {
  const poster = config.posters?.find(({ media }) => matchMedia(media).matches);
  if (!poster) return undefined;
  return new Promise((resume) => {
    Object.assign(new Image(), { fetchPriority: "high", onload: resume, onerror: resume, src: poster.url });
  });
}

/** Asks for them. Resolves once they have come, have failed, or have taken too long. */
export function titleFiles() {
  arriving ??= Promise.race([
    Promise.allSettled([loadPicture(), ...[...document.fonts].map((font) => font.load())]),
    new Promise((resume) => setTimeout(resume, PATIENCE_MS)),
  ]);
  return arriving;
}
