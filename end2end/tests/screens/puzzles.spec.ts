import type { Locator } from "@playwright/test";
import { playRight, solveWithHints } from "../../support/exercise.ts";
import { Game, expect } from "../../support/game.ts";
import { visit } from "../../support/offline.ts";
import { startServer } from "../../support/servers.ts";
import { copiedBy, useClipboard } from "../../support/sharing.ts";
import { test } from "../../support/stranger.ts";

const PACK = /\/puzzles[^/]*\.bin$/;
/** Only column 5 wins, by a chain. */
const CHAIN = "4244445651";

/** Returns the puzzle's moves. */
async function openPuzzle(game: Game, path = ""): Promise<string> {
  await game.open(`#/puzzles${path}`);
  await expect(game.status).toHaveText("Your turn");
  return game.moves();
}

const standing = (game: Game): Locator => game.page.getByText(/^Puzzle rating:/);

async function rating(game: Game): Promise<number> {
  return Number(/\d+/.exec(await standing(game).innerText())?.[0]);
}

test("a puzzle says its goal, refutes a wrong move, and is played out to its reason", async ({ game }) => {
  await openPuzzle(game, `/${CHAIN}`);
  await expect(game.context).toHaveText("Yellow played column 1.");
  await expect(game.coach).toHaveText("Find the move that wins.");
  await expect(game.square(1, 1)).toContainClass("last yellow");
  await game.expectAccessible();

  await game.column(1).click();
  await expect(game.status).toHaveText("Not that one");
  await expect(game.page.locator(".remark")).toContainText(/column 1.*Try another column\./i);
  await expect(game.square(1, 2)).toContainClass("ghost blue");
  await game.expectMoves(CHAIN);

  await playRight(game, "5");
  await expect(game.coach).toHaveText("Look for two threats in one column, one above the other.");
  await solveWithHints(game);
  await expect(game.coach).toContainText("It starts a chain of 3 moves.");
  await expect(standing(game)).toContainText("first try: 0 of 0");
  await game.link("Lesson: Forcing chains").click();
  await game.expectScreen("lesson");
});

test("a shared puzzle is the same one, and an unaided solution raises the rating", async ({ game, page, stranger }) => {
  await useClipboard(page);
  const moves = await openPuzzle(game);
  const before = await rating(game);
  await stranger.open(new URL(await copiedBy(game, "Share")).hash);
  await stranger.expectMoves(moves);

  for (const column of await solveWithHints(stranger)) await playRight(game, column);
  await expect(page.getByText(`Your rating: ${before} →`)).toBeVisible();
  const after = await rating(game);
  expect(after).toBeGreaterThan(before);
  await game.button("Next puzzle").click();
  await expect(game.status).toHaveText("Your turn");
  expect(await game.moves()).not.toBe(moves);

  await game.reload();
  await game.go("Record");
  await expect(standing(game)).toContainText(`Puzzle rating: ${after} Solved at the first try: 1 of 1`);
  await expect(game.wins).toHaveText("0");
});

test("the history lists a miss, and leads to it and to the weakest theme", async ({ game, page }) => {
  await openPuzzle(game);
  await page.getByLabel("Puzzle theme").selectOption("Block");
  const moves = await game.moves();
  await solveWithHints(game);
  await page.getByLabel("Puzzle theme").selectOption("Any");
  await game.link("Puzzle history").click();
  await expect(page.getByText("Your weakest theme: Block.")).toBeVisible();
  await game.expectAccessible();
  await game.button("Block Missed").click();
  await game.expectMoves(moves);
  await page.goBack();
  await expect(game.button("Block Missed")).toBeFocused();
  await game.link("Go through the missed ones (1)").click();
  await game.expectMoves(moves);
  await page.goBack();
  await game.button("Practise: Block").click();
  await expect(page.getByLabel("Puzzle theme")).toHaveValue("block");
  await game.reload();
  await expect(page.getByLabel("Puzzle theme")).toHaveValue("block");
});

test("the rating can be hidden everywhere", async ({ game, page }) => {
  await openPuzzle(game);
  await page.getByLabel("Hide my rating").check();
  await solveWithHints(game);
  await expect(page.getByText(/rating: \d/)).toHaveCount(0);
  await expect(game.link("Rated")).toBeVisible();
  await game.go("Record");
  await expect(page.getByText("Solved at the first try: 0 of 1")).toBeVisible();
  await expect(page.getByText(/rating: \d/)).toHaveCount(0);
});

test("the daily puzzle follows the local date", async ({ browser }) => {
  const daily = async (timezoneId: string, time: string): Promise<string> => {
    const context = await browser.newContext({ timezoneId });
    await context.clock.setFixedTime(time);
    return openPuzzle(new Game(await context.newPage()), "/daily").finally(() => context.close());
  };
  const monday = await daily("America/Los_Angeles", "2026-03-02T23:59:00-08:00");
  expect(await daily("Pacific/Auckland", "2026-03-02T00:01:00+13:00")).toBe(monday);
  expect(await daily("Pacific/Auckland", "2026-03-02T23:59:00-08:00")).not.toBe(monday);
});

test.describe("in Berlin", () => {
  test.use({ timezoneId: "Europe/Berlin" });

  test("midnight and a wrong clock lose no streak, and Share spoils nothing", async ({ game, page, baseURL }) => {
    const reloadAt = async (time: string): Promise<void> => {
      await page.clock.setFixedTime(time);
      await game.reload();
    };
    await useClipboard(page);
    await page.clock.setFixedTime("2026-03-02T23:59:00+01:00");
    const monday = await openPuzzle(game, "/daily");
    await page.clock.setFixedTime("2026-03-03T00:01:00+01:00");
    await solveWithHints(game);
    await expect(page.getByText("Streak: 1 day.")).toBeVisible();

    await expect(page).toHaveURL(/daily\/2026-03-02$/);
    await game.link("Daily").click();
    await expect(game.status).toHaveText("Your turn");
    expect(await game.moves()).not.toBe(monday);
    await solveWithHints(game);
    expect((await copiedBy(game, "Share")).split("\n")).toEqual([
      "Four in a Row puzzle, 2026-03-03",
      expect.stringMatching(/^💡{3,6}🟩 🔥2$/u),
      `${baseURL}#/puzzles/daily/2026-03-03`,
    ]);

    await reloadAt("2036-01-01T12:00:00Z");
    await expect(standing(game)).toContainText("Daily streak: 0 (best: 2)");
    await reloadAt("2026-03-04T12:00:00Z");
    await expect(standing(game)).toContainText("Daily streak: 2 (best: 2)");
  });

  test("the calendar opens any earlier day, which adds nothing to the streak", async ({ game, page }) => {
    await page.clock.setFixedTime("2026-03-02T12:00:00Z");
    const today = await openPuzzle(game, "/daily");
    await expect(game.button("Month after")).toBeDisabled();
    await expect(game.link("Mar 3, 2026")).toHaveCount(0);
    await game.button("Month before").click();
    await game.link("Feb 9, 2026").click();
    await expect(page).toHaveURL(/daily\/2026-02-09$/);
    await expect(page.getByText("Only a puzzle solved on its own day adds to your streak.")).toBeVisible();
    expect(await game.moves()).not.toBe(today);
    await solveWithHints(game);
    await game.reload();
    await expect(game.status).toHaveText("Solved");
    await expect(game.link("Feb 9, 2026, solved on another day")).toBeVisible();
    await expect(standing(game)).not.toContainText("Daily streak: 1");
    await game.expectAccessible();
  });
});

for (const [state, response] of Object.entries({ missing: { status: 404 }, damaged: { body: "<!doctype html>" } })) {
  test(`a ${state} pack gets a message and a retry, and Play still works`, async ({ game, page }) => {
    await page.route(PACK, (route) => route.fulfill(response));
    await game.start();
    await game.play("4");
    await expect(game.alert).toHaveCount(0);
    await game.go("Puzzles");
    await expect(game.alert).toContainText("The puzzles could not be loaded.");
    await game.mendForRetry(PACK);
    await game.button("Retry").click();
    await expect(game.status).toHaveText("Your turn");
    await expect(game.alert).toHaveCount(0);
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("puzzles and lessons work offline after one visit to Play", async ({ page, context }) => {
    const server = await startServer();
    const game = await visit(page, server.url).finally(server.stop);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto("about:blank");
    await openPuzzle(game);
    await solveWithHints(game);
    await game.open("#/learn/blocking");
    await game.button("Try it").click();
    await solveWithHints(game);
  });
});
