import type { ReactNode } from "react";
import { hasMoves } from "../../game/game";
import type { Review } from "../../game/review";
import { isSecret, spoilersShown } from "../../state/queries";
import { useDeferredState, useReview } from "../../store/deferred";
import { dispatch } from "../../store/store";
import { useText } from "../../store/text";
import layout from "../../ui/layout.module.css";
import { Spoiler } from "../../ui/Spoiler";
import { Chart } from "./Chart";
import { Export } from "./Export";
import { MoveList } from "./MoveList";
import styles from "./Moves.module.css";
import { SecondTry } from "./SecondTry";
import { Summary } from "./Summary";

function ReviewSection({ review }: { review?: Review }): ReactNode {
  const text = useText("panels");
  const state = useDeferredState();
  const { game, table, mode } = state;
  if (isSecret(state)) return null;
  if (!spoilersShown(state))
    return (
      <Spoiler
        about={text.moves.spoiler}
        label={text.show}
        onShow={() => dispatch({ kind: "show-spoilers" })}
      />
    );
  if (!review)
    return <p className={layout.note}>{text.table[table?.status === "failed" ? "failed" : "building"]}</p>;
  return (
    <>
      <div className={styles.review}>
        {mode.kind === "second-try" && game.origin && !game.result ? (
          <SecondTry number={game.origin.move} review={review} />
        ) : (
          <Summary review={review} />
        )}
      </div>
      <Chart review={review} />
    </>
  );
}

export default function MovesPanel(): ReactNode {
  const text = useText("panels").moves;
  const review = useReview();
  const played = hasMoves(useDeferredState().game);
  return (
    <>
      {!played && <p className={layout.note}>{text.none}</p>}
      <ReviewSection review={review} />
      {played && <MoveList review={review} />}
      {played && <Export />}
    </>
  );
}
