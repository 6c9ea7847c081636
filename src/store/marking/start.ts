import { keepClass, keepTab } from "./keeping";
import { followQueue } from "./running";
import { followFinding } from "./showing";
import { send } from "./store";

/** Once, when Code is first opened. A class that a reload has cut short goes on. */
export function startMarking(): void {
  keepTab();
  keepClass();
  followQueue();
  followFinding();
  send({ kind: "mark" });
}
