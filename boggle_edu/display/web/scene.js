// One recorded search: what happens at each step, and what is said of it.
// The sentences come from wording.py, and the tables from payload.py.

const NONE = -1;
const ROOT = 0;

const escapeHtml = (text) => String(text).replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);
const withCode = (text) => escapeHtml(text).replace(/`([^`]+)`/g, '<b class="quoted">$1</b>'); // a watched run's code
const commas = (number) => number.toLocaleString("en");
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** Replace an element's content only if it differs, which keeps focus and scrolling. */
function show(el, html) {
  if (el.shown !== html) el.innerHTML = el.shown = html;
}

/** Give `el` a child for each key. Those that it has already stay, so a long list is quick. */
function showEach(el, keys, toHtml = (key) => key) {
  const [wanted, children] = [new Set(keys), (el.byKey ??= new Map())];
  for (const [key, child] of children) if (!wanted.has(key)) child.remove(), children.delete(key);
  let next = el.firstChild;
  for (const key of wanted) {
    if (!children.has(key)) el.insertAdjacentHTML("beforeend", toHtml(key)), children.set(key, el.lastChild);
    if (children.get(key) === next) next = next.nextSibling;
    else if (next) el.insertBefore(children.get(key), next);
  }
}

/** How many of the first `length` items pass `test`, when all that pass come first. */
function countWhile(length, test) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function loadTracks(setup, bytes) {
  const tables = new Int32Array(bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.byteLength));
  return setup.tracks.map((data) => new Track(setup, data, ({ from, to }) => tables.subarray(from, to)));
}

/** One recorded search, indexed once so that every later question is quick. */
class Track {
  constructor(setup, data, column) {
    Object.assign(this, data, { events: setup.events });
    for (const [name, range] of Object.entries(data.columns)) this[name] = column(range);
    this.panels = data.panels.map(({ name, versions }) =>
      describePanel(name, versions.map((panel) => ({ ...panel, rows: column(panel.rows), focus: column(panel.focus) })), data.hasWords));
    this.indexSteps();
  }

  eventAt = (step) => this.events[this.stepEvents[step]];
  nodeAt = (step) => this.stepNodes[step];
  cellAt = (step) => this.stepCells[step];
  detailAt = (step) => this.details[this.stepDetails[step]];
  parentOf = (node) => this.parents[node];
  cellOf = (node) => this.cells[node];
  lettersOf = (node) => this.texts[this.letters[node]];

  positionOf(step) {
    step = clamp(0, step, this.length - 1);
    return this.starts[step] ?? step;
  }

  stepAt = (position) => Math.max(0, countWhile(this.length, (step) => this.positionOf(step) <= position) - 1);
  isStep = (position) => this.positionOf(this.stepAt(position)) === position;
  isFolded = (position) => !this.showsHelpers && !this.isStep(position) && Boolean(this.asides[this.moments[position]]?.[1]);

  indexSteps() {
    const perNode = () => new Int32Array(this.parents.length).fill(NONE);
    this.byRole = { enter: [], skip: [], queue: [], leave: [], find: [], fault: [], update: [], "": [] };
    this.firstTry = perNode(); // with nextTry, a linked list of the steps that a call tries
    this.nextTry = new Int32Array(this.length).fill(NONE);
    const lastTry = perNode();
    for (let step = 0; step < this.length; step++) {
      const { role, name } = this.eventAt(step);
      const node = this.nodeAt(step);
      this.byRole[role].push(step);
      if (name === "reach word") this.byRole.enter.push(step);
      if (role !== "enter" && role !== "skip" && role !== "queue") continue;
      const caller = role === "enter" ? this.parentOf(node) : node;
      if (lastTry[caller] === NONE) this.firstTry[caller] = step;
      else this.nextTry[lastTry[caller]] = step;
      lastTry[caller] = step;
    }
  }

  /** How many steps with this role there are, up to and including `step`. */
  count(role, step) {
    const steps = this.byRole[role];
    return countWhile(steps.length, (index) => steps[index] <= step);
  }

  next = (role, step) => this.byRole[role][this.count(role, step)] ?? Infinity;

  /** The steps at which the call `node` enters, queues or skips something. */
  tries(node) {
    const steps = [];
    for (let step = this.firstTry[node]; step !== NONE; step = this.nextTry[step]) steps.push(step);
    return steps;
  }

  /** The nodes from the top of the tree, less its root, down to `node`. */
  branch(node) {
    const nodes = [];
    for (; node !== ROOT; node = this.parentOf(node)) nodes.push(node);
    return nodes.reverse();
  }

  /** The next step, or if this one enters a call, the step at which that call returns. */
  over(step) {
    const call = this.nodeAt(step);
    let end = step + 1;
    if (this.eventAt(step).role !== "enter") return end;
    // Nodes are numbered as they are born, so those inside the call have larger numbers.
    const isInside = (node) => node === call || (node > call && this.parentOf(node) >= call);
    const returns = () => this.nodeAt(end) === call && this.eventAt(end).name === "return";
    while (end < this.length - 1 && isInside(this.nodeAt(end)) && !returns()) end++;
    return end;
  }

  touches = (one, other) => this.edges[one]?.includes(other) ?? true; // Nothing is known of a cell off the board.

  /** Is `cell` on the path, left marked, or queued and not yet entered, at `step`? */
  isMarked(cell, step) {
    const latest = (role) => this.byRole[role].findLast((at) => at <= step && this.cellAt(at) === cell) ?? NONE;
    return this.scene(step).path.includes(cell) || latest("queue") > latest("enter")
      || this.marks.some(([marked, [first, end]]) => marked === cell && first <= this.positionOf(step) && this.positionOf(step) < end);
  }

  nameOf = (cell) => [this.tiles[cell], this.names[cell][1]].filter(Boolean).join(" at ");

  scene(step) {
    const [event, text, branch] = [this.eventAt(step), this.detailAt(step), this.branch(this.nodeAt(step))];
    const letters = branch.map(this.lettersOf);
    const path = branch.map(this.cellOf).filter((cell) => cell !== NONE);
    const scene = { step, event, branch, path, prefix: letters.join(""), last: letters.at(-1) ?? "", text };
    return this.about(scene, this.cellAt(step));
  }

  /** The scene, with `cell` as the tile in question. */
  about(scene, cell) {
    const tile = this.tiles[cell] ?? scene.text;
    return { ...scene, focus: cell, tile, tried: scene.prefix + tile };
  }

  /** A sentence as HTML, with the letters that it quotes set apart from its own. */
  say(sentence, scene) {
    const quote = (text) => `<b>${escapeHtml(text)}</b>`;
    const name = (cell, otherwise, isPlaced) => {
      const [tile, place, needsPlace] = this.names[cell] ?? [otherwise];
      return [tile && quote(tile), (isPlaced || needsPlace) && place].filter(Boolean).join(" at ");
    };
    const special = {
      plain: () => escapeHtml(scene.text),
      tile: () => name(scene.focus, scene.tile),
      placed: () => name(scene.focus, scene.tile, true),
      last: () => name(scene.path.at(-1), scene.last),
    };
    return sentence.replace(/\{(\w+)\}/g, (_, key) => special[key]?.() ?? quote(scene[key]));
  }

  narrate(position) {
    position = clamp(0, position, this.positions - 1);
    if (!this.isStep(position)) return { html: withCode(this.asides[this.moments[position]][0]), tone: "" };
    const scene = this.scene(this.stepAt(position));
    const own = this.sentences[this.stepSentences[scene.step]];
    return { html: own === undefined ? this.say(scene.event.sentence, scene) : withCode(own), tone: scene.event.tone };
  }
}
