import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { positionOf, type Game } from "../../game/game";
import { isUnderWay } from "../../game/shelf";
import { nameOf } from "../../i18n/subject";
import { isWatching, ownGame, tellsSecret } from "../../state/queries";
import type { State } from "../../state/state";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Picture } from "../../ui/Picture";
import { choose } from "./choose";
import styles from "./Puzzles.module.css";

/** The rest are folded away, so that the levels stay in view. */
const SHOWN = 3;

function waitingGames(state: State): Game[] {
  const games = isWatching(state) ? [ownGame(state), ...state.shelf] : state.shelf;
  return games.filter((game) => isUnderWay(game) && !tellsSecret(state, game));
}

function Games({ games }: { games: readonly Game[] }): ReactNode {
  const [text, controls] = [useText("dialogs").puzzles, useText("controls")];
  return (
    <ul className={styles.games}>
      {games.map((game) => (
        <li key={game.id}>
          <button type="button" onClick={() => choose({ kind: "resume", id: game.id })}>
            <Picture position={positionOf(game)} pegs={game.puzzle.pegs} />
            <span data-spoken>{text.resume}:</span>{" "}
            <span>
              {nameOf(game, controls).join(" · ")}{" "}
              <small>{text.progress(game.cursor, game.origin !== undefined)}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Unfinished(): ReactNode {
  const text = useText("dialogs").puzzles;
  const games = useStore(useShallow(waitingGames));
  return (
    games.length > 0 && (
      <section aria-label={text.unfinished}>
        <h3>{text.unfinished}</h3>
        <Games games={games.slice(0, SHOWN)} />
        {games.length > SHOWN && (
          <details>
            <summary>{text.more(games.length - SHOWN)}</summary>
            <Games games={games.slice(SHOWN)} />
          </details>
        )}
      </section>
    )
  );
}
