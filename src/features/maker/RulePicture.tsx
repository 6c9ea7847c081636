import type { ReactNode } from "react";
import type { Rules } from "../../engine/puzzle";
import styles from "./Maker.module.css";

const RIGHTWARD = "M10 26h19m-3 -3l3 3l-3 3M39 26h19m-3 -3l3 3l-3 3";
const LEFTWARD = "M13 23l-3 3l3 3M42 23l-3 3l3 3";
const BACK_OVER = "M63 13Q34 -7 5 13m1 -5l-1 5l5 0";
const ARROWS: Record<Rules, string> = {
  classic: `${RIGHTWARD}${LEFTWARD}${BACK_OVER}M62 8l1 5l-5 0`,
  adjacent: RIGHTWARD + LEFTWARD,
  cyclic: RIGHTWARD + BACK_OVER,
};

export function RulePicture({ rules }: { rules: Rules }): ReactNode {
  return (
    <svg className={styles.rulePicture} viewBox="0 0 68 38" aria-hidden>
      <path d="M5 18v18M34 18v18M63 18v18" />
      <path d={ARROWS[rules]} />
    </svg>
  );
}
