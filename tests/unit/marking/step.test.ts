import fc from "fast-check";
import { expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { fail, ok } from "../../../src/formats/result";
import { withCode } from "../../../src/i18n/code";
import { makeMarksCsv } from "../../../src/i18n/findings/marksCsv";
import { ENGLISH } from "../../../src/i18n/load";
import { sameTask } from "../../../src/marking/row";
import { makeSavedRow, parseSavedRow } from "../../../src/marking/savedRow";
import { isClassShown, NOTHING_MARKED } from "../../../src/marking/state";
import { step } from "../../../src/marking/step";

const taskOf = (disks) => ({ puzzle: towerPuzzle(disks), isTask: true });
const choose = (path) => ({ kind: "show", view: { kind: "class", path } });
const queued = ({ queue }) => queue.map(({ path }) => path);

function opened(programs, task = taskOf(4)) {
  const files = Object.entries(programs).map(([path, text]) => ({
    path,
    source: text ? ok(text) : fail("not-python"),
  }));
  return { kind: "opened-class", files, task };
}

/** Python's answer to the first job. A program that is the word "asks" wants other input. */
function done({ queue: [job] }) {
  const mark = {
    answers: job.assignment.answers,
    marked: "function",
    standings: Array(6).fill("passed"),
    passed: 6,
    verdict: "optimal",
    wantsAnswers: job.source === "asks",
    words: { en: { finding: "Right", message: 'a,"b"' } },
  };
  return {
    kind: "done",
    job,
    assessment: { ...job, trials: [] },
    mark: job.path === undefined ? undefined : mark,
  };
}

const after = (state, ...events) => events.reduce(step, state);
const finished = (state) => (state.queue.length > 0 ? finished(step(state, done(state))) : state);
const marked = (programs) => finished(after(NOTHING_MARKED, opened(programs)));

test("late files join the class under its own task, and replace nothing", () => {
  const before = marked({ "s2.py": "2", "a.pdf": "", "s10.py": "10" });
  const late = after(before, opened({ "s2.py": "new", "s10.py": "10", "s1.py": "1" }, taskOf(5)));
  expect(late.rows.map(({ path }) => path)).toEqual(["s1.py", "s2 (2).py", "s2.py", "s10.py", "a.pdf"]);
  expect(late.rows).toEqual(expect.arrayContaining(before.rows));
  expect(queued(late)).toEqual(["s1.py", "s2 (2).py"]);
  expect(late.rows.every(({ assignment }) => sameTask(assignment, taskOf(4)))).toBe(true);
  expect(after(late, opened({ "s2.py": "new" })).rows).toEqual(late.rows);
});

test("answers belong to their row, until they are shared with those that want some", () => {
  const start = after(marked({ a: "asks", b: "asks", c: "right" }), choose("a"));
  const typed = after(start, { kind: "type-answers", answers: "#\nA" });
  expect([typed.answers, ...typed.rows.map(({ assignment }) => assignment.answers)]).toEqual([
    "#",
    "#\nA",
    "#",
    "#",
  ]);
  expect(queued(after(typed, { kind: "mark" }))).toEqual(["a"]);
  expect(queued(after(typed, { kind: "share-answers" }))).toEqual(["a", "b"]);
});

test("a student's Run goes before the class, which then goes on", () => {
  const assignment = { ...taskOf(3), answers: "#" };
  const state = after(NOTHING_MARKED, opened({ a: "1", b: "2" }), { kind: "run", source: "own", assignment });
  expect(queued(state)).toEqual([undefined, "a", "b"]);
  expect(finished(state).attempt.assessment.source).toBe("own");
  expect(queued(after(state, { kind: "stop" }, choose(), { kind: "mark" }))).toEqual(["a", "b"]);
});

test("a row that has crashed the tab runs only when it is chosen and Run is pressed", () => {
  const [a, b] = after(NOTHING_MARKED, opened({ a: "1", b: "2" })).rows;
  const rows = new Map(Object.entries({ a: { ...a, hasCrashed: true }, b }));
  const state = finished(after(NOTHING_MARKED, { kind: "found", rows }, { kind: "mark" }, choose("a")));
  expect(state.rows.map(({ mark }) => mark?.passed)).toEqual([undefined, 6]);
  expect(finished(after(state, { kind: "mark" })).rows[0]).toMatchObject({
    hasCrashed: undefined,
    mark: { passed: 6 },
  });
});

test("a class that is discarded can be brought back", () => {
  const before = marked({ a: "1", b: "2" });
  const discarded = after(before, { kind: "discard" });
  expect([discarded.rows, isClassShown(discarded)]).toEqual([[], false]);
  expect(after(discarded, { kind: "undo-discard" }).rows).toEqual(before.rows);
});

test("whatever happens, paths differ, a mark is for the class's task, and each row reads back", () => {
  const path = fc.constantFrom("a.py", "b.py", "a (2).py");
  const task = fc.integer({ min: 3, max: 4 }).map(taskOf);
  const event = fc.oneof(
    fc.tuple(fc.dictionary(path, fc.constantFrom("1", "asks", "")), task).map((given) => opened(...given)),
    path.map(choose),
    task.map((one) => ({ kind: "set-task", task: one })),
    fc.constantFrom("#", "# A").map((answers) => ({ kind: "type-answers", answers })),
    fc.constantFrom("mark", "stop", "share-answers", "discard", "undo-discard").map((kind) => ({ kind })),
    fc.constantFrom("finish", "finish late"),
  );
  const holds = (events) => {
    let [state, late] = [NOTHING_MARKED, undefined];
    for (const one of events) {
      const answer = state.queue.length > 0 ? done(state) : undefined;
      const next = { finish: answer, "finish late": late }[one] ?? one;
      if (next.kind) state = step(state, next);
      late = answer;
      expect(new Set(state.rows.map((row) => row.path)).size).toBe(state.rows.length);
      for (const { assessment, ...row } of state.rows) {
        expect(sameTask(assessment?.assignment ?? row.assignment, state.rows[0].assignment)).toBe(true);
        expect(parseSavedRow(makeSavedRow(row))).toEqual(ok(row));
      }
    }
  };
  fc.assert(fc.property(fc.array(event, { maxLength: 30, size: "max" }), holds), { seed: 1 });
});

test("in the marks' CSV, names and words stay text", () => {
  const { rows } = marked({ "=1+1.py": "x", "課題;2.docx": "" });
  expect(makeMarksCsv(rows, withCode(ENGLISH)).split("\r\n")).toEqual([
    "\ufefffile,passed,tried,verdict,diagnosis,finding,message,marked",
    `'=1+1.py,6,6,optimal,,Right,"a,""b""",function`,
    expect.stringMatching(
      /^"課題;2.docx",,0,unreadable,,Needs a look: not Python,"Needs a look: It is not Python.*",$/,
    ),
    "",
  ]);
});
