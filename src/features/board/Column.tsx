import { Ban, Check, Flag } from "lucide-react";
import { memo, type KeyboardEvent, type ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { at, stacks, towerPeg, type Peg } from "../../engine/position";
import { refusal } from "../../engine/rules";
import { pegLetter } from "../../formats/notation";
import { choosePeg } from "../../store/moving";
import { useStore, type State } from "../../store/state";
import { useText } from "../../store/text";
import { Spoken } from "../../ui/Spoken";
import styles from "./Column.module.css";
import { DiskView } from "./DiskView";
import { Ghost, Grip } from "./Grip";
import { handleClick } from "./taps";

const ROLES = ["from", "to", "via"] as const;

/** The held disk, if it is aimed here from another peg, and whether it may land. */
function landing({ held, game, position }: State, peg: Peg): { disk?: number; refused?: boolean } {
  if (!held || held.peg === peg) return {};
  return {
    disk: held.disk,
    refused: refusal(game.puzzle, position, { from: held.peg, to: peg }) !== undefined,
  };
}

/** One peg: a button as large as its whole column. `aimed` says that the pointer or the focus is on it. */
export const Column = memo(function Column({ peg, aimed }: { peg: Peg; aimed: boolean }): ReactNode {
  const text = useText("game").board;
  const disks = useStore(useShallow((state) => state.pegs[peg] ?? []));
  const held = useStore((state) => (state.held?.peg === peg ? state.held : undefined));
  const incoming = useStore(useShallow((state) => (aimed ? landing(state, peg) : {})));
  const { goal, pegs } = useStore((state) => state.game.puzzle);
  const roles = useStore((state) => state.roles);

  const role = ROLES.find((name) => roles?.[name] === peg);
  const isIdle = (disk: number): boolean => roles !== undefined && disk > roles.disks;
  const goalPeg = towerPeg(goal);
  const goalStack = goalPeg === undefined && peg < pegs ? at(stacks(goal, pegs), peg) : undefined;
  const top = disks.at(-1);
  const name = [
    text.peg(peg, disks),
    goalPeg === peg && text.goalPeg,
    role && text.role(text.roles[role]),
    goalStack && text.goalStack(goalStack),
    held && text.holding(held.disk),
  ];

  function handleKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) choosePeg(peg);
  }

  return (
    <div
      role="button"
      tabIndex={0}
      className={styles.column}
      data-peg={pegLetter(peg)}
      data-landing={incoming.disk && (incoming.refused ? "refused" : "allowed")}

      onKeyDown={handleKey}
      onClick={(event) => handleClick(event.nativeEvent, peg)}
    >
      <Spoken>{name.filter(Boolean).join(" ")}</Spoken>
      <div className={styles.stack} aria-hidden>
        {disks.slice(0, -1).map((disk, level) => (
          <DiskView key={disk} disk={disk} level={level} state={isIdle(disk) ? "idle" : undefined} />
        ))}
        {top !== undefined && (
          <Grip peg={peg} disk={top} level={disks.length - 1} held={held} idle={isIdle(top)} />
        )}
        {incoming.refused && <Ban className={styles.refused} style={{ "--level": disks.length }} />}
        {incoming.disk && !incoming.refused && <Ghost disk={incoming.disk} level={disks.length} />}
      </div>
      <div className={styles.label} aria-hidden>
        <b>{pegLetter(peg)}</b>
        {goalPeg === peg && (
          <span className={styles.goal}>
            <Flag size={13} />
            <span>{text.goal}</span>
          </span>
        )}
        {role && <span className={styles.role}>{text.roles[role]}</span>}
        {goalStack && (
          <span className={styles.goalStack} title={text.goalStack(goalStack)}>
            {goalStack.join() === disks.join() ? <Check size={13} /> : <Flag size={13} />}
            <span>{goalStack.join(" ") || "–"}</span>
          </span>
        )}
      </div>
    </div>
  );
});
