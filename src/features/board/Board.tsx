import { useCallback, useEffect, useMemo, useRef, type ReactNode } from "react";
import { range, towerPeg } from "../../engine/position";
import type { BoardText } from "../../i18n/en/board";
import { isSecret } from "../../state/queries";
import type { State } from "../../state/state";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { isMenuOpen } from "../../ui/focus";
import { useSize } from "../../ui/useSize";
import styles from "./Board.module.css";
import { Disks } from "./Disks";
import { DragLayer } from "./DragLayer";
import { measureBoard, placeAt, type Place } from "./geometry";
import { GoalPicture } from "./GoalPicture";
import { followPointer, type Surface } from "./hand";
import { Marks } from "./Marks";
import { PegButton } from "./PegButton";
import { watchPresses } from "./presses";
import { Stand } from "./Stand";

/** It tells a listener the keys, since the sentence above the board speaks of dragging. */
function pegsLabelFor(state: State, { pegs, byKeys }: BoardText): string {
  const { shortcuts } = state.settings;
  return [`${pegs}.`, byKeys.arrows, shortcuts && byKeys.digits, shortcuts && !isSecret(state) && byKeys.hint]
    .filter(Boolean)
    .join(" ");
}

export function Board(): ReactNode {
  const text = useText("board");
  const puzzle = useStore((state) => state.game.puzzle);
  const pegsLabel = useStore((state) => pegsLabelFor(state, text));
  const board = useRef<HTMLDivElement>(null);
  const size = useSize(board);
  const geometry = useMemo(() => size && measureBoard(size, puzzle), [size, puzzle]);
  const carry = useRef<Surface["carry"]>(null);
  useEffect(() => (board.current ? watchPresses(board.current) : undefined), []);

  const locate = useCallback(
    ({ clientX, clientY }: PointerEvent): Place => {
      const { x = 0, y = 0 } = board.current?.getBoundingClientRect() ?? {};
      const point = { x: clientX - x, y: clientY - y };
      return geometry ? placeAt(geometry, point) : { point, peg: 0, level: 0 };
    },
    [geometry],
  );

  function handlePress(press: PointerEvent): void {
    // The press that dismisses a menu does nothing else.
    if (press.button !== 0 || isMenuOpen()) return;
    // A touch on the board takes no focus, so a typed number would otherwise wait, and count later.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    followPointer(press, { pegAt: (event) => locate(event).peg, carry: (event) => carry.current?.(event) });
  }

  return (
    <div
      ref={board}
      role="group"
      aria-label={text.label}
      className={styles.board}
      data-pictured={towerPeg(puzzle.goal) === undefined}
      data-board
      style={{ "--pegs": puzzle.pegs }}
      onPointerDown={({ nativeEvent }) => handlePress(nativeEvent)}
    >
      <DragLayer carry={carry} locate={locate} />
      {geometry && (
        <>
          {geometry.goalHeight > 0 && <GoalPicture geometry={geometry} puzzle={puzzle} />}
          <Stand geometry={geometry} puzzle={puzzle} />
          <Marks geometry={geometry} />
          {/* Inside a toolbar, a screen reader passes the digits and letters on to the page. */}
          <div
            role="toolbar"
            aria-label={pegsLabel}
            className={styles.layer}
            style={{ "--ground": `${geometry.ground}px` }}
          >
            {range(puzzle.pegs).map((peg) => (
              <PegButton key={peg} peg={peg} />
            ))}
          </div>
          <Disks geometry={geometry} />
        </>
      )}
    </div>
  );
}
