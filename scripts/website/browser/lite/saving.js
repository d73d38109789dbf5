// Saves each change to a notebook, and keeps two tabs of one notebook in step.

const SAVE_DELAY = 500; // milliseconds, so that a burst of changes is one save
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

/** Store each widget's picture, since a live view dies with its kernel. */
export function keepStills(contents) {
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
export function keepSaved(context, contents) {
  const { model } = context;
  const tabs = new BroadcastChannel(`boggle-edu: ${location.pathname}`);
  const askWhichToKeep = context.save.bind(context); // Jupyter does, if the file is newer.
  const cells = () => model.toJSON().cells;
  const inTurn = (task) => navigator.locks.request(`${tabs.name} ${context.path}`, task);
  let saved = cells(); // as this tab had them when it last agreed with the file
  let isDue = false;

  /** Take the file's changes, and say whether they could be joined with this tab's. */
  async function follow() {
    const file = await contents.get(context.path, { content: true }).catch(() => null);
    if (!file) return true; // It was deleted, so there is nothing to overwrite.
    const [base, theirs] = [saved, file.content.cells];
    if (areAlike(base, theirs)) return true;
    const wasSaved = isSame(cells(), saved);
    if (!merge(model.sharedModel, base, cells(), theirs)) return false;
    saved = wasSaved ? cells() : theirs;
    return true;
  }

  async function save({ evenIfUnchanged = false } = {}) {
    isDue = false;
    const isJoined = await follow();
    const content = model.toJSON();
    // Starting a kernel counts as a change, but a lesson only read needs no copy.
    if (evenIfUnchanged || !isSame(content.cells, saved)) {
      const written = cells();
      await (isJoined ? contents.save(context.path, { type: "notebook", format: "json", content }) : askWhichToKeep());
      saved = isJoined ? written : cells();
      tabs.postMessage(context.path);
    }
    if (!isDue) model.dirty = false;
  }

  // Jupyter's own save would take a change that we have followed for a conflict.
  context.save = () => inTurn(() => save({ evenIfUnchanged: true }));
  model.contentChanged.connect(() => {
    if (!isDue) setTimeout(() => inTurn(save), SAVE_DELAY);
    isDue = true;
  });
  document.addEventListener("visibilitychange", () => inTurn(save));
  tabs.onmessage = ({ data: path }) => path === context.path && inTurn(follow);
}

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const sourceOf = (cell) => [cell.source].flat().join("");
const isAlike = (one, other) => one.cell_type === other.cell_type && sourceOf(one) === sourceOf(other);
const areAlike = (cells, others) => cells.length === others.length && cells.every((cell, at) => isAlike(cell, others[at]));

/** How `cells` differs from `base`: the cells of `base` from `start` to `end` are now `added`. */
function difference(base, cells) {
  const shortest = Math.min(base.length, cells.length);
  let [start, kept] = [0, 0];
  while (start < shortest && isAlike(base[start], cells[start])) start++;
  while (start + kept < shortest && isAlike(base.at(-1 - kept), cells.at(-1 - kept))) kept++;
  return { start, end: base.length - kept, added: cells.slice(start, cells.length - kept) };
}

/**
 * Make in `notebook` the change from `base` to `theirs`, unless `mine` has changed the same cells.
 * No other cell is touched, so the scroll, the cursor and the live players all stay.
 */
function merge(notebook, base, mine, theirs) {
  if (areAlike(mine, theirs)) return true;
  const [my, their] = [difference(base, mine), difference(base, theirs)];
  const isAbove = my.end <= their.start;
  if (!areAlike(base, mine) && !isAbove && my.start < their.end) return false;
  const start = their.start + (isAbove ? mine.length - base.length : 0);
  const old = notebook.cells.slice(start, start + their.end - their.start);
  if (isSame(old.map((cell) => cell.cell_type), their.added.map((cell) => cell.cell_type))) {
    old.forEach((cell, at) => cell.getSource() !== sourceOf(their.added[at]) && cell.setSource(sourceOf(their.added[at])));
  } else {
    notebook.deleteCellRange(start, start + old.length);
    notebook.insertCells(start, their.added);
  }
  return true;
}
