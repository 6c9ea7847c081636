// A plain queue search from the goal, which decodes each position by division.
const [pegs, disks] = process.argv.slice(2).map(Number);
const size = pegs ** disks;
const weights = Int32Array.from({ length: disks }, (_, disk) => pegs ** disk);
const distances = new Int16Array(size).fill(-1);
const queue = new Int32Array(size);
const tops = new Int32Array(pegs);

function search() {
  queue[0] = size - 1;
  distances[size - 1] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    const index = queue[head];
    for (let peg = 0; peg < pegs; peg++) tops[peg] = disks;
    for (let disk = 0, rest = index; disk < disks; disk++, rest = (rest / pegs) | 0) {
      if (tops[rest % pegs] === disks) tops[rest % pegs] = disk;
    }
    for (let from = 0; from < pegs; from++) {
      for (let to = 0; to < pegs; to++) {
        if (tops[from] >= tops[to]) continue;
        const next = index + (to - from) * weights[tops[from]];
        if (distances[next] >= 0) continue;
        distances[next] = distances[index] + 1;
        queue[tail++] = next;
      }
    }
  }
}

search();
console.log(distances[0]);
