// Shows warnings and notes in a corner of the page, over the game and its dialogs.

const MOST_CARDS = 3;
const STYLE = `
#lanterne-dev {
  all: initial; position: fixed; inset: auto auto 8px 8px; display: grid; gap: 6px; justify-items: start;
  max-width: min(46rem, 100vw - 16px); max-height: 55vh; align-content: end; overflow: hidden; pointer-events: none;
}
[data-state="error"] #lanterne-dev { inset: 8px auto auto 8px; max-height: 25vh; } /* Clear of the traceback. */
#lanterne-dev p {
  all: initial; display: block; padding: 7px 11px; border-left: 3px solid #7fc8ff; border-radius: 4px;
  background: #14121cee; color: #f3eee4; font: 12px/1.45 ui-monospace, monospace;
  white-space: pre-wrap; overflow-wrap: anywhere; pointer-events: none;
}
#lanterne-dev p.warning { border-color: #ffb648; pointer-events: auto; cursor: pointer; }
#lanterne-dev p.warning::first-line { color: #ffb648; }
`;

const panel = Object.assign(document.createElement("aside"), { id: "lanterne-dev", popover: "manual" });
panel.setAttribute("role", "log");
let pinned;

/** Of dialogs and popovers, the last to be shown is on top. */
function rise() {
  panel.togglePopover(false);
  panel.togglePopover(true);
}

function install() {
  document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
  document.body.append(panel);
  new MutationObserver(rise).observe(document.body, { subtree: true, attributeFilter: ["open"] });
}

/** With no `seconds`, it stays: a warning, until it is clicked. */
export function show(text, kind, seconds) {
  if (!panel.isConnected) install();
  const card = Object.assign(document.createElement("p"), { textContent: text, className: kind });
  card.title = "Click to dismiss";
  card.onclick = () => card.remove();
  panel.append(card);
  if (panel.children.length > MOST_CARDS) panel.firstChild.remove();
  if (seconds) setTimeout(() => card.remove(), seconds * 1000);
  rise();
  return card;
}

/** One note that stays until the next, or until "". */
export function pin(text) {
  pinned?.remove();
  pinned = text ? show(text, "note") : undefined;
}
