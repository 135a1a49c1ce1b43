import type { Locator, Page } from "@playwright/test";
import { WORKER, expect, test } from "../../support/game.ts";
import { box } from "../../support/layout.ts";

async function centre(locator: Locator): Promise<{ x: number; y: number }> {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await box(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The events carry their own times, so a busy machine cannot pull the two taps apart. */
async function doubleTap(page: Page, locator: Locator): Promise<void> {
  const [point, session] = [await centre(locator), await page.context().newCDPSession(page)];
  const now = Date.now() / 1000;
  for (const [index, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
    const touchPoints = type === "touchStart" ? [point] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + index * 0.06 });
  }
}

const DOUBLES = {
  "double click": { use: {}, twice: (_: Page, locator: Locator) => locator.dblclick() },
  "double tap": { use: { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } }, twice: doubleTap },
};

for (const [name, { use, twice }] of Object.entries(DOUBLES)) {
  test.describe(`a ${name}`, () => {
    test.use(use);

    test("drops one disc between two players", async ({ game, page }) => {
      await game.open("#moves=1&players=2");
      await twice(page, game.square(4, 4));
      await game.column(5).click();
      await game.expectMoves("145");
    });

    test("on Show the best line presses nothing else", async ({ game, page }) => {
      await game.open("#moves=4&first=computer");
      await game.button("Hint").click();
      await twice(page, game.button("Show the best line"));
      await game.button("Close example").press("Enter");
      await game.expectMoves("4");
      await expect(page.getByText("Shared game")).toBeVisible();
    });

    test("on Close example does not press New game, which takes its place", async ({ game, page }) => {
      await game.open("#moves=4&first=computer");
      await game.button("Hint").click();
      await game.button("Show the best line").press("Enter");
      await twice(page, game.button("Close example"));
      await expect(game.button("New game")).toBeVisible();
      await page.keyboard.press("4");
      await game.expectMoves(/^44/);
    });
  });
}

test.describe("a double tap", () => {
  test.use(DOUBLES["double tap"].use);

  test("does not open a text field that takes the button's place", async ({ game, page }) => {
    await game.open();
    await page.evaluate(() => {
      const button = Object.assign(document.createElement("button"), { textContent: "Swap" });
      const field = Object.assign(document.createElement("input"), { type: "text", id: "swapped" });
      for (const { style } of [button, field])
        style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; z-index: 99";
      button.onclick = () => button.replaceWith(field);
      field.onclick = () => field.classList.add("tapped");
      document.body.append(button);
    });
    await doubleTap(page, game.button("Swap"));
    await expect(page.locator("#swapped.tapped")).not.toBeFocused();
  });
});

for (const [opponent, link, moves] of [
  ["the computer", "#moves=11", "1142"],
  ["a friend", "#moves=11&players=2", "114"],
]) {
  test(`a double click with 430 ms between is one move against ${opponent}`, async ({ game, page }) => {
    await game.scriptComputer("2");
    await page.clock.install({ time: 0 });
    await game.open(link);
    await game.expectMoves("11");
    await page.clock.pauseAt(3_600_000);
    const { x, y } = await centre(game.column(4));
    await page.mouse.click(x, y);
    await page.clock.runFor(430);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await page.clock.resume();
    await expect(game.status).toHaveText(/turn$/);
    expect(await game.moves()).toBe(moves);
  });
}

test("a double click whose halves have the same time drops one disc", async ({ game, page }) => {
  await game.open("#moves=1&players=2");
  const [point, session] = [await centre(game.column(4)), await page.context().newCDPSession(page)];
  const click = { ...point, button: "left", timestamp: Date.now() / 1000 } as const;
  for (const clickCount of [1, 2])
    for (const type of ["mousePressed", "mouseReleased"] as const)
      await session.send("Input.dispatchMouseEvent", { ...click, type, clickCount });
  await game.column(5).click();
  await game.expectMoves("145");
});

test("a click anywhere in a column drops there, and the first one also starts the game", async ({ game }) => {
  await game.open();
  await game.square(6, 4).click();
  await game.expectMoves(/^6/);
});

test("a tap on a full column gets a visible refusal, also with motion reduced", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("#moves=111111&players=2");
  await expect(game.column(1)).toHaveCSS("text-decoration-line", "none");
  await game.square(1, 3).click();
  await expect(game.column(1)).toHaveCSS("text-decoration-line", "line-through");
  await expect(game.announcer).toContainText("Column 1 is full.");
  await expect(game.status).toHaveText("Blue’s turn");
  await game.play("2");
  await expect(game.column(1)).toHaveCSS("text-decoration-line", "none");
});

test("taps at two a second all land", async ({ game, page }) => {
  await game.scriptComputer("4");
  await page.clock.install({ time: 0 });
  await game.start();
  await page.clock.pauseAt(3_600_000);
  for (const column of "1717") {
    await game.column(column).click();
    // The clock stands still while the stand-in answers, so the machine's speed does not matter.
    for (let step = 0; step < 10; step++) await page.clock.runFor(50);
    await expect(game.status).not.toHaveText(/^Thinking/);
  }
  await game.expectMoves("14741474");
});

test("with motion reduced, a tap that comes while the computer thinks is seen to be refused", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.hold(WORKER);
  await game.start();
  await game.square(1, 1).click();
  await game.square(7, 1).click();
  await expect(game.announcer).toContainText("No disc was dropped.");
  const colour = (column: number): Promise<string> =>
    game.column(column).evaluate((drop) => getComputedStyle(drop).color);
  expect(await colour(7)).not.toBe(await colour(6));
});
