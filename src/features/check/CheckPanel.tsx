import { FileUp, X } from "lucide-react";
import { useEffect, useState, type ChangeEvent, type ClipboardEvent, type ReactNode } from "react";
import { excerpt } from "../../i18n/format";
import { describePuzzle } from "../../i18n/report";
import { taskOf } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { useStore } from "../../store/store";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import styles from "./Check.module.css";
import {
  checkAgain,
  checkKeptText,
  edit,
  MAX_BOX_LENGTH,
  openFile,
  replaceList,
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

function ListBox(): ReactNode {
  const text = usePartText("checkPanel");
  const list = useChecking((state) => state.text);
  const file = useChecking((state) => state.file);
  const opened = useChecking((state) => state.opened);
  const [pasted, setPasted] = useState(false);

  function handleChange(event: ChangeEvent<HTMLTextAreaElement>): void {
    const [{ value }, mends] = [event.target, mendsList(event)];
    setPasted(!mends && value.length > 1);
    edit({ text: value, file: undefined, opened: undefined, ...(!mends && { settings: {} }) });
  }

  function divertLongPaste(event: ClipboardEvent): void {
    const long = event.clipboardData.getData("text");
    if (long.length <= MAX_BOX_LENGTH) return;
    event.preventDefault();
    replaceList({ text: "", file: new File([long], text.pasted) });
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
        data-pasted={pasted}
        onChange={handleChange}
        onPaste={divertLongPaste}
      />
      {file && (
        <div className={styles.file}>
          <span>{text.file(file.name, file.size)}</span>
          <Button
            icon={X}
            iconOnly
            label={text.removeFile}
            onClick={thenFocusPanel(() => edit({ file: undefined, opened: undefined }))}
          />
        </div>
      )}
      {opened && !file && <p className={layout.note}>{excerpt(opened.name)}</p>}
      {opened && opened.others > 0 && <p role="alert">{text.onlyFirst(opened.others + 1)}</p>}
    </>
  );
}

function Examples(): ReactNode {
  const text = usePartText("checkPanel");
  const { instruction } = usePartText("check");
  return (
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
  );
}

export default function CheckPanel(): ReactNode {
  const text = usePartText("checkPanel");
  const words = usePartText("check");
  const task = useStore((state) => taskOf(state, "check"));
  useEffect(checkKeptText, []);
  return (
    <div className={styles.panel}>
      {task && <p>{text.task(describePuzzle(task, words))}</p>}
      <ListBox />
      <div className={layout.buttons}>
        <Button look="primary" label={text.run} onClick={checkAgain} />
        <FileButton icon={FileUp} label={text.chooseFile} onChoose={(file) => void openFile(file)} />
      </div>
      <Findings />
      <Reading />
      {/* They answer a puzzle of their own, so against a task even the correct one would fail. */}
      {!task && <Examples />}
      <p className={layout.note}>{text.privacy}</p>
    </div>
  );
}
