import type { MakerText } from "../en/maker";
import { moves } from "./shared";

export const maker: MakerText = {
  pegs: "柱子数",
  disks: "圆盘数",
  rule: "规则",
  rules: {
    classic: "圆盘可以移到任何一根柱子。",
    adjacent: "圆盘只能移到旁边的柱子。",
    cyclic: "圆盘只能右移一根柱子，最右边的回到 A。",
  },
  endpoints: { from: "起点", to: "目标" },
  typed: { from: "起点局面", to: "目标局面" },
  notation: "从最小的圆盘起，每个圆盘写一个柱名；整座塔只写一个",
  pegOf: (disk) => `${disk} 号盘所在的柱子`,
  random: "随机",
  optimum: (count) => `最优：${moves(count)}`,
  bestKnown: (count) => `已知最优：${moves(count)}`,
  useMost: (disks) => `改用 ${disks} 个圆盘`,
  play: "开始",
};
