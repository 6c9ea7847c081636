import type { ReactNode } from "react";
import { hasMoves } from "../../game/game";
import { backToPrevious, closeList } from "../../store/games";
import { useStore } from "../../store/state";
import { useText } from "../../store/text";
import { thenFocusBoard } from "../../ui/focus";
import { Button } from "../../ui/Button";
import styles from "./Counters.module.css";

/** From about a quarter of an hour, the optimum is easier to grasp as a time. */
const ESTIMATE_FROM = 1000n;

/** What there is to know about this game, and the ways back to another. Mostly it is empty. */
export function Status({ optimum }: { optimum?: bigint }): ReactNode {
  const text = useText("game").counters;
  const solving = useStore((state) => state.solving);
  const inList = useStore((state) => state.list !== undefined);
  const assisted = useStore((state) => state.game.assisted);
  const unsaved = useStore((state) => state.unsaved);
  const canGoBack = useStore(({ previous, game }) => previous !== undefined && !hasMoves(game));
  return (
    <div className={styles.status}>
      {solving.status === "building" && (
        <label>
          {text.building} <progress value={solving.progress} />
        </label>
      )}
      {optimum !== undefined && optimum >= ESTIMATE_FROM && (
        <p className={styles.estimate}>{text.estimate(Number(optimum))}</p>
      )}
      {inList && <span className={styles.badge}>{text.checkedList}</span>}
      {!inList && assisted && <span className={styles.badge}>{text.assisted}</span>}
      {unsaved && <span className={styles.badge}>{text.unsaved}</span>}
      {inList && <Button label={text.ownGame} onClick={thenFocusBoard(closeList)} />}
      {!inList && canGoBack && <Button label={text.previousGame} onClick={thenFocusBoard(backToPrevious)} />}
    </div>
  );
}
