import { memo, useRef, type ReactNode } from "react";
import { at, type Disk, type Peg } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import { clearShown, starsShown, type Derived } from "../../state/derived";
import type { Held } from "../../state/state";
import { useStore } from "../../store/store";
import { hue } from "../../ui/diskShape";
import styles from "./Disks.module.css";
import { useDrag, type Drag } from "./drag";
import { translation, useFlights } from "./flights";
import { clamp, LEGIBLE_THICKNESS, slot, widthOf, type Geometry, type Point } from "./geometry";

interface DiskProps extends Point {
  disk: Disk;
  peg: Peg;
  width: number;
  /** `idle` is a disk that the chosen call of the recursion leaves alone for now. */
  state?: "held" | "idle";
  inFront: boolean;
  numbered: boolean;
  /** Only for the cheer: with a custom property inline, each move would restyle the disk in full. */
  size?: number;
}

const DiskView = memo(function DiskView({
  disk,
  peg,
  x,
  y,
  width,
  state,
  inFront,
  numbered,
  size,
}: DiskProps): ReactNode {
  return (
    <div
      className={styles.disk}
      style={{ width, left: -width / 2, transform: translation({ x, y }), "--size": size }}
      data-disk={disk}
      data-on={pegLetter(peg)}
      data-hue={hue(disk)}
      data-state={state}
      data-in-front={inFront}
      data-numbered={numbered}
    >
      <span>{disk}</span>
    </div>
  );
});

/** A dragged disk keeps its place under the pointer. If the press missed it, it comes just far enough. */
function heldPoint(geometry: Geometry, held: Held, rest: Point, drag: Drag): Point {
  if (!held.dragged) return { x: rest.x, y: geometry.cruise };
  const { pressed, by } = drag;
  const half = widthOf(geometry, held.disk) / 2;
  return {
    x: clamp(pressed.x - half, rest.x, pressed.x + half) + by.x,
    y: clamp(pressed.y, rest.y, pressed.y + geometry.thickness) + by.y,
  };
}

function cheerOf(state: Derived): string | undefined {
  if (!clearShown(state)) return undefined;
  return starsShown(state) === 3 ? "perfect" : "cleared";
}

/** Every disk, mounted once in one flat layer. A move changes one transform. The small ones, which
 * move most, come last: whatever is painted over a disk in flight needs a compositor layer of its own. */
export function Disks({ geometry }: { geometry: Geometry }): ReactNode {
  const position = useStore((state) => state.position);
  const pegs = useStore((state) => state.pegs);
  const held = useStore((state) => state.held);
  const drag = useDrag();
  const cheer = useStore(cheerOf);
  const called = useStore((state) => state.roles?.disks ?? Infinity);
  const thin = geometry.thickness < LEGIBLE_THICKNESS;

  const points = position.map((peg, index) => {
    const rest = slot(geometry, peg, at(pegs, peg).indexOf(index + 1));
    return held?.disk === index + 1 ? heldPoint(geometry, held, rest, drag) : rest;
  });
  const layer = useRef<HTMLDivElement>(null);
  useFlights(layer, geometry, points);

  return (
    <div
      ref={layer}
      className={styles.disks}
      style={{ "--thickness": `${geometry.thickness}px`, "--count": position.length }}
      data-thin={thin}
      data-cheer={cheer}
      aria-hidden
    >
      {position
        .map((peg, index) => {
          const disk = index + 1;
          const { x, y } = at(points, index);
          return (
            <DiskView
              key={disk}
              disk={disk}
              peg={peg}
              x={x}
              y={y}
              width={widthOf(geometry, disk)}
              state={held?.disk === disk ? "held" : disk > called ? "idle" : undefined}
              inFront={drag.disk === disk}
              size={cheer ? disk : undefined}
              numbered={!thin || at(pegs, peg).at(-1) === disk}
            />
          );
        })
        .reverse()}
    </div>
  );
}
