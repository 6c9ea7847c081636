import { FileUp, X } from "lucide-react";
import { useEffect, useRef, type ChangeEvent, type ClipboardEvent, type ReactNode } from "react";
import { describePuzzle } from "../../i18n/report";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import styles from "./Check.module.css";
import {
  check,
  checkKeptText,
  edit,
  MAX_BOX_LENGTH,
  openFile,
  replaceList,
  taskOf,
  useChecking,
} from "./checking";
import { EXAMPLES, exampleText } from "./examples";
import { Findings } from "./Findings";
import { Reading } from "./Reading";

/** A keystroke mends a list, and keeps its corrections. A paste, or typing over all of it, begins another. */
function mendsList({ nativeEvent, target }: ChangeEvent<HTMLTextAreaElement>): boolean {
  if (!(nativeEvent instanceof InputEvent) || target.value.length <= 1) return false;
  const { inputType, data, isComposing } = nativeEvent;
  return isComposing || (!/Paste|Drop/.test(inputType) && (data ?? "").length <= 1);
}

function Task(): ReactNode {
  const text = useText("panels").check;
  const words = useText("check");
  const task = useStore(taskOf);
  return task && <p>{text.task(describePuzzle(task, words))}</p>;
}

function ListBox(): ReactNode {
  const text = useText("panels").check;
  const list = useChecking((state) => state.text);
  const file = useChecking((state) => state.file);

  function divertLongPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData("text");
    if (pasted.length <= MAX_BOX_LENGTH) return;
    event.preventDefault();
    replaceList({ text: "", file: new File([pasted], text.pasted) });
  }

  return (
    <>
      <textarea
        className={styles.box}
        aria-label={text.list}
        placeholder={text.placeholder}
        spellCheck={false}
        autoCapitalize="off"
        wrap="off"
        value={list}
        onChange={(event) =>
          edit({ text: event.target.value, file: undefined, ...(!mendsList(event) && { settings: {} }) })
        }
        onPaste={divertLongPaste}
      />
      {file && (
        <div className={styles.file}>
          <span>{text.file(file.name, file.size)}</span>
          <Button
            icon={X}
            iconOnly
            label={text.removeFile}
            onClick={thenFocusPanel(() => edit({ file: undefined }))}
          />
        </div>
      )}
    </>
  );
}

export default function CheckPanel(): ReactNode {
  const text = useText("panels").check;
  const { instruction } = useText("check");
  const picker = useRef<HTMLInputElement>(null);
  useEffect(checkKeptText, []);
  return (
    <div className={styles.panel}>
      <Task />
      <ListBox />
      <div className={layout.buttons}>
        <Button look="primary" label={text.run} onClick={check} />
        <Button
          look="outline"
          icon={FileUp}
          label={text.chooseFile}
          onClick={() => picker.current?.click()}
        />
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void openFile(file);
            // So that the same file can be chosen again, once it is mended.
            target.value = "";
          }}
        />
      </div>
      <Findings />
      <Reading />
      <section>
        <h3>{text.tryExample}</h3>
        <div className={layout.buttons}>
          {EXAMPLES.map((example) => (
            <Button
              key={example}
              look="outline"
              label={text.examples[example]}
              onClick={() => replaceList({ text: exampleText(example, instruction) })}
            />
          ))}
        </div>
      </section>
      <p className={layout.note}>{text.privacy}</p>
    </div>
  );
}
