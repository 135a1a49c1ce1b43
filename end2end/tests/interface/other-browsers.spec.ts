import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/game.ts";
import { type Driver, firefox, webkit } from "../../support/other-browsers.ts";
import { fixture } from "../../support/storage.ts";

const STATUS = "//*[@data-testid='status']";
const COACH = "//*[@data-testid='coach']";
const MOVES = "//*[@data-testid='board']/@data-moves";
const ALERT = "//*[@role='alert']";
const WINS = "//*[@data-testid='wins']";
const SCREEN = "//main/@data-screen";
const control = (name: string): string =>
  `//*[self::button or self::a][not(@aria-disabled or @disabled)][normalize-space() = '${name}' or @aria-label = '${name}']`;

/** The page through a driver, which waits for nothing by itself. */
class Player {
  constructor(
    readonly browser: Driver,
    private readonly url: string,
  ) {}

  async open(fragment = ""): Promise<void> {
    await this.browser.goto("about:blank");
    await this.browser.goto(this.url + fragment);
    await this.expectText(SCREEN, /^(?!loading)./);
  }

  async read(xpath: string): Promise<string> {
    return String(await this.browser.evaluate(`document.evaluate("string(${xpath})", document).stringValue`));
  }

  async expectText(xpath: string, text: RegExp): Promise<void> {
    await expect.poll(() => this.read(xpath), xpath).toMatch(text);
  }

  async press(name: string): Promise<void> {
    await this.expectText(control(name), /./);
    // WebKit's driver refuses to click a control that has just moved.
    await expect(() => this.browser.click(control(name)), name).toPass({ timeout: 30_000 });
  }

  async drop(column: string): Promise<void> {
    const before = await this.read(MOVES);
    await this.press(`Drop in column ${column}`);
    await this.expectText(MOVES, new RegExp(`^${before}${column}`));
    await this.expectText(STATUS, /^(?!Thinking|Good move)/);
  }

  async solveWithHints(): Promise<void> {
    const hinted = "//*[contains(@class, 'slot') and contains(@class, 'best')]/@data-column";
    await this.expectText(STATUS, /^Your turn/);
    while ((await this.read(STATUS)) !== "Solved") {
      for (let step = 0; step < 3; step++) await this.press("Hint");
      await this.expectText(hinted, /\d/);
      await this.drop(await this.read(hinted));
    }
    // The reason moves whatever is below it.
    await this.expectText(COACH, /^(Column|You blocked|Yellow ran out|After move|From move)/);
  }

  /** The drivers cannot follow a download, so this takes the file from the link that starts one. */
  async exportRecord(): Promise<string> {
    await this.browser.evaluate(`void (HTMLAnchorElement.prototype.click = () => {},
      URL.createObjectURL = (file) => (file.text().then((text) => (document.body.dataset.file = text)), ""))`);
    await this.press("Export");
    await this.expectText("//body/@data-file", /./);
    return this.read("//body/@data-file");
  }
}

async function inBrowser(launch: Promise<Driver | undefined>, visit: (browser: Driver) => Promise<void>) {
  test.slow();
  const browser = await launch;
  if (!browser) {
    expect(process.env.REQUIRE_ALL_BROWSERS, "the browser is required and not installed").toBeUndefined();
    console.log(`Skipping “${test.info().title}”: the browser is not installed.`);
    return test.skip();
  }
  await visit(browser).finally(browser.close);
}

test("WebKit offers once to keep the record, and an installed game that is empty brings it in", ({ serverUrl }) =>
  inBrowser(webkit(), async (browser) => {
    const player = new Player(browser, serverUrl);
    await player.open("#/record");
    await browser.type("//textarea", fixture("v1/export.json").trim());
    await player.press("Add to my record");
    await player.expectText(WINS, /^7$/);
    await player.press("Play");
    await player.expectText(ALERT, /^This browser erases your record/);
    // The driver cannot read the clipboard.
    await browser.evaluate(
      "void (navigator.clipboard.writeText = async (text) => (document.body.dataset.copied = text))",
    );
    await player.press("Copy my record");
    await player.expectText("//body/@data-copied", /^FourInARowRecord/);
    const copied = await player.read("//body/@data-copied");
    await player.open();
    await player.press("Record");
    await player.expectText("//main", /This browser erases your record/);
    await player.press("Play");
    await player.expectText(STATUS, /^Press Start/);
    expect(await player.read(ALERT)).toBe("");

    // An iPhone gives an installed game storage of its own, and sets this flag before any script runs.
    await browser.goto(`${serverUrl}/health`);
    await browser.evaluate(`(localStorage.clear(), sessionStorage.clear(), fetch("/").then((page) => page.text()).then(
      (html) => ((navigator.standalone = true), history.replaceState(null, "", "/"), document.write(html), document.close())
    ), 0)`);
    await player.expectText(ALERT, /^Have you played before/);
    await player.press("Bring my record in");
    await player.expectText(SCREEN, /^record$/);
    await browser.type("//textarea", copied);
    await player.press("Add to my record");
    await player.expectText(WINS, /^7$/);
  }));

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} takes a newcomer through every screen`, ({ serverUrl }, testInfo) =>
    inBrowser(launch(), async (browser) => {
      const player = new Player(browser, serverUrl);
      await player.open();
      await player.press("Start");
      await player.drop("4");
      const moves = await player.read(MOVES);
      await player.open();
      await player.expectText(MOVES, new RegExp(`^${moves}$`));
      await player.drop("1");
      await player.expectText(MOVES, /^4.1.$/);

      // The computer's choices cannot be seeded here, so the game to lose comes from a link.
      await player.open("#moves=417171");
      await player.drop("6");
      await player.expectText(STATUS, /^Computer wins/);
      await player.press("More");
      await player.press("Review");
      await player.expectText(COACH, /^You did not block a threat at move 7\./);
      await player.press("Try again");
      await player.solveWithHints();

      await player.press("Lesson: Blocking");
      await player.press("Try it");
      await player.solveWithHints();

      await player.press("Puzzles");
      await player.press("Daily");
      await player.expectText("//h1", /^Daily puzzle$/);
      await player.solveWithHints();

      await player.press("Analyse");
      await player.expectText(SCREEN, /^analyse$/);
      await browser.type("//textarea[@id='paste']", "d1 d2 e1 e2");
      await player.press("Open");
      await player.expectText(COACH, /^Column 3 wins for Blue in 2 moves\./);

      await player.press("Record");
      const file = testInfo.outputPath("record.json");
      writeFileSync(file, await player.exportRecord());
      await browser.evaluate("localStorage.clear()");
      await player.open("#/record");
      await player.expectText("//main", /Start here/);
      await browser.chooseFile("//input[@type='file']", file);
      await player.expectText(ALERT, /^Record imported, with 1 new game\./);
      await player.expectText("//main", /Daily streak: 1.*Lost against Classic/s);
    }));

  test(`${name} leaves no step in the history for the list of opponents, even after a reload`, ({ serverUrl }) =>
    inBrowser(launch(), async (browser) => {
      const player = new Player(browser, serverUrl);
      await player.open("#/help");
      await player.press("Play");
      await player.press("Opponent: Classic");
      await player.expectText("//dialog[@open]", /Beginner/);
      await browser.evaluate("void ((document.body.dataset.old = 'yes'), setTimeout(() => location.reload()))");
      await expect(async () => expect(await player.read("//body/@data-old")).toBe("")).toPass();
      await player.expectText("//dialog[@open]", /Beginner/);
      await browser.click("//dialog//button[@aria-label='Close']");
      await expect.poll(() => browser.evaluate("location.hash")).toBe("");
      await browser.evaluate("history.back()");
      await player.expectText(SCREEN, /^help$/);
    }));
}

/** How many holes a line through each row of an empty board crosses, as drawn. `page` decodes the picture. */
async function holesInEachRow(browser: Driver, page: Page): Promise<number[]> {
  const box =
    (await browser.evaluate(`(({ x, y, width, height }) => [x, y, width, height].map((side) => side / innerWidth))(
    document.querySelector("[data-testid=board]").getBoundingClientRect())`)) as number[];
  return page.evaluate(
    async ([png, box]) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(picture.width, picture.height);
      const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
      pen.drawImage(picture, 0, 0);
      const [x, y, width, height] = box.map((share) => share * picture.width);
      // The frame is dark, and a hole shows the light well behind it.
      const isHole = (across: number, row: number): boolean =>
        pen.getImageData(x + across, y + (height * (row + 0.5)) / 6, 1, 1).data[0] > 128;
      return Array.from({ length: 6 }, (_, row) => {
        const line = Array.from({ length: width }, (_, across) => (isHole(across, row) ? "o" : " "));
        return line.join("").match(new RegExp(`o{${Math.round(width / 14)},}`, "g"))?.length ?? 0;
      });
    },
    [await browser.screenshot(), box] as const,
  );
}

for (const zoom of [1.25, 1.5]) {
  test(`WebKit at ${100 * zoom}% page zoom draws the whole board`, ({ serverUrl, page }) =>
    inBrowser(webkit(zoom), async (browser) => {
      await new Player(browser, serverUrl).open();
      expect(await browser.evaluate("outerWidth / innerWidth")).toBeCloseTo(zoom, 1);
      await expect.poll(() => holesInEachRow(browser, page)).toEqual(Array(6).fill(7));
    }));
}
