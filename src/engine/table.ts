import { applyMove, at, range, type DiskMove, type Position } from "./position";
import type { Layout } from "./puzzle";
import { legalMoves } from "./rules";
import { listedPath, type ExactSolver } from "./solver";

/** What a distance table depends on. The start is not part of it. */
export interface TableSpec extends Layout {
  readonly goal: Position;
}

export function specKey({ pegs, rules, goal }: TableSpec): string {
  return [pegs, rules, goal].join();
}

/** A position's place in the table: its pegs as the digits of a number, smallest disk lowest. */
export function tableIndex(position: Position, pegs: number): number {
  return position.reduceRight((index, peg) => index * pegs + peg, 0);
}

export function positionAtIndex(index: number, pegs: number, disks: number): Position {
  return range(disks).map((place) => Math.floor(index / pegs ** place) % pegs);
}

/** Answers from a table that `buildTable` made for the same spec. */
export function tableSolver(spec: TableSpec, table: Uint16Array): ExactSolver {
  const distance = (position: Position): number => at(table, tableIndex(position, spec.pegs));

  function movesFrom(start: Position): DiskMove[] {
    const moves: DiskMove[] = [];
    for (let position = start, left = distance(start); left > 0; left--) {
      const closer = legalMoves(spec, position).filter((move) => distance(applyMove(position, move)) < left);
      const move = at(closer, 0);
      position = applyMove(position, move);
      moves.push(move);
    }
    return moves;
  }

  return { pathFrom: (start) => listedPath(start, distance(start), () => movesFrom(start)) };
}
