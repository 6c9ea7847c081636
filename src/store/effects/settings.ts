import { makeSavedSettings, parseSavedSettings } from "../../formats/savedSettings";
import { DEFAULT_SETTINGS, type Settings } from "../../game/settings";
import { readStored, updateStored } from "../storage";
import { useStore } from "../store";

const SETTINGS_KEY = "hanoi:settings";

export function loadSettings(): Settings {
  return readStored(SETTINGS_KEY, parseSavedSettings) ?? DEFAULT_SETTINGS;
}

/** Saves only what the player changes, so that neither a link's settings nor another tab's are touched. */
export function followSettings(): void {
  useStore.subscribe(({ settings }, { settings: before }) => {
    if (settings === before) return;
    const old = new Map(Object.entries(before));
    const change = Object.fromEntries(
      Object.entries(settings).filter(([name, value]) => value !== old.get(name)),
    );
    updateStored(SETTINGS_KEY, parseSavedSettings, (saved = DEFAULT_SETTINGS) =>
      makeSavedSettings({ ...saved, ...change }),
    );
  });
  useStore.subscribe(
    (state) => state.settings.theme,
    (theme) => (document.documentElement.dataset.theme = theme),
    { fireImmediately: true },
  );
}
