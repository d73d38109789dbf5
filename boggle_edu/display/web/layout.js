// Where the panels go. The room is cut in two, and each half again, until every panel
// has a box. Of all the ways to cut it, we take the one that shows the panels largest.
// A size is [width, height], in em; an axis is an index into a size.

const GAP = 0.5; // round every pane, as in player.css
const FRAME = [1.2, 2.2]; // what a pane's padding and heading take
const TEXT_SCALES = [0.9, 1.1]; // outside these, text scrolls or has room to spare
const WORDS_SIZES = [[14, 10], [21, 5.5], [32, 4], [48, 3]]; // a list can take any shape

const keepsShape = (panel) => panel.name === "board" || panel.name === "graph";

/** The sizes, any one of which shows `panel` well at `scale`. What can scroll is at most `widest`. */
function sizesOf(panel, scale, widest, isAlone) {
  const { name, kind, width, height } = panel;
  if (keepsShape(panel)) {
    const side = Math.sqrt(width * height);
    const zoom = Math.min(clamp(15, side, 30) / side, 44 / width, 34 / height, 1.75);
    const shrink = Math.max(scale, scale ** 0.7); // It cannot scroll, so it yields less than the rest.
    return [[width * zoom * shrink + GAP, height * zoom * shrink + GAP]];
  }
  const [mostWidth, mostHeight] = isAlone ? [60, 34] : name === "code" ? [40, 21] : [28, 17];
  const natural = name === "words" ? WORDS_SIZES : [[clamp(13, width, mostWidth), clamp(9, height, mostHeight)]];
  // Cramped text gives up lines sooner than it gives up the ends of its lines.
  const [least, most] = TEXT_SCALES;
  const down = kind === "text" ? Math.min(scale, most) : scale;
  const across = kind === "text" && scale < least ? Math.sqrt(scale * least) : down;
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
    const plans = plansFor(panels, (panel) => sizesOf(panel, scale, width, panels.length === 1));
    const plan = plans.findLast(({ size }) => size[0] <= width) ?? plans[0];
    if ((plan.size[0] <= width && plan.size[1] <= height) || scale < 0.1) return { ...plan, scale };
  }
}

/** Stretch `plan` to fill `room`, and yield each panel with its corner and its size. */
function* boxes(plan, room, corner = [0, 0]) {
  if (plan.panel) yield [plan.panel, corner, room];
  if (!plan.first) return;
  const { axis, first, second } = plan;
  let share = (room[axis] * first.size[axis]) / plan.size[axis];
  if (first.panel && keepsShape(first.panel) && room[axis] >= plan.size[axis]) {
    const useful = (room[1 - axis] * first.size[axis]) / first.size[1 - axis]; // More would be blank.
    share = Math.min(share, useful);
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
    return { columns, plans, scale: Math.min(...plans.map(({ scale }) => scale)) };
  }
  // Searches stand side by side unless they are clearly larger in some other way.
  const options = views.map((_, index) => inColumns(views.length - index));
  const { columns, plans } = options.reduce((best, option) => (option.scale > 1.15 * best.scale ? option : best));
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
