// What JupyterLite's kernel takes for Pyodide: the real one, loaded from the archives
// of runtime.py with the libraries in place, and telling the page how far it has got.
import { loadPyodide as loadBarePyodide } from "./pyodide.mjs";

const progress = new BroadcastChannel("boggle-edu: loading");
const START = `
import anywidget, pyodide_kernel
pyodide_kernel.ipython_shell.Completer.use_jedi = False  # which the site leaves out
`;

async function get(name) {
  const response = await fetch(new URL(name, import.meta.url), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

/** The contents of every archive, by name. */
async function download() {
  const sizes = await (await get("sizes.json")).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const count = (chunk, stream) => {
    progress.postMessage({ loaded: (loaded += chunk.length), total });
    stream.enqueue(chunk);
  };
  const unpack = async (name) => {
    const stream = (await get(`${name}.zlib`)).body
      .pipeThrough(new TransformStream({ transform: count }))
      .pipeThrough(new DecompressionStream("deflate"));
    return [name, await new Response(stream).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(unpack)));
}

async function start(options) {
  const parts = await download();
  const address = (name, type) => URL.createObjectURL(new Blob([parts[name]], { type }));
  const script = await import(address("pyodide.asm.mjs", "text/javascript"));
  // Pyodide has an option for where to find each part but this one.
  const [wasm, realFetch] = [address("pyodide.asm.wasm", "application/wasm"), fetch];
  globalThis.fetch = (url, ...rest) =>
    realFetch(`${url}`.endsWith("/pyodide.asm.wasm") ? wasm : url, ...rest);
  const pyodide = await loadBarePyodide({
    ...options,
    packages: [],
    convertNullToNone: true, // as in the messages that any other kernel gets
    createPyodideModule: script.default,
    stdLibURL: address("python_stdlib.zip"),
  });
  globalThis.fetch = realFetch;
  const extractDir = pyodide.runPython("__import__('site').getsitepackages()[0]");
  for (const name of ["libraries.zip", "course.zip"]) {
    pyodide.unpackArchive(parts[name], "zip", { extractDir });
  }
  pyodide.runPython(START);
  return pyodide;
}

export const loadPyodide = (options) =>
  start(options).catch((error) => {
    progress.postMessage({ error: error.message });
    throw error;
  });
