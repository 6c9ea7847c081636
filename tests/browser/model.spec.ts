import fc from "fast-check";
import { distancesFrom, searchDistance, successors } from "../unit/support/oracle";
import { expect, test } from "./fixtures";

const STEPS = 80;
const letter = (peg) => "ABCD"[peg];
const name = (position) => position.map(letter).join("");

/** A game as a plain list of positions, with distances from a search. */
class Model {
  start(disks, pegs = this.pegs, rules = this.rules) {
    Object.assign(this, {
      disks,
      pegs,
      rules,
      cursor: 0,
      finished: false,
      held: undefined,
      positions: [Array(disks).fill(0)],
      goal: Array(disks).fill(pegs - 1),
    });
  }

  get position() {
    return this.positions[this.cursor];
  }

  get cleared() {
    return name(this.position) === name(this.goal);
  }

  branch() {
    this.positions.length = this.cursor + 1;
    this.finished = false;
  }

  move(from, to) {
    const next = successors(this, this.position).find(({ move }) => move.from === from && move.to === to);
    if (!next || this.cleared) return;
    this.branch();
    this.positions[++this.cursor] = next.position;
    this.finished = this.cleared;
  }

  /** A tap, a click or a key. A refused disk stays in the hand. */
  choose(peg) {
    const { held, cursor } = this;
    if (held === undefined) this.held = !this.cleared && this.position.includes(peg) ? peg : undefined;
    else this.move(held, peg);
    if (held === peg || cursor !== this.cursor) this.held = undefined;
  }

  /** Whatever was in the hand, a drag takes the disk that it begins on. */
  drag(from, to) {
    this.move(from, to);
    this.held = undefined;
  }

  seek(cursor) {
    this.held = undefined;
    this.cursor = Math.max(0, Math.min(cursor, this.positions.length - 1));
  }
}

/** Mostly a legal move, and sometimes any two pegs that begin with a disk. */
function moveBy(isDrag, input) {
  return async (game, model, pick) => {
    const options = successors(model, model.position);
    const { move } = options[pick(options.length)];
    const to = pick(4) ? move.to : (move.from + 1 + pick(model.pegs - 1)) % model.pegs;
    await input(game, letter(move.from), letter(to));
    if (isDrag) model.drag(move.from, to);
    else [move.from, to].forEach((peg) => model.choose(peg));
  };
}

const MOVES = [
  moveBy(true, (game, from, to) => game.drag(from, to, 2)),
  moveBy(true, (game, from, to) => game.touchDrag(from, to)),
  moveBy(false, async (game, from, to) => {
    await game.peg(from).click();
    await game.peg(to).click();
  }),
  moveBy(false, async (game, ...pegs) => {
    await game.peg("A").focus();
    await game.keys(pegs.map((peg) => "ABCD".indexOf(peg) + 1).join(""));
  }),
];

const OTHERS = {
  async undoOrRedo(game, model, pick) {
    const step = pick(2) ? -1 : 1;
    await game.button(step < 0 ? "Undo" : "Redo").click({ force: true });
    if (model.positions[model.cursor + step]) model.seek(model.cursor + step);
  },
  async scrub(game, model, pick) {
    const cursor = pick(model.positions.length);
    if ((await game.panel.count()) === 0) await game.tab("Moves");
    await game.page.getByRole("slider", { name: "Timeline" }).fill(String(cursor));
    if (cursor !== model.cursor) model.seek(cursor);
  },
  async solve(game, model) {
    if (model.cleared) return;
    await game.press("Solve");
    const end = model.cursor + searchDistance(model, model.position, model.goal);
    await game.shows(name(model.goal), end);
    // Several ways may be shortest, so the model takes the solver's, and checks each step of it.
    await game.enter("Go to move", String(model.cursor));
    const resume = model.cursor;
    while (model.cursor < end) {
      await game.page.getByRole("slider", { name: "Timeline" }).press("ArrowRight");
      const shown = await game.position();
      const { move } = successors(model, model.position).find(({ position }) => name(position) === shown);
      model.move(move.from, move.to);
    }
    await game.enter("Go to move", String(resume));
    model.seek(resume);
  },
  async newCount(game, model, pick) {
    const disks = 1 + pick(3);
    await game.enter("Disks", String(disks));
    if (disks !== model.disks) model.start(disks);
  },
  async newPuzzle(game, model, pick) {
    model.start(model.disks, 3 + pick(2), ["classic", "adjacent", "cyclic"][pick(3)]);
    await game.fromPuzzles("Make your own");
    await game.dialog.getByRole("radio", { name: String(model.pegs) }).check();
    await game.dialog.getByRole("radio", { name: model.rules }).check();
    await game.press("Play");
  },
  async restart(game, model) {
    await game.press("Restart");
    model.start(model.disks);
  },
  async hint(game, model) {
    await game.page.keyboard.press("Escape");
    await game.button("Hint").click({ force: true });
    model.held = undefined;
    // After a clear, Hint goes on in a second try, which has no moves ahead.
    if (model.finished && !model.cleared) model.branch();
  },
  panel: (game, _, pick) => game.tab(["Moves", "Recursion", "Map", "Check"][pick(4)]),
  async reload(game, model) {
    await game.reload();
    model.held = undefined;
  },
};

test.use({ hasTouch: true });

for (const seed of [1, 2]) {
  test(`${STEPS} random actions agree with a model, seed ${seed}`, async ({ game, page }) => {
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: STEPS * 6 });
    const pick = (count) => numbers.pop() % count;
    const others = Object.values(OTHERS);
    const model = new Model();
    model.start(3, 3, "classic");
    await game.open();
    await game.setSpeed("End");
    for (let step = 0; step < STEPS; step++) {
      await (pick(2) ? MOVES[pick(MOVES.length)] : others[pick(others.length)])(game, model, pick);
      await game.shows(name(model.position), model.cursor);
      await expect(game.optimum).toHaveText(
        String(distancesFrom(model, model.positions[0]).get(model.goal.join(""))),
      );
      await expect(page.getByText("CLEAR!!")).toHaveCount(Number(model.cleared));
      await expect(game.held).toHaveCount(Number(model.held !== undefined));
    }
  });
}
