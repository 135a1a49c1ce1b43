// What each kind of fact costs at ten times a keen player's year, against that year.
import type { Browser } from "@playwright/test";
import { Game, expect, test } from "../support/game.ts";
import { FILES, importFile, studyTree } from "../support/long-record.ts";
import { percentile, repeats } from "../support/statistics.ts";

type Step = (game: Game) => Promise<unknown>;

interface Kind {
  inAYear: number;
  fill: (game: Game, count: number) => Promise<unknown>;
  /** The action that has the most to do with it, and what comes before each. */
  action: [name: string, prepare: Step, act: Step];
}

const imported = (kind: keyof typeof FILES) => (game: Game, count: number) => importFile(game, FILES[kind](count));
const visit =
  (fragment: string): Step =>
  (game) =>
    game.page.evaluate((fragment) => (location.hash = fragment), fragment);
const press =
  (name: string): Step =>
  (game) =>
    game.button(name).dispatchEvent("click");
const open = (name: string, fragment: string): Kind["action"] => [`open ${name}`, visit("#/help"), visit(fragment)];

let edits = 0;
const editStudy: Step = async (game) => {
  await game.go("Analyse");
  await game.column((edits++ % 7) + 1).dispatchEvent("click");
};

const KINDS: Record<string, Kind> = {
  games: { inAYear: 1000, fill: imported("games"), action: open("Record", "#/record") },
  "unfinished games": { inAYear: 100, fill: imported("unfinished"), action: open("Record", "#/record") },
  "rated puzzles": { inAYear: 2000, fill: imported("puzzles"), action: ["Skip", visit("#/puzzles"), press("Skip")] },
  "daily puzzles": { inAYear: 365, fill: imported("dailies"), action: open("Daily", "#/puzzles/daily") },
  mistakes: { inAYear: 500, fill: imported("mistakes"), action: ["Skip", visit("#/puzzles/mistakes"), press("Skip")] },
  studies: { inAYear: 50, fill: imported("studies"), action: ["Save", editStudy, press("Save")] },
  "moves in one study": {
    inAYear: 49.9,
    fill: (game, count) => game.open(`#/analyse/${studyTree(count)}`),
    action: [
      "Delete from here",
      (game) => game.go("Analyse").then(() => press("Undo")(game)),
      press("Delete from here"),
    ],
  },
};

/** The milliseconds of script that a step takes on the main thread, the save and the redraw after it included. */
async function scriptMillis(game: Game, step: Step): Promise<number> {
  const session = await game.page.context().newCDPSession(game.page);
  const frames = (): Promise<unknown> => game.page.waitForTimeout(150);
  await frames();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await step(game);
  await frames();
  const { metrics } = await session.send("Performance.getMetrics");
  await session.detach();
  return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
}

async function filled(browser: Browser, url: string, kind: Kind, count: number): Promise<Game> {
  const game = new Game(await browser.newPage({ serviceWorkers: "block" }), url);
  await game.scriptComputer("7");
  await kind.fill(game, count);
  return game;
}

const newGame: Step = async (game) => {
  await game.go("Play");
  await game.page.getByRole("button", { name: /^(Start|New game)$/ }).click();
};

test("each kind of fact at ten times a keen player's year", async ({ browser, serverUrl }) => {
  const table: Record<string, object> = {};
  for (const [name, kind] of Object.entries(KINDS)) {
    const counts = [kind.inAYear, 10 * kind.inAYear].map(Math.round);
    const games = [
      await filled(browser, serverUrl, kind, counts[0]),
      await filled(browser, serverUrl, kind, counts[1]),
    ];
    const compare = async (prepare: Step, act: Step): Promise<string> => {
      const times: number[][] = [[], []];
      // By turns, so that a busy spell of the machine slows both.
      for (let round = 0; round < 2 * repeats(9); round++) {
        await prepare(games[round % 2]);
        times[round % 2].push(await scriptMillis(games[round % 2], act));
      }
      const [year, tenYears] = times.map((times) => percentile(times, 0.5));
      return `${year.toFixed(1)} → ${tenYears.toFixed(1)} ms (${(tenYears / year).toFixed(1)})`;
    };
    const [action, prepare, act] = kind.action;
    table[`${counts.join(" → ")} ${name}`] = {
      action,
      cost: await compare(prepare, act),
      "tap in Play": await compare(newGame, press("Drop in column 4")),
    };
    for (const game of games) {
      await game.expectMoves(/^4/);
      await expect(game.alert).toHaveCount(0);
      await game.page.close();
    }
  }
  console.table(table);
});
