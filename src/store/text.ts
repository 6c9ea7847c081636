import { create } from "zustand";
import { ENGLISH, type Catalog } from "../i18n/load";

export const useCatalog = create(() => ENGLISH);

export function useText<Feature extends keyof Catalog>(feature: Feature): Catalog[Feature] {
  return useCatalog((catalog) => catalog[feature]);
}
