import { readFileSync } from "node:fs";
import { Game, expect, test } from "../../support/game.ts";
import { addPlayer, expectPlayer, switchTo } from "../../support/players.ts";
import { exportFile, importFile, pastGames, recordFile, reset, stored } from "../../support/storage.ts";

async function openPlayers(game: Game): Promise<void> {
  await game.openSettings();
  await game.settings.getByRole("link", { name: "Players" }).click();
  await game.expectScreen("players");
}

test("a family of three shares a device with nothing mixed, and moves to another", async ({
  game,
  page,
  browser,
  serverUrl,
}) => {
  await game.skipPauses();
  await game.scriptComputer("2");
  await game.open();
  await game.win();
  await expect(page.locator("nav").getByRole("link")).toHaveCount(6);
  await openPlayers(game);
  await addPlayer(game, "Mia");
  await addPlayer(game, "花子");
  await game.set("Theme", "dark");

  const second = await game.newTab();
  await switchTo(second, "Mia");
  await second.win();
  await second.win();
  await game.go("Play");
  await game.reload();
  await expectPlayer(game, "花子");
  await expect(game.wins).toHaveText("0");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await switchTo(game, "Player 1");
  await expect(game.wins).toHaveText("1");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
  expect(await stored(page, "wins")).toBe("1");

  await game.go("Record");
  const download = page.waitForEvent("download");
  await game.button("Export all players").click();
  const moved = new Game(await (await browser.newContext()).newPage(), serverUrl);
  await moved.open("#/record");
  await importFile(moved, readFileSync(await (await download).path()));
  await switchTo(moved, "Mia");
  await expect(moved.wins).toHaveText("2");
  await moved.page.context().close();

  await reset(game);
  await expect(game.wins).toHaveText("0");
  await expect(game.button("Save the old record as a file")).toBeVisible();
  await expect(second.wins).toHaveText("2");
});

test("the first paint has the theme of the player who is playing", async ({ game, page }) => {
  await game.open("#/players");
  await addPlayer(game, "Mia");
  await game.set("Theme", "dark");
  await page.route(/\.wasm$/, (route) => route.abort());
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("Import asks whose a file is, and deleting asks first and offers an export", async ({ game }) => {
  await game.open("#/players");
  await addPlayer(game, "Mia");
  await game.go("Record");
  await importFile(game, recordFile(1, 3));
  await expect(game.alert).toContainText("Whose is this record?");
  await game.button("Mia").click();
  await expect(game.wins).toHaveText("3");

  await openPlayers(game);
  await game.button("Delete this player").click();
  expect(JSON.parse(await exportFile(game))).toMatchObject({ wins: 3, players: [{ player: { name: "Mia" } }] });
  await game.button("Delete").click();
  await expect(game.alert).toContainText("Mia has been deleted");
  await expect(game.button("Mia")).toHaveCount(0);
});

test("two of the family play a match, and both have the score on Record", async ({ game, page }) => {
  await game.open("#/players");
  await addPlayer(game, "Mia");
  await game.go("Play");
  await game.pick("Two players");
  await page.getByRole("group", { name: "Yellow" }).getByRole("button", { name: "Player 1" }).click();
  await game.button("First to 2").click();
  await game.play("1212121");
  await game.button("New game").click();
  await expect(game.status).toHaveText("Player 1’s turn");
  await game.play("12121272");
  await expect(game.coach).toHaveText("Mia wins the match!");
  await expect(page.locator(".tally li")).toHaveText(["Mia: 2", "Player 1: 0"]);

  await switchTo(game, "Player 1");
  await game.go("Record");
  await expect(page.getByText("Player 1 0, Mia 2, draws 0")).toBeVisible();
  await expect(pastGames(game)).toHaveText([/^Mia beat Player 1/, /^Mia beat Player 1/]);
});

test("a helper asks before a slip, a double tap does not overrule it, and the score names it", async ({
  game,
  page,
}) => {
  await game.open("#players=2");
  await game.button("Helper").click();
  await game.play("12121");
  await expect(game.board.locator(".blue-threat")).toHaveCount(1);
  await game.column(5).dblclick();
  await expect(game.coach).toHaveText("Sure? Blue could make four in column 1.");
  await game.expectMoves("12121");
  await game.expectAccessible();
  await game.button("Drop it").click();
  await game.expectMoves("121215");
  await expect(page.locator(".tally li")).toHaveText(["Blue: 0", "Yellow: 0helper"]);
});
