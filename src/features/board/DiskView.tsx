import { memo, type ReactNode } from "react";
import type { Disk } from "../../engine/position";
import { hue } from "../../ui/diskShape";
import styles from "./Disk.module.css";

interface DiskViewProps {
  disk: Disk;
  /** `idle` marks a disk that the selected call of the recursion leaves alone. */
  state?: "held" | "idle";
  /** Whether it is too thin for its number. */
  blank?: boolean;
  transform?: string;
}

export const DiskView = memo(function DiskView({ disk, state, blank, transform }: DiskViewProps): ReactNode {
  return (
    <div
      className={styles.disk}
      data-disk={disk}
      data-hue={hue(disk)}
      data-state={state}
      style={{ "--size": disk, transform }}
    >
      {!blank && <span>{disk}</span>}
    </div>
  );
});
