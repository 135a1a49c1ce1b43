import { Game, expect, test } from "../../support/game.ts";
import { exportFile, fixture, importFile, pasteRecord } from "../../support/storage.ts";

test.use({ viewport: { width: 360, height: 640 }, permissions: ["clipboard-read", "clipboard-write"] });

test("a record moves by the clipboard, and the import can be undone", async ({ game, page, browser, baseURL }) => {
  await game.open("#/record");
  await importFile(game, fixture("v1/export.json"));
  await expect(game.wins).toHaveText("7");
  await game.button("Copy my record").click();
  await expect(game.alert).toContainText("Copied.");
  await expect(game.alert).toBeInViewport();
  const text = await page.evaluate(() => navigator.clipboard.readText());

  const phone = new Game(await (await browser.newContext({ baseURL })).newPage());
  await phone.open("#/record");
  await pasteRecord(phone, `> Here you are:\n> ${text.replace(/.{70}/g, "$&\n> ")}`);
  await expect(phone.alert).toContainText("Game rating: 500 →");
  await expect(phone.wins).toHaveText("7");
  await phone.reload();
  await phone.button("Undo the last import").click();
  await expect(phone.wins).toHaveText("0");
  await phone.expectAccessible();
  await phone.page.context().close();
});

test("where the clipboard refuses, the record is shown to be copied by hand", async ({ game, page }) => {
  await page.addInitScript("navigator.clipboard.writeText = () => Promise.reject(new Error('no'))");
  await game.open("#/record");
  await game.button("Copy my record").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(/^FourInARowRecord/);
  await expect(page.getByLabel("Text to copy")).toBeInViewport();
});

test("Export says what it did, and offers the share sheet where that takes files", async ({ game, page }) => {
  await game.open("#/record");
  await importFile(game, fixture("v1/export.json"));
  await expect(game.wins).toHaveText("7");
  await exportFile(game);
  await expect(game.alert).toContainText("“four-in-a-row-record.json”");
  await expect(game.button("Share the file")).toHaveCount(0);

  await page.addInitScript(`
    navigator.canShare = ({ files }) => files.every((file) => file.type === "text/plain");
    navigator.share = async ({ files: [file] }) => void (document.body.dataset.shared = file.name + await file.text());`);
  await game.reload();
  const file = await exportFile(game);
  await game.button("Share the file").click();
  await expect(page.locator("body")).toHaveAttribute("data-shared", `four-in-a-row-record.txt${file}`);
});
