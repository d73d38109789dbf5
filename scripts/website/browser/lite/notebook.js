// What the site adds to JupyterLite's notebook page: it says how the loading is going,
// saves the work, follows links, and opens at the exercise that the address names.
import { keepSaved, keepStills } from "./saving.js";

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

/** Open a link to another lesson. JupyterLite's own way drops the site's sub-path. */
function openLesson(event) {
  const link = event.target.closest?.(".jp-Notebook a[href]");
  if (link?.origin !== location.origin || !link.pathname.endsWith(".ipynb")) return;
  const name = link.pathname.split("/").at(-1);
  event.preventDefault();
  event.stopPropagation();
  window.open(`${location.pathname}?path=${name}`, "_blank", "noopener");
}

function linkToLessons({ shell }) {
  const link = { id: "site-lessons", href: "../../index.html#lessons", textContent: "All lessons" };
  shell.node.querySelector("#menu-panel").append(Object.assign(document.createElement("a"), link));
}

/** Put the cursor in the exercise `name`. It is found by its text, which an older copy has too. */
async function goToExercise(notebook, name) {
  const isIt = ({ model }) => model.type === "code" && model.sharedModel.getSource().includes(`check("${name}"`);
  const index = notebook.widgets.findLastIndex(isIt);
  if (index < 0) return;
  notebook.activeCellIndex = index;
  const scroll = () => notebook.scrollToItem(Math.max(index - 1, 0), "start"); // The task is in the cell above.
  await scroll();
  notebook.mode = "edit";
  await repeatUntilTouched(scroll); // The cells above grow as they are drawn, and push it out of sight.
}

/** Do `action` again and again while the page settles, but not once the learner has acted. */
async function repeatUntilTouched(action) {
  const [ROUNDS, MILLISECONDS] = [40, 250];
  let isTouched = false;
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => (isTouched = true), { capture: true, once: true });
  }
  for (let round = 0; round < ROUNDS; round++) {
    await pause(MILLISECONDS);
    if (isTouched) return;
    await action();
  }
}

document.addEventListener("click", openLesson, { capture: true });

const exercise = new URLSearchParams(location.search).get("exercise");
const kernel = () => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
showProgress(eventually(kernel).then(({ info }) => info));

const context = await eventually(() => window.jupyterapp?.shell.currentWidget?.context);
await context.ready;
const app = window.jupyterapp;
keepStills(app.serviceManager.contents);
keepSaved(context, app.serviceManager.contents);
linkToLessons(app);
if (exercise) {
  await app.shell.currentWidget.revealed;
  await goToExercise(app.shell.currentWidget.content, exercise);
}
