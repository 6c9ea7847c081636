import { Pointer as Hand } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { at, stacks, type DiskMove } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import { hasMoves } from "../../game/game";
import type { Derived } from "../../state/derived";
import { allGames, isPlayable } from "../../state/queries";
import { useRuns } from "../../store/runs";
import { useStore } from "../../store/store";
import { LESS_MOTION } from "../../ui/media";
import { Likeness } from "./Disk";
import styles from "./Flourishes.module.css";
import { slot, translation, widthOf, type Geometry, type Point } from "./geometry";
import { routeOf, sharesOf } from "./route";
import { Trail } from "./Trail";

const PATIENCE_MS = 2500;
const ROUND_MS = 3400;
/** The parts of a round that the hand takes to appear, and to carry the disk. It then fades, and rests. */
const [APPEARING, CARRYING] = [0.18, 0.5];

/** Whether someone who has never moved a disk is looking at a board that waits for them. */
function isWaitedFor(state: Derived): boolean {
  const { held, advice, panel, dialog, away } = state;
  return (
    !held && !advice && !panel && !dialog && !away && !allGames(state).some(hasMoves) && isPlayable(state)
  );
}

function wayOf({ from, to }: DiskMove, { start, pegs }: Puzzle, geometry: Geometry): Point[] {
  const heights = stacks(start, pegs).map((stack) => stack.length);
  const [first, last] = [slot(geometry, from, at(heights, from) - 1), slot(geometry, to, at(heights, to))];
  return routeOf({ ...first, threaded: true }, { ...last, threaded: true }, geometry);
}

function roundAlong(way: readonly Point[]): Keyframe[] {
  const shares = sharesOf(way);
  const still = (index: number, offset: number): Keyframe => ({
    transform: translation(at(way, index)),
    offset,
  });
  return [
    { ...still(0, 0), opacity: 0 },
    { opacity: 1, offset: APPEARING / 2 },
    ...shares.map((share, index) => still(index, APPEARING + share * CARRYING)),
    { opacity: 1, offset: APPEARING + CARRYING + 0.1 },
    { opacity: 0, offset: APPEARING + CARRYING + 0.2 },
    { ...still(way.length - 1, 1), opacity: 0 },
  ];
}

function Showing({ geometry, puzzle }: { geometry: Geometry; puzzle: Puzzle }): ReactNode {
  const path = useStore((state) => state.solver)?.pathFrom(puzzle.start);
  const [move] = useState(() => path?.moveAt(1n));
  const hand = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!move || LESS_MOTION.matches) return;
    const frames = roundAlong(wayOf(move, puzzle, geometry));
    const rounds = hand.current?.animate(frames, { duration: ROUND_MS, iterations: Infinity });
    return () => rounds?.cancel();
  }, [move, puzzle, geometry]);
  return (
    move && (
      <div className={styles.demo} data-testid="demo" aria-hidden>
        <Trail geometry={geometry} from={move.from} to={move.to} tone="demo" />
        <div
          ref={hand}
          className={styles.hand}
          style={{ transform: translation(at(wayOf(move, puzzle, geometry), 0)) }}
        >
          <Likeness kind="landing" disk={move.disk} width={widthOf(geometry, move.disk)} y={0} />
          <Hand strokeWidth={1.4} />
        </div>
      </div>
    )
  );
}

/** If a newcomer waits, a hand shows a good first drag. It changes nothing, so it is not help. */
export function Demo({ geometry, puzzle }: { geometry: Geometry; puzzle: Puzzle }): ReactNode {
  const isNew = useRuns((runs) => runs.length === 0);
  const waiting = useStore((state) => isNew && isWaitedFor(state));
  const [waitedAt, setWaitedAt] = useState<Puzzle>();
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => setWaitedAt(puzzle), PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      setWaitedAt(undefined);
    };
  }, [waiting, puzzle]);
  return waiting && waitedAt === puzzle && <Showing geometry={geometry} puzzle={puzzle} />;
}
