import { hasMoves, reachedIn } from "../../game/game";
import { wasPlayed } from "../../game/shelf";
import type { Catalog } from "../../i18n/load";
import type { Derived } from "../../state/derived";
import type { Event } from "../../state/events";
import {
  hasLeftClear,
  isLookingBack,
  linkedPanel,
  previousGame,
  unfinishedOfThisPuzzle,
} from "../../state/queries";
import type { Watching } from "../../state/state";
import { offersTrick } from "../../state/trick";

export interface StatusOffer {
  readonly label: string;
  readonly event: Event;
  /** The thing to do next. */
  readonly urged?: boolean;
}

type Offers = (StatusOffer | false | undefined)[];

function whileWatching({ cleared, game }: Derived, { source }: Watching, { status: text }: Catalog): Offers {
  if (source === "run") return [{ label: text.tryIt, event: { kind: "challenge" }, urged: true }];
  if (source !== "trick") return [{ label: text.ownGame, event: { kind: "leave" } }];
  return [
    { label: cleared ? text.trick.done : text.trick.skip, event: { kind: "leave" }, urged: cleared },
    game.cursor === game.timeline.length && { label: text.trick.again, event: { kind: "show-trick" } },
  ];
}

function waysBack(state: Derived, { status: text }: Catalog): Offers {
  const { mode, game, shelf, message } = state;
  if (mode.kind === "second-try") return [{ label: text.reviewedGame, event: { kind: "leave" } }];
  const [previous, unfinished] = [previousGame(state), unfinishedOfThisPuzzle(state)];
  const wasRestartedElsewhere = message.kind === "caught-up" && previous?.givenUp === true;
  const wasJustLeft = (wasRestartedElsewhere || !hasMoves(game)) && previous === shelf.find(wasPlayed);
  return [
    wasJustLeft && previous && { label: text.previousGame, event: { kind: "resume", id: previous.id } },
    unfinished && {
      label: text.unfinishedGame(unfinished.cursor),
      event: { kind: "resume", id: unfinished.id },
    },
  ];
}

function whilePlaying(state: Derived, isRace: boolean, catalog: Catalog): Offers {
  const { message, advice, game } = state;
  const { status: text, coach } = catalog;
  if (message.kind === "best-unknown")
    return [{ label: text.backTo(message.lastKnown), event: { kind: "seek", cursor: message.lastKnown } }];
  return [
    advice?.kind === "wasted" && { label: coach.takeBack, event: { kind: "undo" }, urged: true },
    isLookingBack(state) &&
      message.kind !== "stepped" && {
        label: text.backToMove(reachedIn(game)),
        event: { kind: "seek", cursor: reachedIn(game) },
      },
    hasLeftClear(state) && { label: text.backToClear, event: { kind: "seek", cursor: game.timeline.length } },
    offersTrick(state) &&
      !isRace &&
      !linkedPanel(state) &&
      !advice && { label: text.trick.show, event: { kind: "show-trick" } },
    ...waysBack(state, catalog),
  ];
}

/** The ways back, and on, that fit the board. */
export function offersFor(state: Derived, isRace: boolean, catalog: Catalog): StatusOffer[] {
  const { mode, game, playing, message } = state;
  const wasStopped = mode.kind === "watching" ? !playing : message.kind === "paused";
  const offers: Offers = [
    ...(mode.kind === "watching"
      ? whileWatching(state, mode, catalog)
      : whilePlaying(state, isRace, catalog)),
    wasStopped &&
      game.cursor < game.timeline.length && { label: catalog.status.playOn, event: { kind: "play" } },
  ];
  return offers.filter((offer) => !!offer);
}
