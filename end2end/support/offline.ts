import type { Page } from "@playwright/test";
import { Game } from "./game.ts";
import type { Server } from "./servers.ts";

export function controlled(page: Page): Promise<unknown> {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

export async function visit(page: Page, url: string): Promise<Game> {
  const game = new Game(page, url);
  await game.open();
  await controlled(page);
  return game;
}

export const cacheNames = (page: Page): Promise<string[]> => page.evaluate(() => caches.keys());

/** Asks for a new release, and says what became of its service worker. */
export function lookForRelease(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing")
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker?.state ?? "redundant";
  });
}

/** The path of every file in every cache. */
export function cachedPaths(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stored
      .flat()
      .map(({ url }) => new URL(url).pathname)
      .sort();
  });
}

export function deleteCaches(page: Page): Promise<unknown> {
  return page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
}

/** Loads the game and plays a move with the host stopped and the browser's own cache empty. */
export async function expectPlaysOffline(page: Page, host: Server): Promise<void> {
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto("about:blank");
  const game = new Game(page, host.url);
  await game.open("#moves=44&level=classic");
  await game.expectMoves("44");
  await game.play("4");
}
