import type { Language } from "../game/settings";

export const LOCALES: Record<Language, string> = { en: "en", ja: "ja", zh: "zh-Hans" };

export interface Formatters {
  language: Language;
  /** Every digit, in groups. */
  number: (value: bigint | number) => string;
  /** The number with its English noun: "1 move", "7 moves". The other languages have no plurals. */
  plural: (value: bigint | number, one: string, other: string) => string;
}

export function formatters(language: Language): Formatters {
  // `Intl` objects are slow to build, and the first screen seldom needs one.
  let grouped: Intl.NumberFormat | undefined;
  function number(value: bigint | number): string {
    if (value < 1000 && Number.isInteger(Number(value))) return String(value);
    grouped ??= new Intl.NumberFormat(LOCALES[language], { maximumFractionDigits: 2 });
    return grouped.format(value);
  }
  return {
    language,
    number,
    plural: (value, one, other) => `${number(value)} ${Number(value) === 1 ? one : other}`,
  };
}

/** A stopwatch reading, `m:ss` or `h:mm:ss` and perhaps hundredths, which all three languages write alike. */
export function stopwatch(milliseconds: number, hundredths = false): string {
  const total = Math.floor(milliseconds / 1000);
  const pad = (value: number): string => String(value).padStart(2, "0");
  const hours = Math.floor(total / 3600);
  const minutes = Math.floor(total / 60) % 60;
  const fraction = hundredths ? `.${pad(Math.floor(milliseconds / 10) % 100)}` : "";
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(total % 60)}${fraction}`;
}

/** A user's value as it is quoted in a message: cut short, and with no control characters. */
export function excerpt(value: string, length = 70): string {
  const shown = value.slice(0, length).replace(/\p{Cc}/gu, " ");
  return value.length > length ? `${shown}…` : shown;
}
