import type { Language } from "../game/settings";
import { code as en, type CodeText } from "./en/code";
import { code as ja } from "./ja/code";
import type { Catalog } from "./load";
import { withParts, type FullCatalog } from "./parts";
import { code as zh } from "./zh/code";

/** Code has many words, so they load with its panel alone. */
const CODE_TEXTS: Record<Language, CodeText> = { en, ja, zh };

export interface CodeCatalog extends FullCatalog {
  readonly code: CodeText;
}

export const withCode = (catalog: Catalog): CodeCatalog => ({
  ...withParts(catalog),
  code: CODE_TEXTS[catalog.format.language],
});
