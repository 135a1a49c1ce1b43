import type { Page } from "@playwright/test";
import { LOST, TABS, expect, test } from "../../support/game.ts";

test("each tab sets the address, the title and the focus, and a reload keeps its screen", async ({ game, page }) => {
  await game.open();
  for (const tab of ["Puzzles", "Learn", "Analyse", "Record", "Help", "Play"] as const) {
    const title = tab === "Play" ? "Four in a Row" : `${tab} · Four in a Row`;
    await game.go(tab);
    await expect(page).toHaveURL(tab === "Play" ? "/" : `/#/${TABS[tab]}`);
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
    await game.reload();
    await game.expectScreen(TABS[tab]);
    await expect(page).toHaveTitle(title);
    await expect(page.locator("nav [aria-current]")).toHaveText(tab);
  }
});

test("Back and Forward go through the screens, and the game outlives them", async ({ game, page }) => {
  await game.start();
  await game.column(4).click();
  await game.go("Learn");
  await game.go("Record");
  for (const screen of ["learn", "play"]) {
    await page.goBack();
    await game.expectScreen(screen);
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  }
  await game.expectMoves(/^4.$/);
  for (const screen of ["learn", "record"]) {
    await page.goForward();
    await game.expectScreen(screen);
  }
});

test("Back leaves a review, Forward returns to it, and a reload keeps it", async ({ game, page }) => {
  await game.open(`#moves=${LOST}`);
  await game.review();
  await page.goBack();
  await expect(game.status).toHaveText("Yellow wins");
  await game.expectScreen("play");
  await page.goForward();
  await game.reviewed();
  await game.reload();
  await game.reviewed();
  await expect(page).toHaveTitle("Review · Four in a Row");
});

test("Back closes Settings over the same screen, and Forward opens it again", async ({ game, page }) => {
  await game.open("#/learn");
  await game.openSettings();
  await page.goBack();
  await expect(game.settings).toBeHidden();
  await game.expectScreen("learn");
  await expect(game.button("Settings")).toBeFocused();
  await page.goForward();
  await expect(game.settings).toBeVisible();
  await game.closeSettings();
  await expect(page).toHaveURL("/#/learn");
});

test("closing Settings in any way leaves no step in the history", async ({ game, page }) => {
  await game.open();
  await game.go("Record");
  for (const close of [() => game.closeSettings(), () => page.keyboard.press("Escape"), () => page.mouse.click(2, 2)]) {
    await game.openSettings();
    await close();
    await expect(game.settings).toBeHidden();
    await expect(page).toHaveURL("/#/record");
  }
  await page.goBack();
  await game.expectScreen("play");
});

test("#options opens Settings, over Play", async ({ game, page }) => {
  await game.open("#options");
  await game.closeSettings();
  await expect(page).toHaveURL("/");
  await expect(game.status).toHaveText("Press Start");
});

/** The fragments in the history, up to the one on show. */
function expectHistory(page: Page, fragments: string[]): Promise<void> {
  const read = "navigation.entries().slice(0, navigation.currentEntry.index + 1).map(({ url }) => new URL(url).hash)";
  return expect.poll(() => page.evaluate(read)).toEqual(fragments);
}

test("Back closes the list of opponents, and no way to close it leaves a step in the history", async ({
  game,
  page,
}) => {
  await game.open("#/help");
  await game.go("Play");
  const list = page.getByRole("dialog");
  for (const close of [
    () => page.goBack(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(2, 2),
    () => game.button("Close").dblclick(),
    () => list.getByRole("button", { name: /^Hard/ }).dblclick(),
    () => game.reload().then(() => game.button("Close").click()),
  ]) {
    await game.opponent.dblclick();
    await expect(list).toBeVisible();
    await expectHistory(page, ["#/help", "", "#opponents"]);
    await close();
    await expect(list).toBeHidden();
    await expectHistory(page, ["#/help", ""]);
    await expect(game.status).toHaveText("Press Start");
  }
  await expect(game.opponent).toContainText("Hard");
});

/** Clicks all of these in one task, before the browser can go back. */
function clickAtOnce(page: Page, selectors: string[]): Promise<void> {
  return page.evaluate((all) => all.forEach((one) => document.querySelector<HTMLElement>(one)?.click()), selectors);
}

test("a tab that is tapped while a sheet is closing stays open", async ({ game, page }) => {
  await game.open();
  await game.opponent.click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await clickAtOnce(page, [".picker .chips button", "nav [href='#/learn']"]);
  await expectHistory(page, ["", "#/learn"]);
  await game.expectScreen("learn");
});

const INSTALLED = {
  "by its display mode": `{
    const match = matchMedia;
    window.matchMedia = (query) => match(query.replace("display-mode: standalone", "display-mode: browser"));
  }`,
  "on iOS": "navigator.standalone = true",
};

for (const [how, script] of Object.entries(INSTALLED)) {
  test(`in a game that is installed ${how}, only Play lies behind a tab`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open("#/puzzles/daily");
    for (let round = 0; round < 3; round++) {
      for (const tab of ["Puzzles", "Analyse", "Record", "Learn"] as const) await game.go(tab);
    }
    await expectHistory(page, ["", "#/learn"]);
    await game.open("#/learn/blocking");
    await game.expectScreen("lesson");
    await game.reload();
    await clickAtOnce(page, ["nav [href='#/record']", "nav [href='./']", "nav [href='#/help']"]);
    await expectHistory(page, ["", "#/help"]);
    await game.expectScreen("help");
    await page.goBack();
    await game.expectScreen("play");
    await expectHistory(page, [""]);
  });
}

test("an installed game changes tabs after more steps than the browser keeps", async ({ game, page }) => {
  await page.addInitScript(INSTALLED["on iOS"]);
  await game.open();
  for (let step = 0; step < 60; step++) {
    await game.open(step % 2 ? "#/help" : "#/learn");
    await game.expectScreen(step % 2 ? "help" : "learn");
  }
  await game.go("Record");
  await expect(page).toHaveURL("/#/record");
  await page.goBack();
  await game.expectScreen("play");
});

test("the address follows the screen even if the browser ignores a request to go back", async ({ game, page }) => {
  await page.addInitScript("history.go = () => {}");
  await game.open();
  await game.openSettings();
  await game.button("Close").click();
  await game.go("Learn");
  await expect(page).toHaveURL("/#/learn");
  await game.go("Record");
  await expect(page).toHaveURL("/#/record");
});

/** Keeps the wasm's memory where the test can ask for its size. */
function watchMemory(): void {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args): ReturnType<typeof instantiateStreaming> => {
    const loaded = await instantiateStreaming(...args);
    Object.assign(window, { wasmMemory: loaded.instance.exports.memory });
    return loaded;
  };
}

/** It runs in the page, since a thousand commands from outside would take minutes. */
async function goRound({ rounds, routes }: { rounds: number; routes: string[][] }): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    for (const [fragment, selector] of routes) {
      await new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.replace(fragment);
      });
      while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
    }
  }
}

test("a hundred rounds of every screen leak no nodes, listeners or wasm memory", async ({ game, page }) => {
  test.setTimeout(360_000);
  const routes = [
    [`#/review/${LOST}`, ".scorecard:not(:empty)"],
    ["#/puzzles/daily", "[data-screen=puzzles] .filled"],
    ["#/learn", "[data-screen=learn]"],
    ["#/learn/blocking", "[data-screen=lesson]"],
    ["#/analyse", "[data-screen=analyse]"],
    ["#/record", "[data-screen=record]"],
    ["#/help", "[data-screen=help]"],
    ["#options", "dialog[open]"],
    ["#", "[data-screen=play]"],
  ];
  await page.addInitScript(watchMemory);
  await game.open("#moves=4453");
  // Laying out and painting a thousand screens would be most of the test's time.
  await page.evaluate(() => (document.body.style.display = "none"));
  const session = await page.context().newCDPSession(page);
  const measure = async (): Promise<{ nodes: number; jsEventListeners: number; bytes: number }> => {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await session.send("HeapProfiler.collectGarbage");
    const bytes = await page.evaluate<number>("wasmMemory.buffer.byteLength");
    return { ...(await session.send("Memory.getDOMCounters")), bytes };
  };
  await page.evaluate(goRound, { rounds: 5, routes });
  const before = await measure();
  await page.evaluate(goRound, { rounds: 100, routes });
  const after = await measure();
  // Less than one a round is no leak. The wasm's memory grows by pages of 64 kB.
  expect.soft(after.nodes - before.nodes, "nodes").toBeLessThan(100);
  expect.soft(after.jsEventListeners - before.jsEventListeners, "listeners").toBeLessThan(100);
  expect.soft(after.bytes - before.bytes, "bytes").toBeLessThanOrEqual(2 * 65_536);
});
