import { parseLink } from "../../../src/formats/link";
import { makePosition } from "../../../src/formats/notation";
import { makeSavedGame, parseSavedGame } from "../../../src/formats/savedGame";
import { DEFAULT_SETTINGS } from "../../../src/game/settings";
import { packedMoves } from "../../../src/game/timeline";
import { arrive } from "../../../src/state/arrival";
import { derive } from "../../../src/state/derived";
import { ownGame } from "../../../src/state/queries";
import { step } from "../../../src/state/step";

export const SOLUTION = "13 12 32 13 21 23 13";
/** Four disks in 17 moves, of which the sixth is wasted. */
export const WASTEFUL = "12 13 23 12 31 12 21 32 12 13 23 21 31 23 12 13 23";

let now = 0;
let ids = 0;
export const wait = (ms) => (now += ms);
const stamp = (day) => ({ now, date: ++now, day, freshId: String(++ids) });

/** The state of one tab, driven by events alone. */
export class Tab {
  constructor(query = "", { day = "2026-12-25", ...arrival } = {}) {
    const link = parseLink(query, day);
    this.day = day;
    this.state = derive(
      arrive(
        { link, settings: DEFAULT_SETTINGS, stored: [], returning: false, away: false, ...arrival },
        stamp(day),
      ),
    );
  }

  send(kind, fields) {
    this.state = derive(step(this.state, { kind, ...fields, ...stamp(this.day) }), this.state);
    return this;
  }

  /** Pegs by their keys. */
  play(keys) {
    for (const key of keys.replaceAll(" ", "")) this.send("choose", { peg: Number(key) - 1 });
    return this;
  }

  get games() {
    return [ownGame(this.state), ...this.state.shelf];
  }

  get position() {
    return makePosition(this.state.position);
  }

  /** As storage holds them, with no clock running. */
  get saves() {
    return this.games.map((game) => parseSavedGame(makeSavedGame(game, now)).value);
  }

  visit = (query, day = this.day) => new Tab(query, { stored: this.saves, day });
  reload = (query) =>
    new Tab(query, { stored: this.saves, own: this.saves[0], returning: true, day: this.day });
}

/** All of a game but where its cursor stands, and when that was. */
export const substance = ({ id, timeline, result, assisted, undos, clock }) => ({
  id,
  moves: packedMoves(timeline),
  length: timeline.length,
  result,
  assisted,
  undos,
  clock,
});
