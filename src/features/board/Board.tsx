import {
  DndContext,
  pointerWithin,
  useDraggable,
  useSensor,
  useSensors,
  type DragEndEvent,
  type DragStartEvent,
} from "@dnd-kit/core";
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { range } from "../../engine/position";
import { dispatch, getState, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { useSize } from "../../ui/useSize";
import styles from "./Board.module.css";
import { Disks } from "./Disks";
import { measureBoard, placeAt, type Geometry, type Point } from "./geometry";
import { GoalPicture } from "./GoalPicture";
import { HandSensor, type HandOptions } from "./HandSensor";
import { Marks } from "./Marks";
import { PegButton } from "./PegButton";
import { watchPresses } from "./presses";
import { Stand } from "./Stand";

/** dnd-kit announces raw ids in English. In a detached element, nobody hears it. */
const SILENT = { container: document.createElement("div"), restoreFocus: false };

function drop({ collisions }: DragEndEvent): void {
  const peg = collisions?.[0]?.id;
  dispatch({ kind: "drop", peg: peg === undefined ? undefined : Number(peg) });
}

/** The one draggable: the hand, which takes whichever disk is on top where it is pressed. */
function Hand({ geometry, pressed }: { geometry: Geometry; pressed: Point }): ReactNode {
  const pegs = useStore((state) => state.game.puzzle.pegs);
  const { setNodeRef, listeners, transform } = useDraggable({ id: "hand" });
  return (
    <div
      ref={setNodeRef}
      className={styles.hand}
      style={{ "--ground": `${geometry.ground}px` }}
      {...listeners}
    >
      {range(pegs).map((peg) => (
        <PegButton key={peg} peg={peg} />
      ))}
      <Disks geometry={geometry} drag={transform ? { pressed, by: transform } : undefined} />
    </div>
  );
}

export function Board(): ReactNode {
  const text = useText("game").board;
  const puzzle = useStore((state) => state.game.puzzle);
  const board = useRef<HTMLDivElement>(null);
  const size = useSize(board);
  const geometry = useMemo(() => size && measureBoard(size, puzzle), [size, puzzle]);
  const [pressed, setPressed] = useState<Point>({ x: 0, y: 0 });
  useEffect(() => (board.current ? watchPresses(board.current) : undefined), []);

  const pointOf = useCallback(({ clientX, clientY }: PointerEvent): Point => {
    const { x = 0, y = 0 } = board.current?.getBoundingClientRect() ?? {};
    return { x: clientX - x, y: clientY - y };
  }, []);
  const options = useMemo(
    (): HandOptions => ({ pegAt: (event) => (geometry ? placeAt(geometry, pointOf(event)).peg : 0) }),
    [geometry, pointOf],
  );
  const sensors = useSensors(useSensor(HandSensor, options));

  function grab({ activatorEvent }: DragStartEvent): void {
    if (!geometry) return;
    const point = pointOf(activatorEvent as PointerEvent);
    const { peg, level } = placeAt(geometry, point);
    setPressed(point);
    dispatch({ kind: "grab", peg, disk: getState().pegs[peg]?.[level] });
  }

  return (
    <div
      ref={board}
      role="group"
      aria-label={text.label}
      className={styles.board}
      style={{ "--pegs": puzzle.pegs }}
    >
      {geometry && (
        <>
          {geometry.goalHeight > 0 && <GoalPicture geometry={geometry} puzzle={puzzle} />}
          <Stand geometry={geometry} puzzle={puzzle} />
          <Marks geometry={geometry} />
          <DndContext
            sensors={sensors}
            collisionDetection={pointerWithin}
            autoScroll={false}
            accessibility={SILENT}
            onDragStart={grab}
            onDragEnd={drop}
            onDragCancel={() => dispatch({ kind: "drop" })}
          >
            <Hand geometry={geometry} pressed={pressed} />
          </DndContext>
        </>
      )}
    </div>
  );
}
