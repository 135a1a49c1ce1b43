import { expect, test } from "../../support/game.ts";
import { expectOnShow } from "../../support/layout.ts";

test.use({ viewport: { width: 360, height: 640 } });

test("an answer sets the first rating and says where to begin, and an empty record does too", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button("Played before").click();
  await expect(page.getByTestId("rating")).toHaveText("700");
  await expect(game.opponent).toContainText("Even match");
  await expectOnShow(page, [game.button("Start"), game.link("Warm up with a puzzle"), game.button("Good at it")]);
  await game.go("Record");
  await expect(page.getByTestId("rating")).toHaveText("700");
  await expect(page.getByRole("table")).toHaveCount(0);
  await expectOnShow(page, [page.getByText("Stars: 0 of 6"), game.button("Play an even match")]);
  await game.expectAccessible();
});

test("the list of opponents opens, closes and gives the focus back", async ({ game, page }) => {
  await game.open();
  await game.opponent.press("Enter");
  await expect(page.getByRole("dialog").getByRole("button", { name: /^Hard I look eight/ })).toBeInViewport();
  await game.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(game.opponent).toBeFocused();
  await game.pick("Easy");
  await expect(game.opponent).toHaveAccessibleName("Opponent: Easy");
  await expect(game.opponent).toBeFocused();
});

test("a loss has a line through the four, a sentence and a second try, all on the screen", async ({ game, page }) => {
  await game.skipPauses();
  await game.scriptComputer("2");
  await game.start();
  await game.play("1737");
  await expect(game.coach).toHaveText("You did not block a threat at move 7.");
  await expect(game.board.locator(".strokes .four").last()).toHaveAttribute("d", "M15 55 15 25");
  await expectOnShow(page, [game.board, game.coach, game.button("Try again"), game.button("New game")]);
  await page.context().unrouteAll();
  await game.reload();
  await game.button("Try again").click();
  await game.expectMoves("127232");
  await game.column(2).click();
  await expect(game.status).toHaveText("Solved");
});

test("the longest sentences fit with the board and the next step", async ({ game, page }) => {
  await game.open("#moves=657333564242545542234777467666");
  await game.button("Hint").click();
  await expectOnShow(page, [game.board, game.coach, game.button("Why?"), game.button("New game")]);
  await game.why();
  await expect(game.coach).toBeInViewport({ ratio: 0.99 });

  await game.open("#/review/414142524");
  await game.reviewed();
  await game.button("Back").dblclick();
  await expect(game.coach).toContainText("missed win");
  await expectOnShow(page, [game.board, game.context, game.coach, page.locator(".tools")]);
});

test("one win is counted in the singular, and earns its level's star", async ({ game, page }) => {
  await game.skipPauses();
  await game.scriptComputer("2");
  await game.open();
  await game.win();
  await game.go("Record");
  await expect(page.locator(".summary > span")).toHaveText(["Stars: 1 of 6", "1 win"]);
  await expect(page.locator(".stars .earned")).toContainText("Classic");
});

test("on a later day a phone shows what is due, after a run of losses and before a game", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-03-01T12:00:00Z");
  await game.skipPauses();
  await game.scriptComputer("1");
  await game.open();
  for (const button of ["Start", "New game", "New game"]) {
    await game.button(button).click();
    await game.play("2727");
    await expect(game.status).toHaveText("Computer wins");
  }
  await page.clock.setFixedTime("2026-03-02T12:00:00Z");
  await game.reload();
  const firstTask = page.locator(".today a").first();
  await firstTask.waitFor();
  await expectOnShow(page, [firstTask]);
  await game.button("New game").click();
  await expect(page.locator(".greeting")).toBeAttached();
  await expectOnShow(page, [firstTask]);
});
