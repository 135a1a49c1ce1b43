import type { Page } from "@playwright/test";
import { expect, type Game } from "./game.ts";

/** A browser with a clipboard and no share sheet. Call it before the page opens. */
export async function useClipboard(page: Page): Promise<void> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript("delete Navigator.prototype.share");
}

/** Presses a button, and returns what it has put on the clipboard. */
export async function copiedBy(game: Game, button: string): Promise<string> {
  const read = (): Promise<string> => game.page.evaluate(() => navigator.clipboard.readText());
  await game.page.evaluate(() => navigator.clipboard.writeText(""));
  await game.press(button);
  await expect.poll(read).not.toBe("");
  await expect(game.alert.filter({ hasText: /copied\./i })).toBeVisible();
  return read();
}
