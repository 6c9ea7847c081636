import type { SettingsText } from "../en/settings";

export const settings: SettingsText = {
  language: "语言",
  theme: "主题",
  themes: { system: "跟随系统", light: "浅色", dark: "深色" },
  show: "显示的信息",
  modes: { optimum: "最优步数", coach: "教练", none: "不显示" },
  modeDetails: {
    optimum: "显示解开谜题所需的最少步数。",
    coach: "同时显示计划和剩余步数，算作辅助。",
    none: "没有最优步数，也没有辅助：自己找规律。",
  },
  locked: "打开此标签页的链接要求隐藏最优步数。",
  shortcuts: "单键快捷键（1 到 6、H、R、?）",
};
