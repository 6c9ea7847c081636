/** Pegs count from 0 on the left. */
export type Peg = number;
/** Disks count from 1, the smallest. */
export type Disk = number;
/** The peg of each disk, smallest first, so an illegal stack cannot be written down. */
export type Position = readonly Peg[];

export interface Move {
  readonly from: Peg;
  readonly to: Peg;
}

export interface DiskMove extends Move {
  readonly disk: Disk;
}

/** An item that must exist: a missing one is a bug, so it throws. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function tower(disks: number, peg: Peg): Position {
  return new Array<Peg>(disks).fill(peg);
}

export function randomPosition(disks: number, pegs: number, random = Math.random): Position {
  return range(disks).map(() => Math.floor(random() * pegs));
}

/** The peg that holds every disk, if one does. */
export function towerPeg(position: Position): Peg | undefined {
  return position.every((peg) => peg === position[0]) ? position[0] : undefined;
}

export function topDisk(position: Position, peg: Peg): Disk | undefined {
  const index = position.indexOf(peg);
  return index < 0 ? undefined : index + 1;
}

/** Each peg's disks, from the bottom up. */
export function stacks(position: Position, pegs: number): Disk[][] {
  const result = range(pegs).map((): Disk[] => []);
  for (let disk = position.length; disk > 0; disk--) at(result, at(position, disk - 1)).push(disk);
  return result;
}

export function samePosition(a: Position, b: Position): boolean {
  return a.length === b.length && a.every((peg, index) => peg === b[index]);
}

/** The largest disk that is not on the same peg in both, or 0. */
export function largestDiffering(a: Position, b: Position): Disk {
  return a.findLastIndex((peg, index) => peg !== b[index]) + 1;
}

/** Names the disk of a legal move. */
export function withDisk(position: Position, { from, to }: Move): DiskMove {
  return { disk: position.indexOf(from) + 1, from, to };
}

/** The position after a legal move. */
export function applyMove(position: Position, { from, to }: Move): Position {
  return position.with(position.indexOf(from), to);
}

/** With three pegs, the one that is neither `a` nor `b`. */
export function thirdPeg(a: Peg, b: Peg): Peg {
  return 3 - a - b;
}
