// The game's board: its rules, and its tiles on screen. game.py puts this file in front
// of game.js, as one module. Here a cell is one number, counted in reading order.

const TRACE_BUDGET = 200_000; // cells tried for one typed word, so the page never hangs
const DRAG_REACH = 0.5; // of a tile's width: a diagonal drag misses the tiles beside it
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** An element. Children that are strings stay text, whatever they hold. */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

const button = (label, onclick, kind = "") =>
  make("button", { type: "button", class: kind, onclick }, label);
/** Lower case, as `fold` in parsing/text.py has it: a tile cannot know that it ends a word. */
const fold = (text) => text.normalize().toLowerCase().replaceAll("ς", "σ");
const loud = (text) => text.toUpperCase();

/** The board and its rules. */
class Board {
  constructor({ rows, diagonals }) {
    Object.assign(this, { diagonals, tiles: rows.flat() });
    Object.assign(this, { height: rows.length, width: rows[0].length });
  }

  place = (cell) => [Math.floor(cell / this.width), cell % this.width];
  cellAt = ([row, column]) => row * this.width + column;
  spell = (path) => path.map((cell) => this.tiles[cell]).join("");

  touch(one, other) {
    const [down, right] = this.place(one).map((at, i) => Math.abs(at - this.place(other)[i]));
    return this.diagonals ? Math.max(down, right) === 1 : down + right === 1;
  }

  canFollow(path, cell) {
    return !path.includes(cell) && (!path.length || this.touch(path.at(-1), cell));
  }

  /** The path that spells the most of `word`, going on from `start`: backtracking. */
  trace(word, start = []) {
    let best = start;
    let budget = TRACE_BUDGET;
    const visit = (path, rest) => {
      if (word.length - rest.length > this.spell(best).length) best = path;
      if (!rest || budget-- < 0) return true;
      return this.tiles.some(
        (tile, cell) =>
          rest.startsWith(tile) &&
          this.canFollow(path, cell) &&
          visit([...path, cell], rest.slice(tile.length)),
      );
    };
    visit(start, word.slice(this.spell(start).length));
    return best;
  }

  /** Why no path spells `word`, or "" if one does. */
  obstacle(word) {
    const path = this.trace(word);
    const done = this.spell(path);
    const rest = word.slice(done.length);
    if (!rest) return "";
    const letter = [...rest][0];
    const wanted = [...this.tiles.keys()].filter((cell) => rest.startsWith(this.tiles[cell]));
    if (!wanted.length) {
      const holder = this.tiles.find((tile) => tile.includes(letter));
      if (holder) return `${loud(holder)} is one tile, and its letters go together.`;
      return `There is no ${loud(letter)} on the board.`;
    }
    const last = path.at(-1);
    if (wanted.every((cell) => path.includes(cell)) || wanted.some((c) => this.touch(last, c))) {
      return `It would use the same ${loud(letter)} twice.`;
    }
    return `After ${loud(done)}, no free ${loud(letter)} touches the ${loud(this.tiles[last])}.`;
  }
}

/** The tiles on screen. It turns mouse, touch and keys into calls on `game`. */
class Tray {
  constructor(board, game) {
    Object.assign(this, { board, game, drag: null });
    this.tiles = board.tiles.map((tile, cell) => this.makeTile(tile, cell));
    this.element = make("div", { class: "game-tray", role: "group", "aria-label": "Board" });
    this.element.innerHTML = `<svg viewBox="0 0 ${board.width} ${board.height}"
      aria-hidden="true"><polyline/></svg>`;
    this.element.append(...this.tiles);
    this.element.style.setProperty("--columns", board.width);
    this.element.style.setProperty("--rows", board.height);
    this.element.onpointermove = (event) => this.move(event);
    this.element.onpointerup = () => this.release();
    this.element.onpointercancel = () => (this.drag = null);
  }

  makeTile(tile, cell) {
    const handlers = {
      onpointerdown: (event) => this.press(event, cell),
      // A click with no pointer comes from the space bar or a screen reader.
      onclick: (event) => event.detail === 0 && !event.pointerType && this.tap(cell),
      onkeydown: (event) => this.key(event, cell),
      onfocus: () => this.tiles.forEach((other, at) => (other.tabIndex = at === cell ? 0 : -1)),
    };
    const attributes = { type: "button", class: "game-tile", tabindex: cell ? -1 : 0 };
    const element = make("button", { ...attributes, ...handlers }, make("span", {}, tile));
    element.style.setProperty("--letters", [...tile].length);
    return element;
  }

  tap(cell) {
    if (cell === this.game.path.at(-1)) this.game.undo();
    else this.game.choose(cell);
  }

  press(event, cell) {
    if (event.button !== 0 || !event.isPrimary) return;
    const onLast = cell === this.game.path.at(-1);
    if (!onLast) this.game.choose(cell);
    if (cell !== this.game.path.at(-1)) return;
    this.drag = { onLast, moved: false };
    this.tiles[cell].setPointerCapture(event.pointerId);
  }

  move({ clientX, clientY }) {
    if (!this.drag) return;
    const cell = this.tiles.findIndex((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      return Math.hypot(clientX - x - width / 2, clientY - y - height / 2) < width * DRAG_REACH;
    });
    const { path } = this.game;
    if (cell < 0 || cell === path.at(-1)) return;
    if (cell === path.at(-2)) this.game.undo();
    else if (this.board.canFollow(path, cell)) this.game.choose(cell);
    else return;
    this.drag.moved = true;
  }

  release() {
    if (this.drag?.moved) this.game.endDrag();
    else if (this.drag?.onLast) this.game.undo();
    this.drag = null;
  }

  key(event, cell) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) {
      const [row, column] = this.board.place(cell).map((at, i) => at + ARROWS[event.key][i]);
      if (column >= 0 && column < this.board.width) {
        this.tiles[this.board.cellAt([row, column])]?.focus();
      }
    } else if (event.key === "Enter") this.game.enter(cell);
    else if (event.key === "Backspace") this.game.undo();
    else if (event.key === "Escape") this.game.show([]);
    else if (/^\S$/u.test(event.key)) this.game.type(fold(event.key));
    else return;
    event.preventDefault();
  }

  /** Show `path`. While `choosing`, the tiles that cannot come next fade. */
  draw(path, choosing) {
    this.tiles.forEach((tile, cell) => {
      const order = path.indexOf(cell) + 1;
      const [row, column] = this.board.place(cell);
      const name = `${this.board.tiles[cell]}, row ${row + 1}, column ${column + 1}`;
      tile.setAttribute("aria-label", order ? `${name}, tile ${order} of the word` : name);
      tile.dataset.order = order || "";
      tile.classList.toggle("chosen", order > 0);
      tile.classList.toggle("last", cell === path.at(-1));
      tile.classList.toggle("far", choosing && !order && !this.board.canFollow(path, cell));
    });
    const centres = path.map(this.board.place).map(([row, column]) => [column + 0.5, row + 0.5]);
    this.element.querySelector("polyline").setAttribute("points", centres.join(" "));
  }
}
