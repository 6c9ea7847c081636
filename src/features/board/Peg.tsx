import { useDroppable } from "@dnd-kit/core";
import { Ban, Flag } from "lucide-react";
import { memo, type KeyboardEvent, type ReactNode } from "react";
import type { Disk, Peg as Index } from "../../engine/position";
import { refusal } from "../../engine/rules";
import { pegLetter } from "../../formats/notation";
import type { BoardText } from "../../i18n/en/board";
import type { Derived } from "../../state/derived";
import { wrongPeg } from "../../state/queries";
import type { Roles } from "../../state/state";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Likeness } from "./Disk";
import { slot, widthOf, type Geometry } from "./geometry";
import { Glass, GoalPicture } from "./Goal";
import styles from "./Peg.module.css";
import { isPointerless } from "./press";

interface PegProps {
  peg: Index;
  /** The disks that the goal has on it, from the bottom up. */
  goal: readonly Disk[];
  scrambled: boolean;
  geometry: Geometry;
}

const ROLES = ["from", "to", "via"] as const;

function roleOf(roles: Roles | undefined, peg: Index): (typeof ROLES)[number] | undefined {
  return roles && ROLES.find((role) => roles[role] === peg);
}

function nameOf({ pegs, held, roles }: Derived, { peg, goal, scrambled }: PegProps, text: BoardText): string {
  const role = roleOf(roles, peg);
  const sentences = [
    text.peg(peg, pegs[peg] ?? []),
    scrambled ? text.goalStack(goal) : goal.length > 0 && text.goalPeg,
    role && text.role(text.roles[role]),
    held?.peg === peg && text.holding(held.disk),
  ];
  return sentences.filter(Boolean).join(" ");
}

function answerTo({ held, game, position }: Derived, peg: Index): "allowed" | "refused" | undefined {
  if (!held || held.peg === peg) return undefined;
  return refusal(game.puzzle, position, { from: held.peg, to: peg }) ? "refused" : "allowed";
}

/** The disk in hand, if it would land here. One that the coach would move is shown only where the coach wants it. */
function arriving(state: Derived, peg: Index, isOver: boolean): Disk | undefined {
  const { held, advice } = state;
  if (!held || answerTo(state, peg) !== "allowed") return undefined;
  const advised = advice?.kind === "next" && advice.move.disk === held.disk ? advice.move.to : undefined;
  const shown = isOver || (advised === undefined ? !held.dragged : advised === peg);
  return shown ? held.disk : undefined;
}

/** One peg: a button and a droppable as large as its whole column, with its pole, its goal and its name. */
export const Peg = memo(function Peg(props: PegProps): ReactNode {
  const { peg, goal, scrambled, geometry } = props;
  const text = useText("board");
  const { setNodeRef, isOver } = useDroppable({ id: peg });
  const name = useStore((state) => nameOf(state, props, text));
  const answer = useStore((state) => answerTo(state, peg));
  const landing = useStore((state) => arriving(state, peg, isOver));
  const isRefusing = isOver && answer === "refused";
  const level = useStore((state) => (landing || isRefusing ? state.pegs[peg]?.length : undefined));
  const { y } = slot(geometry, peg, level ?? 0);
  const role = useStore((state) => roleOf(state.roles, peg));
  const hasKey = useStore((state) => state.settings.shortcuts);
  const isGoal = !scrambled && goal.length > 0;
  const beckons = useStore((state) => isGoal && !state.advice && wrongPeg(state) !== undefined);
  const choose = (): void => dispatch({ kind: "choose", peg });

  // A real button would act on Space only at its release, and again and again on a held Enter.
  function handleKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) choose();
  }

  return (
    <div className={styles.column}>
      <div
        ref={setNodeRef}
        role="button"
        tabIndex={0}
        className={styles.peg}
        aria-label={name}
        data-peg={pegLetter(peg)}
        data-target={answer}
        data-goal={isGoal}
        data-light={isOver && answer ? answer : beckons ? "allowed" : undefined}
        onKeyDown={handleKey}
        onClick={({ nativeEvent }) => isPointerless(nativeEvent) && choose()}
      >
        <div className={styles.axis} aria-hidden>
          <div className={styles.beam} />
          <div className={styles.mat} />
          {isGoal && <Glass disks={goal} geometry={geometry} />}
          <div className={styles.pole} />
          {beckons && <Flag className={styles.flag} data-testid="flag" />}
          {landing && (
            <Likeness kind="landing" onPole disk={landing} width={widthOf(geometry, landing)} y={y} />
          )}
          {isRefusing && <Ban className={styles.ban} style={{ bottom: -y }} />}
        </div>
      </div>
      <div className={styles.name} data-pictured={geometry.pictured !== undefined} aria-hidden>
        <span className={styles.letter}>
          {hasKey && <kbd>{peg + 1}</kbd>}
          {pegLetter(peg)}
        </span>
        {role ? <small>{text.roles[role]}</small> : isGoal && <em>· {text.goal}</em>}
        {scrambled && <GoalPicture disks={goal} geometry={geometry} />}
      </div>
    </div>
  );
});
