import { dayAt, type Day } from "../game/day";
import { useStore } from "./store";

/** Read again whenever anything happens, which includes coming back to the tab. */
export function useToday(): Day {
  return useStore(() => dayAt(Date.now()));
}
