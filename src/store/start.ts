import { parseLink } from "../formats/link";
import { dayAt } from "../game/day";
import { followAddress } from "./effects/address";
import { followPlayback } from "./effects/playback";
import { followClears } from "./effects/recording";
import { followGames, loadGames, loadOwnGame } from "./effects/saving";
import { followSettings, loadSettings } from "./effects/settings";
import { keepOffline } from "./effects/offline";
import { followSound } from "./effects/sound";
import { followRuns } from "./effects/storedRuns";
import { followTable } from "./effects/table";
import { resetStore } from "./store";

function isReturning(): boolean {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation !== undefined && "type" in navigation && navigation.type !== "navigate";
}

/** Opens the game that the address asks for, and starts the effects that a first move needs. */
export function start(): void {
  const link = parseLink(location.search, dayAt(Date.now()));
  resetStore({
    link,
    settings: loadSettings(),
    stored: loadGames(),
    own: loadOwnGame(),
    returning: isReturning(),
    away: document.hidden,
  });
  // A good link makes its game the latest. A bad one changes nothing that is saved.
  followGames({ saveNow: link.subject !== undefined && !link.run && !link.fault });
  followClears();
  followSettings();
  followAddress();
  followTable();
  followPlayback();
  followRuns();
  followSound();
  if (import.meta.env.MODE === "production") keepOffline();
}
