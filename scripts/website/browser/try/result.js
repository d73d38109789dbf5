// Shows a reply from Python, inside the sandboxed frame of result.html.
// The code that was run could have written any reply, so none of it is trusted.
import player from "boggle-edu-player";

// The frame's policy blocks scripts and requests. These elements can also make a
// browser connect ahead of a request, which no policy covers. A word joiner after the
// "<" leaves them as text, and does the same for a name that other text might finish.
const CONNECTING = /<(?=(?:a|area|base|embed|form|frame|iframe|link|meta|object)[ \\/>]|[a-z]*")/gi;

/** Parse JSON with those elements as text. Writing it afresh undoes any escaped "<". */
const parseSafely = (json) => JSON.parse(JSON.stringify(JSON.parse(json)).replace(CONNECTING, "<\u2060"));

const find = (id) => document.getElementById(id);
const tell = (news) => parent.postMessage(news, "*");
const wholeOr = (otherwise, value) => (Number.isInteger(value) && value >= 0 ? value : otherwise);
const tellHeight = () => tell({ height: document.body.offsetHeight });
let stopPlayer = () => {};

function show({ reply, moment, mostHeight }) {
  document.body.style.setProperty("--boggle-most-height", `${mostHeight}px`);
  const { cards, runs, returned, printed } = parseSafely(reply);
  find("cards").innerHTML = cards.join("");
  for (const [id, text] of Object.entries({ returned, printed })) {
    find(id).hidden = !text;
    find(id).lastElementChild.textContent = text;
  }
  const buttons = runs.map(({ title }, run) => Object.assign(document.createElement("button"), { textContent: title, onclick: () => play(runs, run) }));
  find("runs").replaceChildren(...buttons);
  find("runs").hidden = runs.length < 2;
  play(runs, Math.min(wholeOr(0, moment?.run), runs.length - 1), moment);
  tellHeight(); // A frame that is out of sight hears of no resizing.
}

/** Put run number `run` in the player, at the step of `moment` or else at its own. */
function play(runs, run, moment) {
  stopPlayer();
  find("player").replaceChildren();
  if (!runs[run]) return;
  [...find("runs").children].forEach((button, index) => button.setAttribute("aria-pressed", index === run));
  const state = { ...runs[run].state };
  state._tables = new DataView(Uint8Array.from(atob(state._tables), (each) => each.charCodeAt(0)).buffer);
  if (moment) Object.assign(state, { step: wholeOr(0, moment.step), _position: wholeOr(null, moment.position) });
  const report = (isChosen) => tell({ moment: { run, step: wholeOr(0, state.step), position: wholeOr(null, state._position), isChosen } });
  stopPlayer = player.render({ model: modelOf(state, () => report(true)), el: find("player") });
  report(Boolean(moment));
}

/** What the player asks of a Jupyter widget's model. */
function modelOf(state, onChange) {
  const changes = new EventTarget();
  return {
    get: (name) => state[name],
    set(name, value) {
      if (state[name] === value) return;
      state[name] = value;
      changes.dispatchEvent(new Event(`change:${name}`));
      onChange();
    },
    on: (event, listener) => changes.addEventListener(event, listener),
    off: (event, listener) => changes.removeEventListener(event, listener),
    save_changes() {},
  };
}

addEventListener("message", ({ source, data }) => source === parent && show(data));
new ResizeObserver(tellHeight).observe(document.body);

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => (document.documentElement.dataset.jpThemeLight = !dark.matches);
dark.onchange();
