// The player's controls: how they look, and the keys that work them.

const SPEEDS = [1, 2, 5, 20, 60, 1000, 50000]; // steps a second
const ICONS = {
  Play: "M7 4l13 8-13 8z",
  Pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  "Step back": "M15 4l2.2 2.2L11.4 12l5.8 5.8L15 20l-8-8z",
  "Step forward": "M9 4L6.8 6.2 12.6 12l-5.8 5.8L9 20l8-8z",
  "Full screen": "M3 3h7v2.5H5.5V10H3zM21 3v7h-2.5V5.5H14V3zM3 21v-7h2.5v4.5H10V21zM21 21h-7v-2.5h4.5V14H21z",
};
const KEYS = {
  " ": "Play",
  arrowleft: "Step back",
  arrowright: "Step forward",
  arrowdown: "Step over",
  o: "Step over",
  n: "Next word",
  l: "By line",
  h: "Helpers",
  b: "Backtrack",
  p: "Predict",
  f: "Full screen",
  home: "First step",
  end: "Last step",
  escape: "Leave",
};
const SCROLLING_KEYS = ["arrowdown", "home", "end"];

const icon = (name) => `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
const button = (name, hint) =>
  `<button data-action="${name}" aria-label="${name}" title="${hint}">${name in ICONS ? icon(name) : name}</button>`;

const CONTROLS = `
  <div class="player-controls">
    ${button("Step back", "Step back (left arrow)")}
    ${button("Play", "Play or pause (space)")}
    ${button("Step forward", "Step forward (right arrow)")}
    ${button("Step over", "Run this call until it returns (O)")}
    ${button("Next word", "Go to the next find (N)")}
    ${button("By line", "Step and play one line of code at a time (L)")}
    ${button("Helpers", "Show the calls of helpers and comprehensions (H)")}
    <span class="timing">
      <span class="scrubber"><span class="ticks" aria-hidden="true"></span><input type="range" aria-label="Step" value="0"></span>
      <span class="position"></span>
      <select aria-label="Speed" title="Steps a second">
        ${SPEEDS.map((speed) => `<option value="${speed}">${commas(speed)}/s</option>`).join("")}
      </select>
    </span>
    ${button("Predict", "Choose each move yourself (P)")}
    ${button("Full screen", "Full screen (F)")}
  </div>
  <div class="question" hidden>
    <span class="ask"></span>
    <span class="choices"></span>
    ${button("Backtrack", "Return from this call (B)")}
    ${button("Try again", "Go back to where you began, with a clean score")}
    <span class="tally"></span>
  </div>
  <div class="tracks"></div>`;

/** A mark on the slider for each find and fault, thinned to what the eye can tell apart. */
function ticks(tracks, last) {
  const percents = (role) => [...new Set(tracks.flatMap((track) => track.byRole[role].map((step) => Math.round((400 * step) / last) / 4)))];
  const finds = percents("find").map((x) => `M${x} 0v1`); // in one path, since each element slows every frame
  const faults = percents("fault").map((x) => `<i class="fault" style="left:${x}%"></i>`);
  return `<svg viewBox="0 0 100 1" preserveAspectRatio="none"><path d="${finds.join("")}"/></svg>${faults.join("")}`;
}

/** The keys that a control needs for itself, once the keyboard has been used to reach it. */
function ownKeys(control) {
  if (control.matches("button, summary, a, [role=button]")) return [" ", "enter"];
  if (control.matches("select")) return [" ", "enter", "arrowup", "arrowdown"];
  return control.matches(".pane *") ? ["arrowup", "arrowdown", "pageup", "pagedown"] : []; // to scroll
}

/** Is `key`, pressed on `target`, meant for the player at `root`? */
function isKeyFor(root, target, key) {
  const kept = root.closest("[data-host-keys]")?.dataset.hostKeys.toLowerCase().split(" ") ?? [];
  if (kept.includes(key === " " ? "space" : key) && !root.matches(":fullscreen")) return false;
  if (root.contains(target)) return true;
  if (!root.closest("[data-page-keys]") || target.matches("input, textarea, select, [contenteditable]")) return false;
  return fillsItsBox(root) || !SCROLLING_KEYS.includes(key);
}

/**
 * Offer plain keys to `onKey(key, target, isOwn)`, which says whether it took the key.
 * We listen on the window, to hear first: what we take reaches no notebook or slide deck.
 */
function listenForKeys(root, onKey, signal) {
  let clicked = null; // A click leaves the focus on a control, but is no wish to type there.
  root.addEventListener("pointerdown", ({ target }) => (clicked = target));
  root.addEventListener("focusout", ({ relatedTarget }) => relatedTarget?.contains(clicked) || (clicked = null));

  function listener(event) {
    const [target] = event.composedPath();
    const key = event.key?.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || !isKeyFor(root, target, key)) return;
    if (event.shiftKey && !/^[a-z]$/.test(key)) return; // Shift+Enter runs the cell.
    const isOwn = !target.contains(clicked) && ownKeys(target).includes(key);
    if (onKey(key, target, isOwn)) event.preventDefault();
    if (event.defaultPrevented || isOwn) event.stopPropagation();
  }
  window.addEventListener("keydown", listener, { capture: true, signal });
}
