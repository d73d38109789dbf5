// node precompile.mjs PYODIDE FOLDER: runs FOLDER's precompile.py in Pyodide.
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // smaller bytecode
pyodide.mountNodeFS("/build", folder);
try {
  pyodide.runPython("import runpy; runpy.run_path('/build/precompile.py', run_name='__main__')");
} catch (error) {
  console.error(error.message); // Node would print a megabyte of Pyodide's source with it.
  process.exitCode = 1;
}
