import type { Disk } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { BoardText } from "../en/board";

const stack = (disks: readonly Disk[]): string =>
  disks.length === 0 ? "空" : `${disks.length > 1 ? "下から" : ""}円盤${disks.join("、")}`;

export const board: BoardText = {
  label: "盤面",
  pegs: "柱",
  byKeys: {
    arrows: "矢印キーで柱を選び、Enterで持ち上げたり置いたりします。",
    digits: "柱の番号のキーも使えます。",
    hint: "Hでヒント。",
  },
  goal: "ゴール",
  peg: (peg, disks) => `柱${pegLetter(peg)}：${stack(disks)}。`,
  goalPeg: "ここがゴールです。",
  goalStack: (disks) => `ゴールでは${stack(disks)}。`,
  holding: (disk) => `円盤${disk}を持っています。`,
  role: (name) => `この呼び出しの${name}です。`,
  roles: { from: "移動元", to: "移動先", via: "作業用" },
};
