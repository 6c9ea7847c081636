import type { ReactNode } from "react";
import { towerPeg } from "../../engine/position";
import { hasMoves } from "../../game/game";
import type { Message } from "../../state/message";
import { faultAhead, hasClearedAGame, isPlayable } from "../../state/queries";
import { useRuns } from "../../store/runs";
import { useStanding } from "../../store/standing";
import { useStore } from "../../store/store";
import { useCatalog, useText } from "../../store/text";
import { Stressed, unstressed } from "../../ui/Stressed";
import { Chain } from "./Chain";
import { ideaLine } from "./idea";
import {
  adviceLine,
  coachWarning,
  complaintIn,
  goalLine,
  remarkOn,
  ruleLine,
  situation,
  type Player,
} from "./lines";
import styles from "./MessageLine.module.css";
import { speech } from "./speech";

function usePlayer(): Player {
  const hasRuns = useRuns((runs) => runs.length > 0);
  const isNewcomer = useStore((state) => !hasRuns && !hasClearedAGame(state));
  return { isNewcomer, isRacing: useStanding().isRace };
}

function Remark({ message }: { message: Message }): ReactNode {
  const text = useText("message");
  return (
    <p className={complaintIn(message, text) ? styles.complaint : styles.remark}>{remarkOn(message, text)}</p>
  );
}

function Plan({ brief }: { brief: boolean }): ReactNode {
  const text = useCatalog();
  const advice = useStore((state) => state.advice);
  const warning = useStore((state) => coachWarning(state, text));
  return (
    advice && (
      <div className={styles.plan} data-testid="plan">
        <Chain advice={advice} />
        {!brief && (
          <p>
            <Stressed>{adviceLine(advice, text.coach)}</Stressed>
          </p>
        )}
        {!brief && warning && <p className={styles.aside}>{warning}</p>}
      </div>
    )
  );
}

/** The goal and the rule until the first move, and the level's idea. A goal that is only a picture keeps its words. */
function Task({ player }: { player: Player }): ReactNode {
  const text = useCatalog();
  const idea = useStore((state) => ideaLine(state, text, player));
  const needsWords = useStore(
    ({ game }) => !idea && !player.isRacing && towerPeg(game.puzzle.goal) === undefined,
  );
  const goal = useStore((state) => (needsWords || !hasMoves(state.game)) && goalLine(state, text));
  const rule = useStore((state) => ruleLine(state, text, player));
  return (
    <div className={styles.task}>
      {goal && (
        <p>
          <b>{goal}</b> {rule && <span>{rule}</span>}
        </p>
      )}
      {idea && (
        <p>
          <Stressed>{idea}</Stressed>
        </p>
      )}
    </div>
  );
}

function Shown({ player }: { player: Player }): ReactNode {
  const text = useCatalog();
  const message = useStore(({ message }) => (message.kind in text.message.narrations ? undefined : message));
  const notice = useStore((state) => state.notice);
  const usual = useStore((state) => isPlayable(state) && !state.advice);
  const now = useStore((state) => situation(state, text));
  const isFault = useStore((state) => faultAhead(state)?.violation !== undefined);
  const hasRemark = message !== undefined || notice !== undefined;
  return (
    <div aria-live="off">
      {message && <Remark message={message} />}
      {notice && <Remark message={notice} />}
      {now && !message && (
        <p className={isFault ? styles.complaint : styles.situation}>
          <Stressed>{now}</Stressed>
        </p>
      )}
      <Plan brief={hasRemark} />
      {usual && !hasRemark && !now && <Task player={player} />}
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
function Spoken({ player }: { player: Player }): ReactNode {
  const text = useCatalog();
  const words = useStore((state) => unstressed(speech(state, text, player).filter(Boolean).join(" ")));
  const key = useStore(({ message, playing }) => (playing ? "" : keyOf(message)));
  return (
    <p key={`${key} ${words}`} data-spoken>
      {words}
    </p>
  );
}

export function MessageLine(): ReactNode {
  const player = usePlayer();
  return (
    <div className={styles.line} role="status" aria-atomic={false} data-testid="message">
      <Shown player={player} />
      <Spoken player={player} />
    </div>
  );
}
