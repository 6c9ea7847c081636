// @vitest-environment jsdom
import "@testing-library/jest-dom/vitest";
import { act, cleanup, render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { App } from "../../../src/app/App";
import { dispatch, useStore } from "../../../src/store/store";

vi.mock("../../../src/ui/useSize", () => {
  const size = { width: 900, height: 500 };
  return { useSize: () => size };
});
vi.hoisted(() =>
  vi.stubGlobal("matchMedia", () => ({ matches: true, addEventListener() {}, removeEventListener() {} })),
);

const button = (name) => screen.getByRole("button", { name });
/** As a screen reader would: with no pointer. */
const activate = (name) => act(() => button(name).click());
const play = (moves) => [...moves.replaceAll(" ", "")].forEach((peg) => activate(new RegExp(`^Peg ${peg}`)));
const setDisks = (count) =>
  userEvent.type(screen.getByRole("spinbutton", { name: "Disks" }), `{Backspace}${count}{Enter}`);
const disks = () =>
  [...document.querySelectorAll("[data-disk]")].sort((a, b) => a.dataset.disk - b.dataset.disk);
const position = () =>
  disks()
    .map((disk) => disk.dataset.on)
    .join("");
const score = () => ["moves", "optimum"].map((name) => screen.getByTestId(name).textContent);

beforeEach(() => {
  useStore.setState(useStore.getInitialState(), true);
  render(<App />);
});
afterEach(cleanup);

test("a screen reader reads each peg, and hears each pick-up, move and refusal", async () => {
  for (const [peg, heard] of [
    [/^Peg A/, "Disk 1 lifted from A."],
    [/^Peg C/, "Disk 1 moved from A to C."],
    [/^Peg A/, "Disk 2 lifted from A."],
    [/^Peg C/, "Disk 2 is larger than disk 1, so it can't go on C."],
  ]) {
    activate(peg);
    await waitFor(() => expect(screen.getByRole("status")).toHaveTextContent(heard));
  }
  expect(button("Peg A: disks 3, 2 from the bottom. Disk 2 is held.")).toBeInTheDocument();
  expect(button("Peg C: disk 1. This is the goal.")).toBeInTheDocument();
});

test("a typed count starts that game, and tells what its optimum means", async () => {
  await setDisks(12);
  expect(screen.getByTestId("optimum")).toHaveTextContent("4,095");
  expect(screen.getByText(/about an hour/)).toBeInTheDocument();
  expect(button(/^Peg A/)).toHaveFocus();
});

test("the counters show the moves against the optimum, and the meter tells when they are more", () => {
  expect(score()).toEqual(["0", "7"]);
  play("AB BA AB BA AB BA AB");
  expect(score()).toEqual(["7", "7"]);
  expect(screen.getByTestId("meter")).toHaveAttribute("data-over", "false");
  play("BA");
  expect(screen.getByTestId("meter")).toHaveAttribute("data-over", "true");
  activate("Undo");
  expect(score()).toEqual(["7", "7"]);
});

test("a new disk count resets the board and the counters", () => {
  play("AC");
  activate("Add a disk");
  expect([position(), ...score()]).toEqual(["AAAA", "0", "15"]);
});

test("each disk is wider than the one before", async () => {
  await setDisks(20);
  const widths = disks().map((disk) => parseFloat(disk.style.getPropertyValue("--width")));
  expect(widths).toHaveLength(20);
  widths.slice(1).forEach((width, index) => expect(width).toBeGreaterThan(widths[index]));
});

test("the disks have five colours, which then come round again", async () => {
  const tokens = document.head.appendChild(document.createElement("style"));
  tokens.textContent = readFileSync("src/ui/tokens.css", "utf8");
  await setDisks(11);
  const colours = ["#f2994b", "#f2bf80", "#f2de77", "#8596a6", "#2b3240"];
  expect(disks().map((disk) => getComputedStyle(disk).getPropertyValue("--disk"))).toEqual([
    ...colours,
    ...colours,
    colours[0],
  ]);
  tokens.remove();
});

test("each other peg tells whether it would take the held disk, and a refusal moves and counts nothing", () => {
  play("AC A");
  expect([/^Peg A/, /^Peg B/, /^Peg C/].map((peg) => button(peg).dataset.target)).toEqual([
    undefined,
    "allowed",
    "refused",
  ]);
  play("C");
  expect(screen.getByRole("status")).toHaveTextContent("Disk 2 is larger than disk 1");
  expect([position(), ...score()]).toEqual(["CAA", "1", "7"]);
});

test("the clear takes the score's place and locks the board, until the next game", () => {
  play("AC AB CB AC BA BC AC");
  const clear = within(screen.getByRole("region", { name: "Result" }));
  expect(clear.getByRole("heading", { name: "CLEAR!!" })).toBeInTheDocument();
  expect(clear.getByRole("img", { name: "3 of 3 stars" })).toBeInTheDocument();
  play("CA");
  expect([position(), ...score()]).toEqual(["CCC", "7", "7"]);
  activate("Play again");
  play("AB");
  expect([position(), screen.queryByText("CLEAR!!")]).toEqual(["BAA", null]);
});

test("Undo after a clear says what a move would do, and leads back to the result", () => {
  play("AC AB CB AC BA BC AC");
  activate("Undo");
  expect(screen.getByRole("status")).toHaveTextContent("A move from here begins a second try.");
  activate("Back to the result");
  expect(screen.getByRole("img", { name: "3 of 3 stars" })).toBeInTheDocument();
});

test("a second try's clear is seen and heard as one, and not as help", () => {
  play("AC AB CB AC BA BC AC");
  activate("Undo");
  play("AC");
  const reason = "A second try sets no record: the first clear, in 7 moves, stands.";
  expect(screen.getByRole("region", { name: "Result" })).toHaveTextContent(reason);
  expect(screen.getByRole("status")).toHaveTextContent(reason);
  expect(screen.queryByRole("img", { name: "With help" })).toBeNull();
});

test("a goal's picture ticks only the disks that need not move again", () => {
  const puzzle = { pegs: 3, rules: "classic", start: [0, 0, 0], goal: [2, 0, 1] };
  act(() => dispatch({ kind: "start", subject: { puzzle } }));
  const ticked = () =>
    [...document.querySelectorAll('[data-testid="goal"] svg')].map((tick) => tick.parentElement.textContent);
  play("AC");
  expect(ticked()).toEqual([]);
  play("CB AC BC AB");
  expect(ticked()).toEqual(["3"]);
  play("CB CA");
  expect(ticked()).toEqual(["2", "3"]);
});

test("a render error says so, and offers a reload", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  act(() => useStore.setState({ pegs: [] }));
  logged.mockRestore();
  expect(screen.getByRole("alert")).toHaveTextContent("Something went wrong");
  expect(button("Reload")).toBeInTheDocument();
});
