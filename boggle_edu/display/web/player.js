// The player: one position in a recording, and all that moves it or shows it.

const LONG_SEARCH = 1000; // steps: a longer one starts at a brisker speed
// JupyterLab redraws its own status bar for every message to the kernel, so we send few.
const PLAYING_SYNC = 500; // milliseconds between messages during play
const RESTING_SYNC = 150; // milliseconds from the last of a run of moves to its message

/** One search's title, narration and panes. */
class TrackView {
  constructor(parent, track) {
    parent.insertAdjacentHTML("beforeend", `
      <div class="track">
        <div class="title" ${track.title ? "" : "hidden"}></div>
        <div class="note" tabindex="0"></div>
        <div class="narration" role="status"></div>
        <div class="panels"></div>
      </div>`);
    [this.title, this.note, this.narration, this.area] = parent.lastElementChild.children;
    this.track = track;
    this.panes = new Map();
    this.painters = track.panels.map((panel) => {
      this.area.insertAdjacentHTML("beforeend", `
        <div class="pane pane-${panel.name} ${panel.isBare ? "bare" : ""}">
          <div class="heading" title="${escapeHtml(panel.legend)}">${escapeHtml(panel.heading)} <span>${escapeHtml(panel.legend)}</span></div>
          <div class="body" role="group" aria-label="${escapeHtml(panel.heading)}"></div>
        </div>`);
      this.panes.set(panel, this.area.lastElementChild);
      return mountPanel(this.area.lastElementChild.lastElementChild, track, panel);
    });
  }

  /** Gives, for each panel, what is left to do once all are painted. */
  paint(position, byLine, verdict) {
    const { track } = this;
    const isLast = track.stepAt(position) === track.length - 1;
    const finished = isLast && !track.note ? `finished at step ${commas(track.length - 1)}` : "";
    const { html, tone } = verdict ?? track.narrate(position);
    show(this.title, `${escapeHtml(track.title)} <span>${finished}</span>`);
    show(this.narration, `<span>${html}${isLast ? `<em> ${escapeHtml(track.ending)}</em>` : ""}</span>`);
    update(this.narration, "data-tone", tone);
    show(this.note, escapeHtml(track.note).replace(html, "").trim()); // An error is not said twice.
    return this.painters.map(({ paint }) => paint(position, { byLine }));
  }

  measure() {
    for (const { measure } of this.painters) measure();
  }
}

class PlayerView {
  frame = null; // the pending animation frame, while playing
  sync = null; // the timer of the pending message to the kernel

  constructor(model, el, signal) {
    const setup = model.get("_setup");
    this.model = model;
    this.tracks = loadTracks(setup, model.get("_tables"));
    this.last = Math.max(...this.tracks.map((track) => track.length)) - 1;
    this.only = this.tracks.length === 1 ? this.tracks[0] : null; // A race has no lines and no quiz.
    this.isByLine = this.line !== null;
    this.build(el);

    const onStep = () => this.paint();
    model.on("change:step", onStep);
    signal.addEventListener("abort", () => {
      this.setPlaying(false);
      clearTimeout(this.sync);
      model.off("change:step", onStep);
    });
    this.root.addEventListener("click", (event) => this.onClick(event));
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
    listenForKeys(this.root, (...press) => this.onKey(...press), signal);
    watchRoom(this.root, () => this.refit(), signal);
    this.setPredicting(setup.predict);
    this.refit();
  }

  /** When going by line, a position between this step and the next. Otherwise null. */
  get line() {
    return this.model.get("_position") ?? null;
  }

  set line(position) {
    this.model.set("_position", position);
  }

  find = (selector) => this.root.querySelector(selector);
  control = (name) => this.find(`[data-action="${name}"]`);
  step = () => clamp(0, this.model.get("step"), this.last);
  nextFind = () => Math.min(...this.tracks.map((track) => track.next("find", this.step())));
  positionIn = (track) => this.line ?? track.positionOf(this.step());

  build(el) {
    const { tracks, only, last } = this;
    const root = Object.assign(document.createElement("div"), { className: "boggle boggle-player", tabIndex: 0, innerHTML: CONTROLS });
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", "Search player");
    root.classList.toggle("comparison", !only);
    this.root = el.appendChild(root);
    this.views = tracks.map((track) => new TrackView(this.find(".tracks"), track));
    const quiz = only && quizFor(only);
    this.predictor = quiz && new Predictor(root, quiz);
    this.slider = Object.assign(this.find("input"), { max: last });
    this.find("select").value = last > LONG_SEARCH ? 20 : 2;
    this.find(".ticks").innerHTML = ticks(tracks, last);
    this.find(".position").style.minWidth = `${2 * commas(last).length + 2}ch`;
    this.control("Play").classList.add("primary");
    if (only?.kind === "calls") Object.assign(this.control("Next word"), { textContent: "Next find", ariaLabel: "Next find" });
    const isUseful = {
      "Next word": tracks.some((track) => track.byRole.find.length),
      "By line": only?.positions > only?.length,
      Helpers: only?.hasHelpers,
      Predict: quiz,
      "Full screen": document.fullscreenEnabled,
    };
    for (const [name, useful] of Object.entries(isUseful)) this.control(name).hidden = !useful;
  }

  refit() {
    this.paint(); // The sentences decide how much room is left.
    layOut(this.root, this.views);
    for (const view of this.views) view.measure();
    this.paint();
  }

  paint() {
    const { only, last, predictor } = this;
    const step = this.step();
    if (this.line !== null && only.stepAt(this.line) !== step) this.line = null;
    predictor?.paint(step);
    const verdict = this.line === null ? predictor?.verdict : null;
    const scrolls = this.views.flatMap((view) => view.paint(this.positionIn(view.track), this.isByLine, verdict));
    this.slider.value = step;
    show(this.find(".position"), `${commas(step)} / ${commas(last)}`);
    const stuck = { "Step back": step === 0 && !this.line, "Step forward": step === last, "Step over": step === last, "Next word": this.nextFind() > last };
    for (const [name, isStuck] of Object.entries(stuck)) update(this.control(name), "aria-disabled", isStuck);
    const pressed = { "By line": this.isByLine, Helpers: only?.showsHelpers, Predict: predictor?.isOn };
    for (const [name, isPressed] of Object.entries(pressed)) update(this.control(name), "aria-pressed", Boolean(isPressed));
    for (const scroll of scrolls) scroll?.(); // Scrolling lays the page out, so it comes after every change.
  }

  /** The step, and the line if it is not the step's own, that lie `count` moves away. */
  ahead(count) {
    const { only } = this;
    if (!this.isByLine) return [this.step() + count];
    let position = this.positionIn(only);
    for (let left = Math.abs(count); left > 0; ) {
      position = clamp(0, position + Math.sign(count), only.positions - 1);
      if (!only.isFolded(position) || position === 0 || position === only.positions - 1) left--;
    }
    return [only.stepAt(position), only.isStep(position) ? null : position];
  }

  moveTo(step, line = null) {
    const isSameStep = clamp(0, step, this.last) === this.step();
    this.line = line;
    if (isSameStep) this.paint(); // Otherwise the model's change will.
    else this.model.set("step", clamp(0, step, this.last));
  }

  /** Move, stop there, and tell the kernel. */
  goTo(step, line = null) {
    this.setPlaying(false);
    this.moveTo(step, line);
    clearTimeout(this.sync);
    this.sync = setTimeout(() => this.model.save_changes(), RESTING_SYNC);
  }

  setPlaying(isPlaying) {
    cancelAnimationFrame(this.frame);
    this.frame = null;
    const name = isPlaying ? "Pause" : "Play";
    update(this.control("Play"), "aria-label", name);
    show(this.control("Play"), icon(name));
    // A screen reader could not keep up with a sentence a frame.
    for (const { narration } of this.views) update(narration, "aria-live", isPlaying ? "off" : "polite");
    if (!isPlaying) return;
    let [before, synced, owed] = [null, 0, 1];
    const tick = (now) => {
      owed += (Math.min(now - (before ?? now), 100) / 1000) * this.find("select").value;
      before = now;
      const [step, line] = this.ahead(Math.floor(owed));
      if (step >= this.last || !this.root.isConnected) return this.goTo(step);
      if (owed >= 1) this.moveTo(step, line);
      owed %= 1;
      if (now - synced > PLAYING_SYNC) {
        this.model.save_changes();
        synced = now;
      }
      this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
  }

  setPredicting(isOn) {
    this.setPlaying(false);
    this.predictor?.turn(isOn, this.step());
  }

  guess(choice) {
    if (this.predictor?.isOn) this.goTo(this.predictor.guess(this.step(), choice));
  }

  actions = {
    Play: () => {
      if (this.frame !== null) return this.goTo(this.step(), this.line);
      if (this.step() === this.last) this.goTo(0);
      this.setPlaying(true);
    },
    "Step back": () => this.goTo(...this.ahead(-1)),
    "Step forward": () => this.goTo(...this.ahead(1)),
    "Step over": () => this.goTo(this.tracks.find((track) => this.step() < track.length).over(this.step())),
    "Next word": () => this.nextFind() <= this.last && this.goTo(this.nextFind()),
    "First step": () => this.goTo(0),
    "Last step": () => this.goTo(this.last),
    "By line": () => {
      this.isByLine = !this.isByLine;
      this.goTo(this.step());
    },
    Helpers: () => {
      this.only.showsHelpers = !this.only.showsHelpers;
      this.paint();
    },
    Predict: () => {
      this.setPredicting(!this.predictor.isOn);
      this.goTo(this.step());
      this.refit();
    },
    Backtrack: () => this.guess(BACKTRACK),
    "Try again": () => {
      this.predictor.begin(this.predictor.firstStep);
      this.goTo(this.predictor.firstStep);
    },
    "Full screen": () => (this.root.matches(":fullscreen") ? document.exitFullscreen() : this.root.requestFullscreen()),
    Leave: () => (this.root.matches(":fullscreen") ? document.exitFullscreen() : this.root.closest(".jp-Cell")?.focus()),
  };

  /** Do what the thing pressed stands for. */
  press({ action, step, cell, choice }) {
    if (action && !this.control(action)?.hidden) this.actions[action]();
    else if (choice) this.guess(choice);
    else if (cell && this.only?.kind !== "calls") this.guess(Number(cell));
    else if (step) this.goTo(Number(step));
    // What had the focus may have vanished, and the keys must not go with it.
    const focused = this.root.getRootNode().activeElement;
    const isLost = !this.root.contains(focused) || focused.closest("[hidden], [data-cell]:not([role])");
    if (isLost && action !== "Leave") this.root.focus({ preventScroll: true });
  }

  onClick({ target, detail: clicks }) {
    const pressed = target.closest("[data-action], [data-step], [data-cell], [data-choice]");
    if (clicks && pressed?.matches("button")) this.root.focus({ preventScroll: true });
    // After a right guess, the second half of a double click would be a wrong one.
    const isGuess = pressed?.matches('[data-cell], [data-choice], [data-action="Backtrack"]');
    if (isGuess && clicks > 1) return;
    if (!target.closest("select")) this.press(pressed?.dataset ?? {});
  }

  /** Act on a key, and say whether it was ours. */
  onKey(key, target, isOwn) {
    const { predictor } = this;
    const isOnTile = Boolean(target.dataset.cell);
    if (isOnTile && (isOwn || key === "enter")) this.press(target.dataset);
    else if (isOwn) return false;
    else if (predictor?.isOn && (key in ARROWS || key === "enter")) predictor.moveFocus(target, key, this.step());
    else if (key in KEYS) this.press({ action: KEYS[key] });
    else return false;
    return true;
  }
}

function render({ model, el }) {
  const life = new AbortController();
  new PlayerView(model, el, life.signal);
  return () => life.abort();
}

export default { render };
