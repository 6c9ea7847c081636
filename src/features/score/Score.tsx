import type { ReactNode } from "react";
import { isProved } from "../../engine/optimum";
import { optimumShown } from "../../state/derived";
import { isCoached, isSecret, isWatching } from "../../state/queries";
import { useStanding } from "../../store/standing";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Meter } from "./Meter";
import styles from "./Score.module.css";
import { Stopwatch } from "./Stopwatch";

/** A count, or a dash while it is not known. */
function Count({ name, value }: { name: string; value?: bigint }): ReactNode {
  const [counters, format] = [useText("counters"), useText("format")];
  return value === undefined ? (
    <b role="img" aria-label={counters.unknown}>
      –
    </b>
  ) : (
    <b data-testid={name}>{format.number(value)}</b>
  );
}

function Moves(): ReactNode {
  const text = useText("counters");
  const count = useStore((state) => state.moveCount);
  return (
    <p className={styles.moves}>
      <Count name="moves" value={count} /> {text.unit(count)}
    </p>
  );
}

function Remaining(): ReactNode {
  const text = useText("counters");
  const position = useStore((state) => state.position);
  const solver = useStore((state) => state.solver);
  return (
    <span>
      {text.remaining} <Count name="remaining" value={solver?.pathFrom(position)?.length} />
    </span>
  );
}

/** What there is to beat, unless help has ruled that out. The time matters only once the moves can be no fewer. */
function Chased(): ReactNode {
  const text = useText("counters");
  const { best, isRace } = useStanding();
  const rival = useStore(({ game }) => game.rival);
  const assisted = useStore(({ game, mode }) => game.assisted && mode.kind === "own" && !game.coached);
  const status = useText("status");
  if (assisted) return <span>{status.assisted}</span>;
  return (
    <>
      {rival && <span data-testid="rival">{text.rival(rival.moves, rival.time)}</span>}
      {best && <span data-testid="best">{text.best(best.moves, isRace ? best.time : 0)}</span>}
    </>
  );
}

/** Moves against the optimum. A `final` score is part of the clear. */
export function Score({ final = false }: { final?: boolean }): ReactNode {
  const text = useText("counters");
  const secret = useStore(isSecret);
  const coached = useStore(isCoached);
  const watching = useStore(isWatching);
  const proved = useStore((state) => isProved(state.game.puzzle));
  const optimum = useStore(optimumShown);
  const digits = useStore(({ game }) =>
    Math.max(String(game.timeline.length).length, String(optimum ?? 0).length),
  );
  const length = digits > 7 ? "long" : digits > 4 ? "medium" : "short";
  return (
    <div
      className={styles.score}
      style={{ "--digits": digits }}
      data-length={length}
      data-alone={secret}
      data-final={final}
    >
      <Moves />
      {!secret && (
        <p className={styles.optimum}>
          {proved ? text.optimum : text.bestKnown} <Count name="optimum" value={optimum} />
        </p>
      )}
      {!!optimum && <Meter optimum={optimum} />}
      <Stopwatch />
      {!final && (
        <p className={styles.aims}>
          {coached && <Remaining />}
          {!watching && <Chased />}
        </p>
      )}
    </div>
  );
}
