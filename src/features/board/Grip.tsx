import { useDraggable } from "@dnd-kit/core";
import type { ReactNode } from "react";
import type { Disk, Peg } from "../../engine/position";
import type { Held } from "../../store/state";
import styles from "./Disk.module.css";
import { DiskView } from "./DiskView";

interface GripProps {
  peg: Peg;
  disk: Disk;
  level: number;
  held?: Held;
  idle: boolean;
}

/** A peg's top disk, with the area in which it can be grabbed. */
export function Grip({ peg, disk, level, held, idle }: GripProps): ReactNode {
  const { setNodeRef, listeners, transform } = useDraggable({ id: peg });
  const offset = held?.dragged ? transform : null;
  return (
    <div ref={setNodeRef} className={styles.grip} style={{ "--level": level }} aria-hidden {...listeners}>
      <DiskView
        key={disk}
        disk={disk}
        state={held ? "held" : idle ? "idle" : undefined}
        transform={offset ? `translate(${offset.x}px, ${offset.y}px)` : undefined}
      />
    </div>
  );
}

/** The outline of a held disk, where it would land. */
export function Ghost({ disk }: { disk: Disk }): ReactNode {
  return <div className={styles.ghost} style={{ "--size": disk }} />;
}
