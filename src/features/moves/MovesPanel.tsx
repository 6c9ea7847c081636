import type { ReactNode } from "react";
import { hasMoves } from "../../game/game";
import type { Review } from "../../game/review";
import { showSpoilers, spoilersShown } from "../../store/help";
import { useReview } from "../../store/review";
import { isSecret } from "../../store/state";
import { useText } from "../../store/text";
import { useTrailingStore } from "../../store/trailing";
import layout from "../../ui/layout.module.css";
import { Spoiler } from "../../ui/Spoiler";
import { Chart } from "./Chart";
import { Export } from "./Export";
import { MoveList } from "./MoveList";
import { Summary } from "./Summary";
import { SecondTry } from "./SecondTry";

function ReviewSection({ review }: { review?: Review }): ReactNode {
  const text = useText("panels");
  const secret = useTrailingStore(isSecret);
  const shown = useTrailingStore(spoilersShown);
  const retry = useTrailingStore((state) => state.retry);
  const status = useTrailingStore((state) => state.solving.status);
  if (secret) return null;
  if (!shown) return <Spoiler about={text.moves.spoiler} label={text.show} onShow={showSpoilers} />;
  if (!review) return status !== "ready" && <p className={layout.note}>{text.table[status]}</p>;
  return (
    <>
      <div className={layout.card}>
        {retry ? <SecondTry retry={retry} review={review} /> : <Summary review={review} />}
      </div>
      <Chart review={review} />
    </>
  );
}

export default function MovesPanel(): ReactNode {
  const text = useText("panels").moves;
  const review = useReview();
  const played = useTrailingStore(({ game }) => hasMoves(game));
  return (
    <>
      {!played && <p className={layout.note}>{text.none}</p>}
      <ReviewSection review={review} />
      {played && <MoveList review={review} />}
      {played && <Export />}
    </>
  );
}
