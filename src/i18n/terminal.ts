import type { Language } from "../game/settings";
import { terminal as en, type TerminalText } from "./en/terminal";
import { terminal as ja } from "./ja/terminal";
import { terminal as zh } from "./zh/terminal";

export type { TerminalText };

export const TERMINAL_TEXT: Record<Language, TerminalText> = { en, ja, zh };
