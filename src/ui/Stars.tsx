import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { range } from "../engine/position";
import { MAX_STARS } from "../game/stars";
import { classes } from "./classes";
import styles from "./Stars.module.css";

export function Stars({
  count,
  label,
  className,
}: {
  count: number;
  label: (count: number, of: number) => string;
  className?: string;
}): ReactNode {
  return (
    <span
      className={classes(styles.stars, className)}
      role="img"
      aria-label={label(count, MAX_STARS)}
      data-stars={count}
    >
      {range(MAX_STARS).map((index) => (
        <Star
          key={index}
          size="1em"
          strokeWidth={1.3}
          data-earned={index < count}
          style={{ "--index": index }}
        />
      ))}
    </span>
  );
}
