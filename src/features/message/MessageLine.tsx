import type { ReactNode } from "react";
import { hasMoves } from "../../game/game";
import type { Catalog } from "../../i18n/load";
import type { Derived } from "../../state/derived";
import type { Message } from "../../state/message";
import { hasClearedAGame, isPlayable } from "../../state/queries";
import { useRuns } from "../../store/runs";
import { useStore } from "../../store/store";
import { useCatalog, useText } from "../../store/text";
import { FINGER } from "../../ui/media";
import { Stressed, unstressed } from "../../ui/Stressed";
import { Chain } from "./Chain";
import { ideaLine } from "./idea";
import { adviceLine, coachWarning, complaintIn, goalLine, remarkOn, ruleLine, situation } from "./lines";
import styles from "./MessageLine.module.css";
import { speech } from "./speech";

/** Someone who has yet to clear a puzzle. */
function useIsNewcomer(): boolean {
  const hasRuns = useRuns((runs) => runs.length > 0);
  return useStore((state) => !hasRuns && !hasClearedAGame(state));
}

function useLine(
  line: (state: Derived, text: Catalog, isNewcomer: boolean) => string | undefined,
): string | undefined {
  const [text, isNewcomer] = [useCatalog(), useIsNewcomer()];
  return useStore((state) => line(state, text, isNewcomer));
}

function Remark({ message }: { message: Message }): ReactNode {
  const text = useText("message");
  return <p className={complaintIn(message, text) && styles.complaint}>{remarkOn(message, text)}</p>;
}

function Plan({ brief }: { brief: boolean }): ReactNode {
  const text = useText("coach");
  const advice = useStore((state) => state.advice);
  const warning = useLine(coachWarning);
  return (
    advice && (
      <div className={styles.plan} data-testid="plan">
        <Chain advice={advice} />
        {!brief && (
          <p>
            <Stressed>{adviceLine(advice, text)}</Stressed>
          </p>
        )}
        {!brief && warning && <p className={styles.aside}>{warning}</p>}
      </div>
    )
  );
}

/** The goal, and under it the rule for a newcomer, or else the level's idea. */
function Task(): ReactNode {
  const text = useText("message");
  const isNewcomer = useIsNewcomer();
  const begun = useStore(({ game }) => hasMoves(game));
  const [goal, rule, idea] = [useLine(goalLine), useLine(ruleLine), useLine(ideaLine)];
  return (
    <div className={styles.task}>
      <p>
        <b>{goal}</b> {isNewcomer && !begun && <span>{text.begin[FINGER.matches ? "tap" : "click"]}</span>}
      </p>
      {rule ? (
        <p className={styles.aside}>{rule}</p>
      ) : (
        idea && (
          <p>
            <Stressed>{idea}</Stressed>
          </p>
        )
      )}
    </div>
  );
}

function Shown(): ReactNode {
  const { narrations } = useText("message");
  const message = useStore(({ message }) => (message.kind in narrations ? undefined : message));
  const notice = useStore((state) => state.notice);
  const usual = useStore((state) => isPlayable(state) && !state.advice);
  const now = useLine(situation);
  const hasRemark = message !== undefined || notice !== undefined;
  return (
    <div aria-live="off">
      {message && <Remark message={message} />}
      {notice && <Remark message={notice} />}
      {now && (
        <p>
          <Stressed>{now}</Stressed>
        </p>
      )}
      <Plan brief={hasRemark} />
      {usual && !hasRemark && !now && <Task />}
    </div>
  );
}

const keys = new WeakMap<Message, number>();
let lastKey = 0;

/** A new element for each message, so that a screen reader also hears one that is said twice. */
function keyOf(message: Message): number {
  if (!keys.has(message)) keys.set(message, ++lastKey);
  return keys.get(message) ?? lastKey;
}

/** One paragraph that is replaced whole. Of several, Firefox speaks only the last, and Chromium repeats the old ones. */
function Spoken(): ReactNode {
  const words = useLine((...sources) =>
    unstressed(
      speech(...sources)
        .filter(Boolean)
        .join(" "),
    ),
  );
  const key = useStore(({ message, playing }) => (playing ? "" : keyOf(message)));
  return (
    <p key={`${key} ${words ?? ""}`} data-spoken>
      {words}
    </p>
  );
}

export function MessageLine(): ReactNode {
  return (
    <div className={styles.line} role="status" aria-atomic={false} data-testid="message">
      <Shown />
      <Spoken />
    </div>
  );
}
