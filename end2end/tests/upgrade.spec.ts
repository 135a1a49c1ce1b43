import { Game, expect, test } from "../support/game.ts";
import { BINARY, StaticHost, exportSite } from "../support/servers.ts";
import { fixture, pastGames, store, stored } from "../support/storage.ts";

const FIRST = Object.fromEntries(["wins", "record", "game", "settings"].map((key) => [key, fixture(`v1/${key}.json`)]));

test.beforeEach(({ game }) => game.scriptComputer("2"));

test("what the first release stored opens whole, and a later win of its is added", async ({ game, context }) => {
  const old = await context.newPage();
  await old.goto("/health");
  await store(old, FIRST);
  await game.open();
  await game.expectMoves("445");
  await expect(game.wins).toHaveText("7");
  await expect(game.opponent).toContainText("Hard");
  await game.button("Redo").click();
  await game.expectMoves("44536");
  await game.button("Back to my game").click();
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

test("a tab of the first release stays open through the upgrade, and wins again", async ({ page, context }) => {
  const binary = process.env.FIRST_RELEASE_BINARY;
  test.skip(!binary, "FIRST_RELEASE_BINARY names a build of the first release");
  const host = await new StaticHost(exportSite(binary ?? "")).start();
  const old = new Game(await context.newPage());
  await old.page.goto(host.url);
  await old.win();
  await old.button("New game").click();
  await old.play("3");

  host.folder = exportSite(BINARY);
  const game = new Game(page, host.url);
  await game.open();
  await game.expectMoves("32");
  await expect(game.wins).toHaveText("1");
  await game.win();
  await expect(game.wins).toHaveText("2");

  await old.play("333");
  await expect(old.status).toHaveText("You win");
  await expect(game.wins).toHaveText("3");
  await old.page.close();
  await game.go("Record");
  await game.reload();
  await expect(pastGames(game)).toHaveCount(3);
  await expect(page.getByText("Unfinished games")).toBeHidden();
  expect(await stored(page, "wins")).toBe("3");
  await host.stop();
});
