import { AxeBuilder } from "@axe-core/playwright";
import { type Locator, type Page, test as base, expect } from "@playwright/test";
import { startServer } from "./servers.ts";

export const WORKER = /\/worker[^/]*\.js$/;
/** The player ignores three in a column, and loses. */
export const LOST = "41414171";
export const DRAWN = "155132627537613217517156235423263444774664";

export const TABS = {
  Play: "play",
  Puzzles: "puzzles",
  Learn: "learn",
  Analyse: "analyse",
  Record: "record",
  Help: "help",
};

/** The page, by the names of the public contract. */
export class Game {
  readonly board: Locator;
  readonly status: Locator;
  readonly wins: Locator;
  readonly coach: Locator;
  /** The small print above the coach's sentence, and below it. */
  readonly context: Locator;
  readonly note: Locator;
  /** It opens the list of opponents. */
  readonly opponent: Locator;
  /** The latest thing that a screen reader was given to say. */
  readonly announcer: Locator;
  readonly alert: Locator;
  readonly settings: Locator;

  constructor(
    readonly page: Page,
    readonly url = "/",
  ) {
    this.board = page.getByTestId("board");
    this.status = page.getByTestId("status");
    this.wins = page.getByTestId("wins");
    this.coach = page.getByTestId("coach");
    this.context = page.locator(".remark .caption").first();
    this.note = page.locator(".remark .caption").last();
    this.opponent = page.locator(".opponent button");
    this.announcer = page.getByRole("log").locator("p").last();
    this.alert = page.getByRole("alert");
    this.settings = page.getByRole("dialog");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name: string): Locator {
    return this.page.getByRole("link", { name, exact: true });
  }

  column(number: number | string): Locator {
    return this.button(`Drop in column ${number}`);
  }

  square(column: number, row: number): Locator {
    return this.board
      .locator(".row")
      .nth(6 - row)
      .locator(`.slot[data-column="${column}"]`);
  }

  /** The squares that are drawn in one way. */
  squares(look: "best" | "marked" | "ghost" | "filled" | "in-line"): Locator {
    return this.board.locator(`.slot.${look}`);
  }

  async open(fragment = ""): Promise<void> {
    await this.page.goto(this.url + fragment);
    await this.hydrated();
  }

  /** Opens a link with the computer to move, and lets it. */
  async playOn(fragment: string): Promise<void> {
    await this.open(fragment);
    await this.button("Play on").click();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.hydrated();
  }

  async hydrated(): Promise<void> {
    await expect(this.page.locator("main")).toHaveAttribute("data-screen", /^(?!loading$)/);
  }

  async expectScreen(name: string): Promise<void> {
    await expect(this.page.locator("main")).toHaveAttribute("data-screen", name);
  }

  async go(tab: keyof typeof TABS): Promise<void> {
    await this.page.locator("nav").getByRole("link", { name: tab, exact: true }).click();
    await this.expectScreen(TABS[tab]);
  }

  /** Picks from the list of opponents, by the start of an entry's name. */
  async pick(name: string): Promise<void> {
    await this.opponent.click();
    const list = this.page.locator(".picker .list");
    const entry = { name: new RegExp(`^${name}`) };
    await list.getByRole("button", entry).or(list.getByRole("link", entry)).click();
    await expect(this.page.getByRole("dialog")).toBeHidden();
    await expect(this.page).not.toHaveURL(/#opponents$/);
  }

  /** Opens the detail behind the coach's sentence. */
  async why(): Promise<void> {
    await this.button("Why?").click();
    await expect(this.button("Why?")).toHaveAttribute("aria-expanded", "true");
  }

  async openSettings(): Promise<void> {
    await this.button("Settings").click();
    await expect(this.settings).toBeVisible();
  }

  /** Closing goes back in the history, which the next step must not overtake. */
  async closeSettings(): Promise<void> {
    await this.settings.getByRole("button", { name: "Close", exact: true }).click();
    await expect(this.settings).toBeHidden();
    await expect(this.page).not.toHaveURL(/#options$/);
  }

  /** Changes one field of Settings: a switch by true or false, and a list by its option's value or text. */
  async set(label: string, value: string | boolean): Promise<void> {
    await this.openSettings();
    const field = this.settings.getByLabel(label, { exact: true });
    await (typeof value === "boolean" ? field.setChecked(value) : field.selectOption(value));
    await this.closeSettings();
  }

  /** Another tab of the same browser. */
  async newTab(fragment = ""): Promise<Game> {
    const game = new Game(await this.page.context().newPage(), this.url);
    await game.open(fragment);
    return game;
  }

  async start(): Promise<void> {
    await this.open();
    await this.button("Start").click();
  }

  async moves(): Promise<string> {
    return (await this.board.getAttribute("data-moves")) ?? "";
  }

  async expectMoves(moves: string | RegExp): Promise<void> {
    await expect(this.board).toHaveAttribute("data-moves", moves);
  }

  /** Drops in each column, and waits for the reply to each. */
  async play(columns: string): Promise<void> {
    for (const column of columns) {
      const before = await this.moves();
      await this.column(column).click();
      await this.expectMoves(new RegExp(`^${before}${column}`));
      await expect(this.status).not.toHaveText(/^Thinking/);
    }
  }

  /** Puts a stand-in for the worker, which plays these columns round and round. */
  async scriptComputer(columns: string): Promise<void> {
    const body = `onmessage = ({ data }) => {
      const moves = data?.query.move?.[0];
      if (moves !== undefined)
        postMessage({ finding: [data.id, { move: "${columns}"[(moves.length >> 1) % ${columns.length}] }] });
    };
    postMessage("ready");`;
    await this.page.context().route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body }));
  }

  /**
   * Takes out the pause before each reply, with every other wait of under a second, in all tabs.
   * Call it before the page opens, and after setting the clock, which brings timers of its own.
   */
  async skipPauses(): Promise<void> {
    await this.page.context().addInitScript(`{
      const wait = setTimeout;
      window.setTimeout = (task, millis, ...rest) => wait(task, millis < 1000 ? 0 : millis, ...rest);
    }`);
  }

  /** Keeps requests for `file` waiting, and returns the way to let them through. */
  async hold(file: RegExp): Promise<() => void> {
    let release = (): void => undefined;
    const held = new Promise<void>((resolve) => (release = resolve));
    await this.page.route(file, (route) => held.then(() => route.continue()));
    return release;
  }

  /** Lets `file` through again, but ends the game's own attempts at it, so that only Retry can bring it. */
  async mendForRetry(file: RegExp): Promise<void> {
    // With no timers, an attempt that gets no answer is never given up.
    await this.page.evaluate("window.setTimeout = () => 0");
    await new Promise((leaveUnanswered) => void this.page.route(file, leaveUnanswered));
    await this.page.route(file, (route) => route.continue());
  }

  /** Starts a game and wins it. The computer must be scripted to leave column 1 alone. */
  async win(): Promise<void> {
    await this.page.getByRole("button", { name: /^(Start|New game)$/ }).click();
    await this.play("1111");
    await expect(this.status).toHaveText("You win");
  }

  /** Presses a button that may stand behind More. */
  async press(name: string): Promise<void> {
    await this.button(name).or(this.button("More")).first().waitFor();
    if (!(await this.button(name).isVisible())) await this.button("More").click();
    await this.button(name).click();
  }

  async review(): Promise<void> {
    await this.press("Review");
    await this.reviewed();
  }

  /** Waits for a review's summary, which comes when every move has been scored. */
  async reviewed(): Promise<void> {
    await this.expectScreen("review");
    await expect(this.page.locator(".scorecard")).not.toBeEmpty();
  }

  async expectAccessible(): Promise<void> {
    const { violations } = await new AxeBuilder({ page: this.page })
      .options({ rules: { "target-size": { enabled: true } } })
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
  }
}

/** Gives each test a game, and fails it if the page throws, panics or breaks the security policy. */
export const test = base.extend<{ game: Game }, { serverUrl: string }>({
  serverUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (process.env.GAME_URL) return use(process.env.GAME_URL);
      const server = await startServer();
      await use(server.url);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ serverUrl }, use) => use(serverUrl),
  game: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && errors.push(message.text()));
    await use(new Game(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
