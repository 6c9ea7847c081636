import { useMemo, type ReactNode } from "react";
import type { LegPath } from "../../engine/recurrence";
import { hiddenDisks, neighbourhood, wholeMap } from "../../game/map";
import { positionAt } from "../../game/timeline";
import { closeTrail, pathTrail, playedTrail } from "../../game/trail";
import { useDeferredState } from "../../store/deferred";
import { useText } from "../../store/text";
import { Triangle } from "./Triangle";

/** Enough moves, each way, to cross the neighbourhood under any rule. */
const CLOSE_MOVES = 27n;

interface MapProps {
  wayOn?: LegPath;
}

function WholeMap({ wayOn }: MapProps): ReactNode {
  const text = useText("panels").map;
  const { puzzle, timeline, cursor } = useDeferredState().game;
  const disks = puzzle.start.length;
  const hidden = hiddenDisks(disks);
  const view = useMemo(() => wholeMap(puzzle, disks), [puzzle, disks]);
  return (
    <Triangle
      view={view}
      hidden={hidden}
      label={hidden > 0 ? text.overview(disks - hidden) : text.whole}
      captioned={hidden > 0}
      corners
      played={playedTrail(timeline, cursor)}
      wayOn={wayOn ? pathTrail(wayOn) : []}
    />
  );
}

function Neighbourhood({ wayOn }: MapProps): ReactNode {
  const text = useText("panels").map;
  const { puzzle, timeline, cursor } = useDeferredState().game;
  const { position } = useDeferredState();
  const ahead = wayOn && (wayOn.length < CLOSE_MOVES ? wayOn.length : CLOSE_MOVES);
  return (
    <Triangle
      view={neighbourhood(puzzle, position)}
      hidden={0}
      label={text.neighbourhood}
      captioned
      played={closeTrail(
        (count) => positionAt(timeline, count),
        cursor > CLOSE_MOVES ? cursor - CLOSE_MOVES : 0n,
        cursor,
      )}
      wayOn={ahead ? closeTrail((count) => wayOn.positionAfter(count), 0n, ahead) : []}
    />
  );
}

export function Maps({ wayOn }: MapProps): ReactNode {
  const large = hiddenDisks(useDeferredState().position.length) > 0;
  return (
    <>
      <WholeMap wayOn={wayOn} />
      {large && <Neighbourhood wayOn={wayOn} />}
    </>
  );
}
