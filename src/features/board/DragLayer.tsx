import {
  DndContext,
  pointerWithin,
  useDraggable,
  useDroppable,
  type DragEndEvent,
  type SensorProps,
} from "@dnd-kit/core";
import { memo, useImperativeHandle, type ReactNode, type Ref } from "react";
import { flushSync } from "react-dom";
import { range, type Peg } from "../../engine/position";
import { refusal } from "../../engine/rules";
import type { Derived } from "../../state/derived";
import { dispatch, getState, useStore } from "../../store/store";
import styles from "./Board.module.css";
import { ORIGIN, useDrag } from "./drag";
import type { Place, Point } from "./geometry";
import type { Carry, Surface } from "./hand";

interface DragLayerProps {
  carry: Ref<Surface["carry"]>;
  locate: (event: PointerEvent) => Place;
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
let activated: Carry | undefined;

/**
 * Passes on what `followPointer` has found to be a drag. dnd-kit's own sensors drop a disk at a second
 * finger, and swallow the click that follows a drop.
 */
class HandSensor {
  static activators = [{ eventName: "onPointerDown" as const, handler: (): boolean => true }];
  autoScrollEnabled = false;

  // dnd-kit finds what is under the pointer while it renders. Without `flushSync`, a flick lands on a stale peg.
  constructor(props: SensorProps<object>) {
    flushSync(() => props.onStart(pointOf(props.event as PointerEvent)));
    activated = {
      move: (event) => flushSync(() => props.onMove(pointOf(event))),
      end: () => props.onEnd(),
      cancel: () => props.onCancel(),
    };
  }
}

const SENSORS = [{ sensor: HandSensor, options: {} }];
/** dnd-kit announces raw ids in English. In a detached element, nobody hears it. */
const SILENT = { container: document.createElement("div"), restoreFocus: false };

function landingOn({ held, game, position }: Derived, peg: Peg): string | undefined {
  if (!held || held.peg === peg) return undefined;
  return refusal(game.puzzle, position, { from: held.peg, to: peg }) ? "refused" : "allowed";
}

function Column({ peg }: { peg: Peg }): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: peg });
  const landing = useStore((state) => (isOver ? landingOn(state, peg) : undefined));
  return <div ref={setNodeRef} className={styles.column} data-landing={landing} />;
}

/** The one draggable: the hand, which takes whichever disk is on top where it is pressed. */
function Hand({ carry }: Pick<DragLayerProps, "carry">): ReactNode {
  const pegs = useStore((state) => state.game.puzzle.pegs);
  const { setNodeRef, listeners } = useDraggable({ id: "hand" });
  useImperativeHandle(carry, () => (press) => {
    const activate = listeners?.onPointerDown as ((event: { nativeEvent: PointerEvent }) => void) | undefined;
    activated = undefined;
    activate?.({ nativeEvent: press });
    return activated;
  });
  return (
    <div ref={setNodeRef} className={styles.layer}>
      {range(pegs).map((peg) => (
        <Column key={peg} peg={peg} />
      ))}
    </div>
  );
}

function grab({ point, peg, level }: Place): void {
  dispatch({ kind: "grab", peg, disk: getState().pegs[peg]?.[level] });
  useDrag.setState({ disk: getState().held?.disk, pressed: point, by: ORIGIN });
}

function drop({ collisions }: DragEndEvent): void {
  const peg = collisions?.[0]?.id;
  dispatch({ kind: "drop", peg: peg === undefined ? undefined : Number(peg) });
}

/** All that uses dnd-kit. */
export const DragLayer = memo(function DragLayer({ carry, locate }: DragLayerProps): ReactNode {
  return (
    <DndContext
      sensors={SENSORS}
      collisionDetection={pointerWithin}
      autoScroll={false}
      accessibility={SILENT}
      onDragStart={({ activatorEvent }) => grab(locate(activatorEvent as PointerEvent))}
      onDragMove={({ delta }) => useDrag.setState({ by: delta })}
      onDragEnd={drop}
      onDragCancel={() => dispatch({ kind: "drop" })}
    >
      <Hand carry={carry} />
    </DndContext>
  );
});
