import type { Locator } from "@playwright/test";
import { LOST, TABS, expect, test } from "../../support/game.ts";
import { box, expectOnShow, strayWords } from "../../support/layout.ts";

function layoutShifts(): Promise<unknown[]> {
  type Shift = PerformanceEntry & { sources: { node: Node | null }[] };
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))).then(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: "layout-shift", buffered: true });
    return (observer.takeRecords() as Shift[]).map(({ sources }) =>
      sources.map(({ node }) => node?.textContent?.slice(0, 40)),
    );
  });
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [640, 360],
  [768, 1024],
  [1280, 720],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    test("status, board, buttons and tabs fit, and the opponent is chosen without scrolling", async ({
      game,
      page,
    }) => {
      const always = [game.status, game.board, game.column(1), game.column(7), game.button("Settings")];
      await game.open();
      const first = [game.button("Start"), game.opponent];
      await expectOnShow(page, [...always, ...first, game.wins, ...Object.keys(TABS).map((tab) => game.link(tab))]);
      await expectOnShow(page, [game.button("Good at it")]);
      const board = await box(game.board);
      const tools = await box(page.locator(".tools"));

      await game.pick("Two players");
      await expect(page.locator(".tally li")).toHaveText(["Blue: 0", "Yellow: 0"]);
      await expectOnShow(page, [...always, ...first, page.locator(".tally")]);
      expect(await strayWords(page)).toEqual([]);

      await game.open("#moves=4455");
      await game.button("Hint").click();
      await expect(game.coach).toHaveText(/^Column/);
      await expect(game.coach).toBeInViewport();
      await expectOnShow(page, [...always, game.wins, game.button("New game"), game.button("More")]);
      expect([await box(game.board), await box(page.locator(".tools"))]).toEqual([board, tools]);
      expect(await strayWords(page)).toEqual([]);
    });

    if (height > width) {
      test("neither the first question nor a long name gets in the board's way", async ({ game, page }) => {
        await game.start();
        const board = await box(game.board);
        expect((await box(page.locator(".welcome"))).y).toBeGreaterThan(board.y + board.height);

        await game.pick("Two players");
        await page.getByLabel("Yellow guest’s name").fill("Grandma Josephine");
        await page.keyboard.press("Tab");
        await game.column(4).click();
        await expect(game.status).toContainText("Grandma Josephine");
        await page.evaluate(() => scrollTo(0, 0));
        expect(await box(game.board)).toEqual(board);
      });

      test("on every screen the drop buttons show ▼ and their number, and are 44 px each way", async ({ game }) => {
        for (const fragment of ["", "#/puzzles/daily", "#/analyse/4453", `#/review/${LOST}`]) {
          await game.open(fragment);
          await expect(game.column(7)).toHaveText("7▼");
          const drop = await box(game.column(7));
          expect.soft(Math.min(drop.width, drop.height), `at /${fragment}`).toBeGreaterThanOrEqual(44);
        }
      });
    }

    test("nothing shifts as the page loads, with a saved game or none", async ({ game, page }) => {
      await game.open();
      expect(await page.evaluate(layoutShifts)).toEqual([]);
      await game.play("4");
      await game.reload();
      expect(await page.evaluate(layoutShifts)).toEqual([]);
    });
  });
}

for (const [width, height] of [
  [480, 320],
  [533, 320],
  [280, 653],
]) {
  test(`the whole board shows at ${width}x${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open("#moves=4453");
    await expectOnShow(page, [game.status, game.board, game.column(1), game.column(7)]);
    expect(await strayWords(page)).toEqual([]);
  });
}

for (const [width, height, font] of [
  [320, 568, 16],
  [640, 360, 16],
  [360, 640, 24],
  [360, 640, 32],
  [640, 360, 32],
]) {
  test(`no words overlap or leave the screen at ${width}x${height} with a ${font} px font`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: font } });
    for (const [fragment, shown] of [
      ["", ".start"],
      [`#moves=${LOST}`, ".in-line"],
      ["#moves=44&players=2", ".tally:not(:empty)"],
      [`#/review/${LOST}`, ".scorecard:not(:empty)"],
      ["#/puzzles/daily", "[data-screen=puzzles] .filled"],
      ["#/learn", "[data-screen=learn]"],
      ["#/learn/blocking", "[data-screen=lesson]"],
      ["#/analyse/4453", ".judged"],
      ["#/record", "[data-screen=record]"],
      ["#/help", "[data-screen=help]"],
      ["#options", "dialog[open]"],
    ]) {
      await game.open(fragment);
      await expect(page.locator(shown).first()).toBeAttached();
      expect.soft(await strayWords(page), `at /${fragment}`).toEqual([]);
    }
    await game.open();
    expect(
      await game.status.evaluate((status) => parseFloat(getComputedStyle(status).fontSize)),
    ).toBeGreaterThanOrEqual(font);
    await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
  });
}

for (const [width, height, locale] of [
  [568, 320, "en"],
  [360, 640, "de"],
] as const) {
  test.describe(`at ${width}x${height} in "${locale}"`, () => {
    test.use({ viewport: { width, height }, locale });

    test("the buttons of a game fit at 44 px, and More stays under the finger", async ({ game, page }) => {
      for (const moves of ["4455", LOST]) {
        await game.open(`#moves=${moves}`);
        const buttons = await page.locator(".tools button").all();
        await expectOnShow(page, buttons);
        const boxes = await Promise.all(buttons.map(box));
        expect(Math.min(...boxes.flatMap((size) => [size.width, size.height]))).toBeGreaterThanOrEqual(44);
        expect(await strayWords(page)).toEqual([]);
        await buttons.at(-1)?.click();
        await expect(page.locator(".more button").last()).toBeInViewport();
        for (const button of await page.locator(".more button").all())
          expect((await box(button)).height).toBeGreaterThanOrEqual(44);
        expect(await strayWords(page)).toEqual([]);
        await buttons.at(-1)?.click({ trial: true });
        expect(await Promise.all(buttons.map(box))).toEqual(boxes);
      }
    });
  });
}

test("in a low window, Install and the way to Settings are both there", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
  await expect(game.button("Install")).toBeVisible();
  await expectOnShow(page, [game.button("Settings"), game.button("Start"), game.opponent]);
  await game.openSettings();
  await expect(game.settings.getByRole("button", { name: "Install" })).toBeInViewport({ ratio: 1 });
});

test("the board grows on a large screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.open();
  expect((await box(game.board)).width).toBeGreaterThanOrEqual(900);
});

for (const [width, height, insets] of [
  [852, 393, { top: 0, right: 59, bottom: 21, left: 59 }],
  [393, 852, { top: 59, right: 0, bottom: 34, left: 0 }],
  [1180, 820, { top: 24, right: 0, bottom: 20, left: 0 }],
] as const) {
  test(`at ${width}x${height}, the board, the tabs and the sheets stay inside the safe area`, async ({
    game,
    page,
  }) => {
    const expectInside = async (parts: Locator): Promise<void> => {
      await expect(parts.first()).toBeVisible();
      for (const part of await parts.all()) {
        const { x, y, width: across, height: down } = await box(part);
        const [right, bottom] = [width - x - across, height - y - down];
        const gaps = [y - insets.top, right - insets.right, bottom - insets.bottom, x - insets.left];
        expect.soft(Math.min(...gaps), `pixels between ${part} and the insets`).toBeGreaterThan(-1);
      }
    };
    await page.setViewportSize({ width, height });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    for (const fragment of ["#/puzzles/daily", "#/analyse/4453", `#/review/${LOST}`, "#/friend", "#moves=4453"]) {
      await game.open(fragment);
      await expectInside(page.locator("nav a, nav button, .board-area, .status, .tools"));
    }

    await game.openSettings();
    await expectInside(game.settings.getByRole("heading"));
    await game.settings.evaluate((sheet) => sheet.scrollTo(0, sheet.scrollHeight));
    await expectInside(game.button("Close"));
    // An upright phone's sheet stands on the bottom edge.
    if (width > height) await expectInside(game.settings);
    await game.closeSettings();
    await game.opponent.click();
    await expectInside(page.locator(".picker").locator("h2, a, button"));
  });
}
