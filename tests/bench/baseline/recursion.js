import { writeSync } from "node:fs";

const disks = Number(process.argv[2]);
let text = `${2 ** disks - 1}\n`;

function move(count, from, to, via) {
  if (count === 0) return;
  move(count - 1, from, via, to);
  text += `${from} ${to}\n`;
  if (text.length >= 65536) {
    writeSync(1, text);
    text = "";
  }
  move(count - 1, via, to, from);
}

move(disks, 1, 3, 2);
writeSync(1, text);
