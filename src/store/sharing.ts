import { makeLink, type LinkExtras } from "../formats/link";
import type { Subject } from "../game/game";
import type { Message } from "../state/message";
import { linkedPanel } from "../state/queries";
import { getState } from "./store";

export function addressOf(subject: Subject, extras: LinkExtras): string {
  return new URL(makeLink(subject, extras), location.href).href;
}

/** Copies a link, after some words if there are any. Resolves to what the player should be told. */
export async function copy(link: string, words?: string): Promise<Message> {
  try {
    await navigator.clipboard.writeText(words ? `${words}\n${link}` : link);
    return { kind: "link-copied" };
  } catch {
    return { kind: "link", link };
  }
}

/** What the tab's own link asked for is passed on. The player's settings are not. */
export function copyLink(subject: Subject): Promise<Message> {
  const state = getState();
  return copy(addressOf(subject, { ...state.linkSettings, panel: linkedPanel(state) }));
}
