import { type Game, expect, test } from "../../support/game.ts";
import { Learner } from "../../support/learner.ts";

test.use({ viewport: { width: 360, height: 640 } });

/** Drops a disc, and waits for the reply or the end. */
async function drop(game: Game, column: number): Promise<void> {
  const before = await game.moves();
  await game.page.keyboard.press(String(column));
  await game.expectMoves(new RegExp(`^${before}${column}`));
  await expect(game.status).toHaveText(/^(Your turn|Solved|You win|Computer wins|Draw)/);
}

/** Plays the exercise on the board, and remembers each exception that it shows. */
async function work(game: Game, learner: Learner): Promise<void> {
  await expect(game.status).toHaveText("Your turn");
  const skip = game.button("Skip ahead").and(game.page.locator(":not([aria-disabled=true], :disabled)"));
  while ((await game.status.textContent()) !== "Solved") {
    let moves = await game.moves();
    if (await skip.count()) {
      await skip.press("Enter");
      await expect(game.board).not.toHaveAttribute("data-moves", moves);
      moves = await game.moves();
    }
    const shown = /play column (\d)/.exec((await game.coach.textContent()) ?? "");
    if (shown) learner.remember(moves, Number(shown[1]));
    await drop(game, learner.move(moves));
  }
}

test("a learner who reads only the page learns the first family, and beats Perfect wherever it goes there", async ({
  game,
  page,
}) => {
  test.slow();
  const [learner, next] = [new Learner(), page.locator(".tools .primary")];
  await game.skipPauses();
  await game.open("#/openings");
  await game.expectAccessible();
  await game.link("Lesson: The rule").click();
  for (let step = 1; step < 10; step++) {
    await expect(page.getByText(`Step ${step} of 10`)).toBeVisible();
    await game.button("Next").press("Enter");
  }
  await game.button("Try it").press("Enter");
  await expect(game.squares("best")).toHaveCount(1);
  await game.expectAccessible();
  for (let ending = 0; ending < 5; ending++) {
    await work(game, learner);
    await next.press("Enter");
  }

  await game.link("Learn Neighbour 1").click();
  await work(game, learner);
  while (!(await game.button("Play Perfect").count())) {
    await next.press("Enter");
    await work(game, learner);
  }
  await expect(game.coach).toHaveText("You know all of Neighbour, which Perfect chooses in 2 out of 7 games.");
  expect(learner.count).toBe(15);

  await game.button("Play Perfect").click();
  for (let wins = 0; wins < 3;) {
    await game.expectMoves("");
    const isNeighbour = async (): Promise<boolean> => /^4{0,5}$|^44444[35]/.test(await game.moves());
    while ((await game.status.textContent()) === "Your turn" && (await isNeighbour()))
      await drop(game, learner.move(await game.moves()));
    if (await isNeighbour()) {
      await expect(game.status).toHaveText("You win");
      await expect(game.wins).toHaveText(String(++wins));
    }
    await game.button("New game").press("Enter");
  }

  await game.open("#/openings");
  await expect(page.getByText("win 28% of games against Perfect. Exceptions known: 15 of")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(2 * 640);
  await page.locator("summary", { hasText: "Neighbour" }).click();
  await expect(game.link("Neighbour 1 Known")).toBeVisible();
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
  await expect(game.coach).toHaveText(/^Column 2 wins for Blue, but only by taking column 5, row 3/);
});
