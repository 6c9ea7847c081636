import { memo, type CSSProperties, type ReactNode } from "react";
import type { Disk } from "../../engine/position";
import { hue } from "../../ui/diskShape";
import styles from "./Disk.module.css";

interface DiskViewProps {
  disk: Disk;
  /** How many disks lie beneath it. */
  level: number;
  /** `idle` marks a disk that the selected call of the recursion leaves alone. */
  state?: "held" | "idle";
  style?: CSSProperties;
}

export const DiskView = memo(function DiskView({ disk, level, state, style }: DiskViewProps): ReactNode {
  return (
    <div
      className={styles.disk}
      data-disk={disk}
      data-hue={hue(disk)}
      data-state={state}
      style={{ "--size": disk, "--level": level, ...style }}
    >
      <span>{disk}</span>
    </div>
  );
});
