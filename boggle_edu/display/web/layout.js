// Where the panels go. The room is cut in two, and each half again, until every panel
// has a box. Of all the ways to cut it, we take the one that shows the panels largest.
// A size is [width, height], in em; an axis is an index into a size.

const GAP = 0.5; // round every pane, as in player.css
const FRAME = [1.2, 2.2]; // what a pane's padding and heading take
const TEXT_SCALES = [0.9, 1.1]; // outside these, text scrolls or has room to spare
const WORDS_SIZES = [[14, 10], [21, 5.5], [32, 4], [48, 3]]; // a list can take any shape

const FOLLOWING_SCALE = 0.55; // below this, a drawing may show only a part of itself

/** The size of a drawing at `scale`. It keeps its text legible for as long as it can. */
function drawingSize({ name, width, height, textSize, isBoard, isBare }, scale, [widest, tallest], isAlone) {
  const legible = (SMALLEST_TEXT / textSize) * Math.min(1, scale / FOLLOWING_SCALE); // em for each unit, as is zoom
  if (isBoard) {
    const side = Math.sqrt(width * height);
    const [leastSide, frame] = [name === "graph" ? 21 : 15, isBare ? [0, 0] : FRAME];
    const zoom = Math.min(clamp(leastSide, side / 24, 30) / side, 1.45 / textSize) * Math.max(scale, scale ** 0.7);
    const fitting = Math.min(Math.max(zoom, legible), (widest - frame[0]) / width, (48 * scale) / height);
    return [width * fitting + frame[0], height * fitting + frame[1]];
  }
  const [boxWidth, boxHeight] = isAlone ? [60, 34] : [28, 17];
  const zoom = Math.max(legible, scale * Math.min(1.3 / textSize, boxWidth / width, boxHeight / height));
  // What is far too large to show whole follows the search, and needs less room.
  const isTooLarge = (size, room) => (size * SMALLEST_TEXT) / textSize > 1.3 * room;
  const across = isTooLarge(width, widest) ? 1.3 * boxWidth * scale : width * zoom;
  const down = isTooLarge(height, tallest) ? 1.3 * boxHeight * scale : height * zoom;
  return [Math.min(Math.max(13 * scale, across) + FRAME[0], widest), Math.max(8 * scale, down) + FRAME[1]];
}

/** The sizes, any one of which shows `panel` well at `scale`, in a player with so much room. */
function sizesOf(panel, scale, [widest, tallest], isAlone) {
  const { name, kind, width, height } = panel;
  if (kind === "drawing") return [drawingSize(panel, scale, [widest - 2 * GAP, tallest], isAlone).map((side) => side + GAP)];
  const [mostWidth, mostHeight] = isAlone ? [60, 34] : name === "code" ? [40, 21] : [28, 17];
  const natural = name === "words" ? WORDS_SIZES : [[clamp(13, width, mostWidth), clamp(9, height, mostHeight)]];
  // Cramped text gives up lines sooner than it gives up the ends of its lines.
  const [least, most] = TEXT_SCALES;
  const down = Math.min(scale, most);
  const across = scale < least ? Math.sqrt(scale * least) : down;
  const sizes = natural.map(([w, h]) => [w * across + FRAME[0] + GAP, h * down + FRAME[1] + GAP]);
  const narrow = sizes.filter(([w]) => w <= widest);
  return narrow.length ? narrow : [[widest, sizes[0][1]]];
}

/** Every plan for `panels`, in their order, that no other beats in both width and height. */
function plansFor(panels, sizesFor, known = new Map()) {
  if (panels.length === 1) return sizesFor(panels[0]).map((size) => ({ size, panel: panels[0] }));
  const key = panels.map(({ name }) => name).join();
  if (known.has(key)) return known.get(key);
  const plans = [];
  for (let cut = 1; cut < panels.length; cut++) {
    for (const first of plansFor(panels.slice(0, cut), sizesFor, known)) {
      for (const second of plansFor(panels.slice(cut), sizesFor, known)) {
        for (const axis of [0, 1]) {
          const size = first.size.map((side, each) => (each === axis ? side + second.size[each] : Math.max(side, second.size[each])));
          plans.push({ size, axis, first, second });
        }
      }
    }
  }
  plans.sort((one, other) => one.size[0] - other.size[0] || one.size[1] - other.size[1]);
  const best = [];
  for (const plan of plans) if (!best.length || plan.size[1] < best.at(-1).size[1]) best.push(plan);
  known.set(key, best);
  return best;
}

/** The lowest plan at the largest scale, up to `most`, that fits in `room`. */
function bestPlan(panels, [width, height], most) {
  if (!panels.length) return { size: [0, 0], scale: most };
  for (let scale = most; ; scale *= 0.96) {
    const plans = plansFor(panels, (panel) => sizesOf(panel, scale, [width, height], panels.length === 1));
    const plan = plans.findLast(({ size }) => size[0] <= width) ?? plans[0];
    if ((plan.size[0] <= width && plan.size[1] <= height) || scale < 0.1) return { ...plan, scale };
  }
}

/** How well a plan could use spare room: a drawing grows, more words fit, and other text stays as it is. */
function useForRoom({ panel, first, second }) {
  if (!panel) return Math.max(useForRoom(first), useForRoom(second));
  return panel.kind === "drawing" ? 2 : Number(panel.name === "words");
}

/** The width or height at which none of a plan's text has to scroll. */
function fullSize(plan, axis) {
  const { panel, first, second, size } = plan;
  if (panel?.name === "words") return size[axis];
  if (panel) return Math.max(size[axis], [panel.width, panel.height][axis] + FRAME[axis] + GAP);
  const halves = [fullSize(first, axis), fullSize(second, axis)];
  return plan.axis === axis ? halves[0] + halves[1] : Math.max(...halves);
}

/** How good `plan` is in `room`: large, and with as much as can be of each drawing in view. */
function merit(plan, room) {
  const drawings = [...boxes(plan, room)].filter(([panel]) => panel.kind === "drawing");
  const inView = drawings.map(([{ width, height, textSize }, , size]) => (Math.min(size[0] / width, size[1] / height) * textSize) / SMALLEST_TEXT);
  return Math.sqrt(plan.scale) * Math.min(1, ...inView) ** 2;
}

/** Stretch `plan` to fill `room`, and yield each panel with its corner and its size. */
function* boxes(plan, room, corner = [0, 0]) {
  if (plan.panel) yield [plan.panel, corner, room];
  if (!plan.first) return;
  const { axis, first, second } = plan;
  let share = (room[axis] * first.size[axis]) / plan.size[axis];
  if (room[axis] >= plan.size[axis]) {
    if (useForRoom(first) < useForRoom(second)) share = Math.min(share, fullSize(first, axis));
    if (useForRoom(first) > useForRoom(second)) share = Math.max(share, room[axis] - fullSize(second, axis));
    if (first.panel?.isBoard) share = Math.min(share, (room[1 - axis] * first.size[axis]) / first.size[1 - axis]); // More would be blank.
  }
  yield* boxes(first, room.with(axis, share), corner);
  yield* boxes(second, room.with(axis, room[axis] - share), corner.with(axis, corner[axis] + share));
}

/** Is `el` in a player whose height is given, by the screen or by the page round it? */
const fillsItsBox = (el) => Boolean(el.closest(".boggle-player:fullscreen, [data-fill]"));
const notebookOf = (root) => root.closest(".jp-WindowedPanel-outer, .jp-Notebook");

/** The most pixels of height that can be in sight at once, among other content. */
function heightInSight(root) {
  const MARGIN = 24;
  const given = parseFloat(getComputedStyle(root).getPropertyValue("--boggle-most-height"));
  if (given) return given;
  // Some notebooks put each output in a frame that grows to fit it, and so is no guide.
  const outside = window === window.top ? document.documentElement.clientHeight : 0.7 * screen.height;
  return Math.max(240, (notebookOf(root)?.clientHeight || outside) - MARGIN);
}

/** Size the player at `root`, and give every pane of every view its box. */
function layOut(root, views) {
  if (!root.clientWidth) return; // It is hidden, and will be resized when it is shown.
  const isFull = fillsItsBox(root);
  const height = heightInSight(root);
  root.style.height = isFull ? "" : `${height}px`;
  const em = parseFloat(getComputedStyle(root).fontSize);
  const roomOf = ({ area }) => [area.clientWidth / em, area.clientHeight / em];

  function inColumns(columns) {
    root.style.setProperty("--columns", columns);
    const plans = views.map((view) => bestPlan(view.track.panels, roomOf(view), isFull ? 3 : 1));
    return { columns, plans, merit: Math.min(...plans.map((plan, index) => merit(plan, roomOf(views[index])))) };
  }
  // Searches stand side by side unless they are clearly better in some other way.
  const options = views.map((_, index) => inColumns(views.length - index));
  const { columns, plans } = options.reduce((best, option) => (option.merit > 1.07 * best.merit ? option : best));
  root.style.setProperty("--columns", columns);
  if (!isFull) {
    const spare = Math.min(...views.map((view, index) => roomOf(view)[1] - plans[index].size[1]));
    root.style.height = `${Math.ceil(height - Math.max(0, spare) * em * Math.ceil(views.length / columns))}px`;
  }

  // In percentages, the boxes still fill the room when a long sentence takes some of it.
  views.forEach((view, index) => {
    const room = roomOf(view);
    const percent = (lengths) => lengths.map((length, axis) => `${(100 * length) / room[axis]}%`);
    view.area.style.setProperty("--text-scale", clamp(TEXT_SCALES[0], plans[index].scale, TEXT_SCALES[1]));
    for (const [panel, corner, size] of boxes(plans[index], room)) {
      const [[left, top], [width, height]] = [percent(corner), percent(size)];
      Object.assign(view.panes.get(panel).style, { left, top, width, height });
    }
  });
}

/** Call `refit` whenever the room for the player at `root` may have changed. */
function watchRoom(root, refit, signal) {
  let frame = null;
  const resizes = new ResizeObserver(function soon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      if (notebookOf(root)) resizes.observe(notebookOf(root)); // It is unknown until we are in the page.
      refit();
    });
  });
  resizes.observe(root);
  window.addEventListener("resize", refit, { signal });
  signal.addEventListener("abort", () => {
    cancelAnimationFrame(frame);
    resizes.disconnect();
  });
}
