import type { ReactNode } from "react";
import { hasMoves } from "../../game/game";
import { wasPlayed } from "../../game/shelf";
import type { StatusText } from "../../i18n/en/status";
import { clearShown, optimumShown, type Derived } from "../../state/derived";
import type { Event, Offer } from "../../state/events";
import { previousGame, unfinishedOfThisPuzzle } from "../../state/queries";
import { useInvitation } from "../../common/invitation";
import { dispatch, getState, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { useUnsaved } from "../../store/unsaved";
import { Button } from "../../ui/Button";
import { focusBoard } from "../../ui/focus";
import styles from "./Status.module.css";

/** From about a quarter of an hour, the optimum is easier to grasp as a time. */
const ESTIMATE_FROM = 1000n;

/** The one way back, or on, that fits the board. */
function offerFor(state: Derived, text: StatusText): Offer | undefined {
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

function take(event: Event | undefined): void {
  if (event) dispatch(event);
  focusBoard();
}

/** What there is to know about this game, and the ways to another. Mostly it is empty. */
export function Status(): ReactNode {
  const text = useText("status");
  const progress = useStore(({ table }) => (table?.status === "building" ? table.progress : undefined));
  const optimum = useStore(optimumShown);
  const assisted = useStore(({ game, mode }) => game.assisted && mode.kind === "own");
  const unsaved = useUnsaved((keys) => keys.size > 0);
  const offer = useStore((state) => offerFor(state, text)?.label);
  const isRun = useStore(({ mode }) => mode.kind === "watching" && mode.source === "run");
  const unfinished = useStore(unfinishedOfThisPuzzle);
  const invitation = useInvitation();
  // The clear takes this place, and tells the same.
  if (useStore(clearShown)) return null;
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
      {offer && (
        <Button
          className={isRun ? styles.main : styles.link}
          look={isRun ? "primary" : "plain"}
          label={offer}
          onClick={() => take(offerFor(getState(), text)?.event)}
        />
      )}
      {unfinished && (
        <Button
          className={styles.link}
          label={text.unfinishedGame(unfinished.cursor)}
          onClick={() => take({ kind: "resume", id: unfinished.id })}
        />
      )}
      {invitation && (
        <Button className={styles.link} label={text.newDaily} onClick={() => take(invitation)} />
      )}
    </div>
  );
}
