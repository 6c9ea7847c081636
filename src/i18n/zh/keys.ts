import type { KeysText } from "../en/keys";

export const keys: KeysText = {
  rows: {
    peg: { keys: ["1–6"], action: "从该柱拿起，或放到该柱" },
    arrows: { keys: ["←", "→"], action: "在柱子之间切换" },
    choose: { keys: ["Enter", "空格"], action: "在所选柱子拿起或放下" },
    cancel: { keys: ["Esc"], action: "放回圆盘" },
    undo: { keys: ["Ctrl/⌘ Z"], action: "撤销" },
    redo: { keys: ["Ctrl/⌘ Shift Z", "Ctrl/⌘ Y"], action: "重做" },
    hint: { keys: ["H"], action: "提示" },
    restart: { keys: ["R"], action: "重来" },
    clicker: { keys: ["PageDown", "PageUp"], action: "在“递归”中前进或后退一步" },
    list: { keys: ["?"], action: "本列表" },
  },
  on: "单键快捷键可以在设置中关闭。",
  off: "单键快捷键已在设置中关闭。",
};
