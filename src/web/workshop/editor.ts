// CodeMirror, set up for Lua. Each file keeps its own history.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  insertBracket,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Declarations } from "../engine/protocol";
import { complete } from "./complete";
import { look } from "./look";

interface Hooks {
  onChange: (text: string) => void;
  onRun: () => void;
  declarations: () => Declarations | undefined;
}

/** Left to type over a selection, Chromium tries to keep its colours inline, against the policy. */
const typeOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    if (inputType !== "insertText" || !data || state.selection.main.empty) return false;
    const typed = { userEvent: "input.type", scrollIntoView: true };
    view.dispatch(insertBracket(state, data) ?? state.update(state.replaceSelection(data), typed));
    return true;
  },
});

// Tab is left to move the focus, so that the keyboard can always get out.
const extensionsFor = ({ onChange, onRun, declarations }: Hooks) => [
  lineNumbers(),
  lintGutter(),
  history(),
  drawSelection(),
  highlightActiveLine(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  typeOver,
  StreamLanguage.define(lua),
  autocompletion({ override: [(context) => complete(context, declarations())], icons: false }),
  keymap.of([
    ...["Mod-Enter", "Mod-s"].map((key) => ({ key, run: () => (onRun(), true) })),
    { key: "Tab", run: acceptCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
  ]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "Script", tabindex: "0" }),
  EditorView.updateListener.of(
    (update) => update.docChanged && onChange(update.state.doc.toString()),
  ),
  look,
];

export class Editor {
  private readonly states = new Map<string, EditorState>();
  private readonly extensions;
  private readonly view: EditorView;
  private shown?: string;

  constructor(holder: HTMLElement, hooks: Hooks) {
    this.extensions = extensionsFor(hooks);
    // In a shadow root CodeMirror adopts its styles. Elsewhere it adds a <style>, which the policy forbids.
    const root = holder.attachShadow({ mode: "open" });
    this.view = new EditorView({ parent: root, root });
  }

  /** If the file has changed outside the editor, that is an edit, which can be undone. */
  show(file: string, doc: string) {
    const { view, extensions } = this;
    if (file !== this.shown) {
      this.unmark();
      if (this.shown) this.states.set(this.shown, view.state);
      this.shown = file;
      view.setState(this.states.get(file) ?? EditorState.create({ doc, extensions }));
    }
    if (!view.state.doc.eq(view.state.toText(doc)))
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: doc } });
  }

  mark(number: number, message: string) {
    const { state } = this.view;
    const line = state.doc.line(Math.min(Math.max(number, 1), state.doc.lines));
    const from = line.from + Math.max(line.text.search(/\S/), 0);
    this.view.dispatch(setDiagnostics(state, [{ from, to: line.to, severity: "error", message }]), {
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
  }

  unmark() {
    this.view.dispatch(setDiagnostics(this.view.state, []));
  }

  close() {
    this.view.destroy();
  }
}
