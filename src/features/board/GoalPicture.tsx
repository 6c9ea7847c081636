import { memo, type ReactNode } from "react";
import { stacks } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import { clearShown } from "../../state/derived";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { hue } from "../../ui/diskShape";
import { widthOf, type Geometry } from "./geometry";
import styles from "./GoalPicture.module.css";

const LEGIBLE_PITCH = 12;
const WIDEST = 190;

/** A scrambled goal, with its columns over the pegs. Each peg's name tells its part in words. */
export const GoalPicture = memo(function GoalPicture({
  geometry,
  puzzle,
}: {
  geometry: Geometry;
  puzzle: Puzzle;
}): ReactNode {
  const text = useText("board");
  // The board itself now shows the goal, and the clear takes the picture's place.
  if (useStore(clearShown)) return null;
  const { goalHeight, goalPitch } = geometry;
  const scale = Math.min(0.86, WIDEST / widthOf(geometry, puzzle.goal.length));
  return (
    <div
      className={styles.picture}
      style={{ height: goalHeight, "--pitch": `${goalPitch}px` }}
      data-testid="goal"
      aria-hidden
    >
      <b>{text.goal}</b>
      {stacks(puzzle.goal, puzzle.pegs).map((stack, peg) => (
        <div key={peg}>
          {goalPitch < LEGIBLE_PITCH ? (
            <p>{stack.join(" ")}</p>
          ) : (
            stack.map((disk) => (
              <span key={disk} data-hue={hue(disk)} style={{ width: widthOf(geometry, disk) * scale }}>
                {disk}
              </span>
            ))
          )}
        </div>
      ))}
    </div>
  );
});
