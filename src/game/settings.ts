export const LANGUAGES = ["en", "ja", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** How much the page tells: the optimum, the moves that remain too, or nothing that gives it away. */
export const SHOW_MODES = ["optimum", "coach", "none"] as const;
export type ShowMode = (typeof SHOW_MODES)[number];

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const PANELS = ["moves", "recursion", "map", "code", "check"] as const;
export type Panel = (typeof PANELS)[number];

/** Such a panel judges moves against a puzzle, so a link can set it a task, and it tells the optimum. */
export function isJudge(panel: Panel | undefined): boolean {
  return panel === "code" || panel === "check";
}

export interface Settings {
  /** Without one, the browser's language is used. */
  readonly lang?: Language;
  readonly show: ShowMode;
  readonly theme: Theme;
  readonly shortcuts: boolean;
  readonly sound: boolean;
  /** A step of the speed slider. */
  readonly speed: number;
}

export const DEFAULT_SETTINGS: Settings = {
  show: "optimum",
  theme: "system",
  shortcuts: true,
  sound: true,
  speed: 2,
};

/** The first of the user's locales, such as `ja-JP` or `zh_CN.UTF-8`, that has a catalog. */
export function matchLanguage(locales: readonly string[]): Language {
  const matches = locales.flatMap((locale) =>
    LANGUAGES.filter((language) => locale.toLowerCase().split(/[-_.]/)[0] === language),
  );
  return matches[0] ?? "en";
}
