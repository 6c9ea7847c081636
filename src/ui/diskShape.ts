import type { Disk } from "../engine/position";

/** Which of the five colours a disk has: see `[data-hue]` in tokens.css. */
export function hue(disk: Disk): number {
  return disk % 5;
}

/** The smallest disk's width, as a share of the widest that fits. */
export function smallestShare(disks: number): number {
  return 0.1 + 1.9 / (disks + 2.5);
}
