// The two ways of playing, on the board of board.js. widget.py deals a round with
// its answers, so only a new round and the search need the kernel. A page with no
// kernel has `_spare` rounds in its model, dealt beforehand.

const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const total = (answers) => answers.reduce((sum, answer) => sum + answer.points, 0);
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** What both ways of playing share: a path that grows and shrinks, and a message. */
class Round {
  constructor(round) {
    this.board = new Board(round);
    this.answers = round.answers.map(({ word, points, path }) => {
      const cells = path.map(this.board.cellAt);
      return { word: this.board.spell(cells), written: word, points, path: cells };
    });
    this.path = [];
    this.playing = true;
    this.tray = new Tray(this.board, this);
    this.status = make("p", { class: "game-status", role: "status" });
  }

  say(text, tone = "") {
    this.status.textContent = text;
    this.status.dataset.tone = tone;
  }

  show(path) {
    this.path = path;
    this.tray.draw(path, this.playing);
  }

  undo() {
    if (this.playing) this.show(this.path.slice(0, -1));
  }

  choose(cell) {
    if (!this.playing) return;
    const refusal = this.refuseTile(cell);
    this.say(refusal, refusal && "bad");
    if (!refusal) this.show([...this.path, cell]);
  }

  refuseTile(cell) {
    const [tile, last] = [cell, this.path.at(-1)].map((at) => this.name(this.board.spell([at])));
    if (this.path.includes(cell)) return `That ${tile} is already in the word.`;
    return this.board.canFollow(this.path, cell) ? "" : `That ${tile} does not touch the ${last}.`;
  }
}

/** The table game: find all the words that you can. */
class Hunt extends Round {
  name = loud;

  constructor(round, dealer, signal) {
    super(round);
    Object.assign(this, { dealer, settings: round.settings, found: [] });
    this.input = make("input", {
      "aria-label": "Your word",
      placeholder: "Click, drag or type",
      maxlength: 100,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      oninput: () => this.retrace(),
      onkeydown: (event) => {
        if (event.key === "Escape") this.show([]);
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault(); // The last word moves the focus to a button.
        this.submit();
      },
    });
    const submit = button("Enter word", () => this.submit(), "primary");
    const clear = button("Clear", () => this.show([]));
    this.entry = make("div", { class: "game-entry" }, this.input, submit, clear);
    this.score = make("span", { class: "game-score" });
    this.clock = make("span", { class: "game-clock", role: "timer", "aria-label": "Time left" });
    this.finisher = button("Finish", () => this.finish("Finished."));
    this.lists = make("div", { class: "game-lists" });
    this.offer = button("Show how a search finds them", () => this.askForSearch(), "primary");
    this.offer.hidden = true;
    const head = make("div", { class: "game-head" }, this.score, this.clock, this.finisher);
    const parts = [head, this.entry, this.status, this.lists, this.offer];
    const side = make("div", { class: "game-side" }, ...parts);
    const table = make("div", { class: "game-table" }, this.tray.element, side);
    this.element = make("div", {}, table, settingsBar(round, dealer));
    this.say(`Join touching tiles into words of ${this.settings.min_length} letters or more.`);
    this.show([]);
    this.list();
    this.clock.hidden = !this.settings.seconds;
    if (this.settings.seconds) this.cover();
    signal.addEventListener("abort", () => clearInterval(this.ticker));
  }

  /** Hide the letters until the clock starts, as the lid does on a real tray. */
  cover() {
    const set = (covered) => {
      for (const part of [...this.tray.tiles, this.entry, this.finisher]) part.inert = covered;
      this.element.classList.toggle("covered", covered);
    };
    const start = () => {
      set(false);
      this.tray.tiles[0].focus();
      lid.remove();
      this.deadline = Date.now() + this.settings.seconds * 1000;
      this.ticker = setInterval(() => this.tick(), 200);
    };
    const lid = button("Start the clock", start, "primary game-lid");
    this.tray.element.append(lid);
    this.clock.textContent = minutes(Math.ceil(this.settings.seconds));
    set(true);
  }

  tick() {
    const left = Math.max(0, Math.ceil((this.deadline - Date.now()) / 1000));
    this.clock.textContent = minutes(left);
    this.clock.classList.toggle("late", left <= 10);
    if (!left) this.finish("Time is up.");
  }

  get typed() {
    return fold(this.input.value.trim());
  }

  show(path) {
    super.show(path);
    this.input.value = this.board.spell(path);
  }

  retrace() {
    this.say("");
    super.show(this.board.trace(this.typed));
  }

  type(letter) {
    if (!this.playing) return;
    this.input.value += letter;
    this.input.focus();
    this.retrace();
  }

  enter(cell) {
    if (this.typed) this.submit();
    else this.choose(cell);
  }

  endDrag() {
    if (this.path.length > 1) this.submit();
    else this.show([]);
  }

  /** Why `word` earns nothing, or "" if it counts. */
  refuseWord(word, answer) {
    const shortest = this.settings.min_length;
    if ([...word].length < shortest) return `Too short. A word needs ${shortest} letters or more.`;
    if (this.found.includes(answer)) return "You have it already.";
    if (answer) return "";
    return this.board.obstacle(word) || "It is on the board, but not in the word list.";
  }

  submit() {
    const word = this.typed;
    if (!word || !this.playing) return;
    const answer = this.answers.find((answer) => answer.word === word);
    const refusal = this.refuseWord(word, answer);
    this.show([]);
    if (refusal) return this.say(`${loud(word)}: ${refusal}`, "bad");
    this.found.unshift(answer);
    this.say(`${loud(word)}: ${count(answer.points, "point")}.`, "good");
    this.list();
    if (this.found.length === this.answers.length) this.finish("That is every word.");
  }

  finish(why) {
    const hadFocus = this.element.contains(document.activeElement);
    clearInterval(this.ticker);
    this.playing = false;
    this.entry.hidden = this.finisher.hidden = true;
    this.offer.hidden = !this.dealer.hasKernel;
    this.show([]);
    this.list();
    const words = `${this.found.length} of ${count(this.answers.length, "word")}`;
    const points = `${total(this.found)} of ${count(total(this.answers), "point")}`;
    this.say(`${why} You found ${words}, for ${points}.`);
    if (hadFocus) this.lists.querySelector("button")?.focus({ preventScroll: true });
  }

  list() {
    const points = make("b", {}, count(total(this.found), "point"));
    this.score.replaceChildren(points, ` ${count(this.found.length, "word")}`);
    const missed = this.playing ? [] : this.answers.filter((a) => !this.found.includes(a));
    this.lists.replaceChildren(
      ...this.chips("Missed", "Missed: choose one to see its path", missed),
      ...this.chips("Found", "Found", this.found),
    );
  }

  /** A titled list of words. It is one tab stop, and the arrow keys move along it. */
  chips(name, title, answers) {
    if (!answers.length) return [];
    const chips = answers.map((answer, index) => {
      const chip = button(answer.written, () => this.reveal(answer, chip));
      chip.append(" ", make("small", {}, `${answer.points}`));
      chip.tabIndex = index ? -1 : 0;
      chip.onfocus = () => chips.forEach((other) => (other.tabIndex = other === chip ? 0 : -1));
      chip.onkeydown = (event) => {
        if (!(event.key in ARROWS)) return;
        event.preventDefault();
        const next = chips[index + ARROWS[event.key][0] + ARROWS[event.key][1]];
        next?.focus();
        next?.click();
      };
      return chip;
    });
    const attributes = { class: `game-words ${name}`, role: "toolbar", "aria-label": name };
    return [make("p", { class: "game-label" }, title), make("div", attributes, ...chips)];
  }

  reveal(answer, chip) {
    this.lists.querySelector(".shown")?.classList.remove("shown");
    if (this.playing) this.show([]);
    else chip.classList.add("shown");
    this.tray.draw(answer.path, false);
    const places = answer.path.map(this.board.place).map(([r, c]) => `row ${r + 1} column ${c + 1}`);
    this.say(`${loud(answer.word)}: ${count(answer.points, "point")}.`);
    this.status.append(make("span", { class: "game-unseen" }, ` Path: ${places.join(", ")}.`));
  }

  askForSearch() {
    this.say("The search appears below, once the kernel has run it. Press Play there.");
    this.dealer.search();
  }
}

/** The choices for the next round. The seed shown deals this round's board again. */
function settingsBar(round, dealer) {
  const { settings } = round;
  const menu = (label, name, options, describe) => {
    const current = settings[name] ?? null; // JupyterLite leaves out what is None.
    const values = [...new Set([...options, current])];
    const select = make("select", {}, ...values.map((v) => make("option", {}, describe(v))));
    const set = (value) => (select.selectedIndex = values.indexOf(value));
    set(current);
    return { element: make("label", {}, label, select), get: () => values[select.selectedIndex], set };
  };
  const sizes = round.given ? [null, 4, 5] : [4, 5];
  const board = menu("Board", "size", sizes, (n) => (n ? `${n}×${n} dice` : "As given"));
  const shortest = menu("Shortest", "min_length", [3, 4], (n) => count(n, "letter"));
  const timer = menu("Timer", "seconds", [null, 60, 180], (n) => (n ? minutes(Math.ceil(n)) : "None"));
  const seed = make("input", { type: "number", step: 1, value: settings.seed });
  let seedChosen = false;
  seed.oninput = () => (seedChosen = Number.isSafeInteger(seed.valueAsNumber));

  const rules = () => ({ min_length: shortest.get(), seconds: timer.get() });
  const again = button("Start again", () => dealer.again(round, { ...settings, ...rules() }));
  const fresh = button("New game", () => {
    const next = seedChosen ? seed.valueAsNumber : settings.seed + 1;
    dealer.deal({ ...rules(), size: board.get(), seed: Number.isSafeInteger(next) ? next : 1 });
  });
  const seedLabel = make("label", {}, "Seed", seed);
  const matchBoardMenu = () => {
    seedLabel.hidden = !board.get();
    fresh.hidden = dealer.hasKernel && !board.get() && !settings.size;
  };
  board.element.onchange = () => {
    matchBoardMenu();
    if (board.get()) shortest.set(board.get() === 5 ? 4 : 3); // as in the boxed games
  };
  matchBoardMenu();
  const forKernel = dealer.hasKernel ? [board.element, seedLabel, shortest.element] : [];
  const buttons = make("span", { class: "game-deal" }, again, fresh);
  const attributes = { class: "game-settings", role: "group", "aria-label": "Next game" };
  return make("div", attributes, ...forKernel, timer.element, buttons);
}

/** Where rounds come from: the kernel, or else the spare ones. It hands each to `play`. */
class Dealer {
  constructor(model, play) {
    Object.assign(this, { model, play, spare: model.get("_spare"), dealt: 0 });
    this.hasKernel = !this.spare;
  }

  /** The same board. Only a new shortest word changes its answers. */
  again(round, settings) {
    if (settings.min_length === round.settings.min_length) this.play({ ...round, settings });
    else this.deal(settings);
  }

  deal(settings) {
    if (this.hasKernel) return this.model.send({ deal: settings });
    const round = this.spare[this.dealt++ % this.spare.length];
    this.play({ ...round, settings: { ...round.settings, seconds: settings.seconds } });
  }

  search() {
    this.model.send({ search: true });
  }
}

/** For the youngest: one word is shown, and they find its letters. No score, no clock. */
class Match extends Round {
  name = (text) => `“${text}”`;

  constructor(round) {
    super(round);
    this.progress = make("p", { class: "game-label" });
    this.target = make("div", { class: "game-target", role: "img" });
    this.helper = button("Help me", () => this.help());
    this.next = button("Next word", () => this.advance(), "primary");
    const actions = make("div", { class: "game-entry" }, this.helper, this.next);
    const parts = [this.progress, this.target, this.status, actions];
    const side = make("div", { class: "game-side" }, ...parts);
    this.element = make("div", { class: "game-table young" }, side, this.tray.element);
    this.ask(0);
  }

  ask(index) {
    const { word, written } = this.answers[index];
    Object.assign(this, { index, word, written, playing: true });
    this.progress.textContent = `Word ${index + 1} of ${this.answers.length}`;
    this.target.setAttribute("aria-label", written);
    this.target.style.setProperty("--length", written.length);
    this.say(`Find the letters of ${this.name(written)}.`);
    this.show([]);
  }

  advance() {
    this.ask((this.index + 1) % this.answers.length);
    this.tray.tiles[0].focus({ preventScroll: true });
  }

  show(path) {
    const done = [...this.board.spell(path)].length;
    const last = this.index === this.answers.length - 1;
    this.playing = done < [...this.word].length;
    super.show(path);
    this.target.replaceChildren(...this.characters(done));
    this.element.classList.toggle("solved", !this.playing);
    this.next.textContent = last ? "Play again" : "Next word";
    this.next.hidden = this.playing;
    if (!this.playing) {
      this.say(`You found ${this.name(this.written)}.${last ? " That is every word." : ""}`, "good");
      if (document.activeElement === this.helper) this.next.focus();
    }
    this.helper.hidden = !this.playing;
  }

  /** The word as written, with `done` of its letters found. A space or mark is given. */
  characters(done) {
    let at = 0;
    return [...this.written].map((character) => {
      const letters = [...fold(character)]; // A capital such as İ is two in lower case.
      const isTile = [...this.word][at] === letters[0];
      const state = !isTile ? "given" : at < done ? "done" : at === done ? "wanted" : "";
      if (isTile) at += letters.length;
      return make("span", { class: state }, character);
    });
  }

  get rest() {
    return this.word.slice(this.board.spell(this.path).length);
  }

  /** A tile that leads on to the whole word. */
  get wanted() {
    return this.board.trace(this.word, this.path)[this.path.length];
  }

  refuseTile(cell) {
    const tile = this.board.tiles[cell];
    if (!this.rest.startsWith(tile)) {
      return `That is ${this.name(tile)}. Look for ${this.name(this.board.tiles[this.wanted])}.`;
    }
    const deadEnd = this.board.spell(this.board.trace(this.word, [...this.path, cell])) !== this.word;
    return super.refuseTile(cell) || (deadEnd ? `Right letter. Try another ${this.name(tile)}.` : "");
  }

  help() {
    this.choose(this.wanted);
  }

  type(letter) {
    if (!this.playing) return;
    if (this.rest.startsWith(letter)) this.help();
    else this.say(`Look for ${this.name(this.board.tiles[this.wanted])}.`, "bad");
  }

  enter(cell) {
    if (this.playing) this.choose(cell);
    else this.advance();
  }

  endDrag() {} // The word ends itself, at its last letter.
}

function render({ model, el, signal, host }) {
  const root = make("div", { class: "boggle boggle-game" });
  const search = make("div", { class: "game-search" });
  el.append(root, search);

  const lives = {}; // what ends the current round, and the current search
  const renew = (name) => {
    lives[name]?.abort();
    lives[name] = new AbortController();
    return AbortSignal.any([signal, lives[name].signal]);
  };

  const clearSearch = () => {
    search.replaceChildren();
    return renew("search");
  };

  const play = (round) => {
    clearSearch();
    const hadFocus = root.contains(document.activeElement);
    const game = new (round.find ? Match : Hunt)(round, dealer, renew("round"));
    root.replaceChildren(game.element);
    if (hadFocus) (root.querySelector(".game-lid") ?? game.tray.tiles[0]).focus();
  };

  const showSearch = async () => {
    const life = clearSearch();
    if (!model.get("_player")) return;
    const player = await host.getWidget(model.get("_player"));
    if (life.aborted) return;
    await player.render({ el: search.appendChild(make("div")), signal: life });
    search.scrollIntoView({ block: "nearest" });
  };

  const dealer = new Dealer(model, play);
  const playDealt = () => play(model.get("_round"));
  model.on("change:_round", playDealt);
  model.on("change:_player", showSearch);
  playDealt();
}

export default { render };
