// The panels. Python describes each (panel.py) as elements, each with a span of time.
// All that is done here is to show the elements whose span holds a position.

const ROW = 5; // numbers in a panel's row: content, x, y, first position, position after the last
const LAYERS = 4;
const SMALLEST_TEXT = 0.8; // em: a drawing that would need smaller text shows a part, and follows the search
const SMALL_BOARD = 720; // units: a board or graph no larger than this is always whole
const MOST_LINES = 60; // of a list
const WORDS_A_PAGE = 60;

/** Set an attribute only if it differs. Even the same value makes the browser check its styles. */
function update(el, name, value) {
  if (el.getAttribute(name) !== String(value)) el.setAttribute(name, value);
}

/** A panel's heading and size: in em for text, and in its own units for a drawing. */
function describePanel(name, versions, hasWords) {
  if (!versions.length) return { name, versions, heading: hasWords ? "Words" : "Counts", legend: "", kind: "text", width: 16, height: 5 };
  const { heading, legend, kind, width, height, text_size: textSize, targets } = versions[0];
  const isBare = heading === "Board" && !legend; // It needs no heading. A learner's own grid has a name.
  if (kind === "drawing") return { name, versions, heading, legend, kind, width, height, textSize, isBare, isBoard: targets.length > 0 };
  return { name, versions, heading, legend, kind: "text", width: width * 0.58 + 1, height: height * (kind === "code" ? 1.3 : 1.8) };
}

/**
 * Set a panel up in `el`, and give the functions that paint it and that measure its room.
 * Painting may give a function that scrolls the panel.
 */
function mountPanel(el, track, { name, versions }) {
  el.innerHTML = `<div class="panel-buttons"></div>`;
  let latest = [0, {}];
  const repaint = () => paint(...latest)?.();
  function addToggle(label, onPress) {
    const toggle = Object.assign(document.createElement("button"), { className: "panel-button", textContent: label });
    toggle.addEventListener("click", onPress);
    return el.lastElementChild.appendChild(toggle);
  }
  const views = versions.length
    ? versions.map((panel) => (panel.kind === "drawing" ? drawingView : textView)(el, track, panel, addToggle, repaint))
    : [wordsView(el, track, repaint)];

  function paint(position, options = {}) {
    latest = [position, options];
    const chosen = views.at(track.showsHelpers ? -1 : 0);
    for (const view of views) for (const part of view.parts) part.style.display = view === chosen ? "" : "none";
    return chosen.paint(clamp(0, position, track.positions - 1), options);
  }
  // Measuring while painting would lay the page out anew for every panel.
  el.room = { width: 400, height: 300, em: 14 };
  function measure() {
    const { clientWidth: width, clientHeight: height } = el;
    if (width && height) el.room = { width, height, em: parseFloat(getComputedStyle(el).fontSize) };
  }
  new ResizeObserver(() => {
    measure();
    repaint();
  }).observe(el);
  return { paint, measure };
}

/** The rows in blocks, each with the span of positions in which any of its elements shows. */
function blocksOf(rows) {
  const blocks = [];
  for (let first = 0; first < rows.length; first += 128 * ROW) {
    const block = { first, last: Math.min(first + 128 * ROW, rows.length), from: Infinity, until: 0 };
    for (let at = first; at < block.last; at += ROW) {
      block.from = Math.min(block.from, rows[at + 3]);
      block.until = Math.max(block.until, rows[at + 4]);
    }
    blocks.push(block);
  }
  return blocks;
}

function liveRows(panel, position) {
  const [{ rows }, live] = [panel, []];
  for (const { first, last, from, until } of (panel.blocks ??= blocksOf(rows))) {
    if (position < from || position >= until) continue;
    for (let at = first; at < last; at += ROW) if (rows[at + 3] <= position && position < rows[at + 4]) live.push(at);
  }
  return live;
}

const focusRow = ({ focus }, position) => ((focus[position] ?? NONE) === NONE ? NONE : focus[position] * ROW);

/** Where the part of a drawing that is in use begins and ends, across (axis 0) or down. */
function extent({ rows, reach, width, height }, live, axis) {
  if (!reach || !live.length) return [0, [width, height][axis]];
  const places = live.map((row) => rows[row + 1 + axis]);
  return [places.reduce((a, b) => Math.min(a, b)) - reach[axis], places.reduce((a, b) => Math.max(a, b)) + reach[axis]];
}

/**
 * Give `group` a child for each [markup, transform], in order. Laying out new SVG text is
 * slow, so a child that has the markup is moved into place, if it comes soon enough.
 */
function showShapes(group, shapes) {
  const LOOK_AHEAD = 8;
  let next = group.firstChild;
  for (const [markup, transform] of shapes) {
    let child = next;
    for (let tried = 0; child && child.markup !== markup; tried++) child = tried < LOOK_AHEAD ? child.nextSibling : null;
    if (child) {
      while (next !== child) (next = next.nextSibling).previousSibling.remove();
      next = next.nextSibling;
    } else {
      child = Object.assign(document.createElementNS(group.namespaceURI, "g"), { markup, innerHTML: markup });
      group.insertBefore(child, next);
    }
    update(child, "transform", transform);
  }
  while (next?.nextSibling) next.nextSibling.remove();
  next?.remove();
}

function drawingView(el, track, panel, addToggle, repaint) {
  const { rows, contents, targets } = panel;
  const toTarget = ([shape, [x, y]], cell) =>
    `<g data-cell="${cell}" data-x="${x}" data-y="${y}" transform="translate(${x} ${y})"><title>${escapeHtml(track.tiles[cell])}</title>${shape}</g>`;
  const label = escapeHtml(targets.length ? track.description : `${panel.heading}: ${panel.legend}`);
  el.insertAdjacentHTML("afterbegin", `<svg class="panel-view drawing" role="img" aria-label="${label}">
    <g aria-hidden="true">${"<g></g>".repeat(LAYERS)}</g>${targets.map(toTarget).join("")}</svg>`);
  const svg = el.firstElementChild;
  const largestText = targets.length ? [1.4, Infinity] : [1.25, 2]; // em: among other things, and on a whole screen
  const isAlwaysWhole = targets.length && Math.max(panel.width, panel.height) <= SMALL_BOARD;
  const layers = [...svg.firstElementChild.children];
  const camera = { left: 0, top: 0, scale: 1, isWhole: false, shot: "" };
  const whole = addToggle("Whole", () => {
    camera.isWhole = !camera.isWhole;
    repaint();
  });
  svg.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
    if (!buttons || !svg.classList.contains("panning")) return;
    camera.left -= movementX / camera.scale;
    camera.top -= movementY / camera.scale;
    repaint();
  });

  /** Show it all if that can be read. If not, move no more than keeps the focus well in view. */
  function aim(position, live) {
    const { width, height, em } = el.room;
    const fitted = Math.min(width / panel.width, height / panel.height, (largestText[fillsItsBox(el) ? 1 : 0] * em) / panel.text_size);
    const legible = (SMALLEST_TEXT * em) / panel.text_size;
    // In predict mode every tile is a choice, so all must be in view.
    const isCramped = fitted < 0.88 * legible && !isAlwaysWhole && !(targets.length && track.isQuiz);
    const scale = isCramped && !camera.isWhole ? legible : fitted;
    const shot = [position, scale, width, height].join(); // Within one shot, a drag decides.
    const focus = camera.shot === shot ? NONE : focusRow(panel, position);
    const edge = (axis, now, room, size) => {
      if (size <= room) return (size - room) / 2;
      const [first, end] = extent(panel, live, axis);
      const centre = rows[focus + 1 + axis];
      const following = focus === NONE ? now : clamp(centre - 0.75 * room, now, centre - 0.25 * room);
      return clamp(0, clamp(Math.min(first, end - room), following, Math.max(first, end - room)), size - room);
    };
    camera.left = edge(0, camera.left, width / scale, panel.width);
    camera.top = edge(1, camera.top, height / scale, panel.height);
    Object.assign(camera, { scale, shot });
    whole.toggleAttribute("hidden", !isCramped);
    update(whole, "aria-pressed", camera.isWhole);
    svg.classList.toggle("panning", scale > fitted);
    update(svg, "viewBox", [camera.left, camera.top, width / scale, height / scale].join(" "));
  }

  function paint(position) {
    const live = [...liveRows(panel, position), focusRow(panel, position)].filter((row) => row !== NONE);
    aim(position, live);
    update(svg.firstElementChild, "class", `at-${track.eventAt(track.stepAt(position)).tone}`);
    layers.forEach((group, layer) => showShapes(group, live.filter((row) => contents[rows[row]][layer])
      .map((row) => [contents[rows[row]][layer], `translate(${rows[row + 1]} ${rows[row + 2]})`])));
  }
  return { paint, parts: [svg, whole] };
}

function scroller(el, kind, label) {
  el.insertAdjacentHTML("afterbegin", `<div class="panel-view panel-${kind}" tabindex="0" role="region" aria-label="${label}, scrolling"></div>`);
  return el.firstElementChild;
}

function textView(el, track, panel) {
  const { rows, contents, kind } = panel;
  const box = scroller(el, kind, panel.heading);
  let scrolledFor = null;

  function lines(position, { byLine }) {
    const isFine = byLine || !track.isStep(position);
    const before = isFine ? Math.max(0, position - 1) : track.positionOf(track.stepAt(position) - 1);
    const byY = new Map();
    for (const row of liveRows(panel, position).sort((a, b) => rows[a + 2] - rows[b + 2] || rows[a + 1] - rows[b + 1])) {
      const [style, text] = contents[rows[row]];
      if (track.isQuiz && style.includes("future")) continue;
      const fresh = style === "value" && rows[row + 3] > before ? " fresh" : "";
      byY.set(rows[row + 2], `${byY.get(rows[row + 2]) ?? ""}<span class="${style}${fresh}">${escapeHtml(text)}</span>`);
    }
    const all = [...byY].map(([y, html]) => `<div class="line" data-y="${y}">${html}</div>`);
    if (kind === "code" || all.length <= MOST_LINES) return all;
    return [...all.slice(0, MOST_LINES), `<div class="aside">and ${commas(all.length - MOST_LINES)} more</div>`];
  }

  function paint(position, options) {
    const { width, height, em } = el.room;
    if (kind !== "code" || !box.firstChild) showEach(box, lines(position, options));
    if (kind === "code") {
      const fitted = Math.min(width / (0.605 * panel.width + 1.3), height / (1.35 * panel.height + 0.2));
      box.style.setProperty("--fitted", `${Math.max(fitted, 0.85 * em).toFixed(2)}px`);
    }
    const focus = focusRow(panel, position);
    const current = focus === NONE ? null : box.querySelector(`[data-y="${rows[focus + 2]}"]`);
    const former = box.querySelector("[aria-current]");
    if (current === former && scrolledFor === el.room) return;
    former?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    scrolledFor = el.room;
    return current && (() => {
      const top = current.offsetTop - box.scrollTop;
      if (top < 0 || top + current.offsetHeight > box.clientHeight) box.scrollTop = current.offsetTop - height / 2;
    });
  }
  return { paint, parts: [box] };
}

function wordsView(el, track, repaint) {
  const box = scroller(el, "words", "Words");
  box.innerHTML = `<div class="counters"></div><div class="found"></div>`;
  const [counters, list] = box.children;
  const counter = (count, noun) => `<span><b>${commas(count)}</b> ${noun}</span>`;
  const turn = (pages, label) => `<button class="panel-button" data-turn="${pages}">${label}</button>`;
  let [listed, listedIn, page] = [NONE, null, 0]; // pages are counted back from the latest
  list.addEventListener("click", ({ target }) => {
    if (!target.dataset.turn) return;
    page += Number(target.dataset.turn);
    box.focus({ preventScroll: true }); // The button is about to vanish.
    repaint();
  });

  function paint(position) {
    const step = track.stepAt(position);
    const count = countWhile(track.found.length, (index) => track.found[index][1] <= step);
    const sought = track.sought[countWhile(track.sought.length, (index) => track.sought[index][0] <= step) - 1]?.[1];
    const entered = track.count("enter", step);
    show(counters, [
      counter(entered, track.entersCalls ? `${entered === 1 ? "call" : "calls"} entered` : "entered"),
      track.byRole.skip.length ? counter(track.count("skip", step), "skipped") : "",
      track.hasWords ? counter(count, count === 1 ? "word" : "words") : "",
      sought && track.kind === "board" ? `<span>looking for <b>${escapeHtml(sought)}</b></span>` : "",
    ].join(""));
    const { width, height, em } = el.room;
    box.classList.toggle("strip", height < 6 * em && width > 28 * em);
    if (count !== listed) page = 0;
    const end = count - page * WORDS_A_PAGE;
    const first = Math.max(0, end - WORDS_A_PAGE);
    showEach(list, [
      first ? turn(1, `${commas(first)} earlier`) : "",
      ...track.found.slice(first, end).map(([word, at]) => `<button data-step="${at}">${escapeHtml(word)}</button>`),
      page ? turn(-1, `${commas(count - end)} later`) : "",
    ].filter(Boolean));
    const isNew = count !== listed || el.room !== listedIn;
    [listed, listedIn] = [count, el.room];
    return isNew ? () => (list.scrollTop = list.scrollHeight) : null;
  }
  return { paint, parts: [box] };
}
