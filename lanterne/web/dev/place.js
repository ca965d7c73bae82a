// Holds the author's place while the page reloads. It is in the tab's own storage, apart from any save.

const key = () => `lanterne:dev:${location.pathname.replace(/index\.html$/, "")}${location.search}`;

/** Where site data is blocked, merely naming sessionStorage throws. */
function attempt(work, otherwise) {
  try {
    return work() ?? otherwise;
  } catch {
    return otherwise;
  }
}

export const place = {
  read: () => attempt(() => sessionStorage.getItem(key()), ""),
  /** False if there is no room. */
  write: (text) => attempt(() => sessionStorage.setItem(key(), text) ?? true, false),
  forget: () => attempt(() => sessionStorage.removeItem(key())),
};
