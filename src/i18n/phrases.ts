import { dateOf, type Day } from "../game/day";
import type { Language } from "../game/settings";
import { LOCALES } from "./format";

/** Each in its own words, whatever the language of the page. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ja: "日本語", zh: "简体中文" };

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const UNITS = Object.entries({ year: 365.25 * DAY, day: DAY, hour: HOUR, minute: MINUTE });

function superscript(digits: string): string {
  return digits.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
}

/** So many seconds in their largest unit: "1 hour", "585 billion years". */
export function roughTime(language: Language, time: number): string {
  const [unit, size] = UNITS.find(([, length]) => time >= length) ?? ["second", 1];
  const count = Math.max(1, Math.round(time / size));
  // Compact numbers have no words beyond trillions.
  const notation = count >= 1e15 ? "scientific" : count >= 1e6 ? "compact" : "standard";
  const digits = notation === "standard" ? {} : { maximumSignificantDigits: 3 };
  return count
    .toLocaleString(LOCALES[language], {
      style: "unit",
      unit,
      unitDisplay: "long",
      compactDisplay: "long",
      notation,
      ...digits,
    })
    .replace(/E(\d+)/, (_, power: string) => ` × 10${superscript(power)}`);
}

/** The size of a difference in time, in seconds and hundredths. */
export function seconds(milliseconds: number): string {
  return (Math.abs(milliseconds) / 1000).toFixed(2);
}

/** "25 Dec", or "Friday 25 December". Another year is told, except in `brief`, which must fit a phone's toolbar. */
export function dayName(language: Language, day: Day, length: "brief" | "short" | "long"): string {
  const isThisYear = dateOf(day).getUTCFullYear() === new Date().getFullYear();
  // The English catalog is British, and so are its dates.
  return dateOf(day).toLocaleDateString(language === "en" ? "en-GB" : LOCALES[language], {
    timeZone: "UTC",
    weekday: length === "long" ? length : undefined,
    year: isThisYear || length === "brief" ? undefined : "numeric",
    month: length === "long" ? length : "short",
    day: "numeric",
  });
}

export function weekdayName(language: Language, day: Day): string {
  return dateOf(day).toLocaleDateString(LOCALES[language], { timeZone: "UTC", weekday: "short" });
}

export function percent(language: Language, fraction: number): string {
  return fraction.toLocaleString(LOCALES[language], { style: "percent" });
}

export function list(language: Language, items: readonly string[], type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(LOCALES[language], { type }).format(items);
}
