import { useDraggable } from "@dnd-kit/core";
import { memo, useRef, type ReactNode } from "react";
import type { Disk as Size, Peg } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import { hue } from "../../ui/diskShape";
import styles from "./Disk.module.css";
import { translation, type Point } from "./geometry";
import { useLean } from "./reactions";

interface BodyProps {
  disk: Size;
  peg: Peg;
  width: number;
  /** `idle` is a disk that the chosen call of the recursion leaves alone for now. */
  state?: "chosen" | "dragged" | "idle";
  /** How far it has been dragged to the right. */
  pulled?: number;
}

interface DiskProps extends Omit<BodyProps, "pulled">, Point {
  /** Whether it is a top disk, in a game that may be played. */
  movable: boolean;
  onTop: boolean;
}

const Body = memo(function Body({ disk, peg, width, state, pulled }: BodyProps): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  useLean(body, pulled);
  return (
    <div
      ref={body}
      className={styles.disk}
      style={{ "--width": `${width}px`, "--size": disk }}
      data-disk={disk}
      data-on={pegLetter(peg)}
      data-hue={hue(disk)}
      data-state={state}
    >
      <span>{disk}</span>
    </div>
  );
});

/** A disk's place, which is what is dragged, with its body in it. */
export const Disk = memo(function Disk({ x, y, movable, onTop, ...body }: DiskProps): ReactNode {
  const { setNodeRef, listeners, transform } = useDraggable({ id: body.disk, disabled: !movable });
  // Undo or Escape may take the disk out of a drag that dnd-kit still follows.
  const drag = body.state === "dragged" ? transform : null;
  return (
    <div
      ref={setNodeRef}
      className={styles.place}
      style={{ transform: translation(drag ? { x: x + drag.x, y: y + drag.y } : { x, y }) }}
      data-top={onTop}
      data-movable={movable}
      data-dragged={drag !== null}
      {...listeners}
    >
      <Body {...body} pulled={drag?.x} />
    </div>
  );
});

interface LikenessProps {
  disk: Size;
  width: number;
  /** Glass stands for the goal. A landing shows where a disk would come to rest. */
  kind: "glass" | "landing";
  y: number;
}

/** The shape of a disk that is not there. */
export function Likeness({ disk, width, kind, y }: LikenessProps): ReactNode {
  return (
    <div
      className={styles[kind]}
      style={{ "--width": `${width}px`, translate: `0 ${y}px` }}
      data-hue={hue(disk)}
      data-outline={kind}
    >
      <span data-number={disk} />
    </div>
  );
}
