export const settings = {
  language: "Language",
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  show: "What the game tells you",
  modes: { optimum: "Optimum", coach: "Coach", none: "Nothing" },
  modeDetails: {
    optimum: "The fewest moves that solve the puzzle.",
    coach: "Also the plan and the moves that remain. Counts as help.",
    none: "No optimum and no help: find the pattern yourself.",
  },
  locked: "The link that opened this tab keeps the optimum secret.",
  shortcuts: "Single-key shortcuts (1 to 6, H, R, ?)",
};

export type SettingsText = typeof settings;
