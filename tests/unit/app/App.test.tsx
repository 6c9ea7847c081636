// @vitest-environment jsdom
import "@testing-library/jest-dom/vitest";
import { act, cleanup, render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { App } from "../../../src/app/App";
import { useStore } from "../../../src/store/store";

vi.mock("../../../src/ui/useSize", () => {
  const size = { width: 900, height: 500 };
  return { useSize: () => size };
});
vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({ matches: true })));

const button = (name) => screen.getByRole("button", { name });
/** As a screen reader would: with no pointer. */
const activate = (name) => act(() => button(name).click());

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
  await userEvent.type(screen.getByRole("spinbutton", { name: "Disks" }), "{Backspace}12{Enter}");
  expect(screen.getByTestId("optimum")).toHaveTextContent("4,095");
  expect(screen.getByText(/about an hour/)).toBeInTheDocument();
  expect(button(/^Peg A/)).toHaveFocus();
});

test("a render error says so, and offers a reload", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  act(() => useStore.setState({ pegs: [] }));
  logged.mockRestore();
  expect(screen.getByRole("alert")).toHaveTextContent("Something went wrong");
  expect(button("Reload")).toBeInTheDocument();
});
