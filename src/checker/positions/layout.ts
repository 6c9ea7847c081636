import type { Position } from "../../engine/position";
import type { Stack } from "./stacks";

export type LayoutReader = (line: string) => Position | undefined;

const [SPACE, COMMA, ZERO, NINE] = [0x20, 0x2c, 0x30, 0x39];
const NOWHERE = -1;

const dividersOf = (text: string): string => text.replace(/[\d ,]/g, "");

/**
 * Reads lines that are laid out like this one. No two positions are alike, and there may be millions, so it goes
 * by character codes. Every character but a digit, a space or a comma ends a slot, and some slots are pegs.
 */
export function layoutReader(model: string, stacks: readonly Stack[], disks: number): LayoutReader {
  const frame = Uint16Array.from(dividersOf(model).split(""), (divider) => divider.charCodeAt(0));
  const pegOfSlot = new Int8Array(frame.length + 1).fill(NOWHERE);
  stacks.forEach(({ inside }, peg) => (pegOfSlot[dividersOf(model.slice(0, inside)).length] = peg));
  const blank = new Array<number>(disks).fill(NOWHERE);
  return (line) => {
    const position = blank.slice();
    let slot = 0;
    let disk = 0;
    let found = 0;
    for (let index = 0; index <= line.length; index++) {
      const code = index < line.length ? line.charCodeAt(index) : SPACE;
      if (code >= ZERO && code <= NINE) {
        disk = disk * 10 + code - ZERO;
        continue;
      }
      const peg = pegOfSlot[slot] ?? NOWHERE;
      if (disk > 0 && peg !== NOWHERE) {
        if (position[disk - 1] !== NOWHERE) return undefined;
        position[disk - 1] = peg;
        found++;
      }
      disk = 0;
      if (code === SPACE || code === COMMA) continue;
      if (code !== frame[slot]) return undefined;
      slot++;
    }
    return found === disks && slot === frame.length ? position : undefined;
  };
}
