import { isTowerToTower, maxDisks } from "../../engine/puzzle";
import { levelOf, LEVELS } from "../../game/levels";
import type { Catalog } from "../../i18n/load";
import type { Derived } from "../../state/derived";
import type { Event, Offer } from "../../state/events";
import { isSecret } from "../../state/queries";

/** The ways on from a clear, the best first. */
function waysOn(state: Derived, text: Catalog["clear"]): Offer[] {
  const { game, minMoves, moveCount } = state;
  const { puzzle } = game;
  const disks = puzzle.start.length;
  const again = (label: string): Offer => ({ label, event: { kind: "restart" } });
  const elsewhere: Offer = { label: text.morePuzzles, event: { kind: "dialog", dialog: "puzzles" } };
  const larger: Offer | undefined =
    isTowerToTower(puzzle) && disks < maxDisks(puzzle)
      ? { label: text.oneMore, event: { kind: "set-disks", typed: String(disks + 1) } }
      : undefined;
  if (isSecret(state)) return [larger ?? elsewhere, again(text.again)];

  const next = LEVELS[levelOf(game) ?? LEVELS.length];
  const onward: Offer = next
    ? { label: text.nextLevel, event: { kind: "take-up", subject: { puzzle: next } } }
    : (larger ?? elsewhere);
  if (minMoves !== undefined && moveCount > minMoves) {
    const learn: Offer[] = puzzle.pegs === 3 ? [{ label: text.learn, event: { kind: "learn" } }] : [];
    return [
      again(text.tryFor(minMoves)),
      onward,
      ...learn,
      { label: text.review, event: { kind: "panel", panel: "moves" } },
    ];
  }
  if (game.assisted) return [again(game.origin ? text.again : text.alone), onward];
  return [onward, again(text.again), ...(next && larger ? [larger] : [])];
}

/** Two buttons, of which the first is the thing to do next, and some links. */
export function offersFor(
  state: Derived,
  invitation: Event | undefined,
  text: Catalog,
): { buttons: Offer[]; links: Offer[] } {
  const ways = waysOn(state, text.clear);
  const back: Offer = { label: text.status.reviewedGame, event: { kind: "leave" } };
  return {
    buttons: (invitation ? [{ label: text.status.newDaily, event: invitation }, ...ways] : ways).slice(0, 2),
    links: state.mode.kind === "second-try" ? [back] : ways.slice(2),
  };
}
