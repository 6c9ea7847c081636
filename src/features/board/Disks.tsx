import { useRef, type ReactNode } from "react";
import { at, type Disk as Size } from "../../engine/position";
import { isJustCleared } from "../../state/derived";
import { isPlayable } from "../../state/queries";
import { useStore } from "../../store/store";
import { Disk, type DiskState } from "./Disk";
import styles from "./Disk.module.css";
import { useFlights } from "./flights";
import { slot, widthOf, type Geometry } from "./geometry";
import { useRefusals } from "./reactions";

/** Every disk, mounted once in one flat layer, the largest first, so that each is drawn over the one beneath. */
export function Disks({ geometry }: { geometry: Geometry }): ReactNode {
  const position = useStore((state) => state.position);
  const pegs = useStore((state) => state.pegs);
  const held = useStore((state) => state.held);
  const playable = useStore(isPlayable);
  const cheer = useStore(isJustCleared);
  const called = useStore((state) => state.roles?.disks ?? Infinity);
  const hinted = useStore(({ advice }) => advice?.kind === "next" && advice.move.disk);

  function stateOf(disk: Size): DiskState | undefined {
    if (held?.disk === disk) return held.dragged ? "dragged" : "chosen";
    if (hinted === disk) return "hinted";
    return disk > called ? "idle" : undefined;
  }

  const places = position.map((peg, index) => {
    const { x, y } = slot(geometry, peg, at(pegs, peg).indexOf(index + 1));
    const inHand = held?.disk === index + 1;
    return { x, y: inHand && held.raised ? geometry.cruise : y, threaded: !inHand };
  });
  const layer = useRef<HTMLDivElement>(null);
  useFlights(layer, geometry, places);
  useRefusals(layer);

  return (
    <div
      ref={layer}
      className={styles.disks}
      style={{ "--count": position.length }}
      data-cheer={cheer}
      aria-hidden
    >
      {position
        .map((peg, index) => {
          const disk = index + 1;
          const { x, y } = at(places, index);
          const onTop = at(pegs, peg).at(-1) === disk;
          return (
            <Disk
              key={disk}
              disk={disk}
              peg={peg}
              x={x}
              y={y}
              width={widthOf(geometry, disk)}
              state={stateOf(disk)}
              onTop={onTop}
              movable={onTop && playable}
            />
          );
        })
        .reverse()}
    </div>
  );
}
