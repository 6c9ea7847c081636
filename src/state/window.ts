import { hasMoves } from "../game/game";
import type { Panel, Settings } from "../game/settings";
import { open, setClock } from "./board";
import type { Stamp } from "./events";
import { markAssisted } from "./help";
import { isCoached, isSecret, isWatching, offersPanel, ownGame, tellsSecret } from "./queries";
import type { State } from "./state";

/** The player's own choice takes the place of the link's. */
export function changeSettings(state: State, change: Partial<Settings>): State {
  const { settings, ownSettings, linkSettings, mode, game } = state;
  const asksForCoach = change.show === "coach" && game.coached === false;
  return {
    ...state,
    game: asksForCoach ? { ...game, coached: undefined } : game,
    settings: { ...settings, ...change },
    ownSettings: { ...ownSettings, ...change },
    notice: undefined,
    linkSettings: Object.fromEntries(Object.entries(linkSettings).filter(([name]) => !(name in change))),
    mode: mode.kind === "watching" && "speed" in change ? { ...mode, pace: undefined } : mode,
  };
}

export function openPanel(state: State, wanted: Panel | undefined, at: Stamp): State {
  const panel = wanted && offersPanel(state, wanted) ? wanted : undefined;
  const lesson = state.lesson && panel === "recursion";
  return setClock({ ...state, panel, lesson, sheetOpen: state.sheetOpen || panel !== undefined }, at);
}

export function toggleSheet(state: State, at: Stamp): State {
  return openPanel({ ...state, sheetOpen: !state.sheetOpen }, undefined, at);
}

/** Takes off the screen whatever tells the optimum, if that is now secret. */
function keepSecret(state: State, at: Stamp): State {
  if (!isSecret(state)) return state;
  const own = ownGame(state);
  const discreet = isWatching(state) || tellsSecret(state, own) ? open(state, own, at) : state;
  return openPanel({ ...discreet, hint: undefined }, state.panel, at);
}

/** Settings that were changed in another page. */
export function adoptSettings(state: State, ownSettings: Settings, at: Stamp): State {
  const next = { ...state, ownSettings, settings: { ...ownSettings, ...state.linkSettings } };
  return isSecret(state) ? next : keepSecret(next, at);
}

/** What the game shows touches the game only when Settings closes, as arrow keys pass every choice. */
function applyShow(state: State, at: Stamp): State {
  const choseCoach = isCoached(state) && !state.linkSettings.show;
  return choseCoach && hasMoves(state.game) ? markAssisted(state, at) : keepSecret(state, at);
}

export function openDialog(state: State, dialog: State["dialog"], at: Stamp): State {
  return { ...(state.dialog === "settings" ? applyShow(state, at) : state), dialog };
}
