import { MAX_DISKS } from "../../engine/puzzle";
import { pegLetter } from "../../formats/notation";
import type { SettingFault } from "../../formats/puzzle";
import type { Sentences } from "../describe";
import { excerpt } from "../format";
import { list } from "../phrases";

const ENDPOINTS = { from: "起点（from）", to: "目标（to）" };

export const settingFaults: Sentences<SettingFault> = {
  "bad-choice": ({ name, value, choices }) =>
    `${name} 不能是“${excerpt(value)}”。请使用 ${list("zh", choices, "disjunction")}。`,
  "bad-disks": ({ value, max }) => `圆盘数（disks）不能是“${excerpt(value)}”。请使用 1 到 ${max} 的整数。`,
  "too-many-disks": ({ value, max, pegs }) =>
    `${pegs} 根柱子时圆盘数只能是 1 到 ${max}，不能是 ${excerpt(value)}：其他规则和打乱的局面需要一张包含所有局面的表。经典规则的整塔最多可有 ${MAX_DISKS} 个。`,
  "bad-letter": ({ name, value, letter, pegs }) =>
    `${ENDPOINTS[name]}“${excerpt(value)}”中的“${excerpt(letter)}”不是柱名。请使用 A 到 ${pegLetter(pegs - 1)}。`,
  "bad-stacks": ({ name, value }) =>
    `${ENDPOINTS[name]}“${excerpt(value)}”不是有效局面。请像 [[3,2],[],[1]] 这样，按柱子自下而上、从大到小列出圆盘，每个只写一次。`,
  "stack-count": ({ name, value, stacks, pegs }) =>
    `${ENDPOINTS[name]}“${excerpt(value)}”有 ${stacks} 摞，但柱子有 ${pegs} 根。`,
  "bad-length": ({ name, value, length, disks }) =>
    `${ENDPOINTS[name]}“${excerpt(value)}”放了 ${length} 个圆盘，而不是 ${disks} 个。请为每个圆盘指定柱子，或只写一个字母表示整座塔。`,
};
