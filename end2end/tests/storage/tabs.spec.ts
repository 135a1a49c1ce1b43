import { expect, test } from "../../support/game.ts";
import { stored } from "../../support/storage.ts";

test.beforeEach(({ game }) => game.scriptComputer("2"));

test("tabs that show one game follow each other, and count it once", async ({ game }) => {
  await game.skipPauses();
  await game.start();
  await game.play("1");
  const other = await game.newTab();
  await other.play("1");
  await game.expectMoves("1212");
  await game.play("11");
  await expect(other.status).toHaveText("You win");
  for (const tab of [game, other]) await expect(tab.wins).toHaveText("1");
});

test("each tab reloads into its own game", async ({ game }) => {
  await game.skipPauses();
  await game.start();
  await game.play("4");
  const other = await game.newTab();
  await other.button("New game").click();
  await other.play("7");
  for (const tab of [game, other]) await tab.reload();
  await game.expectMoves("42");
  await other.expectMoves("72");
});

test("two tabs that finish in the same millisecond have two wins", async ({ game, page, context }) => {
  await context.clock.setFixedTime("2026-06-15");
  await game.skipPauses();
  await game.start();
  await game.play("111");
  const other = await game.newTab();
  await other.button("New game").click();
  await other.play("111");
  await Promise.all([game, other].map((tab) => tab.page.keyboard.press("1")));
  for (const tab of [game, other]) await expect(tab.wins).toHaveText("2");
  await expect.poll(() => stored(page, "wins")).toBe("2");
});
