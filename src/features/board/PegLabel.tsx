import { Check, Flag } from "lucide-react";
import { memo, useMemo, type ReactNode } from "react";
import { stacks, towerPeg, type Disk, type Peg } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import { useStore } from "../../store/state";
import { useText } from "../../store/text";
import { Spoken } from "../../ui/Spoken";
import styles from "./Column.module.css";

const ROLES = ["from", "to", "via"] as const;

/** What the goal asks of a peg: the whole tower, nothing, or, in a scrambled goal, these disks. */
type PegGoal = boolean | readonly Disk[];

interface CaptionProps {
  peg: Peg;
  goal: PegGoal;
  reached: boolean;
  role?: string;
}

const Caption = memo(function Caption({ peg, goal, reached, role }: CaptionProps): ReactNode {
  const text = useText("game").board;
  return (
    <div className={styles.label} aria-hidden>
      <b>{pegLetter(peg)}</b>
      {goal === true && (
        <span className={styles.goal}>
          <Flag size={13} />
          <span>{text.goal}</span>
        </span>
      )}
      {role && <span className={styles.role}>{role}</span>}
      {typeof goal === "object" && (
        <span className={styles.goalStack} title={text.goalStack(goal)}>
          {reached ? <Check size={13} /> : <Flag size={13} />}
          <span>{goal.join(" ") || "–"}</span>
        </span>
      )}
    </div>
  );
});

/** A peg's name: in full for a screen reader, and in brief under the base. */
export function PegLabel({ peg, disks, held }: { peg: Peg; disks: readonly Disk[]; held?: Disk }): ReactNode {
  const text = useText("game").board;
  const puzzle = useStore((state) => state.game.puzzle);
  const roleKey = useStore(({ roles }) => roles && ROLES.find((name) => roles[name] === peg));
  const goal = useMemo((): PegGoal => {
    const goalPeg = towerPeg(puzzle.goal);
    return goalPeg === undefined ? (stacks(puzzle.goal, puzzle.pegs)[peg] ?? []) : goalPeg === peg;
  }, [puzzle, peg]);
  const role = roleKey && text.roles[roleKey];
  const sentences = [
    text.peg(peg, disks),
    goal && (goal === true ? text.goalPeg : text.goalStack(goal)),
    role && text.role(role),
    held && text.holding(held),
  ];
  return (
    <>
      <Spoken>{sentences.filter(Boolean).join(" ")}</Spoken>
      <Caption
        peg={peg}
        goal={goal}
        reached={typeof goal === "object" && goal.join() === disks.join()}
        role={role}
      />
    </>
  );
}
