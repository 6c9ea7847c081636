import { isTowerToTower, maxDisks } from "../../engine/puzzle";
import { levelOf, LEVELS } from "../../game/levels";
import type { ControlText } from "../../i18n/en/controls";
import type { Derived } from "../../state/derived";
import type { Event } from "../../state/events";
import { isSecret } from "../../state/queries";

export interface Offer {
  readonly label: string;
  readonly event: Event;
}

/** The ways on from a clear, the best first. */
function waysOn(state: Derived, text: ControlText["clear"]): Offer[] {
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
  if (game.assisted) return [again(text.alone), onward];
  return [onward, again(text.again), ...(next && larger ? [larger] : [])];
}

/** Two buttons, of which the first is the thing to do next, and some links. */
export function offersFor(
  state: Derived,
  invitation: Event | undefined,
  text: ControlText,
): { buttons: Offer[]; links: Offer[] } {
  const offers = waysOn(state, text.clear);
  if (state.mode.kind === "second-try")
    offers.splice(2, Infinity, { label: text.status.reviewedGame, event: { kind: "leave" } });
  if (invitation)
    offers.splice(0, 2, { label: text.status.newDaily, event: invitation }, ...offers.slice(0, 1));
  return { buttons: offers.slice(0, 2), links: offers.slice(2) };
}
