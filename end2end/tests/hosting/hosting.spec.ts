import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Linter } from "eslint";
import { Game, WORKER, expect, test } from "../../support/game.ts";
import { deleteCaches, expectPlaysOffline } from "../../support/offline.ts";
import { StaticHost, exportSite } from "../../support/servers.ts";

test.describe("under --base /game/", () => {
  test.use({ serviceWorkers: "allow" });

  for (const address of ["/game", "/game/?x=1", "/game/index.html", "/game?x=1"]) {
    test(`${address} is mended, links stay in the page, and it plays offline`, async ({ page }) => {
      const host = await new StaticHost(exportSite("--base", "/game/"), "/game/").start();
      let loads = 0;
      page.on("request", (request) => (loads += Number(request.isNavigationRequest())));
      const game = new Game(page, new URL(address, host.url).href);
      await game.open("#kept");
      await expect(page).toHaveURL(`${host.url}#kept`);
      await page.evaluate(() => Object.assign(document.createElement("a"), { href: "#moves=4453" }).click());
      await game.expectMoves("4453");
      expect(loads).toBe(1);

      const state = async (): Promise<unknown> => (await navigator.serviceWorker.getRegistration())?.active?.state;
      await expect.poll(() => page.evaluate(state)).toBe("activated");
      await expectPlaysOffline(page, host);
    });
  }

  const activeScopes = (page: Page): Promise<string[]> =>
    page.evaluate(async () => {
      const active = (await navigator.serviceWorker.getRegistrations()).filter(({ active }) => active);
      return active.map(({ scope }) => new URL(scope).pathname).sort();
    });

  /** Installs the game at /game, from a host that allows service workers this scope. */
  async function installAllowing(page: Page, scope: string): Promise<[StaticHost, Game]> {
    const host = await new StaticHost(exportSite("--base", "/game/"), "/game/").start();
    host.headers = { "service-worker-allowed": scope };
    const game = new Game(page, new URL("/game", host.url).href);
    await game.open("#options");
    await expect(page.getByTestId("offline")).toHaveText("Ready to play offline.");
    return [host, game];
  }

  test("/game plays offline too, where the host allows that scope", async ({ page }) => {
    const [host, game] = await installAllowing(page, "/game");
    await expect.poll(() => activeScopes(page)).toEqual(["/game", "/game/"]);
    // The scope is a prefix, so it takes in /games too, which stays the host's.
    const neighbour = await page.context().newPage();
    await neighbour.goto(`${game.url}s`).catch(() => undefined);
    expect(host.requests).toContain("/games");
    await expectPlaysOffline(page, { url: game.url, stop: () => host.stop() });
    await game.open("?pos=4453");
    await game.expectMoves("4453");
  });

  test("/game is the host's again once no release is kept", async ({ page }) => {
    const [host, game] = await installAllowing(page, "/game");
    await expect.poll(() => activeScopes(page)).toEqual(["/game", "/game/"]);
    host.headers = {};
    await deleteCaches(page);
    host.requests = [];
    await game.open();
    expect(host.requests).toContain("/game");
    await expect.poll(() => activeScopes(page)).toEqual(["/game/"]);
    await host.stop();
  });

  test("a host's leave for the whole origin is not taken up", async ({ page, context }) => {
    const [host] = await installAllowing(page, "/");
    expect(await context.serviceWorkers()[0].evaluate("isBarePathAllowed()")).toBe(false);
    await host.stop();
  });
});

for (const [query, fragment] of [
  ["?moves=4453", "#moves=4453"],
  ["?pos=4453", "#moves=4453"],
  ["?x=1&moves=4%204&level=hard&first=computer&players=2", "#moves=4%204&level=hard&first=computer&players=2"],
  ["?POS=4453&fbclid=abc#level=easy", "#moves=4453&level=easy"],
  ["?moves=4453#/help", "#/help"],
  ["?x=1#moves=44", "#moves=44"],
  ["?", ""],
]) {
  test(`the address ${query} becomes /${fragment}`, async ({ page, serverUrl }) => {
    // The app would read the fragment and remove it.
    await page.route(/\.wasm$/, (route) => route.abort());
    await page.goto(`/${query}`);
    await expect(page).toHaveURL(serverUrl + fragment);
  });
}

test("a game in the query opens", async ({ game }) => {
  await game.open("?pos=4453");
  await game.expectMoves("4453");
});

test("the loader has no syntax newer than 2017 but import()", () => {
  const loader = readFileSync("../public/loader.js", "utf8").replaceAll("import(", "load(");
  expect(new Linter().verify(loader, { languageOptions: { ecmaVersion: 2017 } })).toEqual([]);
});

test("the README, the manual and the loader name the same oldest browsers", () => {
  for (const file of ["README.md", "docs/hosting.md", "public/loader.js"])
    expect(readFileSync(`../${file}`, "utf8"), file).toMatch(/Chrome 102, Firefox 114 (and|or) Safari 16\.4/);
});

test("the README's cargo install keeps to the lock file", () => {
  const commands = readFileSync("../README.md", "utf8").match(/cargo install [^`\n]*/g) ?? [];
  expect(commands).not.toEqual([]);
  for (const command of commands) expect(command).toContain("--locked");
});

const NO_LOOKBEHIND = `RegExp = new Proxy(RegExp, {
  construct(Original, [source, flags]) {
    if (String(source).startsWith("(?<=")) throw new SyntaxError("invalid group specifier name");
    return new Original(source, flags);
  },
})`;

for (const [browser, script, message] of [
  ["with no WebAssembly", "delete window.WebAssembly", "turned off"],
  ["with older WebAssembly", "WebAssembly.Module = function () { throw new WebAssembly.CompileError() }", "too old"],
  ["like Chrome 101, with no inert,", "delete HTMLElement.prototype.inert", "too old"],
  ["like Firefox 113, with no infinity in CSS,", "CSS.supports = (_, value) => !/infinity/.test(value)", "too old"],
  ["like Safari 16.3, with no lookbehind,", NO_LOOKBEHIND, "too old"],
]) {
  test(`a browser ${browser} is told so, and the connection is not blamed`, async ({ game, page }) => {
    await page.addInitScript(script);
    await page.goto("/");
    await expect(game.alert).toContainText(message);
    await expect(game.button("Reload")).toBeHidden();
  });
}

test("a damaged download is not blamed on the browser, and Reload mends it", async ({ game, page }) => {
  await page.route(/\.wasm$/, (route) => route.fulfill({ contentType: "text/html", body: "<p>Log in" }), { times: 1 });
  await page.goto("/");
  await expect(game.alert).toContainText("connection");
  await game.button("Reload").click();
  await game.hydrated();
});

/** A panic is wasm's `unreachable`. This runs one in the middle of the game's code, when that reads the clock. */
function trapWhileClicking(button: HTMLElement): void {
  const sections = [1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11];
  const module = new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, ...sections]));
  const sound = Object.getOwnPropertyDescriptors(Date.prototype);
  Date.prototype.getTime = new WebAssembly.Instance(module).exports.f as () => number;
  button.click();
  Object.defineProperties(Date.prototype, sound);
}

test("a panic shows a message, and Reload brings the game back", async ({ page }) => {
  const game = new Game(page);
  await game.start();
  await game.play("4");
  const moves = await game.moves();
  await game.column(1).evaluate(trapWhileClicking);
  await expect(game.alert).toContainText("the game has stopped");
  await expect(game.button("Reload")).toBeFocused();
  await game.button("Reload").click();
  await game.hydrated();
  await game.expectMoves(moves);
  await game.play("1");
});

test("an error in the worker or in another script is not taken for a panic", async ({ page }) => {
  const game = new Game(page);
  const body = "throw new WebAssembly.RuntimeError('unreachable')";
  await page.context().route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body }), { times: 1 });
  await game.start();
  await page.evaluate(() => reportError(new Error("an extension's")));
  await game.play("4");
  await expect(game.button("Reload")).toBeHidden();
});
