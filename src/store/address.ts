import type { Puzzle } from "../engine/puzzle";
import { makeLink } from "../formats/link";
import type { Message } from "../i18n/message";
import { getState, type State } from "./state";

export function writeAddress({ game, list, linkSettings }: State): void {
  try {
    history.replaceState(null, "", makeLink((list?.ownGame ?? game).puzzle, linkSettings));
  } catch {
    // Safari limits how often a page may do this. The next change of puzzle catches up.
  }
}

/** Resolves to what the player should be told. */
export async function copyLink(puzzle: Puzzle): Promise<Message> {
  const { settings, linkSettings } = getState();
  const show = settings.show === "optimum" ? linkSettings.show : settings.show;
  const link = new URL(makeLink(puzzle, { show, lang: settings.lang }), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    return { kind: "link-copied" };
  } catch {
    return { kind: "link", link };
  }
}
