import type { ReactNode } from "react";
import { LANGUAGES, SHOW_MODES, THEMES, type Settings } from "../../game/settings";
import { describeIf } from "../../i18n/describe";
import { LOCALES } from "../../i18n/format";
import { LANGUAGE_NAMES } from "../../i18n/phrases";
import { languageOf } from "../../store/effects/language";
import { usePartText } from "../../store/partText";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Choice } from "../../ui/Choice";
import layout from "../../ui/layout.module.css";

const changeSettings = (change: Partial<Settings>): void => dispatch({ kind: "settings", change });

export default function SettingsForm(): ReactNode {
  const text = usePartText("settings");
  const { troubles } = useText("message");
  const settings = useStore((state) => state.settings);
  const language = useStore(languageOf);
  const failure = useStore(({ notice }) => notice && describeIf(troubles, notice));
  // A teacher's link keeps its secret.
  const locked = useStore((state) => state.linkSettings.show === "none");

  return (
    <div className={layout.column}>
      <Choice
        legend={text.language}
        values={LANGUAGES}
        value={language}
        onChange={(lang) => changeSettings({ lang })}
        label={(lang) => <span lang={LOCALES[lang]}>{LANGUAGE_NAMES[lang]}</span>}
      />
      {failure && (
        <p role="alert" className={layout.fault}>
          {failure}
        </p>
      )}
      <Choice
        legend={text.theme}
        values={THEMES}
        value={settings.theme}
        onChange={(theme) => changeSettings({ theme })}
        label={(theme) => text.themes[theme]}
      />
      <Choice
        legend={text.show}
        values={SHOW_MODES}
        value={settings.show}
        onChange={(show) => changeSettings({ show })}
        disabled={locked}
        label={(show) => text.modes[show]}
        detail={(show) => text.modeDetails[show]}
      />
      {locked && <p className={layout.note}>{text.locked}</p>}
      <label className={layout.switch}>
        <input
          type="checkbox"
          checked={settings.shortcuts}
          onChange={({ target }) => changeSettings({ shortcuts: target.checked })}
        />
        {text.shortcuts}
      </label>
    </div>
  );
}
