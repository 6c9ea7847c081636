// @vitest-environment jsdom
import "@testing-library/jest-dom/vitest";
import { act, cleanup, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { App } from "../../../src/app/App";
import { setState } from "../../../src/store/state";
import { loadText } from "../../../src/store/text";
import "../support/store";

vi.mock("../../../src/ui/useSize", () => {
  const size = { width: 900, height: 500 };
  return { useSize: () => size };
});
vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({ matches: true })));

const button = (name) => screen.getByRole("button", { name });
/** As a screen reader would: with no pointer. */
const activate = (name) => act(() => button(name).click());

beforeEach(async () => {
  await loadText("en", ["game"]);
  render(<App />);
  await screen.findByRole("spinbutton");
});
afterEach(cleanup);

test("a screen reader reads each peg, and hears each pick-up, move and refusal", () => {
  const heard = [/^Peg A/, /^Peg C/, /^Peg A/, /^Peg C/].map((peg) => {
    activate(peg);
    return screen.getByRole("status").textContent;
  });
  expect(heard).toEqual([
    "Disk 1 lifted from A.",
    "Disk 1 moved from A to C.",
    "Disk 2 lifted from A.",
    "Disk 2 is larger than disk 1, so it can't go on C.",
  ]);
  expect(button("Peg A: disks 3, 2 from the bottom. Disk 2 is held.")).toBeInTheDocument();
  expect(button("Peg C: disk 1. This is the goal.")).toBeInTheDocument();
});

test("a typed count starts that game, and tells what its optimum means", async () => {
  await userEvent.type(screen.getByRole("spinbutton", { name: "Disks" }), "{Backspace}12{Enter}");
  expect(screen.getByTestId("optimum")).toHaveTextContent("4,095");
  expect(screen.getByText(/about an hour/)).toBeInTheDocument();
  expect(button(/^Peg A/)).toHaveFocus();
});

test("a render error offers a way back to the same game", () => {
  activate(/^Peg A/);
  activate(/^Peg B/);
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  act(() => setState({ arrow: { from: 0, to: 9, tone: "hint" } }));
  logged.mockRestore();
  activate("Back to the game");
  expect(button("Peg B: disk 1.")).toBeInTheDocument();
});
