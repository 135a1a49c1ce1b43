import { squares } from "../../support/exercise.ts";
import { type Game, expect, test } from "../../support/game.ts";

const FIRST_LINE = "44444363755556542";

test.use({ viewport: { width: 360, height: 640 } });

/** Plays the first line by keyboard, from after so many of its moves. */
async function playLine(game: Game, from = 0): Promise<void> {
  for (let played = from; played < FIRST_LINE.length; played += 2) {
    await game.expectMoves(FIRST_LINE.slice(0, played));
    await expect(game.status).toHaveText("Your turn");
    await game.page.keyboard.press(FIRST_LINE[played]);
  }
  await expect(game.status).toHaveText("Solved");
}

test("a line is shown, played from memory, marked on the map, and due the next day", async ({ game, page }) => {
  await game.skipPauses();
  await game.open("#/learn");
  await page.getByRole("link", { name: /^Openings/ }).click();
  await expect(page.getByText("Known: 0")).toBeVisible();
  await game.expectAccessible();
  await game.link("New opening").click();
  await expect(squares(game, /best move/)).toHaveAccessibleName(/^Column 4, row 1/);
  await game.expectAccessible();
  await playLine(game);
  await game.why();
  await expect(game.coach).toContainText("The plan:");

  await game.button("From memory").press("Enter");
  await expect(game.coach).toHaveText("Play your move from memory.");
  await page.keyboard.press("4");
  await game.expectMoves("44");
  await game.reload();
  await playLine(game, 2);
  await game.button("All openings").click();
  await expect(game.link("Neighbour 1 Known")).toBeVisible();
  await expect(page.getByText("win 3% of games against Perfect")).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await game.go("Play");
  await expect(game.button("Start")).toBeInViewport();
  await game.expectAccessible();
  await game.link("Openings To repeat: 9").click();
  await expect(game.coach).toHaveText("Play your move from memory.");
});

test("a proof by cases groups the replies, and shows each on the board", async ({ game }) => {
  const start = "444441566664653233";
  await game.open(`#/analyse/${start}`);
  await game.why();
  await expect(game.coach).toContainText(/Every reply has a winning answer\..* Otherwise play on top\./);
  await game.button("See each reply").click();
  await game.expectMoves(`${start}21`);
  await game.button("Next").click();
  await game.expectMoves(`${start}22`);
  await expect(game.context).toHaveText("Suppose the reply is column 2.");
  await expect(game.coach).toHaveText("Column 2 wins for Blue.");
});
