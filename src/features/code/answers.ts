import { create } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { ownGame, taskOf } from "../../state/queries";
import type { State } from "../../state/state";
import { readText, writeText } from "../../store/storage";
import { getState, useStore } from "../../store/store";
import { COUNT, type Assignment } from "./assessment/assignment";

const ANSWERS_KEY = "hanoi:answers";

/** What `input()` is given, as it was typed. The tab keeps it over a reload. */
export const useAnswers = create(() => ({ typed: readText(ANSWERS_KEY, "sessionStorage") ?? COUNT }));

export function typeAnswers(typed: string): void {
  useAnswers.setState({ typed });
  writeText(ANSWERS_KEY, typed, "sessionStorage");
}

function assignmentOf(state: State, typed: string): Assignment {
  return {
    puzzle: ownGame(state).puzzle,
    isTask: taskOf(state, "code") !== undefined,
    // An input method gives the sign at full width.
    answers: typed.trimEnd().replaceAll("＃", COUNT) || COUNT,
  };
}

export const presentAssignment = (): Assignment => assignmentOf(getState(), useAnswers.getState().typed);

export function useAssignment(): Assignment {
  const { typed } = useAnswers();
  return useStore(useShallow((state) => assignmentOf(state, typed)));
}
