import { CalendarCheck, CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { dispatch } from "../../store/store";
import { useText } from "../../store/text";
import { useToday } from "../../store/today";
import { Button } from "../../ui/Button";
import { thenFocusBoard } from "../../ui/focus";
import styles from "./Toolbar.module.css";

/** Opens the puzzle of the day, and tells whether it is waiting. */
export function Today(): ReactNode {
  const [text, names] = [useText("toolbar"), useText("names")];
  const { today, isDone, streak } = useToday();
  const days = streak > 1 ? ` · ${names.days(streak)}` : "";
  return (
    <Button
      className={styles.today}
      icon={isDone ? CalendarCheck : CalendarDays}
      label={names.today + days}
      aria-label={text.today(names.today + days, isDone)}
      data-waiting={!isDone}
      onClick={thenFocusBoard(() => dispatch({ kind: "open-day", daily: today }))}
    />
  );
}
