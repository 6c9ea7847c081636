import { DndContext, useSensor, useSensors } from "@dnd-kit/core";
import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type RefObject,
} from "react";
import { range, type Peg } from "../../engine/position";
import { PEG_LETTERS } from "../../formats/notation";
import { isPlayable } from "../../store/moving";
import { pause } from "../../store/playback";
import { getState, useStore } from "../../store/state";
import { useText } from "../../store/text";
import { useSize } from "../../ui/useSize";
import { Arrows } from "./Arrows";
import styles from "./Board.module.css";
import { Column } from "./Column";
import { DiskSensor } from "./DiskSensor";
import { finishFlight, fly } from "./flight";
import { LEGIBLE_THICKNESS, measureBoard, type Geometry } from "./geometry";
import { pegAt } from "./pointer";
import { beginTap, cancelTap, endTap } from "./taps";

const NARROW_COLUMN = 100;
/** dnd-kit announces raw ids in English. In a detached element, nobody hears it. */
const SILENT = { container: document.createElement("div"), restoreFocus: false };

function cssVariables(geometry: Geometry): CSSProperties {
  const { floor, labelTop, pitch, thickness, smallest, widening, pole, poleWidth, lift } = geometry;
  const lengths = { floor, pitch, thickness, smallest, widening, pole, lift };
  const derived = {
    "label-top": labelTop,
    "pole-width": poleWidth,
    gap: pitch - thickness,
    numeral: Math.min(thickness - 2, Math.max(14, Math.round(thickness / 3))),
    edge: Math.min(1, thickness / 8),
  };
  return Object.fromEntries(
    Object.entries({ ...lengths, ...derived }).map(([name, px]) => [`--${name}`, `${px}px`]),
  );
}

/** Draws nothing itself, so that a move renders this and not the whole board. */
function Flights({ board, geometry }: { board: RefObject<HTMLElement | null>; geometry: Geometry }): null {
  const position = useStore((state) => state.position);
  const held = useStore((state) => state.held);
  const drawn = useRef(getState());
  useLayoutEffect(() => {
    const [before, after] = [drawn.current, getState()];
    drawn.current = after;
    const changed = position !== before.position || held !== before.held;
    if (changed && board.current) fly(board.current, geometry, before, after);
  }, [board, geometry, position, held]);
  return null;
}

export function Board(): ReactNode {
  const text = useText("game").board;
  const puzzle = useStore((state) => state.game.puzzle);
  const playable = useStore(isPlayable);
  const board = useRef<HTMLDivElement>(null);
  const size = useSize(board);
  const geometry = useMemo(() => size && measureBoard(size, puzzle), [size, puzzle]);
  const thin = geometry !== undefined && geometry.thickness < LEGIBLE_THICKNESS;
  const [aimed, setAimed] = useState<Peg>();
  const sensorOptions = useMemo(() => ({ board }), []);
  const sensors = useSensors(useSensor(DiskSensor, sensorOptions));

  useEffect(() => {
    // Chromium takes a quick touch drag for a fling and eats the next tap. React's listener is passive.
    const element = board.current;
    const prevent = (event: TouchEvent): void => event.preventDefault();
    element?.addEventListener("touchmove", prevent, { passive: false });
    return () => element?.removeEventListener("touchmove", prevent);
  }, []);

  return (
    <div
      ref={board}
      role="group"
      aria-label={text.label}
      className={styles.board}
      style={{
        "--pegs": puzzle.pegs,
        "--goal-lines": geometry?.goalLines,
        ...(geometry && cssVariables(geometry)),
      }}
      data-playable={playable}
      data-thin={thin}
      data-narrow={geometry && geometry.column < NARROW_COLUMN}
      onPointerDownCapture={({ nativeEvent }) => {
        finishFlight();
        pause();
        beginTap(nativeEvent, pegAt(board.current, nativeEvent));
      }}
      onPointerUp={({ nativeEvent }) => endTap(nativeEvent, pegAt(board.current, nativeEvent))}
      onPointerCancel={({ nativeEvent }) => cancelTap(nativeEvent)}
      onPointerMove={({ nativeEvent }) =>
        nativeEvent.isPrimary && setAimed(pegAt(board.current, nativeEvent))
      }
      onPointerLeave={({ isPrimary }) => isPrimary && setAimed(undefined)}
      onFocus={({ target }) =>
        target.matches(":focus-visible") && setAimed(PEG_LETTERS.indexOf(target.dataset.peg ?? ""))
      }
      onBlur={() => setAimed(undefined)}
    >
      {geometry && (
        <>
          <DndContext sensors={sensors} autoScroll={false} accessibility={SILENT}>
            {range(puzzle.pegs).map((peg) => (
              <Column key={peg} peg={peg} aimed={aimed === peg} thin={thin} />
            ))}
          </DndContext>
          <Arrows geometry={geometry} layout={puzzle} />
          <Flights board={board} geometry={geometry} />
        </>
      )}
    </div>
  );
}
