// CodeMirror for Python, with one line that can be marked as at fault.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, gutterLineClass, GutterMarker, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const PLACEHOLDER = "Paste your Python here.";
const FAULT = "try-fault";
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--path)", fontWeight: 600 },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--back)" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], fontWeight: 700 },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

const lineMark = Decoration.line({ class: FAULT });
const numberMark = Object.assign(new GutterMarker(), { elementClass: FAULT });
const setFault = StateEffect.define();

/** Where the line at fault starts, as a list of none or one. Any edit clears it. */
const fault = StateField.define({
  create: () => [],
  update: (starts, { docChanged, effects }) => effects.find((each) => each.is(setFault))?.value ?? (docChanged ? [] : starts),
  provide: (field) => [
    EditorView.decorations.from(field, (starts) => Decoration.set(starts.map((at) => lineMark.range(at)))),
    gutterLineClass.from(field, (starts) => RangeSet.of(starts.map((at) => numberMark.range(at)))),
  ],
});

export class Editor {
  /** `onEdit` is told whether the edit was a paste over all of the code. */
  constructor(parent, onEdit) {
    this.extensions = [
      pythonLanguage,
      syntaxHighlighting(COLOURS),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      history(),
      fault,
      placeholder(PLACEHOLDER),
      // Ctrl+Enter is the page's, for Run.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": "Your code", "aria-describedby": "keys", tabindex: 0 }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit(replacesAll(update))),
    ];
    this.view = new EditorView({ parent });
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /** Show other code, with a history of its own. */
  open(doc) {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
  }

  /** Put in other code, as an edit that can be undone. */
  replace(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** Mark the line of this `number`, or none, and say whether there is such a line. */
  mark(number) {
    const { view } = this;
    const exists = Number.isInteger(number) && number >= 1 && number <= view.state.doc.lines;
    const starts = exists ? [view.state.doc.line(number).from] : [];
    view.dispatch({ effects: setFault.of(starts) });
    // Only the editor scrolls, so that the page stays on the result.
    if (exists) view.scrollDOM.scrollTo(0, view.lineBlockAt(starts[0]).top - view.scrollDOM.clientHeight / 2);
    return exists;
  }
}

function replacesAll({ transactions, startState }) {
  const { from, to } = startState.selection.main;
  return to - from === startState.doc.length && transactions.some((each) => each.isUserEvent("input.paste"));
}
