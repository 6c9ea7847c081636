import { Undo2 } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import type { LegPath } from "../../engine/recurrence";
import { legalMoves } from "../../engine/rules";
import type { Path } from "../../engine/solver";
import { makePosition } from "../../formats/notation";
import { isPlayable, isSecret, isWatching, spoilersShown } from "../../state/queries";
import { useDeferredState, useReview } from "../../store/deferred";
import { dispatch } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { thenFocusBoard } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import { Spoiler } from "../../ui/Spoiler";
import styles from "./Map.module.css";
import { Maps } from "./Maps";

/** The map in words: where the player stands, and the lines that lead on from there. */
function Neighbours(): ReactNode {
  const text = useText("panels").map;
  const { puzzle } = useDeferredState().game;
  const { position } = useDeferredState();
  const playable = isPlayable(useDeferredState());
  const [start, here, goal] = [puzzle.start, position, puzzle.goal].map(makePosition) as [
    string,
    string,
    string,
  ];
  return (
    <section className={layout.column}>
      <p className={layout.note}>{text.where(start, here, goal)}</p>
      <div className={layout.buttons} role="group" aria-label={text.neighbours}>
        {legalMoves(puzzle, position).map((move, index) => (
          // By place, so that the focus stays when the moves change.
          <Button
            key={index}
            look="outline"
            label={text.move(move)}
            unavailable={!playable}
            onClick={() => dispatch({ kind: "move", move })}
          />
        ))}
      </div>
    </section>
  );
}

function FirstMistake(): ReactNode {
  const text = useText("panels");
  const review = useReview();
  const inList = isWatching(useDeferredState());
  const number = useMemo(() => review?.mistakeAfter(0n), [review]);
  if (number === undefined) return null;
  const retry = thenFocusBoard(() => dispatch({ kind: "retry", move: number }));
  return (
    <div className={layout.buttons}>
      <p>{text.map.leftPath(number)}</p>
      {!inList && <Button look="outline" icon={Undo2} label={text.moves.retry} onClick={retry} />}
    </div>
  );
}

function ThreePegMap(): ReactNode {
  const { map: text, show } = useText("panels");
  const { rules } = useDeferredState().game.puzzle;
  const { position } = useDeferredState();
  const cursor = useDeferredState().moveCount;
  const secret = isSecret(useDeferredState());
  const state = useDeferredState();
  const solver = spoilersShown(state) ? state.solver : undefined;
  const path = useMemo((): Path | LegPath | undefined => solver?.pathFrom(position), [solver, position]);
  return (
    <div className={layout.column}>
      <p className={styles.about}>{text.about[rules]}</p>
      <Maps wayOn={path && "leg" in path ? path : undefined} />
      <ul className={styles.legend}>
        <li className={styles.playedKey}>{text.played(cursor)}</li>
        {path && <li className={styles.wayKey}>{text.wayOn(path.length)}</li>}
      </ul>
      {!secret && !path && (
        <Spoiler about={text.spoiler} label={show} onShow={() => dispatch({ kind: "show-spoilers" })} />
      )}
      <FirstMistake />
      <Neighbours />
    </div>
  );
}

export default function MapPanel(): ReactNode {
  const text = useText("panels").map;
  const { pegs } = useDeferredState().game.puzzle;
  return pegs === 3 ? <ThreePegMap /> : <p className={layout.note}>{text.morePegs}</p>;
}
