import { expect, test } from "../../support/game.ts";

test.use({ viewport: { width: 360, height: 640 } });

test("an even match moves the rating, which Record draws among the levels", async ({ game, page }) => {
  await game.skipPauses();
  const rating = page.getByTestId("rating");
  await game.scriptComputer("2");
  await game.open();
  await expect(rating).toHaveCount(0);
  await game.pick("Even match");
  await expect(rating).toHaveText("500");
  await game.win();
  await expect(rating).not.toHaveText("500");
  const after = await rating.innerText();
  await expect(game.coach).toHaveText(`Your game rating: 500 → ${after} (provisional).`);
  await expect(game.wins).toHaveText("1");
  await game.expectAccessible();

  await game.reload();
  await expect(game.opponent).toContainText("Even match");
  await game.go("Record");
  await expect(rating).toHaveText(after);
  await expect(page.locator(".game-rating text")).toContainText(["Beginner", "Easy"]);
  await expect(page.getByRole("button", { name: /^Won an even match at 500/ })).toBeVisible();
  await game.expectAccessible();
});

test("the real opponent answers, and a hint takes the game out of the rating after a warning", async ({ game }) => {
  await game.open("#level=match");
  await game.play("4");
  await game.expectMoves(/^4.$/);
  await expect(game.coach).toHaveText("A hint, Undo or other help makes this game unrated.");
  await game.button("Hint").click();
  await expect(game.coach).toHaveText(/^Column \d/);
  await game.play("4");
  await expect(game.coach).toHaveText("You had help, so this game does not change your rating.");
});

test("a first loss offers an even match, and after three Record leads to puzzles on the slip", async ({
  game,
  page,
}) => {
  await game.skipPauses();
  await game.scriptComputer("2");
  await game.open("#first=player");
  for (const button of ["Start", "Play an even match", "New game"]) {
    await game.button(button).click();
    await game.play("1737");
    await expect(game.status).toHaveText("Computer wins");
  }
  await expect(game.opponent).toContainText("Even match");
  await game.go("Record");
  await expect(page.getByText("Upright blocks: 3 of your last 3 losses.")).toBeVisible();
  await game.link("Practise this").click();
  await expect(game.status).toHaveText("Your turn");
  await expect(page).toHaveURL(/#\/puzzles\/practice\/upright-block$/);
});
