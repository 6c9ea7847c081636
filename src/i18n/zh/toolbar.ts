import type { ToolbarText } from "../en/toolbar";

export const toolbar: ToolbarText = {
  disks: "圆盘",
  unit: () => "个盘",
  levels: "关卡",
  today: (name, done) => `${name}：${done ? "已完成" : "有新谜题"}`,
  fewer: "减少圆盘",
  more: "增加圆盘",
  undo: "撤销",
  redo: "重做",
  restart: "重来",
  hint: "提示",
  solve: "求解",
  pause: "暂停",
  explore: "探索",
  menu: "菜单",
  copyLink: "复制链接",
  sound: "声音",
  puzzles: (playing) => `谜题：${playing}`,
};
