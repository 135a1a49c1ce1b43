// How soon a tap is answered on a slow phone. OTHER_BINARY names another build to time beside this one.
import type { Browser, Page } from "@playwright/test";
import { Game, expect, test } from "../support/game.ts";
import { importGames } from "../support/long-record.ts";
import { startServer } from "../support/servers.ts";
import { repeats, summary } from "../support/statistics.ts";

/** The browser reports no interaction that is quicker than this, and rounds the others to 8 ms. */
const SHORTEST_REPORTED_MILLIS = 16;

async function startOnPhone(browser: Browser, url: string): Promise<Page> {
  const game = new Game(
    await browser.newPage({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true }),
    url,
  );
  // The app takes its seed from here.
  await game.page.addInitScript("Math.random = () => 0.25");
  await importGames(game, 500);
  await game.button("Start").click();
  return game.page;
}

/** Hides every click from the game and changes one word instead, which leaves the browser's own share of a tap. */
function answerWithOneWord(): void {
  const word = document.querySelector("[data-testid=wins]") as HTMLElement;
  const answer = (click: Event): void => {
    click.stopImmediatePropagation();
    word.textContent = word.textContent === "0" ? "1" : "0";
  };
  addEventListener("click", answer, true);
}

/**
 * Loses games at a person's pace with the CPU slowed 4x, and returns the number of taps.
 * Playwright's own checks would run on the main thread too, so this plays by position and by the clock.
 */
async function loseSlowed(page: Page, games: number, lastStatus = "Computer wins"): Promise<number> {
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
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let game = 0; game < games; game++) {
    for (const column of [0, 6, 0, 6, 1, 5, 1, 5, 0, 6]) if ((await status()) === "Your turn") await tap(column);
    expect(await status()).toBe(lastStatus);
    await tap(7);
  }
  // The throttle keeps a core busy, which would slow the other pages.
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return taps;
}

/** The time from each tap of one game to the next frame. */
async function timeTaps(page: Page, lastStatus?: string): Promise<number[]> {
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
  const taps = await loseSlowed(page, 1, lastStatus);
  const times = await durations.evaluate((durations) => [...durations.values()]);
  return [...times, ...Array<number>(taps - times.length).fill(SHORTEST_REPORTED_MILLIS)];
}

test("tap to next frame with the CPU slowed 4x", async ({ browser, serverUrl }) => {
  const other = process.env.OTHER_BINARY ? await startServer(process.env.OTHER_BINARY) : undefined;
  const urls = { "this build": serverUrl, "one word": serverUrl, ...(other && { "other build": other.url }) };
  const runs = [];
  for (const [name, url] of Object.entries(urls))
    runs.push({ name, page: await startOnPhone(browser, url), times: [] as number[] });
  await runs[1].page.evaluate(answerWithOneWord);
  // By turns, so that a busy spell of the machine slows them all.
  for (let game = 0; game < repeats(7); game++) {
    for (const { name, page, times } of runs)
      times.push(...(await timeTaps(page, name === "one word" ? "Your turn" : undefined)));
  }
  const mean = (times: number[]): number => Math.round(times.reduce((sum, time) => sum + time) / times.length);
  console.table(Object.fromEntries(runs.map(({ name, times }) => [name, { ...summary(times), mean: mean(times) }])));
  for (const { page } of runs) await page.close();
  await other?.stop();
});

test("main-thread tasks with the CPU slowed 4x", async ({ browser, serverUrl }) => {
  const page = await startOnPhone(browser, serverUrl);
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
  await page.close();
});
