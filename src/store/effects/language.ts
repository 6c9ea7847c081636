import { matchLanguage, type Language } from "../../game/settings";
import { LOCALES } from "../../i18n/format";
import { FIRST_WORDS, WHOLE_CATALOGS, type Catalog } from "../../i18n/load";
import type { State } from "../../state/state";
import { follow } from "../follow";
import { dispatch, getState } from "../store";
import { useCatalog } from "../text";

export function languageOf({ settings }: State): Language {
  return settings.lang ?? matchLanguage(navigator.languages);
}

function show(language: Language, catalog: Pick<Catalog, "game">): void {
  useCatalog.setState({ ...catalog });
  document.documentElement.lang = LOCALES[language];
  document.title = catalog.game.title;
}

/** A failure is told later, when the whole catalog fails too. */
export async function loadFirstWords(): Promise<void> {
  const language = languageOf(getState());
  const words = await FIRST_WORDS[language]?.().catch(() => undefined);
  if (words) show(language, words);
}

/** Whether it loaded. An answer that the player has since chosen against is dropped. */
async function switchTo(language: Language): Promise<boolean> {
  const catalog = await WHOLE_CATALOGS[language]().catch(() => undefined);
  if (language !== languageOf(getState())) return true;
  if (catalog) show(language, catalog);
  else dispatch({ kind: "notice", message: { kind: "no-language" } });
  return catalog !== undefined;
}

/** Resolves once the page has a whole catalog: the wanted one, or else English. */
export async function followLanguage(): Promise<void> {
  if (!(await switchTo(languageOf(getState())))) show("en", await WHOLE_CATALOGS.en());
  follow(languageOf, (language, before) => {
    if (before) void switchTo(language);
  });
}
