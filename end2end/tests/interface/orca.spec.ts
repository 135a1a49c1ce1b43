// What the screen reader Orca speaks. The keys go through it, and the tests know only what it says.
import { Game, expect, test as base } from "../../support/game.ts";
import { Orca, missingForOrca } from "../../support/orca.ts";

const test = base.extend<{ reader: { orca: Orca; game: Game } }>({
  reader: async ({ serverUrl }, use) => {
    const orca = new Orca();
    try {
      const page = await (await orca.start()).newPage({ viewport: null, serviceWorkers: "block" });
      await use({ orca, game: new Game(page, serverUrl) });
    } finally {
      await orca.stop();
    }
  },
});

// Only one Orca can run at a time.
test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  if (missingForOrca.length === 0) return;
  expect(process.env.REQUIRE_ALL_BROWSERS, "Orca is required and not installed").toBeUndefined();
  console.log(`Skipping the journeys with a screen reader: ${missingForOrca.join(", ")} not installed.`);
  test.skip();
});

/** Opens an address as a user does, which takes the focus into the page, and listens until `end`. */
async function arrive(orca: Orca, game: Game, fragment: string, end: RegExp): Promise<string> {
  await orca.hear(/Address and search bar/);
  orca.type(game.url + fragment);
  const speech = await orca.after("Return", end);
  await game.hydrated();
  return speech;
}

test("a game is won by ear", async ({ reader: { orca, game } }) => {
  await game.scriptComputer("7");
  await arrive(orca, game, "", /Finished loading/);
  await orca.after("Tab", /Opponent: Classic/);
  await orca.after("Tab", /Drop in column 1 push button\. empty\. Lands in row 1\./);
  expect(await orca.after("Return", /Describe the board/)).toMatch(
    /^New game\. You: column 1, row 1\. Computer: column 7, row 1\. Your turn\. Tab to a drop button, and press B/,
  );
  expect(await orca.after("2", /Your turn/)).toBe("You: column 2, row 1. Computer: column 7, row 2. Your turn.");
  expect(await orca.after("2", /Your turn/)).toBe("You: column 2, row 2. Computer: column 7, row 3. Your turn.");
  await orca.after("End", /Drop in column 7 push button\. yellow, yellow, yellow\. Lands in row 4\./);
  await orca.after("l", /^Column 7, row 4\. Upwards: yellow, yellow, yellow, here\.$/);
  await orca.after("Return", /^You: column 7, row 4\. Computer: column 7, row 5\. Your turn\.$/);
  await orca.after("3", /Your turn/);
  await orca.after("r", /Row 1: blue in 1, 2, 3; yellow in 7\./);
  await orca.after("m", /^Move 10\. Computer: column 7, row 6\. Move 9\. You: column 3, row 1\./);
  await orca.after("b", /^You are blue\. From the bottom: Column 1: blue\. Column 2: blue, blue\./);
  expect(await orca.after("4", /You win/)).toMatch(
    /^You: column 4, row 1\. The winning line runs from column 1, row 1 to column 4, row 1\. You win\./,
  );
  expect(await orca.after("Tab", /New game/), "the result is not told again").toMatch(/^New game push button/);
});

test("a puzzle is summed up, read in browse mode, and solved", async ({ reader: { orca, game } }) => {
  const opening = await arrive(orca, game, "#/puzzles/257232142155543", /does not lose/);
  expect(opening).toMatch(
    /You are blue\. From the bottom: Column 1: yellow, blue\. .* Yellow: column 3, row 2\. Your turn\./,
  );
  await orca.tabTo("Describe the board");
  await orca.after("Return", /pressed/);
  await orca.after("h", /Last moves heading/);
  await orca.after("Down", /Move 15\. Yellow: column 3, row 2\./);
  await orca.tabTo("Drop in column 7", "shift+Tab");
  await orca.after("1", /Not that one\. .* Yellow can now make four in column 4\./);
  await orca.after("4", /You: column 4, row 3\. Solved\. Column 4 is the one move that does not lose\./);
});

test("a lesson is heard, and its exercise is done", async ({ reader: { orca, game } }) => {
  await arrive(orca, game, "#/learn/blocking", /Stop Yellow before it gets four! Yellow has three discs/);
  await orca.tabTo("Try it");
  await orca.after("Return", /Column 6: yellow, yellow, yellow\. .* Your turn\. Block the yellow line\./);
  await orca.after("6", /You: column 6, row 4\. Solved\. You blocked it, well done!/);
});

test("the answer to the first question leaves the focus where digits play", async ({ reader: { orca, game } }) => {
  await arrive(orca, game, "", /Finished loading/);
  await orca.tabTo("New to the game");
  await orca.after("Return", /Drop in column 4/);
  await orca.after("4", /You: column 4, row 1\./);
});
