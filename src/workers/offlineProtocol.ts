/** A cache with an empty entry for each language that has been used, under its file names' prefix. */
export const LANGUAGES_CACHE = "hanoi-languages";

/** `fill` caches what a new language needs, and `activate` lets a waiting version take over. */
export type OfflineRequest = "fill" | "activate";
