import { parseLink } from "../formats/link";
import { dayAt } from "../game/day";
import { followDone } from "./done";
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
import { recover } from "./journal";
import { followProgram } from "./program";
import { followRuns } from "./runs";
import { announceRecovered } from "./storage";
import { resetStore } from "./store";

function isReturning(): boolean {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation !== undefined && "type" in navigation && navigation.type !== "navigate";
}

/** Opens the game that the address asks for, and starts the effects. */
export function start(): void {
  const link = parseLink(location.search, dayAt(Date.now()));
  const [returning, own] = [isReturning(), loadOwnGame()];
  const layout = returning ? loadLayout() : undefined;
  const arrive = (): void =>
    resetStore({
      link,
      own,
      returning,
      layout,
      settings: loadSettings(),
      stored: loadGames(),
      away: document.hidden,
    });

  arrive();
  // The first screen does not wait for the journal. If that knows more, the page arrives again.
  void recover().then((keys) => {
    if (keys.length === 0) return;
    arrive();
    announceRecovered(keys);
  });
  followRefusals();
  // A good link makes its game the latest. A bad one changes nothing that is saved.
  followGames({ saveNow: link.subject !== undefined && !link.run && !link.fault });
  followRuns();
  followDone();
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
