// Starts reveal.js, moves each player with the clicks, and makes each slide fit.

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const NEXT_KEYS = ["PageDown", "ArrowRight", "ArrowDown"];
const BACK_KEYS = ["PageUp", "ArrowLeft", "ArrowUp"];
const SMALLEST_SCALE = 0.5;

/** Move a player by as much as the clicks have moved, from wherever the mouse left it. */
function followClicks() {
  for (const live of Reveal.getCurrentSlide().querySelectorAll(".live[data-stop]")) {
    const player = live.firstElementChild;
    const stop = Number([live, ...live.querySelectorAll(".fragment.visible")].at(-1).dataset.stop);
    const moved = stop - (live.lastStop ?? live.dataset.stop);
    if (moved) player.step = Math.max(0, Math.min(player.step + moved, player.last));
    live.lastStop = stop;
  }
}

/** Shrink the slide's text until none of it is cut off. */
function fit() {
  const slide = Reveal.getCurrentSlide().firstElementChild;
  const boxes = [slide, ...slide.querySelectorAll(".parts, .text, .figure, pre")];
  const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  for (let scale = 1; scale > SMALLEST_SCALE; scale -= 0.02) {
    slide.style.setProperty("--scale", scale);
    if (!boxes.some(overflows)) break;
  }
}

/** A clicker's keys work wherever the focus is. Only a half-typed word keeps the arrows. */
function onKey(event) {
  const { key, target } = event;
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  const isTyping = target.matches("input") && target.type === "text" && target.value;
  const isInFullPlayer = document.fullscreenElement?.matches(".boggle-player");
  if (isModified || isInFullPlayer || Reveal.isOverview() || (isTyping && ARROWS.includes(key))) return;
  if (NEXT_KEYS.includes(key)) Reveal.next();
  else if (BACK_KEYS.includes(key)) Reveal.prev();
  else return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

await Reveal.initialize({
  plugins: [RevealNotes],
  disableLayout: true, // deck.css fills a screen of any shape
  scrollActivationWidth: null,
  transition: "none",
  controlsTutorial: false,
  slideNumber: "c/t",
  hash: true,
});
for (const event of ["slidechanged", "fragmentshown", "fragmenthidden"]) {
  Reveal.on(event, followClicks);
  Reveal.on(event, fit);
}
Reveal.on("slidechanged", () => document.activeElement.blur());
addEventListener("resize", fit);
addEventListener("load", fit);
addEventListener("keydown", onKey, { capture: true });
// reveal.js hears no keys while an input has the focus.
addEventListener("change", ({ target }) => target.matches("[type=range]") && target.blur());
followClicks();
fit();
