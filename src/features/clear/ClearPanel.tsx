import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { maxScrambledDisks } from "../../engine/puzzle";
import { restart, setDiskCount } from "../../store/games";
import { openPanel } from "../../store/panels";
import { clearOf } from "../../store/setGame";
import { useStore } from "../../store/state";
import { useText } from "../../store/text";
import { thenFocusBoard } from "../../ui/focus";
import { Button } from "../../ui/Button";
import styles from "./ClearPanel.module.css";

export function ClearPanel(): ReactNode {
  const text = useText("game").clear;
  const clear = useStore(useShallow(clearOf));
  const { start, pegs } = useStore((state) => state.game.puzzle);
  if (!clear) return null;
  const oneMore = (): void => void setDiskCount(String(start.length + 1));
  return (
    <section className={styles.clear} aria-label={text.label}>
      <h2>{text.title}</h2>
      <p>
        {text.score(clear)} <b>{text.remark(clear)}</b>
      </p>
      <div className={styles.offers}>
        <Button look="outline" label={text.again} onClick={thenFocusBoard(restart)} />
        {start.length < maxScrambledDisks(pegs) && (
          <Button look="primary" label={text.oneMore} onClick={thenFocusBoard(oneMore)} />
        )}
        {clear.optimum !== undefined && clear.moves > clear.optimum && (
          <Button look="outline" label={text.review} onClick={() => openPanel("moves")} />
        )}
      </div>
    </section>
  );
}
