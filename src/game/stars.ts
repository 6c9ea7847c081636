export const MAX_STARS = 3;

/** For an unaided clear: three at the optimum, two within a third more, and one for any other. */
export function starsFor(moves: bigint, optimum: bigint): number {
  if (moves <= optimum) return MAX_STARS;
  return moves * 3n <= optimum * 4n ? 2 : 1;
}
