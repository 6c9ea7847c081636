import type { ReactNode } from "react";
import { isProved } from "../../engine/optimum";
import { optimumShown } from "../../state/derived";
import { isCoached, isSecret, isWatching } from "../../state/queries";
import { useStore } from "../../store/store";
import { useText } from "../../store/text";
import styles from "./Counters.module.css";
import { Stopwatch } from "./Stopwatch";

function Counter({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.counter}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A count, or a dash while it is not known. */
function Count({ name, value }: { name: string; value?: bigint }): ReactNode {
  const [counters, format] = [useText("counters"), useText("format")];
  return value === undefined ? (
    <span role="img" aria-label={counters.unknown}>
      –
    </span>
  ) : (
    <span data-testid={name}>{format.number(value)}</span>
  );
}

function Moves(): ReactNode {
  return <Count name="moves" value={useStore((state) => state.moveCount)} />;
}

function Remaining(): ReactNode {
  const position = useStore((state) => state.position);
  const solver = useStore((state) => state.solver);
  return <Count name="remaining" value={solver?.pathFrom(position)?.length} />;
}

export function Counters(): ReactNode {
  const text = useText("counters");
  const secret = useStore(isSecret);
  const coached = useStore(isCoached);
  const proved = useStore((state) => isProved(state.game.puzzle));
  const timed = useStore((state) => !isWatching(state) || state.game.clock.elapsed > 0);
  const optimum = useStore(optimumShown);
  const length = useStore(({ game }) => {
    const digits = Math.max(String(game.timeline.length).length, String(optimum ?? 0).length);
    return digits > 7 ? "long" : digits > 3 ? "medium" : "short";
  });
  return (
    <dl className={styles.counters} data-length={length}>
      <Counter label={text.moves}>
        <Moves />
      </Counter>
      {!secret && (
        <Counter label={proved ? text.optimum : text.bestKnown}>
          <Count name="optimum" value={optimum} />
        </Counter>
      )}
      {coached && (
        <Counter label={text.remaining}>
          <Remaining />
        </Counter>
      )}
      {timed && (
        <Counter label={text.time}>
          <Stopwatch />
        </Counter>
      )}
    </dl>
  );
}
