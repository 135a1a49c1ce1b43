import { readFileSync } from "node:fs";
import { Game, expect, test } from "../support/game.ts";

const FILE = readFileSync("../tests/fixtures/v1/export.json", "utf8");

function upload(game: Game, content: string | Buffer): Promise<void> {
  return game.page
    .getByLabel("Import")
    .setInputFiles({ name: "record.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

test("results are tallied, and move to a new phone in a file", async ({ game, page, browser, baseURL }) => {
  await game.scriptComputer("2");
  await game.start();
  await game.play("1357");
  await expect(game.status).toHaveText("Computer wins");
  await game.win();
  await expect(page.getByRole("row", { name: "Classic" }).getByRole("cell")).toHaveText(["1", "1", "0", "1"]);
  await expect(page.getByRole("columnheader")).toHaveText(["Level", "Wins", "Unaided", "Draws", "Losses"]);
  await expect(page.getByText("Winning streak: 1. Best: 1.")).toBeVisible();

  const download = page.waitForEvent("download");
  await game.button("Export").click();
  const file = readFileSync(await (await download).path());

  const phone = new Game(await browser.newPage({ baseURL }));
  await phone.open();
  await upload(phone, file);
  await expect(phone.alert).toHaveText("Record imported.");
  await upload(phone, `\ufeff${JSON.stringify(JSON.parse(file.toString()), null, 4).replaceAll("\n", "\r\n")}`);
  await expect(phone.alert).toContainText("here already");
  await expect(phone.wins).toHaveText("1");

  await phone.page.getByText("Past games").click();
  await phone.page.getByRole("button", { name: /^Lost at Classic/ }).click();
  await expect(phone.advice).toHaveText(/^Move \d was a blunder/);
  await expect(phone.board).toBeInViewport({ ratio: 1 });
  await phone.page.close();
});

test("a bad file names its cause and changes nothing", async ({ game, page }) => {
  await game.open();
  await upload(game, FILE);
  await expect(game.wins).toHaveText("7");
  const stored = (): Promise<string> => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  for (const [content, cause] of [
    [FILE.slice(0, 99), "damaged"],
    ['{"a":1}', "not a Four in a Row record"],
    [FILE + " ".repeat(2e6), "over 1 MB"],
  ]) {
    await upload(game, content);
    await expect(game.alert).toContainText(cause);
  }
  expect(await stored()).toBe(before);
  await game.button("Dismiss").press("Enter");
  await expect(game.button("Export")).toBeFocused();
});

test("the open list of past games takes in a new result", async ({ game, page }) => {
  await game.scriptComputer("2");
  await game.open();
  await game.win();
  await page.getByText("Past games").click();
  const games = page.getByRole("list", { name: "Past games" }).getByRole("button");
  await expect(games).toHaveCount(1);
  await game.win();
  await expect(games).toHaveCount(2);
});

test("Reset asks first", async ({ game, page }) => {
  await game.open();
  await upload(game, FILE);
  await expect(game.wins).toHaveText("7");
  page.once("dialog", (dialog) => void dialog.dismiss());
  await game.button("Reset").click();
  await expect(game.wins).toHaveText("7");
  page.once("dialog", (dialog) => void dialog.accept());
  await game.button("Reset").click();
  await expect(game.wins).toHaveText("0");
  await expect(page.getByText("Past games")).toBeHidden();
});
