import { Game, test as base } from "./game.ts";

/** Adds `stranger`: the game in another profile, which shares no storage with `game`. */
export const test = base.extend<{ stranger: Game }>({
  stranger: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(new Game(await context.newPage()));
    await context.close();
  },
});
