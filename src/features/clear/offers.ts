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

/** What to do after a clear: two buttons, of which the first is the thing to do next, and some links. */
export function offersFor(state: Derived, text: ControlText["clear"]): { buttons: Offer[]; links: Offer[] } {
  const { game, minMoves, moveCount } = state;
  const { puzzle } = game;
  const disks = puzzle.start.length;
  const again = (label: string): Offer => ({ label, event: { kind: "restart" } });
  const elsewhere: Offer = { label: text.morePuzzles, event: { kind: "dialog", dialog: "puzzles" } };
  const larger: Offer | undefined =
    isTowerToTower(puzzle) && disks < maxDisks(puzzle)
      ? { label: text.oneMore, event: { kind: "set-disks", typed: String(disks + 1) } }
      : undefined;
  if (isSecret(state)) return { buttons: [larger ?? elsewhere, again(text.again)], links: [] };

  const next = LEVELS[levelOf(game) ?? LEVELS.length];
  const onward: Offer = next
    ? { label: text.nextLevel, event: { kind: "take-up", subject: { puzzle: next } } }
    : (larger ?? elsewhere);
  if (minMoves === undefined || moveCount <= minMoves)
    return game.assisted
      ? { buttons: [again(game.origin ? text.again : text.alone), onward], links: [] }
      : { buttons: [onward, again(text.again)], links: next && larger ? [larger] : [] };

  const learn: Offer[] = puzzle.pegs === 3 ? [{ label: text.learn, event: { kind: "learn" } }] : [];
  return {
    buttons: [again(text.tryFor(minMoves)), onward],
    links: [...learn, { label: text.review, event: { kind: "panel", panel: "moves" } }],
  };
}
