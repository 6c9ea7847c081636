import type { Language } from "../game/settings";
import * as en from "./en/parts";
import * as ja from "./ja/parts";
import * as zh from "./zh/parts";

export type PartTexts = typeof en;

/** The words of the panels and the dialogs, which load with the first of them and not with the first screen. */
export const PART_TEXTS: Record<Language, PartTexts> = { en, ja, zh };
