import type { ReactNode } from "react";
import type { PlanStep } from "../../game/plan";
import { describeIf } from "../../i18n/describe";
import type { GameText } from "../../i18n/en/game";
import type { NoticeText } from "../../i18n/en/notices";
import type { Derived } from "../../state/derived";
import type { Message } from "../../state/message";
import { isPlayable } from "../../state/queries";
import { useAfterMove } from "../../store/follow";
import { usePlan } from "../../store/plan";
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

function useLine(line: (state: Derived, text: GameText) => string | undefined): string | undefined {
  const text = useText("game");
  return useStore((state) => line(state, text));
}

/** Any message but a slip waits for its words, which arrive with the controls. */
function shown(message: Message | undefined, text: GameText, notices: NoticeText | undefined): ReactNode {
  if (!message) return undefined;
  const complaint = describeIf(text.slips, message) ?? (notices && describeIf(notices.troubles, message));
  return (
    <p key={keyOf(message)} className={complaint && styles.complaint}>
      {complaint ?? (notices && describeIf(notices.remarks, message))}
    </p>
  );
}

function Step({ step }: { step: PlanStep }): ReactNode {
  const [before, stressed, after] = useText("game").plan.step(step);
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
  const text = useText("game");
  const notices = useCatalog((catalog) => catalog.notices);
  const message = useStore(({ message }) => (message.kind in text.narrations ? undefined : message));
  const notice = useStore((state) => state.notice);
  const playable = useStore(isPlayable);
  const [step, inner] = usePlan();
  const [now, goal, how, warning, tip] = [
    useLine(situation),
    useLine(goalLine),
    useLine(howToBegin),
    useLine(coachWarning),
    useLine((state) => advice(state, text, notices?.ideas)),
  ];
  const aside = step ? (warning ?? (inner && text.plan.inner(inner))) : tip;
  const usual = playable && !message && !now;
  return [
    shown(message, text, notices),
    shown(notice, text, notices),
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
  const text = useText("game");
  return <span data-spoken>{useAfterMove((state) => narration(state, text))}</span>;
}

export function MessageLine(): ReactNode {
  return (
    <div className={styles.line} role="status" aria-atomic={false} data-testid="message">
      <Sentences />
      <Narration />
    </div>
  );
}
