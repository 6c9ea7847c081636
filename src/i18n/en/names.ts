import type { Layout } from "../../engine/puzzle";
import type { Day } from "../../game/day";
import { dayName, weekdayName } from "../phrases";
import { format } from "./shared";

const rules = { classic: "Classic", adjacent: "Adjacent", cyclic: "Cyclic" };

export const names = {
  daily: "Puzzle of the day",
  day: (day: Day) => dayName("en", day, "short"),
  dayInBrief: (day: Day) => dayName("en", day, "brief"),
  dayInFull: (day: Day) => dayName("en", day, "long"),
  today: "Today",
  weekday: (day: Day) => weekdayName("en", day),
  days: (days: number) => `${days} days`,
  streak: (days: number) => (days === 1 ? "1 day so far" : `${days} days in a row`),
  level: (level: number) => `Level ${level}`,
  levels: [
    "Warm-up",
    "Three disks",
    "To the middle",
    "Halfway",
    "Four disks",
    "Five disks",
    "Gather",
    "Already home",
    "Scattered",
    "Spread out",
    "Shortcut",
    "Far apart",
    "Next door",
    "The long way",
    "One way",
    "Round again",
    "A fourth peg",
    "Where to split",
  ],
  disks: (disks: number) => format.plural(disks, "disk", "disks"),
  layout: (layout: Layout) => `${rules[layout.rules]}, ${layout.pegs} pegs`,
  rules,
  watched: { list: "List", program: "Program", run: "Shared run", trick: "The trick" },
  stars: (count: number, of: number) => `${count} of ${of} stars`,
};

export type NamesText = typeof names;
