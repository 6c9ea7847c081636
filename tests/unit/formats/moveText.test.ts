import fc from "fast-check";
import { expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { makeMoveText } from "../../../src/formats/moveText";
import { packMove } from "../../../src/game/timeline";
import { PART_TEXTS } from "../../../src/i18n/parts";
import { mixedGames } from "../support/games";

test.each(["en", "ja", "zh"])("a game downloaded in %s reads back in the checker", (language) => {
  const { movesPanel } = PART_TEXTS[language];
  fc.assert(
    fc.property(mixedGames(), ({ game, moves }) => {
      const report = checkList(makeMoveText(game, movesPanel.instruction));
      expect(report).toMatchObject({ puzzle: game.puzzle, packed: moves.map(packMove).join("") });
    }),
    { numRuns: 40 },
  );
});
