import type { ReactNode } from "react";
import { useInvitation } from "../../store/invitation";
import { clearShown, optimumShown } from "../../state/derived";
import { dispatch, useStore } from "../../store/store";
import { useCatalog } from "../../store/text";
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

/** What there is to know about this game, and the ways to another. Mostly it is empty. */
export function Status(): ReactNode {
  const [state, catalog, invitation] = [useStore(), useCatalog(), useInvitation()];
  const unsaved = useUnsaved((keys) => keys.size > 0);
  const { status: text } = catalog;
  const { table, game, mode } = state;
  const optimum = optimumShown(state);
  // The clear takes this place, and tells the same.
  if (clearShown(state)) return null;
  return (
    <div className={styles.status}>
      {table?.status === "building" && (
        <label className={styles.aside}>
          {text.building} <progress value={table.progress} />
        </label>
      )}
      {optimum !== undefined && optimum >= ESTIMATE_FROM && (
        <p className={styles.aside}>{text.estimate(Number(optimum))}</p>
      )}
      {game.assisted && mode.kind === "own" && !game.coached && (
        <span className={styles.badge}>{text.assisted}</span>
      )}
      {unsaved && <span className={styles.badge}>{text.unsaved}</span>}
      {offersFor(state, catalog).map((offer) => (
        <OfferButton key={offer.label} {...offer} />
      ))}
      {invitation && <OfferButton label={text.newDaily} event={invitation} />}
    </div>
  );
}
