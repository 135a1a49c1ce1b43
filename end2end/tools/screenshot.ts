import { expect, test } from "../support/game.ts";

test("take the README's screenshot", async ({ game, page }) => {
  await page.setViewportSize({ width: 1200, height: 700 });
  await game.open("#moves=445336272211");
  await game.button("Hint").click();
  await expect(game.advice).toHaveText(/^Column/);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "../docs/screenshot.png" });
});
