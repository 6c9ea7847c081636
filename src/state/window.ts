import { hasMoves } from "../game/game";
import type { Panel, Settings } from "../game/settings";
import { open } from "./board";
import type { Stamp } from "./events";
import { markAssisted } from "./help";
import { isSecret, isWatching, offersPanel, ownGame, tellsSecret } from "./queries";
import type { DialogName, State } from "./state";

/** The player's own choice takes the place of the link's. */
export function changeSettings(state: State, change: Partial<Settings>): State {
  const { settings, linkSettings, mode } = state;
  return {
    ...state,
    settings: { ...settings, ...change },
    notice: undefined,
    linkSettings: Object.fromEntries(Object.entries(linkSettings).filter(([name]) => !(name in change))),
    mode: mode.kind === "watching" && "speed" in change ? { ...mode, pace: undefined } : mode,
  };
}

export function openPanel(state: State, wanted: Panel | undefined): State {
  const panel = wanted && offersPanel(state, wanted) ? wanted : undefined;
  return { ...state, panel, sheetOpen: state.sheetOpen || panel !== undefined };
}

export function toggleSheet(state: State): State {
  return { ...state, sheetOpen: !state.sheetOpen, panel: undefined };
}

/** What the game shows touches the game only when Settings closes, as arrow keys pass every choice. */
function applyShow(state: State, at: Stamp): State {
  const choseCoach = state.settings.show === "coach" && !state.linkSettings.show;
  if (choseCoach && hasMoves(state.game)) return markAssisted(state, at);
  if (!isSecret(state)) return state;
  const own = ownGame(state);
  const discreet = isWatching(state) || tellsSecret(state, own) ? open(state, own, at) : state;
  return openPanel({ ...discreet, hint: undefined }, state.panel);
}

export function openDialog(state: State, dialog: DialogName | undefined, at: Stamp): State {
  return { ...(state.dialog === "settings" ? applyShow(state, at) : state), dialog };
}
