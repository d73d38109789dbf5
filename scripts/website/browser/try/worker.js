// Python, inside the sandbox. It is sent its parts and a port, and answers on the port.
import { startPython } from "../python/start.js";

// Pyodide wants addresses, though it is to fetch nothing.
const OFFLINE = { indexURL: "file:///", packageBaseUrl: "file:///" };
// The exercises load while the visitor is still typing. All that loads here stays, so
// the garbage collector need never look at it.
const START = `
import gc
gc.disable()
from boggle_edu.course import catalogue, pasted
catalogue.catalogue()
gc.freeze()
gc.enable()
pasted.reply_to
`;

self.onmessage = async ({ data: parts, ports: [port] }) => {
  // Python may be past use after an error of its own, so the page starts another.
  function fail({ message }) {
    console.error(message); // A traceback, of which the visitor sees the last line.
    port.postMessage({ crash: message.trim().split("\n").at(-1) });
  }
  try {
    const python = await startPython(parts, OFFLINE);
    const reply_to = python.runPython(START);
    port.onmessage = ({ data: request }) => {
      try {
        port.postMessage({ reply: reply_to(JSON.stringify(request), (early) => port.postMessage({ early })) });
      } catch (error) {
        fail(error);
      }
    };
    port.postMessage({});
  } catch (error) {
    fail(error);
  }
};
