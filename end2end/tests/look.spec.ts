import type { Locator } from "@playwright/test";
import { LOST, expect, test } from "../support/game.ts";

async function box(locator: Locator): Promise<{ x: number; y: number; width: number; height: number }> {
  return (await locator.boundingBox()) ?? { x: NaN, y: NaN, width: NaN, height: NaN };
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [640, 360],
  [768, 1024],
  [1280, 720],
]) {
  test(`everything fits at ${width}x${height}, and nothing shifts`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open("#moves=4455");
    const board = await box(game.board);
    await game.button("Hint").click();
    await expect(game.advice).toHaveText(/^Column/);
    for (const part of [
      game.status,
      game.board,
      game.wins,
      game.advice,
      game.column(1),
      game.column(7),
      game.button("New game"),
      game.button("Share"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.999 });
    }
    const drop = await box(game.column(1));
    if (height > width) expect(Math.min(drop.width, drop.height)).toBeGreaterThanOrEqual(44);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth <= innerWidth])).toEqual([0, true]);

    await game.open(`#moves=${LOST}`);
    await game.review();
    expect(await box(game.board)).toEqual(board);

    for (const prepare of ["", "localStorage.clear()"]) {
      await page.evaluate(prepare);
      await game.reload();
      const shifts = await page.evaluate(async () => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const observer = new PerformanceObserver(() => undefined);
        observer.observe({ type: "layout-shift", buffered: true });
        type Shift = PerformanceEntry & { sources: { node: Node | null }[] };
        return (observer.takeRecords() as Shift[]).map(({ sources }) =>
          sources.map(({ node }) => node?.textContent?.slice(0, 40)),
        );
      });
      expect(shifts).toEqual([]);
    }
  });
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [640, 360],
  [1280, 800],
]) {
  test(`no words run into their neighbours at ${width}x${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    for (const players of [1, 2]) {
      await game.open(`#moves=${LOST}&players=${players}`);
      await game.review();
      const overflowing = await page
        .locator(".who, .wins, .status")
        .evaluateAll((boxes) =>
          boxes
            .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2)
            .map((box) => box.textContent),
        );
      expect(overflowing).toEqual([]);
    }
  });
}

test("the board grows on a large screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.open();
  expect((await box(game.board)).width).toBeGreaterThan(900);
});

test("a longer fall takes longer, and reduced motion has none", async ({ game, page }) => {
  await game.open("#moves=1111&players=2");
  await game.play("12");
  const [high, low] = ["Column 1, row 5", "Column 2, row 1"].map((name) => page.getByRole("img", { name }));
  const seconds = (disc: Locator): Promise<number> =>
    disc.evaluate((element) => parseFloat(getComputedStyle(element).animationDuration));
  expect(await seconds(low)).toBeGreaterThan(await seconds(high));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(low).toHaveCSS("animation-name", "none");
});

test("a preview disc follows the pointer", async ({ game, page }) => {
  await game.start();
  await page.getByRole("cell", { name: "Column 6, row 2" }).hover();
  const [preview, column] = [page.locator(".preview"), await box(game.column(6))];
  await expect(preview).toHaveCSS("opacity", "1");
  await expect.poll(async () => Math.abs((await box(preview)).x - column.x)).toBeLessThan(column.width / 4);
});

test("in forced colours the sides still differ", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("#moves=44");
  const fill = (name: RegExp): Promise<string> =>
    page.getByRole("img", { name }).evaluate((disc) => getComputedStyle(disc).backgroundColor);
  expect(await fill(/blue/)).not.toBe(await fill(/yellow/));
});
