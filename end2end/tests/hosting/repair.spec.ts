import { createHash } from "node:crypto";
import { appendFileSync, cpSync, mkdirSync, readFileSync, readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { catalogue } from "../../support/catalogue.ts";
import { Game, expect, test } from "../../support/game.ts";
import {
  cacheNames,
  cachedPaths,
  controlled,
  deleteCaches,
  expectPlaysOffline,
  lookForRelease,
  visit,
} from "../../support/offline.ts";
import { exportNextRelease, StaticHost, exportSite, scratchFolder } from "../../support/servers.ts";
import { fixture } from "../../support/storage.ts";

test.use({ serviceWorkers: "allow" });

let host: StaticHost;
test.beforeEach(async () => {
  host = await new StaticHost(exportSite()).start();
});
test.afterEach(() => host.stop());

interface Release {
  mark: string;
  needed: Record<string, string>;
  languages: Record<string, string>;
  extras: string[];
}

const RELEASE = /(?<=const RELEASE = ).*(?=;)/;
const serviceWorker = (folder: string): string => readFileSync(join(folder, "service-worker.js"), "utf8");
const releaseIn = (folder: string): Release => JSON.parse(RELEASE.exec(serviceWorker(folder))?.[0] ?? "") as Release;

/** Gives an export the made-up languages `xa` and `xb`, and returns their paths. */
function addLanguages(folder: string, text: string): string[] {
  const release = releaseIn(folder);
  mkdirSync(join(folder, "locales"), { recursive: true });
  const paths = ["xa", "xb"].map((language) => {
    const hash = createHash("sha256").update(text).digest();
    const path = `locales/${language}-${hash.toString("hex").slice(0, 12)}.ftl`;
    writeFileSync(join(folder, path), text);
    release.languages[path] = `sha256-${hash.toString("base64")}`;
    return `/${path}`;
  });
  writeFileSync(join(folder, "service-worker.js"), serviceWorker(folder).replace(RELEASE, JSON.stringify(release)));
  return paths;
}

/** Asks for a check as the page does, and gives the service worker's verdict. */
function check(page: Page, keep: string[] = []): Promise<string> {
  return page.evaluate(async (keep) => {
    (await navigator.serviceWorker.ready).active?.postMessage(keep);
    return new Promise<string>((resolve) =>
      navigator.serviceWorker.addEventListener("message", ({ data }) => data !== "offline preparing" && resolve(data)),
    );
  }, keep);
}

const CHANCES: Record<string, (game: Game) => Promise<unknown>> = {
  "is loaded": (game) => game.reload(),
  "comes online": ({ page }) => page.evaluate(() => dispatchEvent(new Event("online"))),
  "becomes visible": ({ page }) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
};

for (const [chance, give] of Object.entries(CHANCES)) {
  test(`a failed install is tried again when the page ${chance}`, async ({ page }) => {
    host.refused = { path: /icons|book/, status: 503 };
    const game = new Game(page, host.url);
    await game.open();
    await expect.poll(() => host.requests.filter((path) => /four_in.*wasm$/.test(path)).length).toBeGreaterThan(1);
    await expect.poll(() => host.requests).toContain("/service-worker.js");
    await expect.poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration()))).toBe(true);
    expect(await cacheNames(page)).toEqual([]);

    host.refused = undefined;
    await give(game);
    await controlled(page);
    await expectPlaysOffline(page, host);
  });

  test(`a deleted cache is filled again when the page ${chance}`, async ({ page }) => {
    const game = await visit(page, host.url);
    const whole = await cachedPaths(page);
    await deleteCaches(page);
    await give(game);
    await expect.poll(() => cachedPaths(page)).toEqual(whole);
    await expectPlaysOffline(page, host);
  });
}

test("Settings says whether offline play is ready", async ({ page }) => {
  host.refused = { path: /book/, status: 503 };
  const game = new Game(page, host.url);
  await game.open("#options");
  await expect(page.getByTestId("offline")).toContainText("Not ready to play offline yet");
  host.refused = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByTestId("offline")).toHaveText("Ready to play offline.");
  await expectPlaysOffline(page, host);
});

for (const [file, path] of Object.entries({ "the other screens": /screens\.wasm$/, "the puzzles": /puzzles/ })) {
  test(`offline play is not ready while the download of ${file} hangs, and gets ready by itself`, async ({ page }) => {
    host.hung = { path, after: "half the body" };
    await page.clock.install();
    await new Game(page, host.url).open("#options");
    await expect(page.getByTestId("offline")).toContainText("Getting ready");
    await expect(page.getByTestId("offline")).toContainText("Not ready to play offline yet");
    host.hung = undefined;
    await page.clock.fastForward("01:00");
    await expect(page.getByTestId("offline")).toHaveText("Ready to play offline.");
    await expectPlaysOffline(page, host);
    await new Game(page).go("Puzzles");
    await expect(page.getByTestId("status")).toHaveText(/^Your turn/);
  });
}

for (const caching of ["no-store", "max-age=31536000, immutable"]) {
  test(`a slow download is kept for offline play, from a host that says ${caching}`, async ({ page }) => {
    host.slow = /puzzles/;
    host.headers = { "cache-control": caching, etag: '"same"' };
    await new Game(page, host.url).open("#options");
    await expect(page.getByTestId("offline")).toHaveText("Ready to play offline.");
  });
}

test("downloads that queue behind slow ones are not taken for silent", async ({ page }) => {
  await visit(page, host.url);
  await expect.poll(() => check(page)).toBe("offline ready");
  // These are more than the six connections that a browser opens to one host.
  host.slow = /pkg|book|puzzles/;
  await deleteCaches(page);
  expect(await check(page)).toBe("offline ready");
});

test("a file that the host has changed is not kept", async ({ page }) => {
  const book = readdirSync(host.folder).find((name) => name.startsWith("book"));
  appendFileSync(join(host.folder, book ?? ""), " ");
  await new Game(page, host.url).open("#options");
  await expect(page.getByTestId("offline")).toContainText("Not ready to play offline yet");
});

test("offline play is not ready until the chosen language has come, and then its lessons open", async ({ page }) => {
  const [words, state] = [catalogue("de"), page.getByTestId("offline")];
  const game = new Game(page, host.url);
  await game.open("#options");
  await expect(state).toHaveText("Ready to play offline.");
  host.hung = { path: /locales/, after: "nothing" };
  await game.settings.locator("#language").selectOption("de");
  await expect(state).toContainText("Getting ready");
  await expect(state).toContainText("Not ready to play offline yet");
  host.hung = undefined;
  await expect(state).toHaveText(words("offline-ready"));

  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto("about:blank");
  await game.open("#/learn/four-in-a-row");
  await expect(game.button(words("button-try-it"))).toBeVisible();
});

test("a language that failed and was given up does not hold back offline play", async ({ page }) => {
  host.refused = { path: /locales/, status: 503 };
  const game = new Game(page, host.url);
  await game.open("#options");
  await game.settings.locator("#language").selectOption("de");
  await expect(page.getByTestId("offline")).toContainText("Not ready to play offline yet");
  await game.settings.locator("#language").selectOption("en");
  await expect(page.getByTestId("offline")).toHaveText("Ready to play offline.");
});

const loseWasm = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) if (request.url.endsWith(".wasm")) await cache.delete(request);
  });

test("a cache that lacks a file is not ready until that file is back", async ({ page }) => {
  await visit(page, host.url);
  await expect.poll(() => check(page)).toBe("offline ready");
  host.refused = { path: /\.wasm$/, status: 503 };
  await loseWasm(page);
  await expect.poll(() => check(page)).toBe("offline failed");
  host.refused = undefined;
  await expect.poll(() => check(page)).toBe("offline ready");
  await expectPlaysOffline(page, host);
});

test("a cache that lacks a file gives way to the host's newer release", async ({ page }) => {
  const game = await visit(page, host.url);
  host.folder = exportNextRelease();
  await loseWasm(page);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await game.reload();
  await expect(page.locator("body")).toHaveAttribute("data-release", releaseIn(host.folder).mark);
});

test("changed icons and a refused manifest do not prevent offline play", async ({ page }) => {
  for (const icon of readdirSync(join(host.folder, "icons"))) appendFileSync(join(host.folder, "icons", icon), " ");
  host.refused = { path: /\.webmanifest$/, status: 403 };
  await visit(page, host.url);
  expect(await check(page)).toBe("offline ready");
  await expectPlaysOffline(page, host);
});

test("a release of the same files is not installed behind a stale page", async ({ page }) => {
  await visit(page, host.url);
  const before = await cacheNames(page);
  const { mark } = releaseIn(host.folder);
  const publish = (file: string): void => {
    const path = join(host.folder, file);
    writeFileSync(path, readFileSync(path, "utf8").replace(mark, "0123456789ab"));
  };
  publish("service-worker.js");
  expect(await lookForRelease(page)).toBe("redundant");
  expect(await cacheNames(page)).toEqual(before);
  publish("index.html");
  expect(await lookForRelease(page)).toBe("installed");
});

function anotherProject(): string {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), "<title>Another project</title>");
  return folder;
}

const HOUR = 60 * 60 * 1000;

/** Sets the service worker's clock to this many hours after a midnight. */
async function setHour(page: Page, hour: number): Promise<void> {
  await page
    .context()
    .serviceWorkers()[0]
    .evaluate(`Date.now = () => ${Date.UTC(2027, 0, 10) + hour * HOUR}`);
}

/** A launch runs the same check, but shows no sign of its end if nothing comes of it. */
async function checkHostAt(page: Page, hour: number): Promise<void> {
  await setHour(page, hour);
  await page.context().serviceWorkers()[0].evaluate("retireIfWithdrawn(null)");
}

async function expectRetiresAtLaunch(page: Page, title: string): Promise<void> {
  await page.reload({ waitUntil: "commit" });
  await page.waitForFunction(() => !navigator.serviceWorker.controller);
  await expect(page).toHaveTitle(title);
  expect(await cacheNames(page)).toEqual([]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
}

test("the service worker retires at once when its script is 410", async ({ page }) => {
  await visit(page, host.url);
  host.refused = { path: /service-worker/, status: 410 };
  await expectRetiresAtLaunch(page, "Four in a Row");
});

const REPLACEMENTS: Record<string, () => unknown> = {
  "another site has replaced the game": () => (host.folder = anotherProject()),
  "another page has been copied over the game's": () => cpSync(anotherProject(), host.folder, { recursive: true }),
};

for (const [cause, replace] of Object.entries(REPLACEMENTS)) {
  test(`the service worker retires a day after ${cause}`, async ({ page }) => {
    await visit(page, host.url);
    replace();
    for (const hour of [12, 30]) await checkHostAt(page, hour);
    expect(await cacheNames(page)).toHaveLength(1);
    await setHour(page, 36);
    await expectRetiresAtLaunch(page, "Another project");
  });
}

test("the service worker outlasts a maintenance page that stays past midnight", async ({ page }) => {
  await visit(page, host.url);
  host.folder = anotherProject();
  for (const hour of [23, 25]) await checkHostAt(page, hour);
  await expectPlaysOffline(page, host);
});

test("the service worker outlasts two maintenance pages with the game's page in between", async ({ page }) => {
  await visit(page, host.url);
  for (const [day, folder] of [anotherProject(), host.folder, anotherProject()].entries()) {
    host.folder = folder;
    await checkHostAt(page, 24 * day);
  }
  await expectPlaysOffline(page, host);
});

test("a clock that was far ahead does not put off the service worker's retirement", async ({ page }) => {
  await visit(page, host.url);
  host.folder = anotherProject();
  for (const hour of [10_000, 0]) await checkHostAt(page, hour);
  await setHour(page, 24);
  await expectRetiresAtLaunch(page, "Another project");
});

const MISHAPS: Record<string, () => unknown> = {
  "is failing": () => (host.refused = { path: /./, status: 503 }),
  "answers 404 for its script": () => (host.refused = { path: /service-worker/, status: 404 }),
  "has an empty folder": () => (host.folder = scratchFolder()),
  "has an empty page": () => truncateSync(join(host.folder, "index.html")),
  "has the start of the page": () => truncateSync(join(host.folder, "index.html"), 4096),
};

for (const [mishap, bringAbout] of Object.entries(MISHAPS)) {
  test(`the service worker outlasts a host that ${mishap}`, async ({ page }) => {
    const game = await visit(page, host.url);
    bringAbout();
    await game.reload();
    for (const hour of [0, 48]) await checkHostAt(page, hour);
    await expectPlaysOffline(page, host);
  });
}

test("only the languages in use are kept, and a new release brings its own files for them", async ({ page }) => {
  const languages = async (): Promise<string[]> => (await cachedPaths(page)).filter((path) => /locales\/x/.test(path));
  const [first, second] = addLanguages(host.folder, "old");
  await visit(page, host.url);
  expect(host.requests.filter((path) => /locales\/x|screenshots/.test(path))).toEqual([]);
  await check(page, [`.${first}`]);
  await expect.poll(languages).toEqual([first]);

  host.folder = exportNextRelease();
  const [nextFirst, nextSecond] = addLanguages(host.folder, "new");
  expect(await lookForRelease(page)).toBe("installed");
  expect(await languages()).toEqual([first, nextFirst].sort());
  expect(host.requests.filter((path) => [second, nextSecond].includes(path))).toEqual([]);
});

test("a language is kept once the page has fetched it", async ({ page }) => {
  const [, path] = addLanguages(host.folder, "text");
  await visit(page, host.url);
  await page.evaluate((path) => fetch(path), path);
  await expect.poll(() => cachedPaths(page)).toContain(path);
});

/** Today's files under the service worker that an earlier release left on players' devices. */
function exportEarlierRelease(version: string): string {
  const folder = exportNextRelease();
  const release = releaseIn(folder);
  // The first release had other names for these fields.
  const fields = JSON.stringify({ ...release, name: release.mark, pageMark: release.mark, files: release.needed });
  const source = fixture(`${version}/service-worker.js`);
  writeFileSync(join(folder, "service-worker.js"), source.replace("__RELEASE__", fields));
  return folder;
}

for (const version of ["v1", "v2"]) {
  test(`an install with the service worker of ${version} is updated, with its game`, async ({ page }) => {
    const today = host.folder;
    host.folder = exportEarlierRelease(version);
    const game = await visit(page, host.url);
    await game.button("Start").click();
    await game.play("4");
    const moves = await game.moves();

    host.folder = today;
    expect(await lookForRelease(page)).toBe("installed");
    await host.stop();
    await game.button("Update").click();
    const { mark } = releaseIn(today);
    await expect(page.locator("body")).toHaveAttribute("data-release", mark);
    await game.expectMoves(moves);
    await game.play("1");
    await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(mark)]);
    expect(await check(page)).toBe("offline ready");
  });
}
