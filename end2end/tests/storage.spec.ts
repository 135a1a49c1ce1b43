import { Game, expect, test } from "../support/game.ts";

test.beforeEach(({ game }) => game.scriptComputer("2"));

test("a win counts once, across reloads, until the browser's data is cleared", async ({ game, page }) => {
  await game.open();
  await game.win();
  await game.reload();
  await expect(game.status).toHaveText("You win");
  await expect(game.wins).toHaveText("1");
  expect(await page.evaluate(() => localStorage.getItem("four-in-a-row.wins"))).toBe("1");
  await page.evaluate(() => localStorage.clear());
  await game.reload();
  await expect(game.wins).toHaveText("0");
});

test("the game and the level survive a page that is killed while the computer thinks", async ({
  game,
  page,
  context,
}) => {
  await game.start();
  await page.getByLabel("Level").selectOption("hard");
  await game.column(4).click();
  await game.expectMoves(/^4/);
  await page.close();
  const reopened = new Game(await context.newPage());
  await reopened.open();
  await expect(reopened.status).toHaveText("Your turn");
  await reopened.expectMoves("42");
  await expect(reopened.page.getByLabel("Level")).toHaveValue("hard");
});

test("two tabs each win a game, and both show two", async ({ game, context }) => {
  const other = new Game(await context.newPage());
  await game.open();
  await other.open();
  await game.win();
  await other.win();
  await expect(game.wins).toHaveText("2");
  await expect(other.wins).toHaveText("2");
});

const BLOCKED = {
  throws: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError'); } })",
  "is null": "Object.defineProperty(window, 'localStorage', { value: null })",
  "is full": "Storage.prototype.setItem = () => { throw new DOMException('no', 'QuotaExceededError'); }",
};

for (const [fault, script] of Object.entries(BLOCKED)) {
  test(`when storage ${fault}, the game plays on with one notice`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open();
    await game.win();
    await expect(game.wins).toHaveText("1");
    await expect(game.alert).toHaveText(/nothing is saved/);
  });
}

test("a damaged game falls back alone, and a newer value is left untouched", async ({ game, page }) => {
  const newer = '{"version":99}';
  await game.open();
  await page.evaluate((newer) => {
    localStorage.setItem("four-in-a-row.wins", "12");
    localStorage.setItem("four-in-a-row.game", "x".repeat(1e6));
    localStorage.setItem("four-in-a-row.record", newer);
  }, newer);
  await game.reload();
  await expect(game.alert).toContainText("The saved game could not be read");
  await game.win();
  await expect(game.wins).toHaveText("13");
  expect(await page.evaluate(() => localStorage.getItem("four-in-a-row.record"))).toBe(newer);
});

test("persistent storage is asked for at the first win, and not before", async ({ game, page }) => {
  await page.addInitScript("navigator.storage.persist = async () => { document.body.dataset.persist = 'asked'; }");
  await game.start();
  await game.play("111");
  await expect(page.locator("body")).not.toHaveAttribute("data-persist");
  await game.play("1");
  await expect(page.locator("body")).toHaveAttribute("data-persist");
});

test("a link opens, leaves the address, and lets the player go back to their game", async ({ game, page, baseURL }) => {
  await game.start();
  await game.play("11");
  await game.open("#moves=4%204%205%203&level=Hard.");
  await game.expectMoves("4453");
  await expect(page).toHaveURL(baseURL ?? "");
  await game.play("7");
  await game.reload();
  await game.expectMoves("445372");
  await game.button("Back to my game").click();
  await game.expectMoves("1212");
  await game.play("11");
  await expect(game.wins).toHaveText("1");
});

test("a bad link is shown as text, and the game is kept", async ({ game, page }) => {
  await game.start();
  await game.play("4");
  await game.open("#level=<img src=x>y");
  await expect(game.alert).toContainText("“<img src=x>y” is not a level");
  await expect(page.locator("img")).toHaveCount(0);
  await page.evaluate(() => (location.hash = `moves=${"1".repeat(1e6)}`));
  await expect(game.alert).toContainText("move 7: column 1 is full");
  await game.button("Dismiss").click();
  await expect(game.alert).toHaveCount(0);
  await game.expectMoves("42");
});
