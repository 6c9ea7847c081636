import { useDraggable } from "@dnd-kit/core";
import { memo, type ReactNode, type RefAttributes } from "react";
import type { Disk as Size, Peg } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import { hue } from "../../ui/diskShape";
import styles from "./Disk.module.css";
import { translation, type Point } from "./geometry";
import { useLean } from "./reactions";

/** The shading is an element of its own, so that a lift or a flight does not work it out again. */
function Face({ disk }: { disk: Size }): ReactNode {
  return (
    <div className={styles.face}>
      <span>{disk}</span>
    </div>
  );
}

/** `idle` is a disk that the chosen call of the recursion leaves alone for now. */
export type DiskState = "chosen" | "dragged" | "hinted" | "idle";

interface BodyProps {
  disk: Size;
  peg: Peg;
  width: number;
  state?: DiskState;
}

interface DiskProps extends BodyProps, Point {
  /** Whether it is a top disk, in a game that may be played. */
  movable: boolean;
  onTop: boolean;
}

const Body = memo(function Body({
  disk,
  peg,
  width,
  state,
  ref,
}: BodyProps & RefAttributes<HTMLDivElement>): ReactNode {
  return (
    <div
      ref={ref}
      className={styles.disk}
      style={{ "--width": `${width}px`, "--size": disk }}
      data-disk={disk}
      data-on={pegLetter(peg)}
      data-hue={hue(disk)}
      data-state={state}
    >
      <i className={styles.stub} />
      <Face disk={disk} />
    </div>
  );
});

/** A disk's place, which is what is dragged, with its body in it. */
export const Disk = memo(function Disk({ x, y, movable, onTop, ...look }: DiskProps): ReactNode {
  const { setNodeRef, listeners, transform } = useDraggable({ id: look.disk, disabled: !movable });
  // Undo or Escape may take the disk out of a drag that dnd-kit still follows.
  const drag = look.state === "dragged" ? transform : null;
  const body = useLean(drag?.x);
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
      <Body ref={body} {...look} />
    </div>
  );
});

interface LikenessProps {
  disk: Size;
  width: number;
  /** Glass stands for the goal. A landing shows where a disk would come to rest. */
  kind: "glass" | "landing";
  y: number;
  onPole?: boolean;
}

/** The shape of a disk that is not there. */
export function Likeness({ disk, width, kind, y, onPole }: LikenessProps): ReactNode {
  return (
    <div
      className={styles[kind]}
      style={{ "--width": `${width}px`, translate: `0 ${y}px` }}
      data-hue={hue(disk)}
      data-outline={kind}
    >
      {kind === "landing" && <Face disk={disk} />}
      {onPole && <i className={styles.stub} />}
    </div>
  );
}
