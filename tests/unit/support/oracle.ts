// A plain breadth-first search that shares no code with the engine.

export function allPositions(pegs, disks) {
  if (disks === 0) return [[]];
  return allPositions(pegs, disks - 1).flatMap((rest) =>
    Array.from({ length: pegs }, (_, peg) => [peg, ...rest]),
  );
}

export function successors({ pegs, rules }, position) {
  const result = [];
  position.forEach((from, index) => {
    const smaller = position.slice(0, index);
    for (let to = 0; to < pegs; to++) {
      if (to === from || smaller.includes(from) || smaller.includes(to)) continue;
      if (rules === "adjacent" && to !== from - 1 && to !== from + 1) continue;
      if (rules === "cyclic" && to !== (from === pegs - 1 ? 0 : from + 1)) continue;
      result.push({ move: { disk: index + 1, from, to }, position: position.with(index, to) });
    }
  });
  return result;
}

/** The distance from `start` to every position, keyed by `position.join("")`. */
export function distancesFrom(layout, start) {
  const distances = new Map([[start.join(""), 0]]);
  const queue = [start];
  for (const current of queue) {
    for (const { position } of successors(layout, current)) {
      if (distances.has(position.join(""))) continue;
      distances.set(position.join(""), distances.get(current.join("")) + 1);
      queue.push(position);
    }
  }
  return distances;
}

export const searchDistance = (layout, start, goal) => distancesFrom(layout, start).get(goal.join(""));

/** The moves of the textbook recursion. */
export function textbook(disks, from = 0, to = 2, via = 1) {
  if (disks === 0) return [];
  return [
    ...textbook(disks - 1, from, via, to),
    { disk: disks, from, to },
    ...textbook(disks - 1, via, to, from),
  ];
}
