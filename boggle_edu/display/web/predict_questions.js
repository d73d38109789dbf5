// What predict mode asks, and why a guess is wrong. Every reason is true at the step on
// show: what the search will only find later is no reason now.

const BACKTRACK = NONE;
const REASONS = {
  inPath: "{tile} is already in the path.",
  marked: "{tile} is already marked.",
  far: "{tile} does not touch {last}.",
  noEdge: "No edge leads from {last} to {tile}.",
  entered: "The search has already been to {tile} from here, and come back.",
  tried: "The search has already tried {tile} from here.",
  notNext: "The search does not go to {tile} next.",
  tooSoon: "There is still somewhere to go from here.",
  notBegun: "There is no path to go back along. Choose where to start.",
  taken: "{tile} has already had its turn.",
  waiting: "{tile} is waiting, but its turn has not come.",
  noMoreCalls: "{last} makes no more calls.",
  notYet: "{last} has a call to make before it returns.",
  otherValue: "{last} returns now, but not that.",
  otherCall: "A call comes next, but not that one.",
  other: "Something else happens first.",
};
// These depend on the path and the tile alone, so they hold for as long as the call lasts.
const LASTING_SKIPS = ["wrong letter", "wrong start", "no prefix", "not larger"];

const latest = (track, role, step) => track.byRole[role][track.count(role, step) - 1] ?? NONE;

/** A depth-first search: which cell is entered next, or does the call return? */
class PathQuiz {
  roles = ["enter", "leave"];
  hasBacktrack = true;

  constructor(track) {
    this.track = track;
    this.noun = track.kind === "graph" ? "vertex" : "tile";
    // One search a word starts afresh many times.
    this.starts = track.byRole[""].filter((step) => track.eventAt(step).name === "start");
    // A learner's search may jump, or cross its own path. Then neither is a reason against a guess.
    const entries = track.sentences.length && track.kind !== "calls" ? track.byRole.enter : [];
    const paths = entries.filter((step) => track.cellAt(step) < track.edges.length).map((step) => track.scene(step).path);
    this.jumps = paths.some((path) => !track.touches(path.at(-2), path.at(-1)));
    this.crosses = paths.some((path) => path.indexOf(path.at(-1)) < path.length - 1);
  }

  question = () => `Choose the ${this.noun} that the search enters next, or Backtrack.`;
  canAsk = (move) => this.answerAt(move) < this.track.edges.length; // A cell off the board cannot be chosen.
  startOf = (step) => this.starts[countWhile(this.starts.length, (index) => this.starts[index] <= step) - 1];
  answerAt = (move) => (this.track.eventAt(move).role === "leave" ? BACKTRACK : this.track.cellAt(move));
  say = (reason, scene, cell) => this.track.say(REASONS[reason], this.track.about(scene, cell));
  isApart = ({ path }, cell) => !this.jumps && !this.track.touches(path.at(-1), cell);
  apart = () => (this.track.kind === "graph" ? "noEdge" : "far");

  /** The next step that the learner is asked for. */
  nextMove(step) {
    do step = Math.min(...this.roles.map((role) => this.track.next(role, step)));
    while (step !== Infinity && !this.canAsk(step));
    return step;
  }

  /** What is offered on buttons. Here there is nothing: one chooses in the picture. */
  choices() {
    return [];
  }

  whyNot(step, cell) {
    const { track } = this;
    const move = this.nextMove(step);
    const start = this.startOf(move);
    const scene = track.scene(Math.max(step, start));
    const say = (reason) => this.say(reason, scene, cell);
    if (cell === BACKTRACK) return scene.path.length ? REASONS.tooSoon : REASONS.notBegun;
    if (scene.path.includes(cell) && !this.crosses) return say("inPath");
    if (scene.path.length && this.isApart(scene, cell)) return say(this.apart());
    // What a learner's marks mean is not for us to say.
    if (!track.sentences.length && track.isMarked(cell, scene.step)) return say("marked");

    const tries = track.tries(track.nodeAt(scene.step)).filter((each) => track.cellAt(each) === cell && this.startOf(each) === start);
    // It may be turned away before the next move, or by a rule that holds all the while.
    const refusal = tries.find((each) => (step < each && each < move) || LASTING_SKIPS.includes(track.eventAt(each).name));
    if (refusal !== undefined) return track.narrate(track.positionOf(refusal)).html;
    const earlier = tries.findLast((each) => each <= step);
    return say(earlier === undefined ? "notNext" : track.eventAt(earlier).role === "enter" ? "entered" : "tried");
  }
}

/** A search with a queue or a stack of its own: which cell joins it next, or leaves it? */
class FrontierQuiz extends PathQuiz {
  roles = ["enter", "queue"];
  hasBacktrack = false;

  question = () => `Choose the next ${this.noun} to be put on the frontier or, if there is none, to be taken off.`;

  whyNot(step, cell) {
    const { track } = this;
    const scene = track.scene(step);
    const say = (reason) => this.say(reason, scene, cell);
    const lastTime = (role) => track.byRole[role].findLast((each) => each <= step && track.cellAt(each) === cell) ?? NONE;
    if (lastTime("queue") > lastTime("enter")) return say("waiting");
    if (lastTime("enter") !== NONE) return say("taken");
    const isAtWork = latest(track, "enter", step) > latest(track, "leave", step);
    if (isAtWork && this.isApart(scene, cell)) return say(this.apart());
    return say("notNext");
  }
}

/** Code that walks on no board or graph: which call, return or change comes next? */
class CallQuiz extends PathQuiz {
  roles = ["enter", "leave", "update"];
  hasBacktrack = false;

  canAsk = () => true;
  sayOfCall = (sentence, step) => this.track.say(sentence, { path: [], last: this.track.lettersOf(this.running(step)) });
  answerAt = (move) => `${this.track.eventAt(move).role === "leave" ? "return " : ""}${this.track.scene(move).text}`;

  question = (step) => {
    if (this.running(step) === ROOT) return "Which call comes next?";
    const asked = this.offered("update", step).length ? "what happens next?" : "which call comes next, or what does it return?";
    return this.sayOfCall(`In {last}, ${asked}`, step);
  };

  /** The call that is running once `step` is over. */
  running(step) {
    const node = this.track.nodeAt(step);
    return this.track.eventAt(step).role === "leave" ? this.track.parentOf(node) : node;
  }

  /**
   * The moves with this role that the running function makes at about this time.
   * A result is offered only if it is the answer, or has already been given.
   */
  offered(role, step) {
    const NEARBY = 12;
    const { track } = this;
    const [move, middle] = [this.nextMove(step), track.count(role, step)];
    const functionAt = (at) => track.lettersOf(this.running(at)).split("(")[0];
    const isOwn = (each) => (this.running(step) === ROOT ? role === "enter" : functionAt(each - 1) === functionAt(step));
    const isFair = (each) => each === move || (isOwn(each) && (role !== "leave" || each <= step));
    return track.byRole[role].slice(Math.max(0, middle - NEARBY), middle + NEARBY).filter(isFair).map(this.answerAt);
  }

  /** A few of each kind of move, the answer among them, in an order that tells nothing. */
  choices(step) {
    const EACH = 3;
    const move = this.nextMove(step);
    const answer = this.answerAt(move);
    const scramble = (text) => [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 16777619), move);
    const rank = (text) => (text === answer ? -Infinity : scramble(text));
    return this.roles.flatMap((role) => {
      const texts = this.offered(role, step);
      if (role === "leave" && !texts.length && this.running(step) !== ROOT) return ["return None"];
      return [...new Set(texts)].sort((one, other) => rank(one) - rank(other)).slice(0, EACH).sort();
    });
  }

  whyNot(step, choice) {
    const { role } = this.track.eventAt(this.nextMove(step));
    if (role === "update" || this.offered("update", step).includes(choice)) return REASONS.other;
    const guessesReturn = choice.startsWith("return ");
    if (role === "leave" && guessesReturn) return this.sayOfCall(REASONS.otherValue, step);
    return this.sayOfCall(REASONS[role === "leave" ? "noMoreCalls" : guessesReturn ? "notYet" : "otherCall"], step);
  }
}

/** The quiz that suits `track`, or null if it has no moves that its panels let one choose. */
function quizFor(track) {
  if (!track.byRole.enter.length) return null;
  const { enter, update } = track.byRole;
  if (track.kind === "calls") return enter.length + update.length > 1 ? new CallQuiz(track) : null;
  if (!track.panels.some(({ name }) => name === track.kind) || track.kind === "trie") return null;
  if (track.byRole.queue.length) return new FrontierQuiz(track);
  return track.byRole.leave.length ? new PathQuiz(track) : null;
}
