// Installs the wheels that the game requires, compiled ones included.
import { absolute, config } from "./page.js";

/** Not through micropip, which would judge their dependencies again, and could only fail at it. */
export async function installRequired(pyodide) {
  if (!config.required?.length) return;
  const complaints = [];
  await pyodide.loadPackage(config.required.map(absolute), {
    messageCallback: () => {},
    errorCallback: (text) => complaints.push(text),
  });
  if (complaints.length) throw new Error(complaints.join("\n"));
}
