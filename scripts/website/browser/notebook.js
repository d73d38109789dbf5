// What the site adds to JupyterLite's notebook page: it says how the loading is going,
// saves each change, and keeps two tabs of one lesson in step.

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

/** Save soon after each change, and take up what another tab saves. */
function keepSaved(context) {
  const tabs = new BroadcastChannel(`boggle-edu: ${location.pathname}`);
  let [changes, saved, saving] = [0, 0, false];
  let following = false; // while this tab takes up another's save, which is no change

  async function save() {
    if (saving || saved === changes) return;
    saving = true;
    try {
      const reached = changes;
      await context.save();
      saved = reached;
      tabs.postMessage(context.path);
    } finally {
      saving = false;
    }
    await save();
  }

  context.model.contentChanged.connect(() => {
    if (following) return;
    changes += 1;
    if (!saving) setTimeout(save, SAVE_DELAY);
  });
  document.addEventListener("visibilitychange", save);

  tabs.onmessage = async ({ data: path }) => {
    // With changes in both tabs, Jupyter asks which to keep.
    if (path !== context.path || saved !== changes) return;
    following = true;
    await context.revert().finally(() => (following = false));
  };
}

const opened = eventually(() => window.jupyterapp?.shell.currentWidget?.context);
const kernel = () => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
showProgress(eventually(kernel).then(({ info }) => info));

const context = await opened;
await context.ready;
keepStills(window.jupyterapp.serviceManager);
keepSaved(context);
