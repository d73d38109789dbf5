// Fetches the compressed parts of Python that runtime.py writes.

const INTERPRETER = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

/** The interpreter and the `packages` from `folder`, as buffers by name. */
export async function download(folder, packages, onProgress) {
  async function get(name) {
    const response = await fetch(new URL(name, folder), { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
    return response;
  }

  const names = [...INTERPRETER, ...packages];
  const sizes = await (await get("sizes.json")).json();
  const total = names.reduce((sum, name) => sum + sizes[name], 0);
  let loaded = 0;
  const count = (chunk, stream) => {
    onProgress({ loaded: (loaded += chunk.length), total });
    stream.enqueue(chunk);
  };
  const unpack = async (name) => {
    const stream = (await get(`${name}.zlib`)).body
      .pipeThrough(new TransformStream({ transform: count }))
      .pipeThrough(new DecompressionStream("deflate"));
    return [name, await new Response(stream).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(names.map(unpack)));
}
