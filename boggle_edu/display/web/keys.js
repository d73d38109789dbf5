// In JupyterLab a plain key is a command, wherever in a cell the focus is: X cuts the
// cell, and M makes it Markdown. So plain keys stop at the edge of any widget of ours.
// Those with Ctrl, Alt or Cmd, and Shift+Enter, still belong to the notebook.

const WIDGET = ".boggle-widget"; // live.py gives each of ours this class

function keepPlainKeys(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter")) return;
  event.stopPropagation();
  if (event.key === "Escape") event.currentTarget.closest(".jp-Cell")?.focus();
}

/** Runs before an event reaches its target, so it can prepare a widget that is new. */
function guard({ target }) {
  const widget = target.closest?.(WIDGET);
  if (!widget) return;
  widget.addEventListener("keydown", keepPlainKeys); // Adding it again does nothing.
  widget.tabIndex = -1; // A click on plain text would otherwise give the focus to the cell.
  widget.style.outline = "none";
}

function initialize() {
  for (const type of ["keydown", "pointerdown"]) window.addEventListener(type, guard, { capture: true });
}

export default { initialize };
