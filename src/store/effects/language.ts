import { matchLanguage, type Language } from "../../game/settings";
import { LOCALES } from "../../i18n/format";
import { CATALOGS } from "../../i18n/load";
import type { State } from "../../state/state";
import { dispatch, getState, useStore } from "../store";
import { useCatalog } from "../text";

export function languageOf({ settings }: State): Language {
  return settings.lang ?? matchLanguage(navigator.languages);
}

async function switchTo(language: Language): Promise<void> {
  const catalog = await CATALOGS[language]().catch(() => undefined);
  const stillWanted = language === languageOf(getState());
  if (!stillWanted) return;
  if (!catalog) {
    dispatch({ kind: "notice", message: { kind: "no-language" } });
    return;
  }
  useCatalog.setState(catalog, true);
  document.documentElement.lang = LOCALES[language];
  document.title = catalog.app.title;
}

/** Resolves once the first language has loaded, or has failed to. */
export function followLanguage(): Promise<void> {
  useStore.subscribe(languageOf, (language) => void switchTo(language));
  return switchTo(languageOf(getState()));
}
