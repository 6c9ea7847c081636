import type { ReactNode } from "react";
import { puzzleOfTheDay } from "../../game/daily";
import { dayAt, type Day } from "../../game/day";
import { hasMoves } from "../../game/game";
import type { Run } from "../../game/runs";
import { wasPlayed } from "../../game/shelf";
import type { ControlText } from "../../i18n/en/controls";
import type { Derived } from "../../state/derived";
import type { Event } from "../../state/events";
import { isSecret, isWatching, previousGame } from "../../state/queries";
import { useRuns } from "../../store/runs";
import { dispatch, getState, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { useToday } from "../../store/today";
import { Button } from "../../ui/Button";
import { thenFocusBoard } from "../../ui/focus";
import styles from "./Status.module.css";

/** From about a quarter of an hour, the optimum is easier to grasp as a time. */
const ESTIMATE_FROM = 1000n;

interface Offer {
  readonly label: string;
  readonly event: Event;
}

/** The one way back, or on, that fits the board. */
function offerFor(state: Derived, text: ControlText["status"]): Offer | undefined {
  const { mode, message, game, shelf } = state;
  if (mode.kind === "watching")
    return mode.source === "run"
      ? { label: text.tryIt, event: { kind: "take-up", subject: game } }
      : { label: text.ownGame, event: { kind: "leave" } };
  if (message.kind === "best-unknown")
    return { label: text.backTo(message.lastKnown), event: { kind: "seek", cursor: message.lastKnown } };
  if (mode.kind === "second-try") return { label: text.reviewedGame, event: { kind: "leave" } };
  const previous = previousGame(state);
  if (previous && !hasMoves(game) && previous === shelf.find(wasPlayed))
    return { label: text.previousGame, event: { kind: "resume", id: previous.id } };
  return undefined;
}

/** For someone who has played on an earlier day, until they touch the board. */
function invitesToDaily(state: Derived, runs: readonly Run[], today: Day): boolean {
  const { message, game, shelf } = state;
  if (
    !["opened", "resumed"].includes(message.kind) ||
    isWatching(state) ||
    state.task ||
    game.daily === today
  )
    return false;
  const games = [game, ...shelf].filter(wasPlayed);
  const days = [
    ...runs.map((run) => dayAt(run.clearedAt)),
    ...games.map((played) => played.daily ?? dayAt(played.playedAt)),
  ];
  return (
    ((state.lastVisit !== undefined && dayAt(state.lastVisit) < today) || days.some((day) => day < today)) &&
    ![...runs, ...games].some(({ daily }) => daily === today)
  );
}

function OfferButton({ label, event }: { label: string; event: () => Event | undefined }): ReactNode {
  return (
    <Button
      label={label}
      onClick={thenFocusBoard(() => {
        const chosen = event();
        if (chosen) dispatch(chosen);
      })}
    />
  );
}

/** What there is to know about this game, and the ways to another. Mostly it is empty. */
export function Status(): ReactNode {
  const text = useText("controls").status;
  const [runs, today] = [useRuns(), useToday()];
  const progress = useStore(({ table }) => (table?.status === "building" ? table.progress : undefined));
  const optimum = useStore((state) => (isSecret(state) ? undefined : state.minMoves));
  const assisted = useStore(({ game, mode }) => game.assisted && mode.kind === "own");
  const unsaved = useStore((state) => state.unsaved);
  const offer = useStore((state) => offerFor(state, text)?.label);
  const invited = useStore((state) => invitesToDaily(state, runs, today));
  return (
    <div className={styles.status}>
      {progress !== undefined && (
        <label className={styles.aside}>
          {text.building} <progress value={progress} />
        </label>
      )}
      {optimum !== undefined && optimum >= ESTIMATE_FROM && (
        <p className={styles.aside}>{text.estimate(Number(optimum))}</p>
      )}
      {assisted && <span className={styles.badge}>{text.assisted}</span>}
      {unsaved && <span className={styles.badge}>{text.unsaved}</span>}
      {offer && <OfferButton label={offer} event={() => offerFor(getState(), text)?.event} />}
      {invited && (
        <OfferButton
          label={text.newDaily}
          event={() => ({ kind: "take-up", subject: puzzleOfTheDay(today) })}
        />
      )}
    </div>
  );
}
