import { create } from "zustand";
import { matchLanguage, type Language, type Settings } from "../game/settings";
import { LOCALES } from "../i18n/format";
import { CATALOG_LOADERS, type Catalog } from "../i18n/load";

export type CatalogPart = keyof Catalog;

const useCatalog = create<Partial<Catalog>>(() => ({}));
const wanted = new Set<CatalogPart>();
let latestRequest = 0;

export function languageOf(settings: Settings): Language {
  return settings.lang ?? matchLanguage(navigator.languages);
}

/** Loads these parts, and all that are in use, in one language. The page changes once, when all are there. */
export async function loadText(language: Language, parts: readonly CatalogPart[] = []): Promise<void> {
  const request = ++latestRequest;
  const needed = [...new Set([...wanted, ...parts])];
  const loaded = await Promise.all(needed.map((part) => CATALOG_LOADERS[language][part]()));
  for (const part of needed) wanted.add(part);
  for (const module of loaded) {
    // An overtaken request still fills in what nothing else has loaded.
    useCatalog.setState((catalog) => (request === latestRequest ? { ...module } : { ...module, ...catalog }));
  }
  if (request !== latestRequest) return;
  document.documentElement.lang = LOCALES[language];
  document.title = useCatalog.getState().game?.title ?? document.title;
}

/** A part of the catalog that `loadText` has loaded. */
export function useText<Part extends CatalogPart>(part: Part): Catalog[Part] {
  const text: Catalog[Part] | undefined = useCatalog((catalog) => catalog[part]);
  if (!text) throw new Error(`The "${part}" catalog is not loaded`);
  return text;
}
