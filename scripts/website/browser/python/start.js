// Starts Pyodide from the parts that download.js gives, with no use of the network.

export async function startPython(parts, options) {
  const address = (name, type) => URL.createObjectURL(new Blob([parts[name]], { type }));
  const load = (name) => import(address(name, "text/javascript"));
  const [{ loadPyodide }, script] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  // Pyodide has an option for where to find each part but this one.
  const [wasm, realFetch] = [address("pyodide.asm.wasm", "application/wasm"), fetch];
  globalThis.fetch = (url, ...rest) => realFetch(`${url}`.endsWith("/pyodide.asm.wasm") ? wasm : url, ...rest);
  const pyodide = await loadPyodide({
    ...options,
    packages: [],
    lockFileURL: undefined,
    lockFileContents: new TextDecoder().decode(parts["pyodide-lock.json"]),
    createPyodideModule: script.default,
    stdLibURL: address("python_stdlib.zip"),
  });
  globalThis.fetch = realFetch;
  const extractDir = pyodide.runPython("__import__('site').getsitepackages()[0]");
  for (const name of Object.keys(parts).filter((name) => name.startsWith("packages-"))) {
    pyodide.unpackArchive(parts[name], "zip", { extractDir });
  }
  return pyodide;
}
