import { Compartment, Prec, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from "react";
import styles from "./Code.module.css";
import { editorSetup } from "./editorSetup";
import { markLines, revealLine, type LineMarks } from "./lineMarks";

interface EditorProps extends LineMarks {
  readonly source: string;
  readonly label: string;
  readonly description: string;
  readonly onChange: (source: string) => void;
  readonly onRun: () => void;
}

const names = new Compartment();
const marks = new Compartment();

export function Editor({
  source,
  label,
  description,
  calling,
  halted,
  onChange,
  onRun,
}: EditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const changed = useEffectEvent((typed: string) => typed !== source && onChange(typed));
  const run = useEffectEvent(() => (onRun(), true));

  useLayoutEffect(() => {
    // Only in a shadow root does CodeMirror style itself in a way that the security policy allows.
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const view = new EditorView({
      root,
      parent: root,
      extensions: [
        editorSetup,
        names.of([]),
        marks.of([]),
        Prec.high(keymap.of(["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run: () => run() })))),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      ],
    });
    // From outside the shadow root, the game's shortcuts cannot see that this is a text field.
    view.dom.addEventListener("keydown", (event) => event.stopPropagation());
    editor.current = view;
    return () => view.destroy();
  }, []);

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
      "aria-description": description,
      tabindex: "0",
    });
    editor.current?.dispatch({ effects: names.reconfigure(attributes) });
  }, [label, description]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    view.dispatch({ effects: marks.reconfigure(markLines(view, { calling, halted })) });
    const line = calling ?? halted;
    if (line) revealLine(view, line);
  }, [calling, halted]);

  return (
    <div className={styles.frame}>
      <div ref={host} className={styles.editor} />
      <p aria-hidden>{description}</p>
    </div>
  );
}
