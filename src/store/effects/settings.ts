import { shallow } from "zustand/shallow";
import { makeSavedSettings, parseSavedSettings } from "../../formats/savedSettings";
import { DEFAULT_SETTINGS, type Settings } from "../../game/settings";
import { keeper } from "../keeper";
import { dispatch, useStore } from "../store";

const stored = keeper("hanoi:settings", parseSavedSettings, makeSavedSettings);

export function loadSettings(): Settings {
  return stored.read() ?? DEFAULT_SETTINGS;
}

export function followSettings(): void {
  useStore.subscribe(
    (state) => state.ownSettings,
    (settings) => {
      if (stored.isUnsaved() || !shallow(settings, loadSettings())) stored.write(settings);
    },
  );
  stored.listen(() => dispatch({ kind: "found-settings", settings: loadSettings() }));
  useStore.subscribe(
    (state) => state.settings.theme,
    (theme) => (document.documentElement.dataset.theme = theme),
    { fireImmediately: true },
  );
}
