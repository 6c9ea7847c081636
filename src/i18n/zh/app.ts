import type { AppText } from "../en/app";

export const app: AppText = {
  title: "汉诺塔",
  name: "汉诺塔",
  close: "关闭",
  loading: "加载中…",
  update: { ready: "有新版本可用。", install: "更新", later: "稍后" },
  panels: { moves: "步骤", recursion: "递归", map: "地图", code: "代码", check: "检查" },
  dialogs: { puzzles: "谜题", maker: "自己出题", records: "纪录", settings: "设置", keys: "快捷键" },
  failure: {
    loading: "这部分未能加载，游戏可能已经更新。",
    offline: "你处于离线状态，这部分未能加载。",
    drawing: "页面显示出了问题，你的进度已保存。",
    reload: "重新加载",
  },
  show: "显示（算作辅助）",
  table: { building: "正在生成距离表…", failed: "无法生成距离表。" },
};
