import { Undo2 } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { recurrenceSolver } from "../../engine/recurrence";
import { legalMoves } from "../../engine/rules";
import { isPlayable, isSecret, isWatching, spoilersShown } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { useReview } from "../../store/review";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { thenFocusBoard } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import { Spoiler } from "../../ui/Spoiler";
import styles from "./Map.module.css";
import { Maps, type Way } from "./Maps";

/** The map in words: where the player stands, and the lines that lead on from there. */
function Neighbours(): ReactNode {
  const text = usePartText("map");
  const position = useStore((state) => state.position);
  const puzzle = useStore(({ game }) => game.puzzle);
  const playable = useStore(isPlayable);
  if (useStore((state) => state.cleared)) return null;
  return (
    <section className={layout.column}>
      <p className={layout.note}>{text.where}</p>
      <div className={layout.buttons} role="group" aria-label={text.neighbours}>
        {legalMoves(puzzle, position).map((move, index) => (
          // By place, so that the focus stays when the moves change.
          <Button
            key={index}
            look="outline"
            label={text.move(move)}
            unavailable={!playable}
            data-single
            onClick={() => dispatch({ kind: "move", move })}
          />
        ))}
      </div>
    </section>
  );
}

function FirstMistake(): ReactNode {
  const [text, movesPanel] = [usePartText("map"), usePartText("movesPanel")];
  const review = useReview();
  const inList = useStore(isWatching);
  const number = useMemo(() => review?.mistakeAfter(0n), [review]);
  if (number === undefined) return null;
  const retry = thenFocusBoard(() => dispatch({ kind: "retry", move: number }));
  return (
    <div className={layout.buttons}>
      <p>{text.leftPath(number)}</p>
      {!inList && <Button look="outline" icon={Undo2} label={movesPanel.retry} onClick={retry} />}
    </div>
  );
}

/** The shortest way on. At the goal there is none, so it is the whole way, to compare with the player's. */
function useWay(): Way | undefined {
  const position = useStore((state) => state.position);
  const cleared = useStore((state) => state.cleared);
  const puzzle = useStore(({ game }) => game.puzzle);
  const shown = useStore(spoilersShown);
  return useMemo(() => {
    if (!shown) return undefined;
    const path = recurrenceSolver(puzzle.rules, puzzle.goal).pathFrom(cleared ? puzzle.start : position);
    return { path, done: cleared ? path.length : 0n };
  }, [shown, puzzle, position, cleared]);
}

function ThreePegMap(): ReactNode {
  const [text, { show }] = [usePartText("map"), useText("app")];
  const rules = useStore(({ game }) => game.puzzle.rules);
  const moves = useStore((state) => state.moveCount);
  const cleared = useStore((state) => state.cleared);
  const secret = useStore(isSecret);
  const way = useWay();
  return (
    <div className={layout.column}>
      <p className={styles.about}>{text.about[rules]}</p>
      <Maps way={way} />
      <ul className={styles.legend}>
        <li className={styles.playedKey}>{text.played(moves)}</li>
        {way && <li className={styles.wayKey}>{(cleared ? text.wholeWay : text.wayOn)(way.path.length)}</li>}
      </ul>
      {!secret && !way && (
        <Spoiler about={text.spoiler} label={show} onShow={() => dispatch({ kind: "show-spoilers" })} />
      )}
      <FirstMistake />
      <Neighbours />
    </div>
  );
}

export default function MapPanel(): ReactNode {
  const text = usePartText("map");
  const { pegs } = useStore((state) => state.game.puzzle);
  return pegs === 3 ? <ThreePegMap /> : <p className={layout.note}>{text.morePegs}</p>;
}
