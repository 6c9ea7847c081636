import { PART_TEXTS, type PartTexts } from "../i18n/parts";
import { useCatalog } from "./text";

/** As `useText`, for a panel or a dialog. */
export function usePartText<Feature extends keyof PartTexts>(feature: Feature): PartTexts[Feature] {
  return useCatalog(({ format }) => PART_TEXTS[format.language][feature]);
}
