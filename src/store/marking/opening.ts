import { fail } from "../../formats/result";
import type { Upload } from "../../marking/files/handedIn";
import { isClassShown } from "../../marking/state";
import { openProgram } from "../program";
import { getState } from "../store";
import { send, taskIn, useMarking } from "./store";

/** One program goes into the editor, and anything more is marked. While a class is shown, everything joins it. */
export async function openFiles(name: string, uploads: Promise<readonly Upload[]>): Promise<void> {
  send({ kind: "opening" });
  // What reads zips and encodings is large, and a student who only types never needs it.
  const opened = await Promise.all([import("../../marking/files/unpack"), uploads])
    .then(([{ unpack }, all]) => unpack(all, isClassShown(useMarking.getState())))
    .catch(() => fail({ kind: "file", path: name, fault: "cannot-open" }));
  if (!opened.ok) send({ kind: "refused", refusal: opened.fault });
  else if ("files" in opened.value) send({ kind: "opened-class", ...opened.value, task: taskIn(getState()) });
  else {
    openProgram(opened.value.name, opened.value.program);
    send({ kind: "opened-program" });
  }
}
