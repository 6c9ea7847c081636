import type { ReactNode } from "react";
import { hasMoves } from "../../game/game";
import { optimumShown } from "../../state/derived";
import { useInvitation } from "../../store/invitation";
import { useStanding } from "../../store/standing";
import { dispatch, useStore } from "../../store/store";
import { useCatalog, useText } from "../../store/text";
import { useUnsaved } from "../../store/unsaved";
import { Button } from "../../ui/Button";
import { thenFocusBoard } from "../../ui/focus";
import { offersFor, type StatusOffer } from "./offers";
import styles from "./Status.module.css";

/** From about a quarter of an hour, the optimum is easier to grasp as a time. */
const ESTIMATE_FROM = 1000n;

function OfferButton({ label, event, urged }: StatusOffer): ReactNode {
  return (
    <Button
      className={urged ? styles.main : styles.link}
      look={urged ? "primary" : "plain"}
      label={label}
      onClick={thenFocusBoard(() => dispatch(event))}
    />
  );
}

function Facts(): ReactNode {
  const text = useText("status");
  const progress = useStore(({ table }) => (table?.status === "building" ? table.progress : undefined));
  const optimum = useStore((state) => (hasMoves(state.game) ? undefined : optimumShown(state)));
  const unsaved = useUnsaved((keys) => keys.size > 0);
  return (
    <>
      {progress !== undefined && (
        <label className={styles.aside}>
          {text.building} <progress value={progress} />
        </label>
      )}
      {optimum !== undefined && optimum >= ESTIMATE_FROM && (
        <p className={styles.aside}>{text.estimate(Number(optimum))}</p>
      )}
      {unsaved && <span className={styles.badge}>{text.unsaved}</span>}
    </>
  );
}

function Offers({ isRace }: { isRace: boolean }): ReactNode {
  return offersFor(useStore(), isRace, useCatalog()).map((offer) => (
    <OfferButton key={offer.label} {...offer} />
  ));
}

/** What there is to know about this game, and the ways to another. Mostly it is empty, and a move leaves it alone. */
export function Status(): ReactNode {
  const [catalog, invitation, { isRace }] = [useCatalog(), useInvitation(), useStanding()];
  const hasOffers = useStore((state) => offersFor(state, isRace, catalog).length > 0);
  return (
    <div className={styles.status}>
      <Facts />
      {hasOffers && <Offers isRace={isRace} />}
      {invitation && <OfferButton label={catalog.status.newDaily} event={invitation} />}
    </div>
  );
}
