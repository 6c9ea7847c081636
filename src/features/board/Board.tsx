import { useCallback, useEffect, useMemo, useRef, type ReactNode } from "react";
import { range } from "../../engine/position";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { useSize } from "../../ui/useSize";
import styles from "./Board.module.css";
import { Disks } from "./Disks";
import { DragLayer } from "./DragLayer";
import { measureBoard, placeAt, type Place } from "./geometry";
import { GoalPicture } from "./GoalPicture";
import { followPointer, type Surface } from "./hand";
import { Marks } from "./Marks";
import { PegButton } from "./PegButton";
import { isMeantForBoard, watchPresses } from "./presses";
import { Stand } from "./Stand";

export function Board(): ReactNode {
  const text = useText("board");
  const puzzle = useStore((state) => state.game.puzzle);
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
    if (isMeantForBoard(press))
      followPointer(press, { pegAt: (event) => locate(event).peg, carry: (event) => carry.current?.(event) });
  }

  return (
    <div
      ref={board}
      role="group"
      aria-label={text.label}
      className={styles.board}
      style={{ "--pegs": puzzle.pegs }}
      onPointerDown={({ nativeEvent }) => handlePress(nativeEvent)}
    >
      <DragLayer carry={carry} locate={locate} />
      {geometry && (
        <>
          {geometry.goalHeight > 0 && <GoalPicture geometry={geometry} puzzle={puzzle} />}
          <Stand geometry={geometry} puzzle={puzzle} />
          <Marks geometry={geometry} />
          <div className={styles.layer} style={{ "--ground": `${geometry.ground}px` }}>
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
