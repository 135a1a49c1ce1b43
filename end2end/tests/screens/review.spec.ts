import type { Locator } from "@playwright/test";
import { solveWithHints } from "../../support/exercise.ts";
import { DRAWN, type Game, LOST, expect, test } from "../../support/game.ts";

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
  await expect(game.column(4)).toHaveAccessibleDescription(/ for the computer\.$/);
  await game.button("Close").click();
  await game.expectScreen("play");
  await game.expectMoves(LOST);
});

test("a double click on Review does not close it again", async ({ game }) => {
  await game.open(`#moves=${LOST}`);
  await game.button("More").click();
  await game.button("Review").dblclick();
  await game.reviewed();
  await game.expectMoves(LOST);
});

test("the move that allows an open three is named, and offered again", async ({ game, page }) => {
  await review(game, "14152617");
  const moments = page.getByRole("group", { name: "Moments to learn from" });
  await moments.getByRole("button", { name: "Allowed two threats Move 5 · You" }).click();
  await expect(game.coach).toContainText("That allows two threats: the computer can make both");
  await expect(game.link("Lesson: The open three")).toBeVisible();
  await game.button("Try again").click();
  await game.expectMoves("1415");
  await solveWithHints(game);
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
