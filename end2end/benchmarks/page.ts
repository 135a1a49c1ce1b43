// How the page feels in play.
import type { Page } from "@playwright/test";
import { Game, expect, test } from "../support/game.ts";
import { timeLoad } from "../support/load-time.ts";
import { importGames } from "../support/long-record.ts";
import { percentile, repeats, summary } from "../support/statistics.ts";

/** The browser reports no interaction that is quicker than this, and rounds the others to 8 ms. */
const SHORTEST_REPORTED_MILLIS = 16;

test("a round at Classic, from the click until the reply has landed", async ({ game }) => {
  await game.start();
  const times: number[] = [];
  for (const column of "4352617".slice(0, repeats(7))) {
    const time = await game.column(column).evaluate(async (button: HTMLElement) => {
      const board = document.querySelector("[data-testid=board]") as HTMLElement;
      const start = performance.now();
      button.click();
      while (board.dataset.moves?.length !== 2) await new Promise(requestAnimationFrame);
      await Promise.all(board.getAnimations({ subtree: true }).map((fall) => fall.finished));
      return performance.now() - start;
    });
    times.push(time);
    await game.button("New game").click();
  }
  console.log(summary(times));
});

/**
 * Loses games at a person's pace with the CPU slowed 4x, and returns the number of taps.
 * Playwright's own checks would run on the main thread too, so this plays by position and by the clock.
 */
async function loseSlowed(page: Page, games: number): Promise<number> {
  const centres = await page.locator(".drop, .tools > :first-child").evaluateAll((buttons) =>
    buttons.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return [x + width / 2, y + height / 2] as const;
    }),
  );
  const status = (): Promise<unknown> => page.evaluate("document.querySelector('[data-testid=status]').textContent");
  let taps = 0;
  const tap = async (button: number): Promise<void> => {
    taps++;
    await page.touchscreen.tap(...centres[button]);
    do await page.waitForTimeout(1000);
    while ((await status()) === "Thinking");
  };
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let game = 0; game < games; game++) {
    for (const column of [0, 6, 0, 6, 1, 5, 1, 5, 0, 6]) if ((await status()) === "Your turn") await tap(column);
    expect(await status()).toBe("Computer wins");
    await tap(7);
  }
  return taps;
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test.beforeEach(async ({ game, page }) => {
    // The app takes its seed from here.
    await page.addInitScript("Math.random = () => 0.25");
    await importGames(game, 500);
    await game.button("Start").click();
  });

  test("tap to next frame with the CPU slowed 4x", async ({ page }) => {
    const durations = await page.evaluateHandle((durationThreshold) => {
      const [durations, start] = [new Map<number, number>(), performance.now()];
      new PerformanceObserver((list) => {
        for (const entry of list.getEntries() as (PerformanceEntry & { interactionId: number })[]) {
          const { interactionId, duration, startTime } = entry;
          if (interactionId && startTime > start)
            durations.set(interactionId, Math.max(duration, durations.get(interactionId) ?? 0));
        }
      }).observe({ type: "event", durationThreshold } as PerformanceObserverInit);
      return durations;
    }, SHORTEST_REPORTED_MILLIS);
    const taps = await loseSlowed(page, repeats(7));
    const times = await durations.evaluate((durations) => [...durations.values()]);
    const unreported = Array<number>(taps - times.length).fill(SHORTEST_REPORTED_MILLIS);
    console.log({ ...summary([...times, ...unreported]), under16ms: unreported.length });
  });

  test("main-thread tasks with the CPU slowed 4x", async ({ page, browser }) => {
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    await loseSlowed(page, repeats(3));
    type TraceEvent = { name: string; pid: number; tid: number; dur?: number; args: { name?: string } };
    const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
    const mains = traceEvents.filter((event) => event.args.name === "CrRendererMain");
    const tasks = traceEvents.filter(
      (event) => event.name === "RunTask" && mains.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
    );
    const times = tasks.map((task) => (task.dur ?? 0) / 1000);
    console.log({ ...summary(times), over50ms: times.filter((time) => time > 50).length });
  });
});

/** The milliseconds that the winning click takes, until the result is stored and in the page. */
async function timeFinish(game: Game): Promise<number> {
  await game.page.getByRole("button", { name: /^(Start|New game)$/ }).click();
  await game.play("111");
  const time = await game.column(1).evaluate(async (button: HTMLElement) => {
    const status = document.querySelector("[data-testid=status]") as HTMLElement;
    const shown = new Promise((resolve) => new MutationObserver(resolve).observe(status, { childList: true }));
    const start = performance.now();
    button.click();
    await shown;
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  });
  await expect(game.status).toHaveText("You win");
  return time;
}

test("finishing a game and loading with 10,000 games against 100", async ({ browser }) => {
  const profiles = [];
  for (const games of [100, 10_000]) {
    const game = new Game(await browser.newPage());
    await game.scriptComputer("2");
    await importGames(game, games);
    profiles.push({ game, finish: [] as number[], load: [] as number[] });
  }
  // By turns, so that a busy spell of the machine slows both.
  for (let round = 0; round < repeats(9); round++) {
    for (const { game, finish, load } of profiles) {
      load.push(await timeLoad(game));
      finish.push(await timeFinish(game));
    }
  }
  for (const step of ["finish", "load"] as const) {
    const [few, many] = profiles.map((profile) => percentile(profile[step], 0.5));
    console.log(`${step}: medians of ${few.toFixed(1)} and ${many.toFixed(1)} ms, ratio ${(many / few).toFixed(2)}`);
  }
  for (const { game } of profiles) await game.page.close();
});
