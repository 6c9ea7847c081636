import type { ReactNode } from "react";
import type { PlanStep } from "../../game/plan";
import { describeIf } from "../../i18n/describe";
import type { MessageText } from "../../i18n/en/message";
import type { Catalog } from "../../i18n/load";
import type { Derived } from "../../state/derived";
import type { Message } from "../../state/message";
import { isPlayable } from "../../state/queries";
import { usePlan } from "../../common/plan";
import { useStore } from "../../store/store";
import { useCatalog, useText } from "../../store/text";
import { advice, coachWarning, goalLine, howToBegin, narration, situation } from "./lines";
import styles from "./MessageLine.module.css";

const keys = new WeakMap<Message, number>();
let lastKey = 0;

/** A new element for each message, so that a screen reader also hears one that is said twice. */
function keyOf(message: Message): number {
  if (!keys.has(message)) keys.set(message, ++lastKey);
  return keys.get(message) ?? lastKey;
}

function useLine(line: (state: Derived, text: Catalog) => string | undefined): string | undefined {
  const text = useCatalog();
  return useStore((state) => line(state, text));
}

function shown(message: Message | undefined, text: MessageText): ReactNode {
  if (!message) return undefined;
  const complaint = describeIf(text.slips, message) ?? describeIf(text.troubles, message);
  return (
    <p key={keyOf(message)} className={complaint && styles.complaint}>
      {complaint ?? describeIf(text.remarks, message)}
    </p>
  );
}

function Step({ step }: { step: PlanStep }): ReactNode {
  const [before, stressed, after] = useText("coach").plan.step(step);
  return (
    <p data-testid="plan">
      {before}
      <em>{stressed}</em>
      {after}
    </p>
  );
}

/** The two things that help most now, in order. */
function Sentences(): ReactNode {
  const [text, coach] = [useText("message"), useText("coach")];
  const message = useStore(({ message }) => (message.kind in text.narrations ? undefined : message));
  const notice = useStore((state) => state.notice);
  const playable = useStore(isPlayable);
  const [step, inner] = usePlan();
  const [now, goal, how, warning, tip] = [
    useLine(situation),
    useLine(goalLine),
    useLine(howToBegin),
    useLine(coachWarning),
    useLine(advice),
  ];
  const aside = step ? (warning ?? (inner && coach.plan.inner(inner))) : tip;
  const usual = playable && !message && !now;
  return [
    shown(message, text),
    shown(notice, text),
    now && !(message && step) && <p key="now">{now}</p>,
    step && <Step key="plan" step={step} />,
    usual && !step && (
      <p key="goal">
        <b>{goal}</b> <span>{how}</span>
      </p>
    ),
    usual && aside && <p key="aside">{aside}</p>,
  ]
    .filter(Boolean)
    .slice(0, 2);
}

function Narration(): ReactNode {
  const text = useCatalog();
  return <span data-spoken>{useStore((state) => narration(state, text))}</span>;
}

export function MessageLine(): ReactNode {
  return (
    <div className={styles.line} role="status" aria-atomic={false} data-testid="message">
      <Sentences />
      <Narration />
    </div>
  );
}
