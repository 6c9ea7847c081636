import type { Language } from "../game/settings";
import type { CheckText } from "./en/check";
import type { GameText } from "./en/game";
import type { PanelText } from "./en/panels";

/** The page's words come in parts, so that a first move downloads only what it needs. */
export interface Catalog {
  game: GameText;
  panels: PanelText;
  check: CheckText;
}

/** Each part's module exports it under its own name. */
type Loaders = { [Part in keyof Catalog]: () => Promise<Pick<Catalog, Part>> };

export const CATALOG_LOADERS: Record<Language, Loaders> = {
  en: {
    game: () => import("./en/game"),
    panels: () => import("./en/panels"),
    check: () => import("./en/check"),
  },
  ja: {
    game: () => import("./ja/game"),
    panels: () => import("./ja/panels"),
    check: () => import("./ja/check"),
  },
  zh: {
    game: () => import("./zh/game"),
    panels: () => import("./zh/panels"),
    check: () => import("./zh/check"),
  },
};
