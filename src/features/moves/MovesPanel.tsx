import type { ReactNode } from "react";
import type { Review } from "../../game/review";
import { isSecret, playedLength, spoilersShown } from "../../state/queries";
import type { State } from "../../state/state";
import { usePartText } from "../../store/partText";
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
  const [text, app] = [usePartText("movesPanel"), useText("app")];
  const failed = useStore(({ table }) => table?.status === "failed");
  const [retried, secret, shown] = [useStore(moveOnTrial), useStore(isSecret), useStore(spoilersShown)];
  if (secret) return null;
  if (!shown)
    return (
      <Spoiler about={text.spoiler} label={app.show} onShow={() => dispatch({ kind: "show-spoilers" })} />
    );
  if (!review) return <p className={layout.note}>{app.table[failed ? "failed" : "building"]}</p>;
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
  const text = usePartText("movesPanel");
  const review = useReview();
  const played = useStore((state) => playedLength(state) > 0n);
  return (
    <>
      {!played && <p className={layout.note}>{text.none}</p>}
      <ReviewSection review={review} />
      {played && <MoveList review={review} />}
      {played && <Export />}
    </>
  );
}
