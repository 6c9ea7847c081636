import { parseLink } from "../formats/link";
import { dayAt } from "../game/day";
import { followAddress, loadLayout } from "./effects/address";
import { keepOffline } from "./effects/offline";
import { followPlayback } from "./effects/playback";
import { followClears } from "./effects/recording";
import { followRefusals } from "./effects/refusals";
import { followGames, loadGames } from "./effects/saving";
import { followSettings, loadSettings } from "./effects/settings";
import { followSound } from "./effects/sound";
import { followTab, loadOwnGame } from "./effects/tab";
import { followTable } from "./effects/table";
import { followProgram } from "./program";
import { followRuns } from "./runs";
import { resetStore } from "./store";

function isReturning(): boolean {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation !== undefined && "type" in navigation && navigation.type !== "navigate";
}

/** Opens the game that the address asks for, and starts the effects. */
export function start(): void {
  const link = parseLink(location.search, dayAt(Date.now()));
  const returning = isReturning();
  resetStore({
    link,
    settings: loadSettings(),
    stored: loadGames(),
    own: loadOwnGame(),
    returning,
    layout: returning ? loadLayout() : undefined,
    away: document.hidden,
  });
  followRefusals();
  // A good link makes its game the latest. A bad one changes nothing that is saved.
  followGames({ saveNow: link.subject !== undefined && !link.run && !link.fault });
  followRuns();
  followClears();
  followSettings();
  followProgram();
  followTab();
  followAddress();
  followTable();
  followPlayback();
  followSound();
  keepOffline();
}
