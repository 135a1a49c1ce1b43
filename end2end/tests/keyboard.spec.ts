import { LOST, expect, test } from "../support/game.ts";

test("a whole game by keys alone, with the focus always on show", async ({ game, page }) => {
  await game.open();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(game.button("Start")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.column(4)).toBeFocused();

  const focused = page.locator(":focus-visible");
  for (let turn = 0; (await game.status.innerText()) === "Your turn"; turn++) {
    await page.keyboard.press(turn % 2 ? "End" : "Home");
    await page.keyboard.press(turn % 2 ? "Space" : "Enter");
    await expect(focused).toHaveCSS("outline-style", "solid");
    await game.expectMoves(new RegExp(`^.{${2 * turn + 1}}`));
    await expect(game.status).not.toHaveText("Thinking");
  }
  await expect(game.announcer).toHaveText(/: column \d, row \d\. (Computer wins|You win|Draw)\.$/);
  await expect(game.button("New game")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.expectMoves("");
});

test("Tab reaches each drop button, and the arrows skip a full column", async ({ game, page }) => {
  await game.start();
  await page.getByLabel("Level").focus();
  for (let column = 1; column <= 7; column++) {
    await page.keyboard.press("Tab");
    await expect(game.column(column)).toBeFocused();
  }
  await game.open("#moves=666666");
  await expect(game.column(6)).toBeDisabled();
  for (const [key, column] of [
    ["ArrowRight", 7],
    ["ArrowLeft", 5],
    ["ArrowLeft", 4],
    ["ArrowRight", 5],
    ["ArrowRight", 7],
  ] as const) {
    await page.keyboard.press(key);
    await expect(game.column(column)).toBeFocused();
  }
});

test("digits drop, each move is announced, and a filled column hands on the focus", async ({ game, page }) => {
  await game.scriptComputer("1");
  await game.start();
  for (const row of [2, 4, 6]) {
    await page.keyboard.press("1");
    await expect(game.announcer).toHaveText(`Computer: column 1, row ${row}. Your turn.`);
  }
  await expect(game.column(2)).toBeFocused();
  await expect(game.board.getByRole("row").first().getByRole("cell").first()).toHaveAccessibleName(
    "Column 1, row 6: yellow, last move",
  );
  await expect(game.board.getByRole("cell")).toHaveCount(42);
});

test("a digit with Ctrl, Alt or Meta, or in a text field, drops nothing", async ({ game, page }) => {
  await game.open("#moves=1&players=2");
  await game.column(4).focus();
  for (const key of ["Control+4", "Alt+4", "Meta+4", "8", "0", "5"]) await page.keyboard.press(key);
  await page.getByLabel("Moves or a link").pressSequentially("33");
  await game.expectMoves("15");
});

for (const key of ["Enter", "1"]) {
  test(`holding ${key} drops one disc and does not skip the result`, async ({ game, page }) => {
    const hold = async (): Promise<void> => {
      for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    };
    await game.open("#moves=1212&players=2");
    await game.column(1).focus();
    await hold();
    await game.expectMoves("12121");
    await page.keyboard.press("2");
    await game.column(1).focus();
    await hold();
    await expect(game.button("New game")).toBeFocused();
    await expect(game.status).toHaveText("Blue wins");
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in any ${colorScheme} view`, async ({ game, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await game.open();
    await game.expectAccessible();

    await game.button("Start").click();
    await game.play("4");
    await game.button("Hint").click();
    await expect(game.advice).toHaveText(/^Column/);
    await game.expectAccessible();

    await game.open("#moves=4&first=computer");
    await game.button("Hint").click();
    await game.button("Show the best line").click();
    await game.expectAccessible();

    await game.open(`#moves=${LOST}`);
    await game.open("#moves=48");
    await game.expectAccessible();
    await game.review();
    await game.expectAccessible();
    await game.button("Try again").click();
    await game.expectAccessible();

    await page.getByLabel("Import").setInputFiles("../tests/fixtures/v1/export.json");
    await page.getByText("Past games").click();
    await game.expectAccessible();

    await page.context().route(/book/, (route) => route.abort());
    await game.open("#moves=1&level=perfect");
    await game.reload();
    await game.open("#moves=2&level=perfect");
    await expect(game.status).toHaveText("Thinking");
    await game.expectAccessible();
  });
}
