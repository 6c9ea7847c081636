import { create } from "zustand";
import { game as english } from "../i18n/en/game";
import type { Catalog } from "../i18n/load";

/** English is built in, so that the board has words whatever fails to load. */
export const useCatalog = create<Partial<Catalog>>(() => ({ game: english }));

/** Parts other than `game` arrive with the controls, and before anything that reads them is drawn. */
export function useText<Part extends keyof Catalog>(part: Part): Catalog[Part] {
  const text: Catalog[Part] | undefined = useCatalog((catalog) => catalog[part]);
  if (!text) throw new Error(`The "${part}" catalog is not loaded`);
  return text;
}
