// Runs the visitor's code in a worker, inside the sandboxed frame of sandbox.html.
import { download } from "../python/download.js";

const FOLDER = new URL("lite/python/", location.href);

export class Python {
  #parts = null; // a promise, kept between one Python and the next
  #session = null; // the Python that is starting or running

  /** `onProgress` hears how many bytes have been downloaded. */
  constructor(template, onProgress) {
    this.template = template;
    this.onProgress = onProgress;
  }

  /** Kept when Python can take a request. A start that failed is tried afresh. */
  ready() {
    this.#session ??= { life: new AbortController() };
    const session = this.#session;
    return (session.port ??= this.#start(session.life.signal).catch((error) => {
      if (this.#session === session) this.stop();
      throw error;
    }));
  }

  /** The JSON that course/pasted.py gives for `request`. `onEarly` may get a first version. */
  async ask(request, onEarly) {
    const [starting, { signal }] = [this.ready(), this.#session.life];
    const port = await starting;
    port.postMessage(request);
    for (;;) {
      const { early, reply } = await nextMessage(port, signal);
      if (!early) return reply;
      onEarly(early);
    }
  }

  /** End whatever is running. All that waits for it fails with an AbortError. */
  stop() {
    this.#session?.life.abort();
    this.#session = null;
  }

  async #start(signal) {
    this.#parts ??= download(FOLDER, ["packages-course.zip"], this.onProgress).catch((error) => {
      this.#parts = null;
      throw error;
    });
    const frame = this.template.content.firstElementChild.cloneNode();
    const loaded = new Promise((done) => (frame.onload = done));
    document.body.append(frame);
    signal.addEventListener("abort", () => frame.remove()); // Its worker ends with it.
    const [parts] = await unlessAborted(Promise.all([this.#parts, loaded]), signal);
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow.postMessage(parts, "*", [port2]);
    await nextMessage(port1, signal);
    return port1;
  }
}

async function nextMessage(port, signal) {
  const { data } = await unlessAborted(new Promise((done) => (port.onmessage = done)), signal);
  if (data?.crash) throw new Error(data.crash);
  return data;
}

function unlessAborted(promise, signal) {
  signal.throwIfAborted();
  return new Promise((done, fail) => {
    signal.addEventListener("abort", () => fail(signal.reason));
    promise.then(done, fail);
  });
}
