import { dateOf, type Day } from "../game/day";
import type { Language } from "../game/settings";

export const LOCALES: Record<Language, string> = { en: "en", ja: "ja", zh: "zh-Hans" };

/** Each in its own words, whatever the language of the page. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ja: "日本語", zh: "简体中文" };

export interface Formatters {
  /** Every digit, in groups. */
  number: (value: bigint | number) => string;
  /** The number with its noun: "1 move", "7 moves". */
  plural: (value: bigint | number, one: string, other: string) => string;
  percent: (fraction: number) => string;
  /** A rough length of time in its largest unit: "1 hour", "585 billion years". */
  duration: (seconds: number) => string;
  /** "25 Dec", or "Friday 25 December". The year is told only if it is not this one. */
  day: (day: Day, length: "short" | "long") => string;
  list: (items: readonly string[], type?: Intl.ListFormatType) => string;
}

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const YEAR = 365.25 * DAY;
const UNITS = Object.entries({ year: YEAR, day: DAY, hour: HOUR, minute: MINUTE });

/** `Intl` objects are slow to build, and the first screen needs none of them. */
function lazily<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}

export function formatters(language: Language): Formatters {
  const locale = LOCALES[language];
  const grouped = lazily(() => new Intl.NumberFormat(locale, { maximumFractionDigits: 2 }));
  const percent = lazily(() => new Intl.NumberFormat(locale, { style: "percent" }));
  const plurals = lazily(() => new Intl.PluralRules(locale));
  const number: Formatters["number"] = (value) =>
    value < 1000 && Number.isInteger(Number(value)) ? String(value) : grouped().format(value);

  return {
    number,
    plural: (value, one, other) =>
      `${number(value)} ${plurals().select(Number(value)) === "one" ? one : other}`,
    percent: (fraction) => percent().format(fraction),
    duration(seconds) {
      const [unit, size] = UNITS.find(([, length]) => seconds >= length) ?? ["second", 1];
      const count = Math.max(1, Math.round(seconds / size));
      // Compact numbers have no words beyond trillions.
      const notation = count >= 1e15 ? "scientific" : count >= 1e6 ? "compact" : "standard";
      const digits = notation === "standard" ? {} : { maximumSignificantDigits: 3 };
      return count
        .toLocaleString(locale, {
          style: "unit",
          unit,
          unitDisplay: "long",
          compactDisplay: "long",
          notation,
          ...digits,
        })
        .replace(/E(\d+)/, (_, power: string) => ` × 10${superscript(power)}`);
    },
    day: (day, length) =>
      // The English catalog is British, and so are its dates.
      dateOf(day).toLocaleDateString(language === "en" ? "en-GB" : locale, {
        timeZone: "UTC",
        weekday: length === "long" ? length : undefined,
        year: dateOf(day).getUTCFullYear() === new Date().getFullYear() ? undefined : "numeric",
        month: length,
        day: "numeric",
      }),
    list: (items, type) => new Intl.ListFormat(locale, { type }).format(items),
  };
}

function superscript(digits: string): string {
  return digits.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
}

/** A stopwatch reading, `m:ss` or `h:mm:ss` and perhaps hundredths, which all three languages write alike. */
export function stopwatch(milliseconds: number, hundredths = false): string {
  const total = Math.floor(milliseconds / 1000);
  const pad = (value: number): string => String(value).padStart(2, "0");
  const hours = Math.floor(total / HOUR);
  const minutes = Math.floor(total / MINUTE) % 60;
  const fraction = hundredths ? `.${pad(Math.floor(milliseconds / 10) % 100)}` : "";
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(total % MINUTE)}${fraction}`;
}

/** The size of a difference in time, in seconds and hundredths. */
export function seconds(milliseconds: number): string {
  return (Math.max(10, Math.abs(milliseconds)) / 1000).toFixed(2);
}

/** A user's value as it is quoted in a message: cut short, and with no control characters. */
export function excerpt(value: string, length = 70): string {
  const shown = value.slice(0, length).replace(/\p{Cc}/gu, " ");
  return value.length > length ? `${shown}…` : shown;
}
