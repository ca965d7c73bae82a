// Undoes the Zstandard of the largest downloads. The other side is lanterne/runtime/packing.py.

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const IMPORTS = { env: { emscripten_notify_memory_growth() {} } };

/** Each file has an instance to itself, whose memory goes with the result. */
async function unpack(packed, unpacker) {
  const { exports: zstd } = await WebAssembly.instantiate(unpacker, IMPORTS);
  const from = zstd.malloc(packed.length);
  new Uint8Array(zstd.memory.buffer).set(packed, from);
  const size = Number(zstd.ZSTD_findDecompressedSize(from, packed.length));
  const to = zstd.malloc(size);
  if (zstd.ZSTD_decompress(to, size, from, packed.length) !== size) throw new Error("A download is damaged.");
  return new Uint8Array(zstd.memory.buffer, to, size);
}

/** Gives the function from a response, packed or not, to its plain bytes. `readUnpacker` gives zstd-unpacker.wasm. */
export function unpacking(readUnpacker) {
  let unpacker;
  return async (response) => {
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (!MAGIC.every((byte, i) => bytes[i] === byte)) return bytes;
    unpacker ??= readUnpacker().then((wasm) => WebAssembly.compile(wasm));
    return unpack(bytes, await unpacker);
  };
}
