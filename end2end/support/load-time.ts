import type { Game } from "./game.ts";

/** Loads the page afresh, and returns the milliseconds from the request until the app has taken over. */
export async function timeLoad(game: Game): Promise<number> {
  await game.page.goto("about:blank");
  await game.page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("main:not([data-screen=loading])")) return;
      performance.mark("ready");
      observer.disconnect();
    }).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
  });
  await game.open();
  return game.page.evaluate(() => performance.getEntriesByName("ready")[0].startTime);
}
