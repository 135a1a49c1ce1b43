import { expect, test } from "../../support/game.ts";
import { fixture, pastGames, store } from "../../support/storage.ts";

const FIRST = Object.fromEntries(["wins", "record", "game", "settings"].map((key) => [key, fixture(`v1/${key}.json`)]));

test.beforeEach(({ game }) => game.scriptComputer("2"));

test("what the first release stored opens whole, and a later win of its is added", async ({ game, context }) => {
  await game.skipPauses();
  const old = await context.newPage();
  await old.goto("/health");
  await store(old, FIRST);
  await game.open();
  await game.expectMoves("445");
  await expect(game.wins).toHaveText("7");
  await expect(game.opponent).toContainText("Hard");
  await game.button("Redo").click();
  await game.expectMoves("44536");
  await game.press("Back to my game");
  await game.expectMoves("121212");
  await game.play("1");
  await expect(game.wins).toHaveText("8");

  const record = JSON.parse(FIRST.record) as { games: { id: number }[] };
  record.games.push({ ...record.games[1], id: 1798000500000000 });
  await store(old, { record: JSON.stringify(record), wins: "9" });
  await expect(game.wins).toHaveText("9");
  await game.go("Record");
  await game.reload();
  await expect(game.wins).toHaveText("9");
  await expect(pastGames(game)).toHaveCount(4);
  await expect(game.alert).toHaveCount(0);
  await game.openSettings();
  await expect(game.settings.getByLabel("Sound")).toBeChecked();
  await expect(game.settings.getByLabel("Who starts")).toHaveValue("turns");
});
