import { useMemo, useRef, type ReactNode } from "react";
import type { LegPath } from "../../engine/recurrence";
import { hiddenDisks, neighbourhood, wholeMap } from "../../game/map";
import { positionAt } from "../../game/timeline";
import { closeTrail, pathTrail, playedTrail } from "../../game/trail";
import { isPlayable } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { useStore } from "../../store/store";
import { FINGER } from "../../ui/media";
import { useSize } from "../../ui/useSize";
import { pixelsApart } from "./drawing";
import styles from "./Map.module.css";
import { Triangle } from "./Triangle";

/** How many pixels apart neighbours must be for a press to find the right one, and a close-up that has them so. */
const POINTERS = { finger: { leastApart: 24, closeDisks: 2 }, mouse: { leastApart: 10, closeDisks: 3 } };

/** A shortest path, and how many of its moves lead to the position on the board. */
export interface Way {
  readonly path: LegPath;
  readonly done: bigint;
}

function WholeMap({ way, beside }: { way?: Way; beside: boolean }): ReactNode {
  const text = usePartText("map");
  const { puzzle, timeline, cursor } = useStore((state) => state.game);
  const disks = puzzle.start.length;
  const hidden = hiddenDisks(disks);
  const view = useMemo(() => wholeMap(puzzle, disks), [puzzle, disks]);
  return (
    <Triangle
      kind={beside ? "overview" : "whole"}
      view={view}
      hidden={hidden}
      label={hidden > 0 ? text.overview(disks - hidden) : text.whole}
      played={playedTrail(timeline, cursor)}
      way={way ? pathTrail(way.path) : []}
    />
  );
}

function CloseUp({ way, disks }: { way?: Way; disks: number }): ReactNode {
  const text = usePartText("map");
  const game = useStore((state) => state.game);
  const position = useStore((state) => state.position);
  const { puzzle, timeline, cursor } = game;
  return (
    <Triangle
      kind="close-up"
      view={neighbourhood(puzzle, position, disks)}
      hidden={0}
      label={text.neighbourhood(disks)}
      played={closeTrail({ length: cursor, positionAfter: (count) => positionAt(timeline, count) }, cursor)}
      way={way ? closeTrail(way.path, way.done) : []}
    />
  );
}

/** The whole map, which gives its place to a close-up where it lacks disks or is too fine to play on. */
export function Maps({ way }: { way?: Way }): ReactNode {
  const playable = useStore(isPlayable);
  const main = useRef<HTMLDivElement>(null);
  const size = useSize(main);
  const disks = useStore(({ position }) => position.length);
  const { leastApart, closeDisks } = POINTERS[FINGER.matches ? "finger" : "mouse"];
  const crowded = size !== undefined && disks > closeDisks && pixelsApart(disks, size) < leastApart;
  const close = hiddenDisks(disks) > 0 || (crowded && playable);
  return (
    <div className={styles.maps}>
      {close && <WholeMap way={way} beside />}
      <div ref={main} className={styles.main}>
        {close ? <CloseUp way={way} disks={closeDisks} /> : <WholeMap way={way} beside={false} />}
      </div>
    </div>
  );
}
