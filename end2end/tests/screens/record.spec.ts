import { Game, expect, test } from "../../support/game.ts";
import { importGames } from "../../support/long-record.ts";
import {
  breakStorage,
  exportFile,
  fixture,
  importFile,
  pastGames,
  recordFile,
  reopenWith,
  reset,
  storedKeys,
} from "../../support/storage.ts";

const FILE = fixture("v1/export.json");

test.beforeEach(({ game }) => game.scriptComputer("2"));

test("results are tallied, and move to a new phone in a file", async ({ game, page, browser, baseURL }) => {
  await game.skipPauses();
  await game.start();
  await game.play("1357");
  await expect(game.status).toHaveText("Computer wins");
  await game.win();
  await game.go("Record");
  await expect(page.getByRole("row", { name: "Classic" }).getByRole("cell")).toHaveText(["1", "1", "0", "1"]);
  await expect(page.getByRole("columnheader")).toHaveText(["Level", "Wins", "Unaided", "Draws", "Losses"]);
  await expect(page.getByText("Winning streak: 1 (best: 1)")).toBeVisible();
  const file = await exportFile(game);

  const phone = new Game(await browser.newPage({ baseURL }));
  await phone.open("#/record");
  await importFile(phone, file);
  await expect(phone.alert).toContainText("Record imported, with 2 new games.");
  await importFile(phone, `\ufeff${JSON.stringify(JSON.parse(file), null, 4).replaceAll("\n", "\r\n")}`);
  await expect(phone.alert).toContainText("here already");
  await expect(phone.wins).toHaveText("1");

  await phone.page.getByRole("button", { name: /^Lost against Classic/ }).click();
  await phone.reviewed();
  await phone.expectMoves("12325272");
  await expect(phone.board).toBeInViewport({ ratio: 1 });
  await phone.page.close();
});

test("a bad file is refused in a player's words, and changes nothing", async ({ game, page }) => {
  await game.open("#/record");
  await importFile(game, FILE);
  await expect(game.wins).toHaveText("7");
  const stored = (): Promise<string> => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  for (const [content, cause] of [
    [FILE.slice(0, 99), "its end is missing"],
    [FILE.replace('"loss"', '"win"'), "the moves of game 1 do not lead to its result"],
    ['{"a":1}', "not a Four in a Row record"],
  ]) {
    await importFile(game, content);
    await expect(game.alert).toContainText(cause);
  }
  await page.getByLabel("Import").evaluate((input: HTMLInputElement) => {
    const choice = new DataTransfer();
    choice.items.add(new File([new Uint8Array(11_000_000)], "huge.json"));
    input.files = choice.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(game.alert).toContainText("over 10 MB");
  expect(await stored()).toBe(before);
  await game.button("Dismiss").press("Enter");
  await expect(page.locator("main :focus")).toBeInViewport();
});

test("700 wins in a row outlive export, Reset and import", async ({ game, page }) => {
  const streak = page.getByText("Winning streak");
  await game.open("#/record");
  await importFile(game, recordFile(1, 700));
  await expect(streak).toHaveText("Winning streak: 700 (best: 700)");
  const file = await exportFile(game);
  await reset(game);
  await expect(streak).toHaveCount(0);
  await importFile(game, file);
  await expect(streak).toHaveText("Winning streak: 700 (best: 700)");
});

test("an import into full storage says by the button that nothing was saved", async ({ game, page }) => {
  await game.open("#/record");
  await breakStorage(page, "setItem");
  await importFile(game, FILE);
  const card = page.locator(".card", { has: page.getByLabel("Import") });
  await expect(card.getByRole("alert")).toContainText("Nothing was saved");
  await expect(game.wins).toHaveText("0");
});

test("every finished game is in Past games, whatever follows it", async ({ game, page }) => {
  await game.open("#players=2");
  await game.play("1212121");
  await game.button("New game").click();
  await game.play("1212121");
  await game.open("#moves=121212");
  await game.expectMoves("121212");
  await game.play("1");
  await game.open("#/review/121212&level=hard");
  await game.button("Play on").click();
  await game.expectScreen("play");
  await game.play("1");
  await game.go("Record");
  await game.reload();
  await expect(pastGames(game)).toHaveText([
    /^Won against Hard Practice/,
    /^Won against Classic Shared/,
    /^Yellow beat Blue/,
    /^Blue beat Yellow/,
  ]);
  await expect(game.wins).toHaveText("0");
  await expect(page.getByText("Blue 1, Yellow 1, draws 0")).toBeVisible();
});

test("past games are by date, and the streak is by the order of play", async ({ game, page }) => {
  await page.clock.setFixedTime("2090-06-15");
  await game.skipPauses();
  await game.open();
  await game.play("1357");
  await page.clock.setFixedTime("2021-06-15");
  await game.button("New game").click();
  await game.play("1117");
  await expect(game.status).toHaveText("Computer wins");
  await game.button("Undo").click();
  await game.play("1");
  await game.go("Record");
  await expect(pastGames(game)).toHaveText([/^Lost .*2090/, /^Won .*2021/]);
  await expect(page.getByText("Winning streak: 1 (best: 1)")).toBeVisible();
});

test("the open list of past games takes in a result from another tab", async ({ game }) => {
  await game.skipPauses();
  await game.open("#/record");
  await importFile(game, FILE);
  await expect(pastGames(game)).toHaveCount(2);
  await (await game.newTab()).win();
  await expect(pastGames(game)).toHaveCount(3);
});

test("Reset asks first, and also ends the game that it wipes", async ({ game, page }) => {
  await game.skipPauses();
  await game.open();
  await game.win();
  await game.go("Record");
  // Safari on an iPhone answers `confirm` by itself after a Back.
  await page.evaluate("window.confirm = () => false");
  await game.button("Reset").click();
  await expect(game.alert).toContainText("Reset your wins");
  await game.button("Cancel").click();
  await expect(game.wins).toHaveText("1");
  await reset(game);
  await expect(game.wins).toHaveText("0");
  await expect(pastGames(game)).toHaveCount(0);
  await game.go("Play");
  await expect(game.status).toHaveText("Press Start");
  await game.win();
  await expect(game.wins).toHaveText("1");
});

test("a damaged count is rebuilt, and after a damaged record Reset leaves all clean", async ({ game, page }) => {
  await game.open("#/record");
  await importFile(game, recordFile(1, 6));
  await expect(game.wins).toHaveText("6");
  await reopenWith(game, { wins: "{" });
  await expect(game.alert).toContainText("counted again");
  await expect(game.wins).toHaveText("6");

  await reopenWith(game, { [(await storedKeys(page, "batch."))[0]]: "{" });
  await expect(game.alert).toContainText("Part of the saved record could not be read");
  await expect(game.wins).toHaveText("6");
  await reset(game);
  await game.reload();
  await expect(game.wins).toHaveText("0");
  await expect(game.alert).toHaveCount(0);
});

test("a long list has pictures, is filtered, and keeps its place when a review closes", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await importGames(game, 60);
  await game.go("Record");
  const games = page.getByRole("button", { name: /^Drew against Classic/ });
  await page.getByLabel("Result").selectOption("Won");
  await expect(page.getByText("No game fits these choices.")).toBeVisible();
  await page.getByLabel("Result").selectOption("Drawn");
  await game.button("Show more").click();
  await expect(games.nth(30).locator("svg")).toBeVisible();
  await games.nth(30).click();
  await game.expectScreen("review");
  await game.button("Close").click();
  await expect(games.nth(30)).toBeFocused();
  await expect(games.nth(30)).toBeInViewport();
  await expect(page.getByLabel("Result")).toHaveValue("draw");
});
