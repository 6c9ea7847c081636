import { historyField } from "@codemirror/commands";
import { Compartment, EditorState, Prec, Transaction, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import styles from "../Code.module.css";
import { editorSetup } from "./editorSetup";
import { markLines, revealLine, type LineMarks } from "./lineMarks";

interface Editing {
  /** Tells the editor's own keys. */
  readonly keys: string;
  readonly onChange: (source: string) => void;
  readonly onRun: () => void;
  /** At a click or a character, but not as Tab passes through. */
  readonly onTyping: () => void;
}

interface EditorProps extends LineMarks {
  readonly source: string;
  readonly label: string;
  /** Without it, the program is only shown. */
  readonly editing?: Editing;
}

const names = new Compartment();
const marks = new Compartment();

const KEPT_FIELDS = { history: historyField };
/** The text, the caret and what Undo can take back, while another panel is open. */
let kept: unknown;

function firstState(isEditable: boolean, extensions: Extension): EditorState {
  if (isEditable && kept) return EditorState.fromJSON(kept, { extensions }, KEPT_FIELDS);
  return EditorState.create({ extensions: [extensions, EditorState.readOnly.of(!isEditable)] });
}

export function Editor({ source, label, editing, calling, halted }: EditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const [isEditable] = useState(editing !== undefined);
  const keys = editing?.keys;
  const changed = useEffectEvent((typed: string) => typed !== source && editing?.onChange(typed));
  const run = useEffectEvent(() => (editing?.onRun(), true));
  const typing = useEffectEvent(() => editing?.onTyping());

  useLayoutEffect(() => {
    // Only in a shadow root does CodeMirror style itself in a way that the security policy allows.
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const state = firstState(isEditable, [
      editorSetup,
      names.of([]),
      marks.of([]),
      EditorView.editable.of(isEditable),
      Prec.high(keymap.of(["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run: () => run() })))),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      EditorView.domEventObservers({ click: () => typing(), beforeinput: () => typing() }),
    ]);
    const view = new EditorView({ root, parent: root, state });
    // From outside the shadow root, the game's shortcuts cannot see that this is a text field.
    view.dom.addEventListener("keydown", (event) => event.stopPropagation());
    editor.current = view;
    return () => {
      if (isEditable) kept = view.state.toJSON(KEPT_FIELDS);
      view.destroy();
    };
  }, [isEditable]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === source) return;
    const { length } = view.state.doc;
    view.dispatch({
      changes: { from: 0, to: length, insert: source },
      annotations: Transaction.addToHistory.of(length > 0),
    });
  }, [source]);

  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({
      "aria-label": label,
      ...(keys && { "aria-description": keys }),
      tabindex: "0",
    });
    editor.current?.dispatch({ effects: names.reconfigure(attributes) });
  }, [label, keys]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    view.dispatch({ effects: marks.reconfigure(markLines(view, { calling, halted })) });
    const line = calling ?? halted;
    if (line) revealLine(view, line);
  }, [calling, halted, source]);

  return (
    <div className={styles.frame}>
      <div ref={host} className={styles.editor} />
      {keys && <p aria-hidden>{keys}</p>}
    </div>
  );
}
