import { Check } from "lucide-react";
import { memo, type ReactNode } from "react";
import { largestDiffering, type Disk } from "../../engine/position";
import { useStore } from "../../store/store";
import { hue } from "../../ui/diskShape";
import { Likeness } from "./Disk";
import { slot, widthOf, type Geometry } from "./geometry";
import styles from "./Goal.module.css";

interface GoalProps {
  /** A peg's part of the goal, from the bottom up. */
  disks: readonly Disk[];
  geometry: Geometry;
}

/** A tower as glass disks, which real ones fill. */
export const Glass = memo(function Glass({ disks, geometry }: GoalProps): ReactNode {
  return disks.map((disk, level) => (
    <Likeness
      key={disk}
      kind="glass"
      disk={disk}
      width={widthOf(geometry, disk)}
      y={slot(geometry, 0, level).y}
    />
  ));
});

/** Where the disks stand in a row, only so many fit. A goal is built from the bottom, so those in place go first. */
function fitting(disks: readonly Disk[], inPlace: number, geometry: Geometry): readonly Disk[] {
  if (geometry.pictured) return disks;
  const room = Math.max(2, Math.floor((geometry.column * 0.75) / (geometry.band * 0.62 + 2)));
  const first = Math.max(0, Math.min(inPlace, disks.length - room));
  return disks.slice(first, first + room);
}

/** Other disks would hide the glass of a scrambled goal, so the base shows that, and ticks what need not move again. */
export function GoalPicture({ disks, geometry }: GoalProps): ReactNode {
  // Smaller disks may have to make way for it; larger ones are done.
  const astray = useStore(({ position, game }) => largestDiffering(position, game.puzzle.goal));
  const inPlace = disks.filter((disk) => disk > astray).length;
  const shown = fitting(disks, inPlace, geometry);
  const { pictured, widest } = geometry;
  return (
    <span
      className={pictured ? styles.stack : styles.row}
      style={{ "--pitch": pictured && `${pictured}px` }}
      data-testid="goal"
    >
      {shown.map((disk) => (
        <b key={disk} data-hue={hue(disk)} style={{ "--share": widthOf(geometry, disk) / widest }}>
          {disk}
          {disk > astray && <Check strokeWidth={5} />}
        </b>
      ))}
      {shown.at(-1) !== disks.at(-1) && "…"}
    </span>
  );
}
