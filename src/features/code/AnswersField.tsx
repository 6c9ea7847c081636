import { useState, type ReactNode } from "react";
import { COUNT } from "../../marking/assignment";
import { send } from "../../store/marking/store";
import layout from "../../ui/layout.module.css";
import styles from "./Code.module.css";
import { useCodeText } from "./text";

interface AnswersFieldProps {
  readonly typed: string;
  readonly isWanted?: boolean;
  readonly children?: ReactNode;
}

/** Folded away, until a program wants more than the disk count. */
export function AnswersField({ typed, isWanted = false, children }: AnswersFieldProps): ReactNode {
  const text = useCodeText().answers;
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
        onChange={({ target }) => send({ kind: "type-answers", answers: target.value })}
      />
      <p id="answers-help" className={layout.note}>
        {text.help(COUNT)}
      </p>
      {children}
    </details>
  );
}
