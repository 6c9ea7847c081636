import { useState, type ReactNode } from "react";
import layout from "../../ui/layout.module.css";
import { typeAnswers, useAnswers } from "./answers";
import { COUNT } from "./assessment/assignment";
import styles from "./Code.module.css";
import { useCodeText } from "./text";

/** Folded away, until a program wants more than the disk count. */
export function AnswersField({ isWanted = false }: { isWanted?: boolean }): ReactNode {
  const text = useCodeText().answers;
  const { typed } = useAnswers();
  const [wasOpened, setOpened] = useState(typed !== COUNT);
  return (
    <details
      className={styles.answers}
      open={wasOpened || isWanted}
      onToggle={({ currentTarget }) => setOpened(currentTarget.open)}
    >
      <summary>{text.title}</summary>
      <textarea
        aria-label={text.title}
        aria-describedby="answers-help"
        rows={4}
        spellCheck={false}
        autoCapitalize="off"
        placeholder={COUNT}
        value={typed}
        onChange={({ target }) => typeAnswers(target.value)}
      />
      <p id="answers-help" className={layout.note}>
        {text.help(COUNT)}
      </p>
    </details>
  );
}
