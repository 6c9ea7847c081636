import type { Language } from "../game/settings";
import { code as en, type CodeText } from "./en/code";
import { code as ja } from "./ja/code";
import type { Catalog } from "./load";
import { PART_TEXTS, type PartTexts } from "./parts";
import { code as zh } from "./zh/code";

/** Code has many words, so they load with its panel alone. */
const CODE_TEXTS: Record<Language, CodeText> = { en, ja, zh };

export interface CodeCatalog extends Catalog, PartTexts {
  readonly code: CodeText;
}

export const withCode = (catalog: Catalog): CodeCatalog => ({
  ...catalog,
  ...PART_TEXTS[catalog.format.language],
  code: CODE_TEXTS[catalog.format.language],
});
