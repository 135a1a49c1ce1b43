// A tab of the real 89f14d3 stays open beside today's, which stores kinds of fact that it has never seen.
import type { BrowserContext } from "@playwright/test";
import { Game, expect, test } from "../support/game.ts";
import { cacheNames, lookForRelease, visit } from "../support/offline.ts";
import { BINARY, SECOND_RELEASE_BINARY, StaticHost, exportSite } from "../support/servers.ts";
import { addPlayer, switchTo } from "../support/players.ts";
import { exportFile, importFile, pastGames, reset, stored, storedKeys } from "../support/storage.ts";

test.skip(!SECOND_RELEASE_BINARY, "SECOND_RELEASE_BINARY names a build of 89f14d3; scripts/test makes one");

const RESULT = "rated B 2 5A x%20y";
/** A capital marks what outlives Reset. */
const DOCUMENT = "Note C 3";
const LATER_FILE = JSON.stringify({ version: 2, app: "four-in-a-row", facts: [], extended_facts: [RESULT, DOCUMENT] });

let host: StaticHost;
test.beforeEach(async () => {
  host = await new StaticHost(exportSite(SECOND_RELEASE_BINARY ?? "")).start();
});
test.afterEach(() => host.stop());

/** The old tab has won a game, and today's has then stored the later facts. */
async function openBoth(context: BrowserContext): Promise<[Game, Game]> {
  const old = new Game(await context.newPage(), host.url);
  await old.scriptComputer("2");
  await old.open();
  await old.win();
  host.folder = exportSite(BINARY);
  const today = await old.newTab("#/record");
  await importFile(today, LATER_FILE);
  await expect(today.alert).toContainText("imported");
  return [old, today];
}

async function laterFacts(game: Game): Promise<unknown> {
  await game.go("Record");
  await game.reload();
  return (JSON.parse(await exportFile(game)) as { extended_facts?: string[] }).extended_facts;
}

test("both tabs play on, no fact is taken for damage, and no win counts twice", async ({ context }) => {
  const [old, today] = await openBoth(context);
  await today.go("Play");
  await today.win();
  await expect(old.wins).toHaveText("2");
  await old.win();
  await expect(today.wins).toHaveText("3");

  expect(await laterFacts(today)).toEqual([RESULT, DOCUMENT]);
  await old.go("Record");
  for (const game of [old, today]) {
    await expect(game.wins).toHaveText("3");
    await expect(pastGames(game)).toHaveCount(3);
    await expect(game.alert).toHaveCount(0);
  }
  expect(await stored(today.page, "wins")).toBe("3");
  expect(String(await storedKeys(today.page, ""))).not.toContain("damaged");
});

test("the old tab stays the first player's, and its Reset leaves the others and games by link alone", async ({
  context,
}) => {
  const [old, today] = await openBoth(context);
  await today.open("#/friend");
  await today.expectScreen("friend");
  await today.play("4");
  await today.open("#/players");
  await addPlayer(today, "Mia");
  await today.go("Play");
  await today.win();
  await old.win();
  await expect(old.wins).toHaveText("2");
  await expect(old.alert).toHaveCount(0);

  await old.go("Record");
  await reset(old);
  await expect(old.wins).toHaveText("0");
  await today.reload();
  await expect(today.wins).toHaveText("1");
  await switchTo(today, "Player 1");
  await today.open("#/friends");
  await expect(today.page.getByRole("link", { name: /Send your move/ })).toBeVisible();
});

test("Reset in the old tab wipes the later results too, and no later document", async ({ context }) => {
  const [old, today] = await openBoth(context);
  await old.go("Record");
  await reset(old);
  await expect(today.wins).toHaveText("0");
  expect(await laterFacts(today)).toEqual([DOCUMENT]);
  await expect(today.alert).toHaveCount(0);
});

test("the old release imports today's file", async ({ context, browser }) => {
  const [, today] = await openBoth(context);
  const file = await exportFile(today);
  host.folder = exportSite(SECOND_RELEASE_BINARY ?? "");
  const elsewhere = new Game(await browser.newPage(), host.url);
  await elsewhere.open("#/record");
  await importFile(elsewhere, file);
  await expect(elsewhere.wins).toHaveText("1");
  await elsewhere.page.close();
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("it is updated, with its game", async ({ page }) => {
    const game = await visit(page, host.url);
    await game.button("Start").click();
    await game.play("4");
    const moves = await game.moves();
    host.folder = exportSite(BINARY);
    expect(await lookForRelease(page)).toBe("installed");
    await host.stop();
    await game.button("Update").click();
    await expect(game.column(1)).toContainText("▼");
    await game.hydrated();
    await game.expectMoves(moves);
    await game.play("1");
    const mark = await page.locator("body").getAttribute("data-release");
    await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(mark ?? "no mark")]);
  });
});
