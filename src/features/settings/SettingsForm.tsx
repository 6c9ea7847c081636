import { useState, type ReactNode } from "react";
import { LANGUAGES, SHOW_MODES, THEMES, type Language } from "../../game/settings";
import { LANGUAGE_NAMES, LOCALES } from "../../i18n/format";
import { changeLanguage, changeSettings, changeShow } from "../../store/settings";
import { useStore } from "../../store/state";
import { languageOf, useText } from "../../store/text";
import { Choice } from "../../ui/Choice";
import layout from "../../ui/layout.module.css";

export default function SettingsForm(): ReactNode {
  const text = useText("panels").settings;
  const { loadFailed } = useText("game");
  const settings = useStore((state) => state.settings);
  // A teacher's link keeps its secret.
  const locked = useStore((state) => state.linkSettings.show === "none");
  const [loading, setLoading] = useState<Language>();
  const [failed, setFailed] = useState(false);

  function chooseLanguage(language: Language): void {
    setLoading(language);
    setFailed(false);
    void changeLanguage(language)
      .catch(() => setFailed(true))
      .finally(() => setLoading((latest) => (latest === language ? undefined : latest)));
  }

  return (
    <div className={layout.column}>
      <Choice
        legend={text.language}
        values={LANGUAGES}
        value={loading ?? languageOf(settings)}
        onChange={chooseLanguage}
        label={(language) => <span lang={LOCALES[language]}>{LANGUAGE_NAMES[language]}</span>}
      />
      {failed && (
        <p role="alert" className={layout.fault}>
          {loadFailed}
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
        onChange={changeShow}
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
