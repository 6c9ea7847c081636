import { memo, type KeyboardEvent, type ReactNode } from "react";
import { stacks, towerPeg, type Peg } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { BoardText } from "../../i18n/en/board";
import type { Derived } from "../../state/derived";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import styles from "./Board.module.css";
import { isPointerless } from "./presses";
import { roleOf } from "./Stand";

function nameOf({ pegs, game, held, roles }: Derived, peg: Peg, text: BoardText): string {
  const { goal } = game.puzzle;
  const goalPeg = towerPeg(goal);
  const role = roleOf(roles, peg);
  const sentences = [
    text.peg(peg, pegs[peg] ?? []),
    goalPeg === undefined
      ? text.goalStack(stacks(goal, pegs.length)[peg] ?? [])
      : goalPeg === peg && text.goalPeg,
    role && text.role(text.roles[role]),
    held?.peg === peg && text.holding(held.disk),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** One peg: a button as large as its whole column. */
export const PegButton = memo(function PegButton({ peg }: { peg: Peg }): ReactNode {
  const text = useText("board");
  const name = useStore((state) => nameOf(state, peg, text));
  const choose = (): void => dispatch({ kind: "choose", peg });

  // A real button would act on Space only at its release, and again and again on a held Enter.
  function handleKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) choose();
  }

  return (
    <div
      role="button"
      tabIndex={0}
      className={styles.peg}
      aria-label={name}
      data-peg={pegLetter(peg)}
      onKeyDown={handleKey}
      onClick={({ nativeEvent }) => isPointerless(nativeEvent) && choose()}
    />
  );
});
