// What the site adds to JupyterLite's notebook page: it says how the loading is going,
// saves each change, keeps two tabs of one lesson in step, and follows lessons' links.

const SAVE_DELAY = 500; // milliseconds, so that a burst of changes is one save
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Jupyter has no event for the moment at which it appears. */
async function eventually(find) {
  while (!find()) await pause(50);
  return find();
}

/** Show the loading until `ready` is kept. The lesson can be read meanwhile. */
async function showProgress(ready) {
  const notice = document.getElementById("site-loading");
  const [text, bar] = notice.children;
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const progress = new BroadcastChannel("boggle-edu: loading");
  progress.onmessage = ({ data: { loaded, total, error } }) => {
    if (error) {
      progress.close();
      bar.remove();
      text.textContent = `Python could not be loaded (${error}). Reload to try again.`;
    } else if (loaded < total) {
      bar.value = loaded / total;
      bar.title = `${megabytes(loaded)} of ${megabytes(total)} MB`;
      const message = `Step 2 of 3: downloading Python, ${megabytes(total)} MB.`;
      if (text.textContent !== message) text.textContent = message;
    } else {
      bar.removeAttribute("value");
      text.textContent = "Step 3 of 3: starting Python.";
    }
  };
  await ready;
  progress.close();
  notice.remove();
}

/** Store each widget's picture, since a live view dies with its kernel. */
function keepStills({ contents }) {
  const save = contents.save.bind(contents);
  contents.save = (path, model) => {
    const cells = model.content?.metadata?.widgets ? [] : (model.content?.cells ?? []);
    for (const output of cells.flatMap((cell) => cell.outputs ?? [])) {
      const { [WIDGET_VIEW]: view, ...forms } = output.data ?? {};
      const note = "<p><em>Run this cell to use its controls.</em></p>";
      if (view) output.data = { "text/html": note, ...forms };
    }
    return save(path, model);
  };
}

/** Save soon after each change to the cells, and take up what another tab saves. */
function keepSaved(context) {
  const tabs = new BroadcastChannel(`boggle-edu: ${location.pathname}`);
  const cells = () => JSON.stringify(context.model.toJSON().cells);
  let stored = cells();
  let isDue = false;
  let queue = Promise.resolve();
  const inTurn = (task) => (queue = queue.then(task).catch(console.error));

  async function save() {
    isDue = false;
    const current = cells();
    if (current === stored) {
      // Starting a kernel counts as a change, but a lesson only read needs no copy.
      context.model.dirty = false;
      return;
    }
    await context.save();
    stored = current;
    tabs.postMessage(context.path);
  }

  async function follow() {
    if (cells() !== stored) return; // With changes in both, Jupyter asks which to keep.
    await context.revert();
    stored = cells();
  }

  context.model.contentChanged.connect(() => {
    if (!isDue) setTimeout(() => inTurn(save), SAVE_DELAY);
    isDue = true;
  });
  document.addEventListener("visibilitychange", () => inTurn(save));
  tabs.onmessage = ({ data: path }) => path === context.path && inTurn(follow);
}

/** Open a link to another lesson. JupyterLite's own way drops the site's sub-path. */
function openLesson(event) {
  const link = event.target.closest?.(".jp-Notebook a[href]");
  if (link?.origin !== location.origin || !link.pathname.endsWith(".ipynb")) return;
  const name = link.pathname.split("/").at(-1);
  event.preventDefault();
  event.stopPropagation();
  window.open(`${location.pathname}?path=${name}`, "_blank", "noopener");
}

document.addEventListener("click", openLesson, { capture: true });

const opened = eventually(() => window.jupyterapp?.shell.currentWidget?.context);
const kernel = () => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
showProgress(eventually(kernel).then(({ info }) => info));

const context = await opened;
await context.ready;
keepStills(window.jupyterapp.serviceManager);
keepSaved(context);
