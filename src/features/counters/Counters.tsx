import type { ReactNode } from "react";
import { towerPeg } from "../../engine/position";
import { isSecret, useStore } from "../../store/state";
import { useText } from "../../store/text";
import { Picture } from "../../ui/Picture";
import styles from "./Counters.module.css";
import { Status } from "./Status";
import { Stopwatch } from "./Stopwatch";

function Counter({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.counter}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A count, or a dash while the table that it needs is missing. */
function Count({ name, value }: { name: "moves" | "optimum" | "remaining"; value?: bigint }): ReactNode {
  const { counters, format } = useText("game");
  return (
    <Counter label={counters[name]}>
      {value === undefined ? (
        <span role="img" aria-label={counters.unknown}>
          –
        </span>
      ) : (
        <span data-testid={name}>{format.number(value)}</span>
      )}
    </Counter>
  );
}

function Moves(): ReactNode {
  return <Count name="moves" value={useStore((state) => state.moveCount)} />;
}

function Remaining(): ReactNode {
  const position = useStore((state) => state.position);
  const solver = useStore((state) => state.solving.solver);
  return <Count name="remaining" value={solver?.pathFrom(position)?.length} />;
}

export function Counters(): ReactNode {
  const text = useText("game");
  const { goal, pegs } = useStore((state) => state.game.puzzle);
  const secret = useStore(isSecret);
  const coached = useStore((state) => state.settings.show === "coach");
  const optimum = useStore((state) => (secret ? undefined : state.minMoves));
  const digits = useStore(({ game }) =>
    Math.max(String(game.timeline.length).length, String(optimum ?? 0).length),
  );
  return (
    <div className={styles.counters}>
      <dl data-length={digits > 7 ? "long" : digits > 3 ? "medium" : "short"}>
        <Moves />
        {!secret && <Count name="optimum" value={optimum} />}
        {coached && <Remaining />}
        <Counter label={text.counters.time}>
          <Stopwatch />
        </Counter>
        {towerPeg(goal) === undefined && (
          <Counter label={text.board.goal}>
            <Picture className={styles.goal} position={goal} pegs={pegs} label={text.board.goalPicture} />
          </Counter>
        )}
      </dl>
      <Status optimum={optimum} />
    </div>
  );
}
