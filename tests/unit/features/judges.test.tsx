// @vitest-environment jsdom
import { act, cleanup, render, screen } from "@testing-library/react";
import { Profiler } from "react";
import { afterEach, expect, test, vi } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { useChecking } from "../../../src/features/check/checking";
import CheckPanel from "../../../src/features/check/CheckPanel";
import CodePanel from "../../../src/features/code/CodePanel";
import { allSettings } from "../../../src/formats/puzzle";
import { judgeOutput } from "../../../src/marking/judge";
import { followLanguage } from "../../../src/store/effects/language";
import { useMarking } from "../../../src/store/marking/store";
import { dispatch, getState, useStore } from "../../../src/store/store";

vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({ matches: true })));
vi.mock("../../../src/features/code/editor/Editor", () => ({ Editor: () => null }));
Element.prototype.scrollIntoView = () => undefined;
afterEach(cleanup);

test.each([
  ["Code", CodePanel],
  ["Check", CheckPanel],
])("%s does not draw again for the player's moves", async (_, Panel) => {
  await followLanguage();
  useStore.setState(useStore.getInitialState(), true);
  const puzzle = towerPuzzle(3);
  const stdout = "A -> C\nA -> C";
  const judged = judgeOutput({
    printed: { stdout, answer: stdout, stderr: "", returned: "" },
    puzzle: allSettings(puzzle),
  });
  const trial = { asked: puzzle, ending: { kind: "finished" }, calls: [], output: [], questions: [], judged };
  const assignment = { puzzle, isTask: false, answers: "#" };
  useChecking.setState({ result: judged });
  const assessment = { source: "", assignment, trials: [trial], doubts: [], isComplete: true };
  useMarking.setState({ attempt: { job: assessment, assessment } });
  const onRender = vi.fn();
  render(
    <Profiler id="panel" onRender={onRender}>
      <Panel />
    </Profiler>,
  );
  screen.getByText(/Move 2 is illegal/);
  onRender.mockClear();

  for (const peg of [0, 2, 0, 1]) act(() => dispatch({ kind: "choose", peg }));
  expect(getState().game.cursor).toBe(2n);
  expect(onRender).not.toHaveBeenCalled();

  act(() => screen.getByRole("button", { name: /^Show/ }).click());
  expect(onRender).toHaveBeenCalled();
});
