import type { ReactNode } from "react";
import { hasMoves } from "../../game/game";
import type { Review } from "../../game/review";
import { isSecret, spoilersShown } from "../../state/queries";
import type { State } from "../../state/state";
import { useReview } from "../../store/review";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import layout from "../../ui/layout.module.css";
import { Spoiler } from "../../ui/Spoiler";
import { Chart } from "./Chart";
import { Export } from "./Export";
import { MoveList } from "./MoveList";
import styles from "./Moves.module.css";
import { SecondTry } from "./SecondTry";
import { Summary } from "./Summary";

/** A second try is about its one new move, until more have followed it. */
function moveOnTrial({ mode, game: { origin, result, timeline } }: State): bigint | undefined {
  return mode.kind === "second-try" && origin && !result && timeline.length <= origin.move
    ? origin.move
    : undefined;
}

function ReviewSection({ review }: { review?: Review }): ReactNode {
  const [text, app] = [useText("movesPanel"), useText("app")];
  const state = useStore();
  const { table } = state;
  const retried = moveOnTrial(state);
  if (isSecret(state)) return null;
  if (!spoilersShown(state))
    return (
      <Spoiler about={text.spoiler} label={app.show} onShow={() => dispatch({ kind: "show-spoilers" })} />
    );
  if (!review)
    return <p className={layout.note}>{app.table[table?.status === "failed" ? "failed" : "building"]}</p>;
  return (
    <>
      <div className={styles.review}>
        {retried ? <SecondTry number={retried} review={review} /> : <Summary review={review} />}
      </div>
      <Chart review={review} />
    </>
  );
}

export default function MovesPanel(): ReactNode {
  const text = useText("movesPanel");
  const review = useReview();
  const played = useStore((state) => hasMoves(state.game));
  return (
    <>
      {!played && <p className={layout.note}>{text.none}</p>}
      <ReviewSection review={review} />
      {played && <MoveList review={review} />}
      {played && <Export />}
    </>
  );
}
