import type { ReactNode } from "react";
import { describe } from "../../i18n/describe";
import type { Message } from "../../i18n/message";
import { useStore } from "../../store/state";
import { useText } from "../../store/text";
import styles from "./MessageLine.module.css";

const FAULTS: readonly Message["kind"][] = ["refused", "bad-setting", "bad-move-number", "no-table"];

const keys = new WeakMap<Message, number>();
let lastKey = 0;

/** A new element for each message, so that a screen reader also hears one that is said twice. */
function keyOf(message: Message): number {
  if (!keys.has(message)) keys.set(message, ++lastKey);
  return keys.get(message) ?? lastKey;
}

export function MessageLine(): ReactNode {
  const { messages } = useText("game");
  const message = useStore((state) => state.message);
  const notice = useStore((state) => state.notice);
  return (
    <div className={styles.line} role="status" aria-live="polite" data-testid="message">
      <p key={keyOf(message)} className={FAULTS.includes(message.kind) ? styles.fault : undefined}>
        {describe(messages, message)}
        {notice && <span className={styles.fault}> {describe(messages, notice)}</span>}
      </p>
    </div>
  );
}
