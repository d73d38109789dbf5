// What JupyterLite's kernel takes for Pyodide: the real one, with the libraries in
// place, and telling the page how far it has got.
import { download } from "../python/download.js";
import { startPython } from "../python/start.js";

const PACKAGES = ["packages-course.zip", "packages-jupyter.zip"];
const START = `
import anywidget, pyodide_kernel
pyodide_kernel.ipython_shell.Completer.use_jedi = False  # which the site leaves out
`;

export async function loadPyodide(options) {
  const progress = new BroadcastChannel("boggle-edu: loading");
  try {
    const parts = await download(import.meta.url, PACKAGES, (news) => progress.postMessage(news));
    // With null as None, messages are as any other kernel gets them.
    const pyodide = await startPython(parts, { ...options, convertNullToNone: true });
    pyodide.runPython(START);
    return pyodide;
  } catch (error) {
    progress.postMessage({ error: error.message });
    throw error;
  }
}
