import { expect, test } from "../support/game.ts";
import { firefox, webkit } from "../support/other-browsers.ts";

const MOVES = "document.querySelector('[data-testid=board]').dataset.moves";
const STATUS = "document.querySelector('[data-testid=status]').textContent";

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} loads, hydrates, gets a reply, reloads and resumes`, async ({ serverUrl }) => {
    test.slow();
    const browser = await launch();
    if (!browser) {
      expect(process.env.REQUIRE_ALL_BROWSERS, `${name} is required and not installed`).toBeUndefined();
      console.log(`Skipping ${name}: it is not installed.`);
      return test.skip();
    }
    try {
      await browser.goto(serverUrl);
      await expect.poll(() => browser.evaluate("document.querySelector('.start').disabled")).toBe(false);
      await browser.click(".start");
      await expect.poll(() => browser.evaluate(STATUS)).toBe("Your turn");
      await browser.click("[aria-label='Drop in column 4']");
      await expect.poll(() => browser.evaluate(MOVES)).toMatch(/^4[1-7]$/);
      const moves = await browser.evaluate(MOVES);

      await browser.goto("about:blank");
      await browser.goto(serverUrl);
      await expect.poll(() => browser.evaluate(MOVES)).toBe(moves);
      await browser.click("[aria-label='Drop in column 1']");
      await expect.poll(() => browser.evaluate(MOVES)).toMatch(/^4.1.$/);
    } finally {
      await browser.close();
    }
  });
}
