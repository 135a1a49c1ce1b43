import { Game, expect, test } from "../../support/game.ts";
import { breakStorage, exportFile, importFile, recordFile, reopenWith, stored } from "../../support/storage.ts";

test.beforeEach(({ game }) => game.scriptComputer("2"));

test("a win counts once, across reloads, until the browser's data is cleared", async ({ game, page }) => {
  await game.skipPauses();
  await game.open();
  await game.win();
  await game.reload();
  await expect(game.status).toHaveText("You win");
  await expect(game.wins).toHaveText("1");
  expect(await stored(page, "wins")).toBe("1");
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
  await game.pick("Hard");
  await game.column(4).click();
  await game.expectMoves(/^4/);
  await page.close();
  const reopened = new Game(await context.newPage());
  await reopened.open();
  await expect(reopened.status).toHaveText("Your turn");
  await reopened.expectMoves("42");
  await expect(reopened.opponent).toContainText("Hard");
});

test("a failed read is not an empty record", async ({ game, page }) => {
  await game.skipPauses();
  await game.open("#/record");
  await importFile(game, recordFile(1, 100));
  await expect(game.wins).toHaveText("100");
  await game.go("Play");
  const mend = await breakStorage(page, "getItem", "setItem");
  await game.win();
  await expect(game.alert).toContainText("nothing is saved");
  await mend();
  await game.win();
  await expect(game.alert).toHaveCount(0);
  await game.go("Record");
  await game.reload();
  await expect(page.getByRole("row", { name: "Classic" }).getByRole("cell")).toHaveText(["102", "102", "0", "0"]);
});

const BLOCKED = {
  throws: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError'); } })",
  "is null": "Object.defineProperty(window, 'localStorage', { value: null })",
  "is full": "Storage.prototype.setItem = () => { throw new DOMException('no', 'QuotaExceededError'); }",
};

for (const [fault, script] of Object.entries(BLOCKED)) {
  test(`when storage ${fault}, the game plays on with one notice`, async ({ game, page }) => {
    await game.skipPauses();
    await page.addInitScript(script);
    await game.open();
    await game.win();
    await expect(game.wins).toHaveText("1");
    await expect(game.alert).toHaveText(/nothing is saved/);
    await expect(game.alert.getByRole("button", { name: "Copy my record" })).toBeVisible();
    expect(JSON.parse(await exportFile(game))).toMatchObject({ wins: 1 });
  });
}

test("a value from a newer version is left untouched", async ({ game, page }) => {
  await game.skipPauses();
  const newer = '{"version":99}';
  await game.open();
  await reopenWith(game, { "batch.1": newer, "setting.level": newer });
  await expect(game.alert).toContainText("A newer version");
  await game.pick("Easy");
  await game.win();
  await expect(game.wins).toHaveText("1");
  expect([await stored(page, "batch.1"), await stored(page, "setting.level")]).toEqual([newer, newer]);
});

test("persistent storage is asked for at the first win, and not before", async ({ game, page }) => {
  await game.skipPauses();
  await page.addInitScript("navigator.storage.persist = async () => { document.body.dataset.persist = 'asked'; }");
  await game.start();
  await game.play("111");
  await expect(page.locator("body")).not.toHaveAttribute("data-persist");
  await game.play("1");
  await expect(page.locator("body")).toHaveAttribute("data-persist");
});

test("a link opens, leaves the address, and lets the player go back to their game", async ({ game, page, baseURL }) => {
  await game.skipPauses();
  await game.start();
  await game.play("11");
  await game.open("#moves=4%204%205%203&level=Hard.");
  await game.expectMoves("4453");
  await expect(page).toHaveURL(baseURL ?? "");
  await game.play("7");
  await game.reload();
  await game.expectMoves("445372");
  await game.press("Back to my game");
  await game.expectMoves("1212");
  await game.play("11");
  await expect(game.wins).toHaveText("1");
});

test("a bad link is shown as text, and the game is kept", async ({ game, page }) => {
  await game.start();
  await game.play("4");
  await game.open("#level=x<img>y");
  await expect(game.alert).toContainText("“x<img>y” is not a level");
  await expect(page.locator("img")).toHaveCount(0);
  await page.evaluate(() => (location.hash = `moves=${"1".repeat(1e6)}`));
  await expect(game.alert).toContainText("At move 7, column 1 is full");
  await game.button("Dismiss").click();
  await expect(game.alert).toHaveCount(0);
  await game.expectMoves("42");
});
