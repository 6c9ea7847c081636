import { DEFAULT_DISKS, towerPuzzle } from "../engine/puzzle";
import type { Link, LinkedRun } from "../formats/link";
import { newGame, type Game, type Subject } from "../game/game";
import { paceOfRun } from "../game/pace";
import { isJudge, type Panel, type Settings } from "../game/settings";
import { gameToResume, merged, sameSubject, wasPlayed, type Shelf } from "../game/shelf";
import { appendMoves, emptyTimeline } from "../game/timeline";
import { open } from "./board";
import type { Show, Stamp } from "./events";
import { watch } from "./games";
import { isSecret, offersPanel } from "./queries";
import type { State } from "./state";
import { openPanel } from "./window";

/** What a page finds when it loads. */
export interface Arrival {
  readonly link: Link;
  readonly settings: Settings;
  readonly stored: readonly Game[];
  /** The game that this tab had before, if it has been here. */
  readonly own?: Game;
  /** A reload, or a step through the tab's history. */
  readonly returning: boolean;
  /** How the player had arranged this page, if they have been on it. It takes the place of the link's panel. */
  readonly layout?: { readonly panel?: Panel };
  readonly away: boolean;
}

function chooseGame({ link, own, returning }: Arrival, shelf: Shelf, id: string): Game {
  // A run is only watched, so its puzzle is not the player's yet.
  const subject = link.run ? undefined : link.subject;
  const keepsOwn = returning || link.fault !== undefined || link.run !== undefined;
  const kept = keepsOwn ? shelf.find((game) => game.id === own?.id && !game.givenUp) : undefined;
  // The tab's own game may be one that it opened by default, and never played or stored.
  const latest = shelf.find((game) => game !== own || wasPlayed(game));
  // A lesson begins at its start, whatever game was left unfinished.
  const resumable = link.panel === "recursion" ? [] : shelf;
  if (!subject) return kept ?? latest ?? newGame({ puzzle: towerPuzzle(DEFAULT_DISKS) }, id);
  return kept && sameSubject(kept, subject)
    ? kept
    : (gameToResume(resumable, subject) ?? newGame(subject, id));
}

function showOf(subject: Subject, { moves, time }: LinkedRun): Show {
  const timeline = appendMoves(emptyTimeline(subject.puzzle.start), moves);
  return {
    ...subject,
    source: "run",
    timeline,
    time,
    pace: time ? paceOfRun(timeline.length, time) : undefined,
  };
}

/** The first state. */
export function arrive(arrival: Arrival, at: Stamp): State {
  const { link, settings, stored, own, away } = arrival;
  const shelf = merged(stored, own ? [own] : []);
  const game = chooseGame(arrival, shelf, at.freshId);
  const bare: State = {
    game,
    mode: { kind: "own" },
    shelf,
    playing: false,
    message: { kind: "opened" },
    away,
    today: at.day,
    settings: { ...settings, ...link.settings },
    ownSettings: settings,
    linkSettings: link.settings,
    task: link.subject && isJudge(link.panel) ? link.panel : undefined,
    lesson: link.panel === "recursion",
    sheetOpen: false,
  };
  const { panel } = arrival.layout ?? link;
  const state = openPanel(open(bare, game, at), panel, at);
  if (link.fault) return { ...state, message: { kind: "bad-setting", fault: link.fault } };
  if (link.panel === "code" && !isSecret(state) && !offersPanel(state, "code"))
    return { ...state, message: { kind: "no-code" } };
  return link.subject && link.run ? watch(state, showOf(link.subject, link.run), at) : state;
}
