import { expect, test } from "../../support/game.ts";
import { box } from "../../support/layout.ts";

test("a whole game by keys alone, with the focus always on show", async ({ game, page }) => {
  await game.open();
  // The opponent, the seven columns, and Start.
  for (let stop = 0; stop < 9; stop++) await page.keyboard.press("Tab");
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
  await expect(game.status).toHaveText(/^(Computer wins|You win|Draw)$/);
  await expect(page.locator(".drop:focus")).toBeDisabled();
  await page.keyboard.press("Tab");
  await expect(game.button("New game")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.expectMoves("");
});

test("Tab reaches each drop button, and the arrows skip a full column", async ({ game, page }) => {
  await game.start();
  await game.opponent.focus();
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
  await game.column(1).focus();
  for (const row of [2, 4, 6]) {
    await page.keyboard.press("1");
    await expect(game.announcer).toContainText(`Computer: column 1, row ${row}. Your turn.`);
  }
  await expect(game.column(2)).toBeFocused();
});

test("a digit with Ctrl, Alt or Meta, or in a text field, drops nothing", async ({ game, page }) => {
  await game.open("#moves=1&players=2");
  await game.column(4).focus();
  for (const key of ["Control+4", "Alt+4", "Meta+4", "8", "0", "5"]) await page.keyboard.press(key);
  await game.expectMoves("15");
  await game.go("Analyse");
  await page.getByLabel("Moves or a link").pressSequentially("33");
  await expect(page.getByLabel("Moves or a link")).toHaveValue("33");
  await game.expectMoves("");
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
    await expect(page.locator(".drop:focus")).toBeDisabled();
    await expect(game.status).toHaveText("Blue wins");
  });
}

for (const [link, column, result] of [
  ["#moves=121212&players=2", 1, "Blue wins"],
  ["#moves=121272", 7, "Computer wins"],
] as const) {
  test(`another Enter just after "${result}" leaves the result`, async ({ game, page }) => {
    await game.open(link);
    await game.column(column).press("Enter");
    await page.keyboard.press("Enter");
    await expect(game.status).toHaveText(result);
    await page.keyboard.press("Enter");
    await expect(page.locator(".drop:focus")).toBeDisabled();
    await expect(game.status).toHaveText(result);
  });
}

test("digits drop just after a reload, also from the digit row of an AZERTY keyboard", async ({ game, page }) => {
  await game.open("#moves=1&players=2");
  await game.reload();
  await page.keyboard.press("5");
  await game.expectMoves("15");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "é", code: "Digit2" });
  await game.expectMoves("152");
});

test("the drop buttons are a toolbar, so that a screen reader passes on arrows and digits", async ({ game, page }) => {
  await game.start();
  await expect(page.getByRole("toolbar", { name: "Drop a disc" }).getByRole("button")).toHaveText(
    [..."1234567"].map((number) => `${number}▼`),
  );
});

test("digits drop from any button, until Settings turns them off", async ({ game, page }) => {
  await game.open("#moves=1&players=2");
  await game.opponent.press("2");
  await game.expectMoves("12");

  await game.set("Keys 1 to 7 drop a disc", false);
  await page.keyboard.press("4");
  await game.column(5).press("Enter");
  await game.expectMoves("125");
});

test("a heading that takes the focus shows it, even on a low phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await game.link("Analyse").press("Enter");
  const focused = page.locator(":focus-visible");
  await expect(focused).toHaveText("Analyse");
  await expect(focused).toHaveCSS("outline-style", "solid");
  expect((await box(focused)).height).toBeGreaterThanOrEqual(20);
});

test("the board's moves, rows and lines can be read as text, which follows the game", async ({ game, page }) => {
  await game.open("#moves=4453&players=2");
  await game.button("Describe the board").press("Enter");
  const description = page.locator(".description");
  await expect(description).toContainText("Row 1: blue in 4, 5; yellow in 3.");
  await game.play("6");
  await expect(description).toContainText("Move 5. Blue: column 6, row 1.");
  await expect(description).toContainText("Column 7, row 1. Across: blue, blue, blue, here.");
  await game.expectAccessible();
});
