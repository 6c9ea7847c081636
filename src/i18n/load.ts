import type { Language } from "../game/settings";
import * as english from "./en";

/** The first screen's words in one language, filed by feature. */
export type Catalog = typeof english;

/** Built in, so that the page has words whatever fails to load. */
export const ENGLISH: Catalog = english;

export const CATALOGS: Record<Language, () => Promise<Catalog>> = {
  en: () => Promise.resolve(ENGLISH),
  ja: () => import("./ja"),
  zh: () => import("./zh"),
};
