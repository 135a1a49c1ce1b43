import { chromium } from "@playwright/test";
import { launchOptions } from "../../support/chromium.ts";
import { Game, expect, test } from "../../support/game.ts";
import { cacheNames, lookForRelease, visit } from "../../support/offline.ts";
import { firefox, webkit } from "../../support/other-browsers.ts";
import {
  exportNextRelease,
  type Server,
  StaticHost,
  exportSite,
  scratchFolder,
  startServer,
} from "../../support/servers.ts";

test.use({ serviceWorkers: "allow" });

const HOSTS: Record<string, () => Promise<Server>> = {
  "the binary": () => startServer(),
  "a file server under /game/": () => new StaticHost(exportSite("--base", "/game/"), "/game/").start(),
  "a file server under any path": () => new StaticHost(exportSite(), "/some/where/").start(),
};

for (const [name, startHost] of Object.entries(HOSTS)) {
  test(`from ${name}, it installs, and plays with the server stopped`, async ({ channel }) => {
    const host = await startHost();
    const profile = scratchFolder();
    const options = { ...launchOptions, channel };
    const online = await chromium.launchPersistentContext(profile, options);
    const first = await visit(await online.newPage(), host.url);
    const session = await online.newCDPSession(first.page);
    expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    await first.button("Start").click();
    await first.play("4");
    await session.send("Network.clearBrowserCache");
    await host.stop();
    await expect(fetch(host.url)).rejects.toThrow();
    await first.page.close();

    const game = new Game(await online.newPage(), host.url);
    // Without the book, the answer to this would take minutes.
    await game.playOn("#moves=1&level=perfect");
    await game.expectMoves(/^1[24]$/);
    await game.press("Back to my game");
    await game.expectMoves(/^4.$/);
    await online.close();
  });
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} gets ready, and opens a lesson with the server stopped`, async () => {
    const browser = await launch();
    if (!browser) return test.skip(true, "the browser is not installed");
    const host = await new StaticHost(exportSite()).start();
    const expectText = (text: string): Promise<void> =>
      expect.poll(() => browser.evaluate("document.body.innerText")).toContain(text);
    try {
      await browser.goto(`${host.url}#options`);
      await expectText("Ready to play offline.");
      await expect.poll(() => browser.evaluate("navigator.serviceWorker.controller?.state")).toBe("activated");
      await host.stop();
      await browser.goto("about:blank");
      await browser.goto(`${host.url}#/learn/four-in-a-row`);
      await expectText("Try it");
    } finally {
      await Promise.all([browser.close(), host.stop()]);
    }
  });
}

test("a repeat visit fetches nothing but the checks for a new release and for a withdrawal", async ({ page }) => {
  const host = await new StaticHost(exportSite()).start();
  const game = await visit(page, host.url);
  await game.button("Start").click();
  await game.play("4");
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  host.requests = [];
  await game.reload();
  await game.play("4");
  expect(host.requests.filter((path) => !["/service-worker.js", "/"].includes(path))).toEqual([]);
  await host.stop();
});

test.describe("a new release", () => {
  let host: StaticHost;
  let game: Game;
  let moves: string;
  let oldCaches: string[];

  test.beforeEach(async ({ page }) => {
    host = await new StaticHost(exportSite()).start();
    game = await visit(page, host.url);
    await page.evaluate(() => localStorage.setItem("four-in-a-row.wins", "3"));
    await game.button("Start").click();
    await game.play("4");
    [moves, oldCaches] = [await game.moves(), await cacheNames(page)];
    host.folder = exportNextRelease();
  });

  async function expectVersion(game: Game, version: RegExp): Promise<void> {
    await game.openSettings();
    await expect(game.settings.getByText(/^Version/)).toHaveText(version);
    await game.closeSettings();
  }

  async function expectWhole(game: Game, isNext: boolean): Promise<void> {
    await expectVersion(game, isNext ? /next/ : /^Version [\d.]+\s*$/);
    await game.expectMoves(moves);
    await expect(game.wins).toHaveText("3");
    await game.play("1");
    await expect
      .poll(async () => (await cacheNames(game.page)).map((name) => oldCaches.includes(name)))
      .toEqual([!isNext]);
  }

  test("takes over at once if the player accepts", async ({ page }) => {
    expect(await lookForRelease(page)).toBe("installed");
    await host.stop();
    await Promise.all([page.waitForEvent("load"), game.button("Update").click()]);
    await game.hydrated();
    await expectWhole(game, true);
  });

  test("takes over at the next launch otherwise", async ({ page, context }) => {
    expect(await lookForRelease(page)).toBe("installed");
    await host.stop();
    await page.close();
    const relaunched = new Game(await context.newPage(), host.url);
    await relaunched.open();
    await expectWhole(relaunched, true);
  });

  test("does not take over while the launch has files to fetch", async ({ page }) => {
    expect(await lookForRelease(page)).toBe("installed");
    await page.addInitScript("window.Worker = class extends EventTarget { terminate() {} }");
    await game.reload();
    await game.column(1).click();
    await expect(game.status).toHaveText("Thinking");
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe("installed");
  });

  test("leaves the old files to a window that is still open", async ({ page, context }) => {
    expect(await lookForRelease(page)).toBe("installed");
    await host.stop();
    const second = new Game(await context.newPage(), host.url);
    await second.open();
    await second.play("1");
    await expectVersion(second, /next/);
    expect(await cacheNames(page)).toEqual(expect.arrayContaining(oldCaches));
  });

  test("that is cut off half-way leaves the old one whole", async ({ page }) => {
    host.cutOff = /four_in_a_row.*\.wasm$/;
    expect(await lookForRelease(page)).toBe("redundant");
    expect(new Set(host.requests.filter((path) => host.cutOff?.test(path))).size).toBe(2);
    await host.stop();
    await game.reload();
    await expectWhole(game, false);
  });
});

test("Install shows where the browser offers it", async ({ game, page }) => {
  await game.open();
  await expect(game.button("Install")).toBeHidden();
  await page.evaluate(() => {
    const prompt = (): string => (document.body.dataset.prompted = "yes");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await game.button("Install").click();
  await expect(page.locator("body")).toHaveAttribute("data-prompted");
  await expect(game.button("Install")).toBeHidden();
});

test("over plain HTTP the game plays, and Share shows a link to copy", async ({ serverUrl, channel }) => {
  // A name other than localhost makes the context insecure. It resolves to our own server.
  const args = [...launchOptions.args, "--host-resolver-rules=MAP home.test 127.0.0.1"];
  const browser = await chromium.launch({ ...launchOptions, channel, args });
  const game = new Game(await (await browser.newContext()).newPage(), serverUrl.replace("127.0.0.1", "home.test"));
  await game.start();
  expect(await game.page.evaluate(() => isSecureContext)).toBe(false);
  await game.play("4");
  await game.press("Share");
  await expect(game.page.getByLabel("Text to copy")).toHaveValue(
    `${game.url}#moves=${await game.moves()}&level=classic`,
  );
  await game.expectAccessible();
  await game.openSettings();
  await expect(game.page.getByTestId("offline")).toContainText("not available");
  await browser.close();
});
