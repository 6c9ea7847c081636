import type { Disk } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { BoardText } from "../en/board";

const stack = (disks: readonly Disk[]): string =>
  disks.length === 0 ? "空" : `${disks.length > 1 ? "从下往上是 " : ""}${disks.join("、")} 号圆盘`;

export const board: BoardText = {
  label: "盘面",
  pegs: "柱子",
  byKeys: {
    arrows: "用方向键选柱子，按 Enter 拿起或放下。",
    digits: "也可以按柱子的编号。",
    hint: "按 H 看提示。",
  },
  goal: "目标",
  peg: (peg, disks) => `${pegLetter(peg)} 柱：${stack(disks)}。`,
  goalPeg: "这是目标柱。",
  goalStack: (disks) => `目标：${stack(disks)}。`,
  holding: (disk) => `已拿起 ${disk} 号圆盘。`,
  role: (name) => `它是这次调用的${name}柱。`,
  roles: { from: "起始", to: "目的", via: "辅助" },
};
