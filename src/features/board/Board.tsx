import { useEffect, useMemo, useRef, type CSSProperties, type ReactNode } from "react";
import { stacks, towerPeg } from "../../engine/position";
import type { BoardText } from "../../i18n/en/board";
import { isSecret } from "../../state/queries";
import type { State } from "../../state/state";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { useSize } from "../../ui/useSize";
import { Base } from "./Base";
import styles from "./Board.module.css";
import { pressColumn } from "./columns";
import { Confetti } from "./Confetti";
import { Demo } from "./Demo";
import { Disks } from "./Disks";
import { Dragging } from "./Dragging";
import { headroom, LEGIBLE_THICKNESS, measureBoard, type Geometry } from "./geometry";
import { Peg } from "./Peg";
import { keepTouches } from "./press";
import { Pointer } from "./Trail";

/** It tells a listener the keys, since the board shows the hand. */
function pegsLabelFor(state: State, { pegs, byKeys }: BoardText): string {
  const { shortcuts } = state.settings;
  return [`${pegs}.`, byKeys.arrows, shortcuts && byKeys.digits, shortcuts && !isSecret(state) && byKeys.hint]
    .filter(Boolean)
    .join(" ");
}

function variablesOf(geometry: Geometry): CSSProperties {
  const { front, ground, band, poleHeight, bore, thickness, tilt, widest } = geometry;
  return {
    "--front": `${front}px`,
    "--ground": `${ground}px`,
    "--band": `${band}px`,
    "--pole-height": `${poleHeight}px`,
    "--bore": `${bore}px`,
    "--thickness": `${thickness}px`,
    "--widest": `${widest}px`,
    "--tilt": tilt,
  };
}

/** The toy. What is `above` it gets all the height down to the poles, and so covers no disk at the clear. */
export function Board({ above }: { above: ReactNode }): ReactNode {
  const text = useText("board");
  const puzzle = useStore((state) => state.game.puzzle);
  const pegsLabel = useStore((state) => pegsLabelFor(state, text));
  const board = useRef<HTMLDivElement>(null);
  const size = useSize(board);
  const geometry = useMemo(() => size && measureBoard(size, puzzle), [size, puzzle]);
  const goal = useMemo(() => stacks(puzzle.goal, puzzle.pegs), [puzzle]);
  const scrambled = towerPeg(puzzle.goal) === undefined;
  useEffect(() => (board.current ? keepTouches(board.current) : undefined), []);

  return (
    <>
      <div className={styles.sky} style={{ "--headroom": geometry && `${headroom(geometry)}px` }}>
        {above}
      </div>
      <div
        ref={board}
        role="group"
        aria-label={text.label}
        className={styles.board}
        style={{ "--pegs": puzzle.pegs, ...(geometry && variablesOf(geometry)) }}
        data-board
        data-flat={geometry?.tilt === 0}
        data-legible={geometry && geometry.thickness >= LEGIBLE_THICKNESS}
        onPointerDown={({ nativeEvent }) => pressColumn(nativeEvent)}
      >
        {geometry && (
          <Dragging>
            <Base geometry={geometry} puzzle={puzzle} />
            {/* Inside a toolbar, a screen reader passes the digits and letters on to the page. */}
            <div role="toolbar" aria-label={pegsLabel} className={styles.pegs}>
              {goal.map((disks, peg) => (
                <Peg key={peg} peg={peg} goal={disks} scrambled={scrambled} geometry={geometry} />
              ))}
            </div>
            <Pointer geometry={geometry} />
            <Disks geometry={geometry} />
            <Demo geometry={geometry} puzzle={puzzle} />
            <Confetti geometry={geometry} puzzle={puzzle} />
          </Dragging>
        )}
      </div>
    </>
  );
}
