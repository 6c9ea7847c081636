import type { LinkFault } from "../../formats/link";
import { describe, type Sentences } from "../describe";
import type { NoticeText } from "../en/notices";
import { excerpt } from "../format";
import { settingFaults } from "./settingFaults";
import { format, moves } from "./shared";

const linkFaults: Sentences<LinkFault> = {
  ...settingFaults,
  "bad-level": ({ value, max }) => `没有第“${excerpt(value)}”关（level）。请使用 1 到 ${max}。`,
  "bad-day": ({ value }) => `“${excerpt(value)}”不是日期（daily）。请写成 2026-12-25 的形式。`,
  "bad-time": ({ value }) => `“${excerpt(value)}”不是用时（time）。请使用整数毫秒。`,
  "bad-run": ({ value, move }) => `无法回放：moves 的第 ${moves(move)}“${excerpt(value)}”不合规则。`,
};

export const notices: NoticeText = {
  troubles: {
    "bad-setting": ({ fault }) => describe(linkFaults, fault),
    "bad-move-number": ({ value, max }) => `没有第“${excerpt(value)}”步。请输入 0 到 ${format.number(max)}。`,
    corrupt: () => "有一份存档无法读取，已原样另行保管。",
    newer: () => "有一份存档来自更新的版本，已原样另行保管。",
    "cannot-save": () => "浏览器存储已满或被禁用，无法保存，但仍可继续玩。",
    "no-table": () => "无法生成距离表，提示和求解暂不可用。点“重来”可重试。",
    "no-language": () => "该语言未能加载。请联网后重新加载页面。",
  },
  remarks: {
    link: ({ link }) => `浏览器不允许复制。链接如下：${link}`,
    "link-copied": () => "链接已复制。",
    "best-unknown": () => "圆盘和柱子这么多时，从这个局面出发的最佳走法尚不可知。",
    "read-only": () => "这些步骤仅供观看，圆盘只随时间轴移动。",
    waiting: () => "正在等待距离表，你可以继续玩。",
    "caught-up": () => "这一局在另一个标签页里继续过，这是最新的局面。",
  },
  ideas: [
    "先把小盘挪开，给大盘让路。",
    "只有另外两个盘都在空闲柱上等着，3 号盘才能动。",
    "目标变了，空闲柱也变了。1 号和 2 号该在哪里等？",
    "4 号盘已经到位，不用管它。剩下的你已经会了。",
    "把三个盘挪开，移动 4 号盘，再把三个盘放回去。",
    "挪开四个，移动最大的，再放回四个。多高的塔都一样。",
    "从最大的圆盘想起：是什么挡住了它？",
    "已经到位的大盘不必再动。",
    "先让最大的圆盘到位，再是第二大的，依此类推。",
    "任何目标都从最大的圆盘摆起。",
    "有时让最大的圆盘走两步反而更快。",
    "给最大的圆盘腾出路，移动它，再摆其余的。",
    "圆盘只能去旁边的柱子，所以必须经过 B。",
    "最短的路会经过每一个局面。不要回头。",
    "圆盘只能向右走，从 C 绕回 A。",
    "要前进两根柱子就得走两步，其余圆盘也得让两次路。",
    "把几个圆盘停在一根柱子上，用另外三根移动其余的。",
    "该停几个圆盘？太少或太多都会多花步数。",
  ],
};
