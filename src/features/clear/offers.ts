import {
  ArrowLeft,
  ArrowRight,
  CalendarDays,
  GraduationCap,
  LayoutGrid,
  ListOrdered,
  Plus,
  RotateCcw,
  Share2,
  type LucideIcon,
} from "lucide-react";
import { isTowerToTower, maxDisks, withDiskCount } from "../../engine/puzzle";
import { chapterEndedBy, isInFirstChapter, levelOf, LEVELS } from "../../game/levels";
import { reviewOf } from "../../game/review";
import type { Standing } from "../../game/runs";
import type { ClearText } from "../../i18n/en/clear";
import type { Catalog } from "../../i18n/load";
import { isLesson, type Derived } from "../../state/derived";
import type { Event } from "../../state/events";
import { isSecret } from "../../state/queries";

/** A button of the clear. Each has a picture, for a child who cannot read yet. */
export interface WayOn {
  readonly label: string;
  readonly icon: LucideIcon;
  /** Share has none, as it changes nothing. */
  readonly event?: Event;
  readonly minor?: boolean;
}

type Ways = (WayOn | undefined)[];

const minor = (way: WayOn | undefined): WayOn | undefined => way && { ...way, minor: true };
const restart = (label: string): WayOn => ({ label, icon: RotateCcw, event: { kind: "restart" } });

function oneMoreDisk({ game: { puzzle } }: Derived, text: ClearText): WayOn | undefined {
  const disks = puzzle.start.length;
  if (!isTowerToTower(puzzle) || disks >= maxDisks(puzzle)) return undefined;
  const subject = { puzzle: withDiskCount(puzzle, disks + 1) };
  return { label: text.oneMore, icon: Plus, event: { kind: "take-up", subject } };
}

function morePuzzles(text: ClearText): WayOn {
  return { label: text.morePuzzles, icon: LayoutGrid, event: { kind: "dialog", dialog: "puzzles" } };
}

/** The next level, or what there is in place of one. */
function onward(state: Derived, text: ClearText): WayOn {
  const level = levelOf(state.game);
  if (!level) return oneMoreDisk(state, text) ?? morePuzzles(text);
  const puzzle = LEVELS[level];
  if (!puzzle) return morePuzzles(text);
  const label = chapterEndedBy(state.game) === undefined ? text.nextLevel : text.nextChapter;
  return { label, icon: ArrowRight, event: { kind: "take-up", subject: { puzzle } } };
}

function reviewing({ game, solver }: Derived, text: ClearText): WayOn {
  const move = (solver && reviewOf(game.timeline, solver).mistakeAfter(0n)) ?? game.cursor;
  return { label: text.review, icon: ListOrdered, event: { kind: "review", move }, minor: true };
}

function afterWaste(state: Derived, optimum: bigint, text: ClearText): Ways {
  const { game } = state;
  const retry = restart(text.tryFor(optimum));
  const learn: WayOn = { label: text.learn, icon: GraduationCap, event: { kind: "again", coached: true } };
  const [next, review] = [onward(state, text), reviewing(state, text)];
  if (isInFirstChapter(game)) return [learn, next, minor(retry), review];
  return [retry, next, game.puzzle.pegs === 3 ? minor(learn) : undefined, review];
}

/** The ways on from a clear, the best first. */
function waysOn(state: Derived, { isRace }: Standing, text: ClearText): Ways {
  const { game, minMoves, moveCount } = state;
  const again = restart(text.again);
  const alone: WayOn = { label: text.alone, icon: RotateCcw, event: { kind: "again", coached: false } };
  const next = onward(state, text);
  const wasted = minMoves !== undefined && moveCount > minMoves;
  if (isSecret(state)) return [oneMoreDisk(state, text) ?? morePuzzles(text), again];
  if (isLesson(state)) return [alone, next];
  if (isRace) return [again, next, wasted ? reviewing(state, text) : undefined];
  if (wasted) return afterWaste(state, minMoves, text);
  if (game.origin) return [again, next];
  if (game.assisted) return levelOf(game) ? [next, alone] : [alone, next];
  return [next, again];
}

/** The clear's buttons. The first is the thing to do next, which after a puzzle of the day is to share it. */
export function offersFor(
  state: Derived,
  standing: Standing,
  invitation: Event | undefined,
  { clear, status }: Catalog,
): WayOn[] {
  const { game, mode } = state;
  const daily = invitation && { label: status.newDaily, icon: CalendarDays, event: invitation };
  const ways = waysOn(state, standing, clear);
  const share: WayOn = { label: clear.share, icon: Share2 };
  const back: WayOn = { label: status.reviewedGame, icon: ArrowLeft, event: { kind: "leave" }, minor: true };

  function arranged(): Ways {
    if (game.origin) return [...ways.slice(0, 2), mode.kind === "second-try" ? back : undefined];
    if (!game.daily) return [...ways, minor(share)];
    const [first, ...rest] = ways;
    if (standing.isRace || game.assisted) return [first, share, ...rest.map(minor)];
    return [share, first, ...rest.map(minor)];
  }

  return [daily, ...arranged()].filter((way) => way !== undefined);
}
