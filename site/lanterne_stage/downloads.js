// Makes fetch() work for the build's files wherever the page is: on a host, on disk, or alone in one file.
function lanterneDownloads() {
  const nativeFetch = fetch.bind(globalThis);
  const blocks = [...document.querySelectorAll("script[data-file]")];
  const embedded = new Map(blocks.map((block) => [block.dataset.file, block]));
  const started = new Map();

  const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
  const gunzip = (body, type = "") =>
    new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
  const decode = (type, text) => gunzip(new Response(Uint8Array.fromBase64?.(text) ?? bytesOf(atob(text))).body, type);

  // A page on disk may not fetch X, but it may run X.js, which hands X's bytes to this.
  // PyScript hides the real currentScript while one of its own scripts runs.
  globalThis.lanterneFile = (type, text) => Reflect.get(Document.prototype, "currentScript", document).deliver(decode(type, text));
  const fromDisk = (url) => new Promise((deliver, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `${url.href.replace(/[?#].*/, "")}.js`, deliver });
    script.onload = script.onerror = () => (script.remove(), reject(new TypeError(`Cannot read ${url}`)));
    document.head.append(script);
  });

  function nearby(url) {
    const block = embedded.size && embedded.get(decodeURIComponent(url.pathname.match(/.*\/(static\/\w{12}\/.*)/)?.[1]));
    if (block) return Promise.resolve(decode(block.dataset.type, block.textContent));
    if (url.protocol === "file:") return fromDisk(url);
  }

  globalThis.fetch = (input, options) => {
    const url = new URL(input.url ?? input, location);
    const early = started.get(url.href);
    if (!url.href.endsWith(".wasm")) started.delete(url.href); // Pyodide asks for that again, and reads nothing.
    return early ?? nearby(url) ?? nativeFetch(input, options);
  };

  function usable(url, response) {
    if (url.endsWith(".gzip")) return gunzip(response.body);
    const mislabelled = url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    return mislabelled ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
  }

  // Starts a download, which the next fetch() of it takes over, and tells `count` of its bytes as they come.
  async function start(url, size, count) {
    const near = nearby(new URL(url));
    if (near) return started.set(url, near), near.then(() => count(size));
    // The original goes to its user, since browsers keep compiled WebAssembly only for a real response.
    const pair = nativeFetch(url).then((response) => [response.clone(), response]);
    started.set(url, pair.then(([, original]) => usable(url, original)));
    const [{ ok, status, body }] = await pair;
    if (!ok) throw new Error(`HTTP ${status}`);
    let received = 0;
    await body.pipeTo(new WritableStream({ write: ({ length }) => ((received += length), count(length)) }));
    if (received !== size) throw new Error(`${received} bytes came instead of ${size}`);
  }

  // An import cannot wait, so this does not either.
  function readNow(url) {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`HTTP ${request.status} for ${url}`);
    return bytesOf(request.responseText);
  }

  const read = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
  return { start, read, readNow, atHand: embedded.size > 0 || location.protocol === "file:" };
}
