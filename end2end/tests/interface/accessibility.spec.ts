import { type Game, LOST, expect, test } from "../../support/game.ts";
import { addPlayer } from "../../support/players.ts";
import { fixture, importFile } from "../../support/storage.ts";

/** Each goes to one view after another, and has each checked. */
const TOURS: Record<string, (game: Game, check: () => Promise<void>) => Promise<void>> = {
  "Play and Settings": async (game, check) => {
    await game.open();
    await check();
    await game.openSettings();
    await check();
    await game.closeSettings();
    await game.scriptComputer("2");
    await game.reload();
    await game.win();
    await check();
  },
  "hints and notices": async (game, check) => {
    await game.open("#moves=4&first=computer&level=perfect");
    await game.button("Hint").click();
    await expect(game.coach).toHaveText(/^Column/);
    await check();
    await game.button("Show the best line").click();
    await check();
    await game.page.context().route(/book/, (route) => route.abort());
    await game.reload();
    await game.playOn("#moves=2&level=perfect");
    await expect(game.alert).toContainText("book");
    await check();
  },
  Review: async (game, check) => {
    await game.open(`#/review/${LOST}`);
    await game.reviewed();
    await check();
    await game.button("Try again").click();
    await check();
  },
  "Puzzles and Learn": async (game, check) => {
    await game.open("#/puzzles/daily");
    await expect(game.status).toHaveText("Your turn");
    await check();
    await game.go("Learn");
    await check();
    await game.open("#/learn/blocking");
    await game.expectScreen("lesson");
    await check();
  },
  "friends and family": async (game, check) => {
    await game.open("#/players");
    await addPlayer(game, "Mia");
    await game.button("Delete this player").click();
    await check();
    await game.go("Play");
    await game.pick("Two players");
    await expect(game.button("First to 2")).toBeVisible();
    await check();
    await game.pick("Play a friend");
    await game.expectScreen("friend");
    await game.play("4");
    await check();
    await game.link("Games").click();
    await game.expectScreen("friends");
    await check();
  },
  "Analyse, Record and Help": async (game, check) => {
    await game.open("#/analyse/4453");
    await expect(game.page.locator(".judged")).toHaveCount(7);
    await check();
    await game.go("Record");
    await importFile(game, fixture("v2/export.json"));
    await expect(game.alert).toContainText("imported");
    await check();
    await game.go("Help");
    await check();
  },
};

// One theme is checked on a phone and the other on a desktop, so both layouts are covered too.
for (const [colorScheme, viewport] of [
  ["light", { width: 360, height: 640 }],
  ["dark", { width: 1280, height: 720 }],
] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, viewport, contextOptions: { reducedMotion: "reduce" } });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`axe finds nothing in ${name}`, ({ game }) => tour(game, () => game.expectAccessible()));
    }
  });
}
