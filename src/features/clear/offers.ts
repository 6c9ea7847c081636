import { isTowerToTower, maxDisks, withDiskCount } from "../../engine/puzzle";
import { chapterEndedBy, isInFirstChapter, levelOf, LEVELS } from "../../game/levels";
import { reviewOf } from "../../game/review";
import type { ClearText } from "../../i18n/en/clear";
import type { Catalog } from "../../i18n/load";
import { isLesson, type Derived } from "../../state/derived";
import type { Event, Offer } from "../../state/events";
import { isSecret } from "../../state/queries";

type Offers = (Offer | undefined)[];

function oneMoreDisk({ game: { puzzle } }: Derived, text: ClearText): Offer | undefined {
  const disks = puzzle.start.length;
  if (!isTowerToTower(puzzle) || disks >= maxDisks(puzzle)) return undefined;
  return {
    label: text.oneMore,
    event: { kind: "take-up", subject: { puzzle: withDiskCount(puzzle, disks + 1) } },
  };
}

function morePuzzles(text: ClearText): Offer {
  return { label: text.morePuzzles, event: { kind: "dialog", dialog: "puzzles" } };
}

/** The next level, or what there is in place of one. */
function onward(state: Derived, text: ClearText): Offer {
  const level = levelOf(state.game);
  if (!level) return oneMoreDisk(state, text) ?? morePuzzles(text);
  const puzzle = LEVELS[level];
  if (!puzzle) return morePuzzles(text);
  const label = chapterEndedBy(state.game) === undefined ? text.nextLevel : text.nextChapter;
  return { label, event: { kind: "take-up", subject: { puzzle } } };
}

function afterWaste(state: Derived, optimum: bigint, text: ClearText): Offers {
  const { game, solver } = state;
  const mistake = solver && reviewOf(game.timeline, solver).mistakeAfter(0n);
  const retry: Offer = { label: text.tryFor(optimum), event: { kind: "restart" } };
  const learn: Offer = { label: text.learn, event: { kind: "again", coached: true } };
  const review: Offer = { label: text.review, event: { kind: "review", move: mistake ?? game.cursor } };
  if (isInFirstChapter(game)) return [learn, retry, onward(state, text), review];
  return [retry, onward(state, text), game.puzzle.pegs === 3 ? learn : undefined, review];
}

/** The ways on from a clear, the best first. */
function waysOn(state: Derived, text: ClearText): Offers {
  const { game, minMoves, moveCount } = state;
  const again: Offer = { label: text.again, event: { kind: "restart" } };
  const alone: Offer = { label: text.alone, event: { kind: "again", coached: false } };
  const [next, larger] = [onward(state, text), oneMoreDisk(state, text)];
  if (isSecret(state)) return [larger ?? morePuzzles(text), again];
  if (isLesson(state)) return [alone, next];
  if (minMoves !== undefined && moveCount > minMoves) return afterWaste(state, minMoves, text);
  if (game.assisted) return [game.origin ? again : alone, next];
  return [next, again, levelOf(game) ? larger : undefined];
}

/** Two buttons, of which the first is the thing to do next, and some links. */
export function offersFor(
  state: Derived,
  invitation: Event | undefined,
  { clear, status }: Catalog,
): { buttons: Offer[]; links: Offer[] } {
  const daily = invitation && { label: status.newDaily, event: invitation };
  const ways = [daily, ...waysOn(state, clear)].filter((offer) => offer !== undefined);
  const back: Offer = { label: status.reviewedGame, event: { kind: "leave" } };
  return { buttons: ways.slice(0, 2), links: state.mode.kind === "second-try" ? [back] : ways.slice(2) };
}
