import { MAX_BACKUP_MB } from "../../formats/backup";
import type { BackupText } from "../en/backup";
import { format } from "./shared";

const { number } = format;

export const backup: BackupText = {
  save: "保存备份",
  load: "载入备份",
  loaded: (runs, games) =>
    runs + games === 0
      ? "备份里没有新的成绩或未完成的对局。"
      : `已添加 ${number(runs)} 条成绩和 ${number(games)} 局未完成的游戏。`,
  program: {
    taken: "其中的程序已载入“代码”。",
    left: "这里的程序保持不变。要使用备份里的程序，请清空编辑器后再载入一次。",
  },
  unstored: "浏览器存储已满或被禁用，备份的一部分在关闭本页后会丢失。",
  faults: {
    "not-a-backup": "这不是汉诺塔的备份文件。没有做任何更改。",
    "not-unicode":
      "备份是 UTF-8 文本，而这个文件不是。如果它被编辑器重新保存过，请载入原文件。没有做任何更改。",
    corrupt: "备份已损坏或不完整。没有做任何更改。",
    newer: "备份来自更新的版本。没有做任何更改。",
    "too-large": `文件超过 ${MAX_BACKUP_MB} MB，不可能是备份。没有做任何更改。`,
    unreadable: "无法打开该文件。没有做任何更改。",
  },
};
