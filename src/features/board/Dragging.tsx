import {
  DndContext,
  pointerWithin,
  type DragEndEvent,
  type DragStartEvent,
  type UniqueIdentifier,
} from "@dnd-kit/core";
import type { ReactNode } from "react";
import { at } from "../../engine/position";
import { dispatch, getState } from "../../store/store";
import { DiskSensor } from "./DiskSensor";

// A draggable's id is its disk, and a droppable's is its peg.

function choose(disk: UniqueIdentifier): void {
  dispatch({ kind: "choose", peg: at(getState().position, Number(disk) - 1) });
}

function grab({ active }: DragStartEvent): void {
  dispatch({ kind: "grab", disk: Number(active.id) });
}

/** `over` follows a render later than `collisions`, which is too late for a flick. */
function drop({ collisions }: DragEndEvent): void {
  const column = collisions?.[0];
  dispatch({ kind: "drop", peg: column && Number(column.id) });
}

const SENSORS = [{ sensor: DiskSensor, options: { onTap: choose } }];
/** dnd-kit announces raw ids in English. In a detached element, nobody hears it. */
const SILENT = { container: document.createElement("div"), restoreFocus: false };

/** Turns dnd-kit's events into the game's. The store decides what comes of them. */
export function Dragging({ children }: { children: ReactNode }): ReactNode {
  return (
    <DndContext
      sensors={SENSORS}
      collisionDetection={pointerWithin}
      autoScroll={false}
      accessibility={SILENT}
      onDragStart={grab}
      onDragEnd={drop}
      onDragCancel={() => dispatch({ kind: "drop" })}
    >
      {children}
    </DndContext>
  );
}
