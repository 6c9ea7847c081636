import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { positionOf, type Game } from "../../game/game";
import { isUnderWay } from "../../game/shelf";
import { fullNameOf } from "../../i18n/subject";
import { allGames, isWatching, tellsSecret } from "../../state/queries";
import type { State } from "../../state/state";
import { usePartText } from "../../store/partText";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Picture } from "../../ui/Picture";
import { choose } from "./choose";
import styles from "./Puzzles.module.css";

/** The rest, and tries that were given up, are folded away, so that the levels stay in view. */
const SHOWN = 3;

function waitingGames(state: State): Game[] {
  const games = isWatching(state) ? allGames(state) : state.shelf;
  return games.filter((game) => isUnderWay(game) && !tellsSecret(state, game));
}

function Games({ games }: { games: readonly Game[] }): ReactNode {
  const [text, names] = [usePartText("puzzles"), useText("names")];
  return (
    <ul className={styles.games}>
      {games.map((game) => (
        <li key={game.id}>
          <button type="button" onClick={() => choose({ kind: "resume", id: game.id })}>
            <Picture position={positionOf(game)} pegs={game.puzzle.pegs} />
            <span data-spoken>{text.resume}:</span>{" "}
            <span>
              {fullNameOf(game, names)} <small>{text.progress(game.cursor, game.origin !== undefined)}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Unfinished(): ReactNode {
  const text = usePartText("puzzles");
  const games = useStore(useShallow(waitingGames));
  const shown = games.filter((game) => !game.givenUp && !game.origin).slice(0, SHOWN);
  const folded = games.filter((game) => !shown.includes(game));
  return (
    games.length > 0 && (
      <section aria-label={text.unfinished}>
        {shown.length > 0 && (
          <>
            <h3>{text.unfinished}</h3>
            <Games games={shown} />
          </>
        )}
        {folded.length > 0 && (
          <details>
            <summary>{text.more(folded.length)}</summary>
            <Games games={folded} />
          </details>
        )}
      </section>
    )
  );
}
