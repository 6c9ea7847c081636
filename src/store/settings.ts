import { makeSavedSettings, parseSavedSettings } from "../formats/savedSettings";
import { DEFAULT_SETTINGS, type Language, type Settings, type Show } from "../game/settings";
import { closeList, restart, tellsSecret } from "./games";
import { setGame } from "./setGame";
import { getState, setState } from "./state";
import { readStored, updateStored } from "./storage";
import { loadText } from "./text";

const SETTINGS_KEY = "hanoi:settings";

export function loadSettings(): Settings {
  return readStored(SETTINGS_KEY, parseSavedSettings).value ?? DEFAULT_SETTINGS;
}

/** The player's own choice is saved, and takes the place of the link's. */
export function changeSettings(change: Partial<Settings>): void {
  setState(({ settings, linkSettings }) => ({
    settings: { ...settings, ...change },
    linkSettings: Object.fromEntries(Object.entries(linkSettings).filter(([name]) => !(name in change))),
  }));
  updateStored(SETTINGS_KEY, parseSavedSettings, (saved = DEFAULT_SETTINGS) =>
    makeSavedSettings({ ...saved, ...change }),
  );
}

export function changeShow(show: Show): void {
  changeSettings({ show });
  if (show === "none") {
    closeList();
    setState(({ panel }) => ({ panel: panel === "check" ? undefined : panel, retry: undefined }));
  }
  // The old message may tell what is now a secret.
  const { game } = getState();
  if (tellsSecret(game)) restart();
  else setGame(game, { kind: "jumped", cursor: game.cursor });
}

/** Rejects, and changes nothing, when the language cannot be downloaded. */
export async function changeLanguage(lang: Language): Promise<void> {
  await loadText(lang);
  changeSettings({ lang });
}
