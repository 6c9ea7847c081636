import type { Language } from "../game/settings";
import type * as English from "./en";

/** The page's words, in parts. Only `game` is needed for a first move. */
export type Catalog = typeof English;

export const FIRST_WORDS: Partial<Record<Language, () => Promise<Pick<Catalog, "game">>>> = {
  ja: () => import("./ja/game"),
  zh: () => import("./zh/game"),
};

export const WHOLE_CATALOGS: Record<Language, () => Promise<Catalog>> = {
  en: () => import("./en"),
  ja: () => import("./ja"),
  zh: () => import("./zh"),
};
