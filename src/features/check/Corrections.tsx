import type { ReactNode } from "react";
import { DISK_ORDERS } from "../../checker/report";
import type { CheckSettings } from "../../checker/settings";
import { RULES } from "../../engine/puzzle";
import { taskOf } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import layout from "../../ui/layout.module.css";
import styles from "./Check.module.css";
import { edit, useChecking } from "./checking";

const PUZZLE_FIELDS = ["disks", "pegs", "from", "to"] as const;
const READING_FIELDS = ["labels", "fields", "lines"] as const;

/** An empty setting is inferred from the text. */
export function Corrections(): ReactNode {
  const text = usePartText("checkPanel");
  const ruleNames = useText("names").rules;
  const settings = useChecking((state) => state.settings);
  const hasTask = useStore((state) => taskOf(state, "check") !== undefined);
  const corrected = Object.values(settings).filter(Boolean).length;

  function bind(name: Exclude<keyof CheckSettings, "swap">): {
    value: string;
    onChange: (event: { target: { value: string } }) => void;
  } {
    return {
      value: settings[name] ?? "",
      onChange: ({ target }) => edit({ settings: { ...settings, [name]: target.value || undefined } }),
    };
  }

  function select<Value extends string>(
    name: "rules" | "order",
    values: readonly Value[],
    names: Record<Value, string>,
  ): ReactNode {
    return (
      <label>
        {text.settings[name]}
        <select {...bind(name)}>
          <option value="">{text.automatic}</option>
          {values.map((value) => (
            <option key={value} value={value}>
              {names[value]}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <details className={styles.corrections}>
      <summary>{text.correct(corrected)}</summary>
      <div>
        {[...(hasTask ? [] : PUZZLE_FIELDS), ...READING_FIELDS].map((name) => (
          <label key={name}>
            {text.settings[name]}
            <input
              type="text"
              autoComplete="off"
              autoCapitalize="off"
              placeholder={text.automatic}
              {...bind(name)}
            />
          </label>
        ))}
        {!hasTask && select("rules", RULES, ruleNames)}
        {select("order", DISK_ORDERS, text.orders)}
      </div>
      <p className={layout.note}>{text.settingsHelp}</p>
      <label className={layout.switch}>
        <input
          type="checkbox"
          checked={settings.swap ?? false}
          onChange={({ target }) => edit({ settings: { ...settings, swap: target.checked } })}
        />
        {text.settings.swap}
      </label>
    </details>
  );
}
