// Checks that would slow a published page.

const MOST_WARNINGS = 5;
const SIGINT = 2;
const READS_BETWEEN_LOOKS = 256;
const LONGEST_GAP_MS = 250; // A longer one was spent outside Python: in a dialog, or the browser's debugger.

/** Warns as a vector is given nonsense, while the author's line is still on the stack. */
export function checkVectors(THREE) {
  const isWrong = (value) => typeof value !== "number" || Number.isNaN(value);
  for (const kind of [THREE.Vector3, THREE.Euler]) {
    const { set } = kind.prototype;
    let warnings = 0;
    kind.prototype.set = function (x, y, z, order) {
      if ((isWrong(x) || isWrong(y) || isWrong(z ?? 0)) && warnings++ < MOST_WARNINGS) {
        console.warn("THREE: a vector was given what is not a number.");
      }
      return set.call(this, x, y, z, order);
    };
  }
}

/** Python reads its "interrupt buffer" all the time, which lets the page's only thread watch itself. */
export function interruptAfter(pyodide, seconds) {
  let reads = 0;
  let busy = 0;
  let lookedAt;
  const rest = () => {
    busy = 0;
    lookedAt = undefined;
  };
  pyodide.setInterruptBuffer({
    get 0() {
      if (++reads % READS_BETWEEN_LOOKS) return 0;
      const now = performance.now();
      if (lookedAt === undefined) queueMicrotask(rest); // It runs as soon as Python returns.
      busy += Math.min(now - (lookedAt ?? now), LONGEST_GAP_MS);
      lookedAt = now;
      if (busy < seconds * 1000) return 0;
      busy = 0;
      return SIGINT;
    },
    set 0(_) {},
  });
}
