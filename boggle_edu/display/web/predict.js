// Predict mode: the learner chooses each move, is told why it is wrong, and has a score.

const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

class Predictor {
  isOn = false;
  verdict = null; // on the last guess, until the step changes

  constructor(root, quiz) {
    Object.assign(this, { root, quiz, track: quiz.track });
  }

  find = (selector) => this.root.querySelector(selector);

  /** What there is to choose from: tiles or vertices, or else calls and returns. */
  options = () => [...this.root.querySelectorAll(this.track.kind === "calls" ? "[data-choice]" : "[data-cell]")];

  turn(isOn, step) {
    this.isOn = this.track.isQuiz = isOn;
    this.begin(step);
    this.find(".question").hidden = !isOn;
    // These would tell where the finds are to come, and which end of the frontier is next.
    for (const hint of this.root.querySelectorAll(".ticks, .pane-frontier .heading span")) hint.hidden = isOn;
    if (this.track.kind === "calls") return; // Its board, if it has one, is no place to choose.
    this.find("[data-cell]").closest("svg").setAttribute("role", isOn ? "group" : "img");
    this.root.querySelectorAll("[data-cell]").forEach((tile, cell) => {
      const asButton = { role: "button", "aria-label": this.track.nameOf(cell), tabindex: cell ? -1 : 0 };
      for (const [name, value] of Object.entries(asButton)) {
        if (isOn) tile.setAttribute(name, value);
        else tile.removeAttribute(name);
      }
    });
  }

  begin(step) {
    const firstStep = this.quiz.nextMove(step) === Infinity ? 0 : step;
    Object.assign(this, { firstStep, right: 0, wrong: 0, verdict: null });
  }

  /** Judge a choice made at `step`, and give the step to show. */
  guess(step, choice) {
    const { quiz, track } = this;
    const move = quiz.nextMove(step);
    if (move === Infinity || (choice === BACKTRACK && !quiz.hasBacktrack)) return step;
    if (choice !== quiz.answerAt(move)) {
      this.wrong++;
      this.verdict = { step, tone: "bad", html: `<strong>No.</strong> ${quiz.whyNot(step, choice)}` };
      return step;
    }
    this.right++;
    const shown = track.next("find", move) === move + 1 ? move + 1 : move;
    this.verdict = { step: shown, tone: "good", html: `<strong>Right.</strong> ${track.narrate(track.positionOf(shown)).html}` };
    return shown;
  }

  paint(step) {
    const { quiz, track } = this;
    if (this.verdict?.step !== step) this.verdict = null;
    if (!this.isOn) return;
    const move = quiz.nextMove(step);
    const isOver = move === Infinity;
    const start = quiz.startOf(move);
    const goal = isOver || step === start || !track.hasWords || track.kind === "calls" ? "" : escapeHtml(track.scene(start).text); // A start narrates its own.
    const choices = isOver ? [] : quiz.choices(step).map(escapeHtml);
    show(this.find(".ask"), isOver ? "There are no more moves." : `${goal} ${quiz.question(step)}`);
    show(this.find(".choices"), choices.map((text) => `<button data-choice="${text}" title="${text}">${text}</button>`).join(""));
    show(this.find(".tally"), `${commas(this.right)} right, ${commas(this.wrong)} wrong`);
    this.find(".question").classList.toggle("over", isOver);
    this.find('[data-action="Backtrack"]').hidden = isOver || !quiz.hasBacktrack;
    this.find('[data-action="Try again"]').hidden = !isOver;
  }

  /** An arrow moves among the options, or first goes to them. It never steps, which would tell. */
  moveFocus(target, key, step) {
    const options = this.options();
    if (this.quiz.nextMove(step) === Infinity) return this.find('[data-action="Try again"]').focus();
    const here = options[this.track.scene(step).path.at(-1)] ?? options[0];
    const next = options.includes(target) ? nearestTowards(target, ARROWS[key], options) : here;
    if (next.dataset.cell) for (const tile of options) tile.tabIndex = tile === next ? 0 : -1; // one stop for Tab
    next.focus({ preventScroll: true });
  }
}

/** Of `elements`, the nearest to `from` in the direction [right, down], or else `from`. */
function nearestTowards(from, [right, down], elements) {
  function centre(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }
  const [x0, y0] = centre(from);
  let [nearest, least] = [from, Infinity];
  for (const element of elements) {
    const [x, y] = centre(element);
    const [ahead, aside] = [(x - x0) * right + (y - y0) * down, Math.abs((x - x0) * down + (y - y0) * right)];
    if (ahead > 2 && ahead + 2 * aside < least) [nearest, least] = [element, ahead + 2 * aside];
  }
  return nearest;
}
