// Python, inside the sandbox. It is sent its parts and a port, and answers on the port.
import { startPython } from "../python/start.js";

// Pyodide wants addresses, though it is to fetch nothing.
const OFFLINE = { indexURL: "file:///", packageBaseUrl: "file:///" };

self.onmessage = async ({ data: parts, ports: [port] }) => {
  // Python may be past use after an error of its own, so the page starts another.
  function fail({ message }) {
    console.error(message); // A traceback, of which the visitor sees the last line.
    port.postMessage({ crash: message.trim().split("\n").at(-1) });
  }
  try {
    const python = await startPython(parts, OFFLINE);
    const { reply_to } = python.pyimport("boggle_edu.course.pasted");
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
