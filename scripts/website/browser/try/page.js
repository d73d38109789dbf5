// try.html: the fields, the buttons, and what is said while Python works.
import { Draft, draftAt } from "./drafts.js";
import { Editor } from "./editor.js";
import { pack } from "./links.js";
import { Python } from "./python.js";

const SLOW = 400; // milliseconds, after which a run says that it is working

const find = (id) => document.getElementById(id);
const starts = JSON.parse(find("starts").textContent); // the samples and the problems
const editor = new Editor(find("editor"), onEdit);
const python = new Python(find("sandbox"), showProgress);
const resultFrame = find("result-frame").content.firstElementChild.cloneNode();
const resultFrameLoaded = new Promise((done) => (resultFrame.onload = done));
find("result").append(resultFrame);

let draft = null;
let shown = null; // the request whose result is on screen, and the moment in its player
let running = null; // the request that Python is working on

// The fields

function fields() {
  return { code: editor.code, given: find("given").value, expected: find("expected").value, any_order: find("any-order").checked };
}

function setInput({ given, expected, any_order }) {
  [find("given").value, find("expected").value, find("any-order").checked] = [given, expected, any_order];
}

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const request = () => ({ ...fields(), problem: draft.start.problem ?? "" });

function onEdit(isNewCode) {
  // A sample's input would not fit the code that has been pasted over it.
  if (isNewCode && draft.original.given && fields().given === draft.original.given) setInput(new Draft("").original);
  find("unsaved").hidden = draft.write(fields());
  showDraft();
}

function showDraft() {
  const { start, isLink, original } = draft;
  find("draft-title").textContent = isLink ? "From a link" : (start.title ?? "Your code");
  find("mine").hidden = !original.code;
  find("again").hidden = !original.code || isSame(fields(), original);
  find("from-link").hidden = !isLink;
  find("task").hidden = !start.task;
  find("task").innerHTML = start.task ?? ""; // Only our own `starts` have a task.
  find("problems").value = !isLink && start.problem ? start.name : "";
  for (const sample of document.querySelectorAll("[data-sample]")) sample.setAttribute("aria-pressed", sample.dataset.sample === start.name);
}

async function open(hash) {
  // Code from a link may have changed Python itself, so nothing else is run in that one.
  if (running || draft?.isLink) stop();
  let isBroken = false;
  draft = await draftAt(hash, starts).catch(() => ((isBroken = true), new Draft("#mine")));
  if (hash || draft.hash !== "#mine") history.replaceState(null, "", draft.hash);
  editor.open(draft.read().code);
  setInput(draft.read());
  showDraft();
  shown = null;
  say("");
  showPane(isBroken ? "message" : "welcome", "That link is damaged, or was cut short. Ask for it again. Your own code is as you left it.");
}

async function go(hash) {
  if (hash !== draft.hash) history.pushState(null, "", hash);
  await open(hash);
}

// Running

const say = (text) => (find("status").textContent = text);

/** Show one of the result's panes, or a result with a `message` above it. */
function showPane(pane, message = "") {
  find("welcome").hidden = pane !== "welcome";
  find("working").hidden = pane !== "working";
  find("message").hidden = !message || !["message", "reply"].includes(pane);
  find("message").textContent = message;
  resultFrame.classList.toggle("try-away", pane !== "reply");
}

function showProgress({ loaded, total }) {
  const [text, bar] = find("working").children;
  text.textContent = loaded < total ? `Downloading Python, ${(total / 1e6).toFixed(1)} MB.` : "Starting Python.";
  if (loaded < total) bar.value = loaded / total;
  else bar.removeAttribute("value");
}

function setRunning(asked) {
  running = asked;
  const hadFocus = document.activeElement === find("stop");
  find("run").setAttribute("aria-disabled", Boolean(asked));
  find("stop").disabled = !asked;
  find("result").setAttribute("aria-busy", Boolean(asked));
  if (hadFocus) find("run").focus();
}

async function run() {
  if (running) return;
  if (!editor.code.trim()) {
    say("Paste some code first, or try a sample.");
    return editor.view.focus();
  }
  const asked = request();
  let moment = !shown && isSame(fields(), draft.original) ? draft.start.moment : null; // a link's
  let trouble = "could not be loaded";
  const slow = setTimeout(() => running === asked && showPane("working"), SLOW);
  setRunning(asked);
  editor.mark(null);
  say("Running…");
  try {
    await python.ready();
    await resultFrameLoaded;
    if (running !== asked) return;
    trouble = "stopped working";
    find("working").firstElementChild.textContent = "Running your code.";
    const reply = await python.ask(asked, (early) => {
      clearTimeout(slow);
      showReply(asked, early, moment);
      say("Looking for the line at fault…");
    });
    // The visitor may have begun to step through the early reply.
    if (shown?.asked === asked && shown.moment?.isChosen) moment = shown.moment;
    const { message, line } = showReply(asked, reply, moment);
    const isMarked = editor.code === asked.code && editor.mark(line);
    say(isMarked ? `Look at line ${line}.` : message ? "See the message." : "Done.");
  } catch (error) {
    if (error.name === "AbortError") return;
    python.stop();
    say("It could not be run.");
    showMessage(`Python ${trouble} (${error.message}). Your code is still here, and Run tries again.`);
  } finally {
    clearTimeout(slow);
  }
  setRunning(null);
}

function showReply(asked, reply, moment) {
  const { message, line, cards, runs } = JSON.parse(reply);
  const isNew = shown?.asked !== asked;
  shown = { asked };
  find("result").setAttribute("aria-busy", false);
  resultFrame.contentWindow.postMessage({ reply, moment, mostHeight: innerHeight - 80 }, "*");
  showPane(cards.length || runs.length ? "reply" : "message", String(message));
  if (isNew) scrollToResult();
  return { message, line };
}

function showMessage(message) {
  showPane("message", message);
  scrollToResult();
}

/** On a narrow screen the result is below the fields, and on a wide one it may have scrolled away. */
function scrollToResult() {
  const { top } = find("result").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) find("result").scrollIntoView();
}

function stop() {
  python.stop();
  setRunning(null);
  warmUp();
}

/** Start Python before it is needed. If that fails, Run tries again and says why. */
const warmUp = () => python.ready().catch(console.warn);

// Links

async function copyLink() {
  const moment = isSame(shown?.asked, request()) ? shown.moment : null;
  const field = find("link");
  try {
    field.value = new URL(`#link=${await pack({ ...request(), moment })}`, location.href);
  } catch (error) {
    return say(error.message);
  }
  const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  field.hidden = isCopied;
  if (!isCopied) field.select();
  say(`${isCopied ? "Copied a link" : "Copy this link"} to the code${moment ? `, at step ${moment.step}` : ""}.`);
}

// Events

find("run").onclick = run;
find("copy").onclick = copyLink;
find("link").onblur = () => (find("link").hidden = true);
find("mine").onclick = () => go("#mine");
find("input").oninput = () => onEdit(false);
find("problems").onchange = ({ target }) => go(target.value ? `#start=${target.value}` : "#mine");
find("stop").onclick = () => {
  const hasEarlyReply = shown?.asked === running;
  stop();
  say("Stopped.");
  if (!hasEarlyReply) showPane("message", "Stopped. Your code is as you left it.");
};
find("again").onclick = () => {
  setInput(draft.original);
  editor.replace(draft.original.code);
  editor.view.focus();
};
for (const sample of document.querySelectorAll("[data-sample]")) sample.onclick = () => go(`#start=${sample.dataset.sample}`).then(run);

addEventListener("hashchange", () => open(location.hash));
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && run());
addEventListener("message", ({ source, data }) => {
  if (source !== resultFrame.contentWindow) return;
  if (data.height) resultFrame.style.height = `${Number(data.height)}px`;
  if (data.moment && shown) shown.moment = data.moment;
});

warmUp();
await open(location.hash);
if (!editor.code && !matchMedia("(pointer: coarse)").matches) editor.view.focus(); // A phone would open its keyboard.
