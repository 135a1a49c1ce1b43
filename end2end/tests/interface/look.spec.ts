import { type Locator, devices } from "@playwright/test";
import { expect, test } from "../../support/game.ts";

/** WCAG's ratio between the first `rgb()` colours of two values. */
function contrast(...values: [string, string]): number {
  const [dark, light] = values
    .map((value) => (value.match(/\d+/g) ?? []).slice(0, 3).map((channel) => Number(channel) / 255))
    .map((rgb) => rgb.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    .sort((one, other) => one - other);
  return light / dark;
}

test("a longer fall takes longer, and reduced motion has none", async ({ game, page }) => {
  await game.open("#moves=1111&players=2");
  await game.play("12");
  const [high, low] = [game.square(1, 5), game.square(2, 1)].map((square) => square.locator(".disc"));
  const seconds = (disc: Locator): Promise<number> =>
    disc.evaluate((element) => parseFloat(getComputedStyle(element).animationDuration));
  expect(await seconds(low)).toBeGreaterThan(await seconds(high));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(low).toHaveCSS("animation-name", "none");
});

test("the button under the pointer takes the colour of the disc that it would drop", async ({ game }) => {
  const [blue, yellow] = ["rgb(156, 194, 255)", "rgb(255, 224, 138)"];
  await game.open("#moves=11&players=2");
  await game.column(6).hover();
  await expect(game.column(6)).toHaveCSS("background-color", blue);
  await expect(game.column(5)).not.toHaveCSS("background-color", blue);
  await game.play("6");
  await expect(game.column(6)).toHaveCSS("background-color", yellow);
});

test("a win is celebrated once, over a board that stays in reach", async ({ game, page }) => {
  const piece = page.locator(".confetti i").first();
  await game.open("#moves=121212&players=2");
  await game.play("1");
  await expect(piece).toHaveCSS("animation-name", "burst");
  await game.square(1, 4).click({ trial: true });
  await game.reload();
  await expect(game.status).toHaveText("Blue wins");
  await expect(piece).toBeHidden();
});

test("with motion reduced, a win moves nothing and leaves no confetti", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("#moves=121212&players=2");
  await game.play("1");
  await expect(game.status).toHaveText("Blue wins");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.locator(".confetti i").first()).not.toBeInViewport({ ratio: 0.01 });
});

const PAPER = { light: "rgb(247, 243, 234)", dark: "rgb(15, 19, 36)" };

/** The colour that the browser gives its own bar. */
function barColour(): string {
  const colours = [...document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")];
  const { style } = document.createElement("i");
  style.color = colours.find((colour) => matchMedia(colour.media).matches)?.content ?? "";
  return style.color;
}

/** Notes every colour that the page has in any frame. */
function watchBackground(): void {
  const backgrounds = new Set<string>();
  Object.assign(window, { backgrounds });
  const look = (): void => {
    if (document.body) backgrounds.add(getComputedStyle(document.body).backgroundColor);
    requestAnimationFrame(look);
  };
  look();
}

for (const [system, chosen] of [
  ["light", "dark"],
  ["dark", "light"],
] as const) {
  test(`the ${chosen} theme on a ${system} system holds from the first frame`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme: system });
    await game.open();
    await game.set("Theme", chosen);
    await expect(page.locator("body")).toHaveCSS("background-color", PAPER[chosen]);
    expect(await page.evaluate(barColour)).toBe(PAPER[chosen]);

    await page.addInitScript(watchBackground);
    await page.route(
      /\.wasm$/,
      async (route) => {
        await page.waitForFunction("backgrounds.size");
        await route.continue();
      },
      { times: 1 },
    );
    await game.reload();
    expect(await page.evaluate("[...backgrounds]")).toEqual([PAPER[chosen]]);
    await game.set("Theme", "system");
    await expect(page.locator("body")).toHaveCSS("background-color", PAPER[system]);
    expect(await page.evaluate(barColour)).toBe(PAPER[system]);
  });
}

test("in forced colours the sides still differ", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("#moves=44");
  const fill = (row: number): Promise<string> =>
    game
      .square(4, row)
      .locator(".disc")
      .evaluate((disc) => getComputedStyle(disc).backgroundColor);
  expect(await fill(1)).not.toBe(await fill(2));
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`a yellow disc and a field's edge have a contrast of 3:1 on the ${colorScheme} page`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme });
    const style = (locator: Locator, name: string, part?: string): Promise<string> =>
      locator.evaluate(
        (element, [name, part]) => getComputedStyle(element, part).getPropertyValue(name ?? ""),
        [name, part],
      );
    await game.open("#/analyse/4");
    await expect(game.status).toHaveText("Yellow to move");
    const paper = PAPER[colorScheme];
    const disc = await Promise.all(
      ["background-color", "box-shadow"].map((name) => style(game.status, name, "::before")),
    );
    expect(Math.max(...disc.map((colour) => contrast(colour, paper)))).toBeGreaterThanOrEqual(3);
    const field = page.getByLabel("Moves or a link");
    for (const beside of [paper, await style(field, "background-color")])
      expect(contrast(await style(field, "border-top-color"), beside)).toBeGreaterThanOrEqual(3);
  });
}

test.describe("in Chrome for Android", () => {
  test.use({ userAgent: devices["Pixel 7"].userAgent });

  test("where it is on, each landing and the ending vibrate", async ({ game, page }) => {
    await page.addInitScript("felt = []; navigator.vibrate = (pattern) => felt.push(pattern.length)");
    await game.open("#moves=12121&players=2");
    await game.play("2");
    await game.set("Vibration", true);
    await game.play("1");
    await expect.poll(() => page.evaluate("felt")).toEqual([1, 5]);
  });
});

for (const [browser, userAgent] of [
  ["a desktop's Chrome", devices["Desktop Chrome"].userAgent],
  ["Firefox for Android", "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"],
]) {
  test.describe(`in ${browser}`, () => {
    test.use({ userAgent });

    test("Settings has no switch for vibration, though the browser has the function", async ({ game, page }) => {
      await game.open("#options");
      expect(await page.evaluate(() => "vibrate" in navigator)).toBe(true);
      await expect(game.settings.getByLabel("Sound")).toBeVisible();
      await expect(game.settings.getByLabel("Vibration")).toHaveCount(0);
    });
  });
}
