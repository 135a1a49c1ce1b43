import { DRAWN, LOST, expect, test } from "../support/game.ts";

test("Undo and Redo work while the computer thinks and after the end", async ({ game }) => {
  await game.scriptComputer("2");
  await game.start();
  await game.column(7).click();
  await game.button("Undo").click();
  await game.expectMoves("");
  await game.play("1111");
  await game.button("Undo").click();
  await game.button("Undo").click();
  await game.expectMoves("1212");
  await game.button("Redo").click();
  await game.button("Redo").click();
  await expect(game.status).toHaveText("You win");
  await expect(game.wins).toHaveText("1");
  await expect(game.button("Redo")).toBeDisabled();
});

test("Hint marks the best column and says why, and plays nothing", async ({ game, page }) => {
  await game.open("#moves=4455");
  await game.button("Hint").click();
  await expect(game.advice).toHaveText("Column 3 wins in 2. It makes two threats at once.");
  await expect(game.column(3)).toHaveAccessibleDescription(/^wins in\s2$/);
  await expect(page.getByRole("cell", { name: /best move/ })).toHaveAccessibleName(/^Column 3, row 1/);
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(2);
  await game.expectMoves("4455");
  await game.play("3");
  await expect(game.advice).toBeEmpty();
});

test("a hint with no short reason offers the best line", async ({ game }) => {
  await game.open("#moves=4&first=computer");
  await game.button("Hint").click();
  await game.button("Show the best line").click();
  await game.button("Next").click();
  await game.expectMoves("44");
  await game.button("Best move").click();
  await game.expectMoves("444");
  await game.button("Close").click();
  await game.expectMoves("4");
});

test("the setting keeps verdicts on show from move to move", async ({ game, page }) => {
  await game.start();
  await page.getByLabel("Show every column’s verdict").check();
  await expect(game.column(3)).toHaveAccessibleDescription("draws");
  await game.play("4");
  await game.reload();
  await expect(page.locator(".verdict:visible")).toHaveText(Array(7).fill(/^(wins in\s\d+|draws|loses in\s\d+)$/));
});

test("the computer can start, or the two can take turns", async ({ game, page }) => {
  await game.open();
  await page.getByLabel("Who starts").selectOption("computer");
  await game.button("Start").click();
  await expect(page.getByRole("cell", { name: /yellow/ })).toHaveCount(1);
  await page.getByLabel("Who starts").selectOption("turns");
  await game.button("New game").click();
  await game.play("1");
  await expect(page.getByRole("cell", { name: "Column 1, row 1: blue" })).toBeVisible();
  await game.button("New game").click();
  await game.expectMoves(/^.$/);
});

test("two players share the board, the hints and the review, and the count stays", async ({ game, page }) => {
  await game.open();
  await page.getByLabel("Players").selectOption("2");
  await game.button("Start").click();
  await game.play("4141417");
  await game.button("Hint").click();
  await expect(game.advice).toHaveText("Column 1 wins in 1. It completes four.");
  await game.button("Undo").click();
  await game.play("4");
  await expect(game.status).toHaveText("Blue wins");
  await expect(game.wins).toHaveText("0");
  await game.review();
  await expect(page.getByRole("button", { name: "Move 7, Blue, column 4: best" })).toBeVisible();
});

test("sound is off until it is turned on", async ({ game, page }) => {
  await page.addInitScript(`const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { document.body.dataset.tones = +(document.body.dataset.tones ?? 0) + 1; start.call(this, when); };`);
  await game.open("#moves=1212&players=2");
  await game.play("1");
  await expect(page.locator("body")).not.toHaveAttribute("data-tones");
  await page.getByLabel("Sound").check();
  await game.play("2");
  await expect(page.locator("body")).toHaveAttribute("data-tones", "1");
  await game.play("1");
  await expect(page.locator("body")).toHaveAttribute("data-tones", "6");
});

test("Review opens on the losing move, and moves by keys, list and graph", async ({ game, page }) => {
  await game.open(`#moves=${LOST}`);
  await game.review();
  await expect(game.advice).toHaveText(
    "Move 7 was a blunder: column 7 let the computer complete four. Column 4 would have won.",
  );
  await expect(game.button("Back")).toBeFocused();
  for (const [key, moves] of [
    ["ArrowLeft", "414141"],
    ["Home", ""],
    ["ArrowRight", "4"],
    ["End", LOST],
  ]) {
    await page.keyboard.press(key);
    await game.expectMoves(moves);
  }
  await page.getByRole("button", { name: /^Move 3,/ }).click();
  await game.expectMoves("414");
  const graph = page.getByRole("slider");
  await expect(graph).toHaveAttribute("aria-valuetext", "Move 3 of 8: you stood to win");
  await graph.click({ position: { x: 2, y: 20 } });
  await game.expectMoves("");

  await game.column(1).click();
  await expect(game.advice).toHaveText("Column 1 is a blunder for you: it loses in 20.");
  await game.button("Close").click();
  await game.expectMoves(LOST);
});

test("a double click on Review does not close it again", async ({ game }) => {
  await game.open(`#moves=${LOST}`);
  await game.button("Review").dblclick();
  await expect(game.advice).toHaveText(/^Move 7/);
});

test("Review grades all 42 moves of a drawn game", async ({ game, page }) => {
  await game.open(`#moves=${DRAWN}`);
  await game.review();
  await expect(page.getByRole("button", { name: /^Move \d+, .*: (best|good|mistake|blunder)$/ })).toHaveCount(42);
});

test("Try again judges the new move and plays on against the computer", async ({ game }) => {
  await game.open("#moves=12121272");
  await game.review();
  await game.button("Try again").click();
  await expect(game.advice).toHaveText("Move 7: You played column 7. Find a move that wins.");
  await game.button("Next error").click();
  await game.expectMoves("");
  await game.column(4).click();
  await expect(game.advice).toHaveText(
    "Column 4 is the best move for you: it wins in 21. It is the only move that keeps the win.",
  );
  await game.button("Play on").click();
  await game.expectMoves(/^4.$/);
  await expect(game.status).toHaveText("Your turn");
});

test("Share uses the share sheet where there is one", async ({ game, page, baseURL }) => {
  await page.addInitScript("navigator.share = async ({ url }) => { document.body.dataset.shared = url; }");
  await game.open("#moves=445&first=computer&players=2");
  await game.button("Share").click();
  await expect(page.locator("body")).toHaveAttribute("data-shared", `${baseURL}#moves=445&first=computer&players=2`);
});

test("Share copies a link, and the field opens it", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript("delete Navigator.prototype.share");
  await game.open("#moves=445&first=computer&level=easy");
  await game.button("Share").click();
  await expect(game.alert).toHaveText("Link copied.");
  await game.button("New game").click();

  const field = page.getByLabel("Moves or a link");
  await field.fill("4453 2");
  await field.press("Enter");
  await expect(game.alert).toContainText("move 5");
  await field.fill(await page.evaluate(() => navigator.clipboard.readText()));
  await game.button("Open").click();
  await game.expectMoves("445");
  await expect(game.status).toHaveText("Your turn");
  await expect(game.board).toBeInViewport({ ratio: 1 });
});
