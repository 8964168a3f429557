// CodeMirror, with one line that can be marked as the one at fault.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const marking = StateEffect.define<number>();
const fromElsewhere = Annotation.define<boolean>();

const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, change) {
    const { doc } = change.state;
    for (const effect of change.effects) {
      if (!effect.is(marking)) continue;
      if (effect.value < 1 || effect.value > doc.lines) return Decoration.none;
      return Decoration.set(
        Decoration.line({ class: "at-fault" }).range(doc.line(effect.value).from),
      );
    }
    return marks.map(change.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, private readonly onTyped: (code: string) => void) {
    this.view = new EditorView({ parent });
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** Another file: nothing of the last one can be brought back by Undo. */
  open(code: string, label: string): void {
    const extensions = [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      EditorView.lineWrapping,
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      faultyLine,
      keymap.of([{ key: "Mod-Enter", run: () => true }]), // the page's own shortcut
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "keys" }),
      EditorView.updateListener.of((update) => {
        const isTyped = !update.transactions.some((change) => change.annotation(fromElsewhere));
        if (update.docChanged && isTyped) this.onTyped(this.code);
      }),
    ];
    this.view.setState(EditorState.create({ doc: code, extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
  }

  /** Only the part that differs is replaced, so that the cursor stays where it is. */
  change(code: string, isTyped = false): void {
    const old = this.code;
    const shortest = Math.min(old.length, code.length);
    let from = 0;
    let kept = 0;
    while (from < shortest && old[from] === code[from]) from++;
    while (kept < shortest - from && old.at(-1 - kept) === code.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: code.slice(from, code.length - kept) };
    this.view.dispatch({ changes, annotations: fromElsewhere.of(!isTyped) });
  }

  /** Line 0 is none. */
  mark(line: number): void {
    this.view.dispatch({ effects: marking.of(line) });
    if (line) this.scrollTo(line);
  }

  scrollTo(line: number): void {
    const { doc } = this.view.state;
    const block = this.view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
    // The editor alone moves, and not the page around it.
    const { scrollTop, clientHeight } = this.view.scrollDOM;
    if (block.top < scrollTop || block.bottom > scrollTop + clientHeight - block.height) {
      this.view.scrollDOM.scrollTo(0, block.top - clientHeight / 3);
    }
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  lineOf(name: string): number {
    const opening = new RegExp(`^(def|class) ${name}\\b`);
    return this.code.split("\n").findLastIndex((line) => opening.test(line)) + 1;
  }
}
