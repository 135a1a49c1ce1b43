import { expect, test } from "../../support/game.ts";
import { expectOnShow } from "../../support/layout.ts";
import { copiedBy, useClipboard } from "../../support/sharing.ts";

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
  await page.keyboard.press("4");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(":focus")).toHaveText(/^Beginner/);
  await page.keyboard.press("Escape");
  await expect(game.status).toHaveText("Press Start");
  await expect(game.opponent).toBeFocused();
  await game.pick("Easy");
  await expect(game.opponent).toHaveAccessibleName("Opponent: Easy");
  await expect(game.opponent).toBeFocused();
});

test("a loss has a line through the four, a sentence and a second try, all on the screen", async ({ game, page }) => {
  await game.skipPauses();
  await game.scriptComputer("2");
  await game.open("#level=easy");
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

for (const [width, height] of [
  [320, 568],
  [375, 553],
]) {
  test(`at ${width}x${height} the first question, the rating's change and Today are in view`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.clock.setFixedTime("2026-03-01T12:00:00Z");
    await game.skipPauses();
    await game.scriptComputer("1");
    await game.open();
    await expectOnShow(page, [game.button("New to the game"), game.button("Good at it"), game.button("Start")]);
    await game.play("2727");
    await expectOnShow(page, [page.getByTestId("rating"), game.coach, game.button("New game")]);
    await game.button("New game").click();
    await game.play("2");

    await page.clock.setFixedTime("2026-03-02T12:00:00Z");
    await game.reload();
    await expectOnShow(page, [game.board, page.getByText("Streak: 0"), page.locator(".today button")]);
  });
}

test("a win over Perfect is crowned, can be shared, and stays on Record", async ({ game, page }) => {
  await useClipboard(page);
  await game.skipPauses();
  await game.scriptComputer("2");
  await game.open("#level=perfect");
  await game.play("1111");
  await expect(page.locator(".crown")).toBeVisible();
  expect(await copiedBy(game, "Share")).toContain("I beat perfect play");
  await game.go("Record");
  await expect(page.locator(".crowned")).toContainText("Perfect");
  await game.expectAccessible();
});
