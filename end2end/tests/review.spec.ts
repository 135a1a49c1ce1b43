import type { Locator } from "@playwright/test";
import { solveWithHints, squares } from "../support/exercise.ts";
import { DRAWN, type Game, LOST, expect, test } from "../support/game.ts";

async function review(game: Game, link: string): Promise<void> {
  await game.open(`#/review/${link}`);
  await game.reviewed();
}

const move = (game: Game, number: number): Locator =>
  game.page.getByRole("button", { name: new RegExp(`^Move ${number},`) });

test("Review opens on the story, and moves by keys, list and graph", async ({ game, page }) => {
  await game.open(`#moves=${LOST}`);
  await review(game, LOST);
  await expect(game.coach).toHaveText("You could have made four at move 7.");
  await expect(page.getByText(/Chances to make four taken: 0 of 1/)).toBeVisible();
  await game.expectAccessible();
  for (const [key, moves] of [
    ["ArrowLeft", "4141417"],
    ["Home", ""],
    ["ArrowRight", "4"],
    ["End", LOST],
  ]) {
    await page.keyboard.press(key);
    await game.expectMoves(moves);
  }
  await move(game, 3).click();
  await expect(game.context).toHaveText(/^Move 3: you played column 4\./);
  const graph = page.getByRole("slider");
  await expect(graph).toHaveAttribute("aria-valuetext", "Move 3 of 8. You can force a win.");
  await graph.press("ArrowRight");
  await game.expectMoves("4141");

  await game.column(7).click();
  await expect(game.context).toHaveText(/^This tries column 7 for you\./);
  await expect(game.column(4)).toHaveAccessibleDescription(/ for the computer$/);
  await game.button("Close").click();
  await game.expectScreen("play");
  await game.expectMoves(LOST);
});

test("a double click on Review does not close it again", async ({ game }) => {
  await game.open(`#moves=${LOST}`);
  await game.button("Review").dblclick();
  await game.reviewed();
  await game.expectMoves(LOST);
});

for (const [link, number] of [
  ["4151617&first=computer", 4],
  ["14152617", 5],
] as const) {
  test(`in ${link} the move that allows an open three is named, and offered again`, async ({ game, page }) => {
    await review(game, link);
    const moments = page.getByRole("group", { name: "Moments to learn from" });
    await moments.getByRole("button", { name: `Allowed two threats Move ${number} · You` }).click();
    await expect(game.coach).toContainText("That allows two threats: the computer can make both");
    await expect(game.link("Lesson: The open three")).toBeVisible();
    await game.button("Try again").click();
    await game.expectMoves(link.slice(0, number - 1));
    await solveWithHints(game);
  });
}

test("a missed win is shown first, even in a game that was won", async ({ game, page }) => {
  await review(game, "414142524");
  const moments = page.getByRole("group", { name: "Moments to learn from" }).getByRole("button");
  await expect(moments.first()).toHaveText("Missed win Move 7 · You");
  await game.button("Try again").click();
  await expect(game.context).toHaveText("Move 7: you played column 5.");
  await expect(game.coach).toHaveText("Find the quick win.");
});

test("Try again shows only what concerns the try", async ({ game, page }) => {
  await review(game, "45244413433215");
  await game.button("Try again").click();
  await game.column(3).click();
  await expect(game.status).toHaveText(/^(Solved|Not that one)$/);
  await expect(page.locator(".remark")).toContainText(/column 3/i);
  await expect(page.locator(".verdict:visible")).toHaveCount(0);
});

test("Try again takes wrong guesses back, hints in steps and explains the answer", async ({ game }) => {
  await review(game, LOST);
  await game.button("Try again").click();
  for (const guess of [7, 2]) {
    await game.column(guess).click();
    await expect(game.status).toHaveText("Not that one");
    await expect(game.page.locator(".remark")).toContainText(`column ${guess}`);
    await expect(squares(game, /step \d/)).toHaveCount(2);
    await game.expectMoves("414141");
  }
  await game.button("Hint").click();
  await expect(game.coach).toHaveText("Three of your discs need just one more.");
  await expect(squares(game, /marked|best move/)).toHaveCount(0);
  await game.button("Hint").click();
  await expect(squares(game, /marked/)).toHaveCount(4);
  await expect(squares(game, /best move/)).toHaveCount(0);
  await game.button("Hint").click();
  await expect(squares(game, /best move/)).toHaveAccessibleName(/^Column 4, row 4/);
  await game.column(4).click();
  await expect(game.status).toHaveText("Solved");
  await expect(game.coach).toHaveText("Column 4 wins for you at once.");
  await game.button("Close").click();
  await expect(game.wins).toHaveText("0");
});

test("an unfinished game can be reviewed, and then goes on", async ({ game, page }) => {
  await game.open("#moves=4453");
  await game.review();
  await expect(game.coach).toHaveText(/^This game is not over after 4 moves\./);
  await page.goBack();
  await expect(game.status).toHaveText("Your turn");
  await game.play("4");
});

test("a review has its game's own level, and shared and practice games are marked", async ({ game, page }) => {
  await game.open(`#moves=${LOST}&level=hard`);
  await game.review();
  await game.reload();
  await expect(page.getByText("Against Hard · Shared game")).toBeVisible();
  await move(game, 6).click();
  await game.button("Play on").click();
  await expect(game.opponent).toContainText("Hard");
  await game.play("4");
  await expect(game.coach).toHaveText("A practice game does not add to your wins.");
  await expect(game.wins).toHaveText("0");
  await game.review();
  await expect(page.getByText("Against Hard · Practice")).toBeVisible();
});

for (const viewport of [
  { width: 390, height: 664 },
  { width: 320, height: 568 },
]) {
  test(`at ${viewport.width}x${viewport.height} board, sentence and next step show together`, async ({
    game,
    page,
  }) => {
    /** Each is on the screen, and none is under the tabs. */
    const outOfSight = (): Promise<string[]> =>
      page.evaluate(() => {
        const floor = document.querySelector(".tabs")?.getBoundingClientRect().top ?? 0;
        return [...document.querySelectorAll(".board, .remark, .tools")]
          .map((part) => ({ part, box: part.getBoundingClientRect() }))
          .filter(({ box }) => box.top < 0 || box.bottom > floor + 1)
          .map(({ part, box }) => `${part.className} at ${box.top} to ${box.bottom} of ${floor}: ${part.textContent}`);
      });
    await page.setViewportSize(viewport);
    await review(game, DRAWN);
    await expect(page.getByRole("button", { name: /^Move \d+,/ })).toHaveCount(42);
    await expect.poll(outOfSight).toEqual([]);
    await move(game, 38).click();
    await expect(game.context).toHaveText(/^Move 38/);
    await expect.poll(outOfSight).toEqual([]);

    // Naming a slip and describing a plan take the longest sentences.
    await review(game, "14152617");
    await move(game, 5).click();
    await expect(game.coach).toContainText("That allows two threats");
    await expect.poll(outOfSight).toEqual([]);
    await review(game, "6573335642425455422347774676663&players=2");
    await move(game, 31).click();
    await game.why();
    await expect(game.coach).toContainText("runs out of safe moves");
    await expect.poll(outOfSight).toEqual([]);
  });
}

for (const input of ["mouse", "finger"]) {
  test.describe(`with a ${input}`, () => {
    test.use({ hasTouch: input === "finger", viewport: { width: 390, height: 664 } });

    test("the graph drags from anywhere on it", async ({ game, page, context }) => {
      await review(game, LOST);
      const box = await page.locator(".graph").evaluate((graph) => graph.getBoundingClientRect());
      const at = (moves: number) => ({ x: box.x + ((moves + 0.5) / 9) * box.width, y: box.y + 3 });
      const screen = await context.newCDPSession(page);
      const touch = (type: "touchStart" | "touchMove", moves: number): Promise<unknown> =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints: [at(moves)] });
      const hover = (moves: number): Promise<void> => page.mouse.move(at(moves).x, at(moves).y);
      await (input === "finger" ? touch("touchStart", 1) : hover(1).then(() => page.mouse.down()));
      for (const moves of [4, 6, 0]) {
        await (input === "finger" ? touch("touchMove", moves) : hover(moves));
        await game.expectMoves(LOST.slice(0, moves));
      }
    });
  });
}
