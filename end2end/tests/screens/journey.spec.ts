// A newcomer's first visit by keyboard alone, with what a screen reader is told at each step.
import type { Locator, Page } from "@playwright/test";
import { type Game, expect } from "../../support/game.ts";
import { test } from "../../support/stranger.ts";

const MAX_TABS = 80;

class KeyboardPlayer {
  /** What the live regions have said since the last key. */
  private heard: string[] = [];

  private constructor(private readonly page: Page) {}

  static async arriveAt(game: Game): Promise<KeyboardPlayer> {
    const player = new KeyboardPlayer(game.page);
    await game.page.exposeFunction("speak", (text: string) => player.heard.push(text.trim()));
    await game.page.addInitScript(() => {
      const { speak } = window as unknown as { speak(text: string): void };
      const said = new WeakMap<Element, string>();
      new MutationObserver(() => {
        for (const entry of document.querySelectorAll("[role=log] > p, [role=alert]")) {
          const text = entry.textContent ?? "";
          if (text !== said.get(entry)) speak(text);
          said.set(entry, text);
        }
      }).observe(document, { subtree: true, childList: true, characterData: true });
      // The app takes its seed from here.
      Math.random = () => 0.25;
    });
    await game.open();
    return player;
  }

  async press(key: string): Promise<void> {
    this.heard = [];
    await this.page.keyboard.press(key);
  }

  async tabTo(control: Locator): Promise<void> {
    const target = await control.elementHandle();
    const key = await target?.evaluate((target) => {
      const isBehind = document.activeElement?.compareDocumentPosition(target) === Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? "Shift+Tab" : "Tab";
    });
    for (let tabs = 0; tabs < MAX_TABS && !(await target?.evaluate((target) => target.matches(":focus"))); tabs++)
      await this.page.keyboard.press(key ?? "Tab");
    await expect(control).toBeFocused();
  }

  async activate(control: Locator): Promise<void> {
    await this.tabTo(control);
    await this.press("Enter");
  }

  async expectToHear(words: RegExp): Promise<void> {
    await expect.poll(() => this.heard.join(" ")).toMatch(words);
  }

  /** A new screen is announced by its heading taking the focus. */
  async expectToArriveAt(heading: string): Promise<void> {
    await expect(this.page.locator("h1:focus")).toHaveText(heading);
    await expect(this.page).toHaveTitle(`${heading} · Four in a Row`);
  }

  async solveWithHints(game: Game): Promise<void> {
    await expect(game.status).toHaveText("Your turn");
    while ((await game.status.textContent()) !== "Solved") {
      for (const words of [/\.$/, /marked squares|Look at columns/, /Column \d/]) {
        await this.activate(game.button("Hint"));
        await this.expectToHear(words);
      }
      const column = (await game.squares("best").getAttribute("data-column")) ?? "";
      await this.press(column);
      await this.expectToHear(new RegExp(`You: column ${column}, row \\d\\.`));
      await this.expectToHear(/(Your turn|Solved)\./);
    }
  }
}

test("a newcomer plays, loses, reviews, learns, solves, analyses and moves the record", async ({
  game,
  page,
  stranger,
}) => {
  await page.clock.setFixedTime("2026-03-04T12:00:00Z");
  const player = await KeyboardPlayer.arriveAt(game);

  await test.step("play and lose", async () => {
    await player.activate(game.button("Start"));
    await player.expectToHear(/New game\. Your turn\./);
    await expect(game.column(4)).toBeFocused();
    for (const column of "1717262635") {
      await player.press(column);
      await player.expectToHear(new RegExp(`You: column ${column}, row \\d\\.`));
      await player.expectToHear(/Computer: column \d, row \d\. (Your turn\.$|The winning line .* Computer wins\.)/);
      if ((await game.status.textContent()) === "Computer wins") break;
    }
    await expect(game.status).toHaveText("Computer wins");
  });

  await test.step("review, and try again", async () => {
    await player.activate(game.button("More"));
    await player.activate(game.button("Review"));
    await player.expectToArriveAt("Review");
    await player.activate(game.button("Why?"));
    await player.expectToHear(/The move to look at first is move \d+/);
    await player.activate(game.button("Try again"));
    await player.expectToHear(/Move \d+: you played column \d\. Find/);
    await player.solveWithHints(game);
  });

  await test.step("follow the link to a lesson", async () => {
    const link = page.getByRole("link", { name: /^Lesson: / });
    const title = (await link.innerText()).replace("Lesson: ", "");
    await player.activate(link);
    await player.expectToArriveAt(title);
    await player.activate(game.button("Try it"));
    await expect(page.locator(":focus")).toBeInViewport();
    await player.solveWithHints(game);
  });

  await test.step("solve the daily puzzle", async () => {
    await player.activate(game.link("Puzzles"));
    await player.expectToArriveAt("Puzzles");
    await player.activate(game.link("Daily"));
    await player.expectToArriveAt("Daily puzzle");
    await player.expectToHear(/From the bottom: .* Yellow: column \d, row \d\. Your turn\. Find/);
    await player.solveWithHints(game);
  });

  await test.step("analyse", async () => {
    await player.activate(game.link("Analyse"));
    await player.expectToArriveAt("Analyse");
    await player.tabTo(page.getByLabel("Moves or a link"));
    await page.keyboard.type("4455");
    await player.press("Enter");
    await player.expectToHear(/Position opened\./);
    await player.expectToHear(/Column 3 wins for Blue in 2 moves\./);
    await player.activate(game.column(3));
    await player.expectToHear(/Blue: column 3, row 1\. Yellow to move\./);
    await player.press("ArrowLeft");
    await player.expectToHear(/Blue to move\./);
    await player.tabTo(page.getByLabel("Name of this study"));
    await page.keyboard.type("Open three");
    await player.press("Enter");
    await player.expectToHear(/Study saved\./);
  });

  await test.step("export, and import on another device", async () => {
    await player.activate(game.link("Record"));
    await player.expectToArriveAt("Record");
    const [file] = await Promise.all([page.waitForEvent("download"), player.activate(game.button("Export"))]);

    await stranger.page.clock.setFixedTime("2026-03-04T12:00:00Z");
    const elsewhere = await KeyboardPlayer.arriveAt(stranger);
    await elsewhere.activate(stranger.link("Record"));
    // The browser is told to report the chooser only now, and a key pressed at once can overtake that.
    const chooser = stranger.page.waitForEvent("filechooser");
    await elsewhere.tabTo(stranger.page.getByLabel("Import"));
    await elsewhere.press("Space");
    await (await chooser).setFiles(await file.path());
    await elsewhere.expectToHear(/Record imported, with 1 new game\./);
    await expect(stranger.page.getByRole("button", { name: /^Lost against Classic/ })).toBeVisible();
    await expect(stranger.page.getByText("Daily streak: 1 (best: 1)")).toBeVisible();
  });
});
