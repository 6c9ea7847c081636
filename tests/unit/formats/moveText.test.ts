import fc from "fast-check";
import { expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { makeMoveText } from "../../../src/formats/moveText";
import { packMove } from "../../../src/game/timeline";
import { CATALOGS } from "../../../src/i18n/load";
import { mixedGames } from "../support/games";

test.each(["en", "ja", "zh"])("a game downloaded in %s reads back in the checker", async (language) => {
  const { movesPanel } = await CATALOGS[language]();
  fc.assert(
    fc.property(mixedGames(), ({ game, moves }) => {
      const report = checkList(makeMoveText(game, movesPanel.instruction));
      expect(report).toMatchObject({ puzzle: game.puzzle, packed: moves.map(packMove).join("") });
    }),
    { numRuns: 40 },
  );
});
