import { playRight, solveWithHints } from "../../support/exercise.ts";
import { expect, test } from "../../support/game.ts";

test.use({ viewport: { width: 390, height: 664 } });

test("a lesson is read and worked through, and progress is kept", async ({ game, page }) => {
  await game.open("#/learn");
  await expect(page.getByText("Lessons finished: 0 of 16")).toBeVisible();
  await game.expectAccessible();
  await game.link("Four in a row Next up").click();
  await expect(page).toHaveTitle("Four in a row · Four in a Row");
  await expect(page.locator(".reading").getByText(/^Blue wins with four discs in the bottom row/)).toBeAttached();
  await game.expectAccessible();
  await expect(game.column(1)).not.toBeInViewport();
  await page.locator(".reading .board").click();
  await expect(game.board).toBeInViewport({ ratio: 1 });
  await expect(game.coach).toHaveText("Make four in a row.");

  await game.column(1).click();
  await expect(game.status).toHaveText("Not that one");
  await playRight(game, "3");
  await game.reload();
  await expect(game.status).toHaveText("Solved");
  await expect(page.getByText("1 of 5 solved")).toBeVisible();
  await game.go("Learn");
  await game.link("Four in a row 1 of 5 solved").click();
  for (const column of "453") {
    await playRight(game, column);
    await game.button("Next exercise").click();
  }
  await playRight(game, "5");
  await game.button("Next lesson").click();
  await expect(page).toHaveURL(/#\/learn\/blocking$/);

  await game.go("Learn");
  await expect(game.link("Four in a row Done")).toBeVisible();
  await expect(game.link("Blocking Next up")).toBeVisible();
  await game.go("Record");
  await expect(page.getByText("Lessons finished: 1 of 16")).toBeVisible();
  await expect(game.wins).toHaveText("0");
});

test("no lesson is locked, a skipped exercise is not progress, and the text can be read again", async ({
  game,
  page,
}) => {
  await game.open("#/learn/odd-and-even");
  await game.button("Next").press("Enter");
  await game.button("Next").press("Enter");
  await game.button("Try it").click();
  await game.button("Skip").click();
  await solveWithHints(game);
  await game.button("Lesson").click();
  await expect(page.getByText("Step 1 of 3")).toBeInViewport();
  await game.go("Learn");
  await expect(page.getByRole("link", { name: /^Odd and even threats 1 of \d solved$/ })).toBeVisible();
});

test("Beat Perfect takes back a move that lets the win go, and its help can be turned off", async ({ game }) => {
  await game.open("#/learn/beat-perfect");
  await game.button("Try it").click();
  await expect(game.square(4, 1)).toContainClass("best");
  await game.column(3).click();
  await expect(game.coach).toContainText("Start in the middle, in column 4.");
  await game.expectMoves("");
  await playRight(game, "4");
  await expect(game.squares("best")).toHaveCount(1);

  await game.button("No help").click();
  await expect(game.button("No help")).toHaveAttribute("aria-pressed", "true");
  await expect(game.squares("best")).toHaveCount(0);
});
