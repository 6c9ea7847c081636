import { dayAt, type Day } from "../game/day";
import { useAfterMove } from "./follow";

/** Read again whenever anything happens, which includes coming back to the tab. */
export function useToday(): Day {
  return useAfterMove(() => dayAt(Date.now()));
}
