import type { Page } from "@playwright/test";
import { type Game, expect, test } from "../support/game.ts";
import { breakStorage, stored } from "../support/storage.ts";

test.beforeEach(({ game }) => game.scriptComputer("2"));

/** As a tab that the browser has frozen, it hears nothing of the others. */
const deafen = (page: Page): Promise<unknown> =>
  page.addInitScript("addEventListener('storage', (event) => event.stopImmediatePropagation())");

test("two tabs each win a game, and both show two", async ({ game }) => {
  await game.open();
  const other = await game.newTab();
  await game.win();
  await other.win();
  await expect(game.wins).toHaveText("2");
  await expect(other.wins).toHaveText("2");
});

test("tabs that show one game follow each other, and count it once", async ({ game }) => {
  await game.start();
  await game.play("1");
  const other = await game.newTab();
  await other.play("1");
  await game.expectMoves("1212");
  await game.play("11");
  await expect(other.status).toHaveText("You win");
  for (const tab of [game, other]) await expect(tab.wins).toHaveText("1");
});

const ACTS: Record<string, [(game: Game) => Promise<unknown>, string]> = {
  "drops a disc": [(game) => game.column(7).click(), "423272"],
  "changes the level": [(game) => game.pick("Hard"), "4232"],
};

for (const [name, [act, moves]] of Object.entries(ACTS)) {
  test(`a tab that has heard nothing catches up before it ${name}`, async ({ game, page }) => {
    await deafen(page);
    await game.start();
    await game.play("4");
    const other = await game.newTab();
    await other.play("3");
    await other.page.close();
    await act(game);
    await game.expectMoves(moves);
    await game.reload();
    await game.expectMoves(moves);
  });
}

test("tabs that part have two games and two wins", async ({ game, page }) => {
  await game.scriptComputer("267");
  await game.start();
  await game.play("4");
  const other = await game.newTab();
  const mend = await breakStorage(page, "getItem", "setItem");
  await game.play("4");
  await other.play("3");
  await mend();
  await game.play("44");
  await expect(game.status).toHaveText("You win");
  await other.play("333");
  await expect(other.status).toHaveText("You win");
  for (const tab of [game, other]) await expect(tab.wins).toHaveText("2");
});

test("each tab reloads into its own game", async ({ game }) => {
  await game.start();
  await game.play("4");
  const other = await game.newTab();
  await other.button("New game").click();
  await other.play("7");
  for (const tab of [game, other]) await tab.reload();
  await game.expectMoves("42");
  await other.expectMoves("72");
});

test("each setting changes alone, and a game keeps its level", async ({ game }) => {
  await game.start();
  await game.play("4");
  const other = await game.newTab();
  await game.set("Sound", true);
  await other.pick("Hard");
  await game.reload();
  await expect(game.opponent).toContainText("Classic");
  await game.button("New game").click();
  await expect(game.opponent).toContainText("Hard");
  await game.openSettings();
  await expect(game.settings.getByLabel("Sound")).toBeChecked();
});

for (const [link, next] of [
  ["#moves=4132&level=beginner", "hard"],
  ["#level=beginner", "beginner"],
]) {
  test(`${link} in a new tab leaves a Hard game alone, and the next game is ${next}`, async ({ game }) => {
    await game.start();
    await game.pick("Hard");
    await game.play("4");
    await game.newTab(link);
    await game.reload();
    await game.expectMoves("42");
    await expect(game.opponent).toContainText("Hard");
    await game.button("New game").click();
    await expect(game.opponent).toContainText(next, { ignoreCase: true });
  });
}

test("after two links, Back to my game is the player's own as another tab last played it", async ({ game }) => {
  await game.start();
  await game.play("1");
  const other = await game.newTab();
  for (const moves of ["44", "66"]) {
    await game.open(`#moves=${moves}`);
    await game.expectMoves(moves);
  }
  await other.play("3");
  await game.button("Back to my game").click();
  await game.expectMoves("1232");
});

test("a win that full storage refused joins those that another tab saved later", async ({ game, page }) => {
  await deafen(page);
  await game.open();
  const mend = await breakStorage(page, "setItem");
  await game.win();
  await expect(game.alert).toContainText("nothing is saved");
  const other = await game.newTab();
  for (let wins = 0; wins < 3; wins++) await other.win();
  await mend();
  await game.win();
  await expect(other.wins).toHaveText("5");
  await game.reload();
  await expect(game.wins).toHaveText("5");
});

test("two tabs that finish in the same millisecond have two wins", async ({ game, page, context }) => {
  await context.clock.setFixedTime("2026-06-15");
  await game.start();
  await game.play("111");
  const other = await game.newTab();
  await other.button("New game").click();
  await other.play("111");
  await Promise.all([game, other].map((tab) => tab.page.keyboard.press("1")));
  for (const tab of [game, other]) await expect(tab.wins).toHaveText("2");
  await expect.poll(() => stored(page, "wins")).toBe("2");
});
