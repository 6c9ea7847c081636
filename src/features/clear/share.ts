import { range } from "../../engine/position";
import { MAX_LINKED_MOVES } from "../../formats/link";
import type { Score } from "../../game/game";
import { reviewOf } from "../../game/review";
import { MAX_STARS } from "../../game/stars";
import { moveAt, packMove } from "../../game/timeline";
import type { Catalog } from "../../i18n/load";
import { fullNameOf, withStreak } from "../../i18n/subject";
import { starsShown, type Derived } from "../../state/derived";
import type { Message } from "../../state/message";
import { isSecret } from "../../state/queries";
import { addressOf, copy } from "../../store/sharing";

/** The link replays the run. A daily's would spoil it, and a long one would break: those lead to the puzzle. */
function linkTo(state: Derived, { moves, time }: Score): string {
  const { game } = state;
  if (isSecret(state)) return addressOf(game, { show: "none" });
  if (game.daily || game.assisted || moves > MAX_LINKED_MOVES) return addressOf(game, {});
  const packed = range(Number(moves)).map((index) => packMove(moveAt(game.timeline, BigInt(index + 1))));
  return addressOf(game, { moves: packed.join(""), time });
}

const PICTURE_SQUARES = 10n;

/** The run as a row of squares: orange for a stretch with no waste. It tells no move, so it spoils nothing. */
function pictureOf({ game, solver }: Derived, { moves }: Score): string {
  const review = solver && reviewOf(game.timeline, solver);
  const squares = moves < PICTURE_SQUARES ? moves : PICTURE_SQUARES;
  const edge = (square: number): bigint => (moves * BigInt(square)) / squares;
  return range(Number(squares))
    .map((square) => (review?.costBetween(edge(square), edge(square + 1)) === 0n ? "🟧" : "⬜"))
    .join("");
}

/** Through the share sheet, or else the clipboard. Resolves to what the player should be told, if anything. */
export async function share(
  state: Derived,
  score: Score,
  streak: number,
  text: Catalog,
): Promise<Message | undefined> {
  const stars = starsShown(state);
  const rating = !stars ? "" : `${"★".repeat(stars).padEnd(MAX_STARS, "☆")} `;
  const name = withStreak(fullNameOf(state.game, text.names), streak, text.names);
  const result = text.clear.shared(name, rating, score, state.game.assisted);
  const words = state.game.daily && stars ? `${result}\n${pictureOf(state, score)}` : result;
  const url = linkTo(state, score);
  try {
    await navigator.share({ text: words, url });
    return undefined;
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    return dismissed ? undefined : copy(url, words);
  }
}
