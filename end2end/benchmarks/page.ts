// How the page feels, and how the server holds up.
import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { launchOptions } from "../support/chromium.ts";
import { DRAWN, expect, test } from "../support/game.ts";
import { startServer } from "../support/servers.ts";
import { summary } from "../support/statistics.ts";

test("a round at Classic, from the click until the reply has landed", async ({ game }) => {
  await game.start();
  const times: number[] = [];
  for (const column of "4352617") {
    const time = await game.column(column).evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      while (document.querySelector<HTMLElement>("[data-testid=board]")?.dataset.moves?.length !== 2)
        await new Promise(requestAnimationFrame);
      await Promise.all(
        document
          .querySelector(".board")
          ?.getAnimations({ subtree: true })
          .map((fall) => fall.finished) ?? [],
      );
      return performance.now() - start;
    });
    times.push(time);
    await game.button("New game").click();
  }
  console.log(summary(times));
});

/** As long a record as the game keeps, since a result rewrites all of it. */
function fullRecord(): Buffer {
  const game = { level: "classic", result: "draw", assisted: false, computer_started: false, moves: DRAWN };
  const games = Array.from({ length: 500 }, (_, index) => ({ id: 1.7e15 + index * 1e9, ...game }));
  const record = { games, older: Array(6).fill([0, 0, 0, 0]), older_until: 0, best_streak: 0 };
  return Buffer.from(JSON.stringify({ version: 1, app: "four-in-a-row", wins: 0, record }));
}

test("main-thread tasks with the CPU slowed 4x", async ({ game, page, browser }) => {
  await game.open();
  await page
    .getByLabel("Import")
    .setInputFiles({ name: "record.json", mimeType: "application/json", buffer: fullRecord() });
  await expect(game.alert).toContainText("Record imported");
  await game.reload();
  await game.button("Start").click();
  await game.button("Hint").click();
  await expect(game.advice).toHaveText(/^Column/);
  const boxes = await page
    .locator(".drop")
    .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect()).map(({ x, y }) => ({ x, y })));
  const newGame = await game.button("New game").boundingBox();

  const clickAsAPerson = async ({ x, y }: { x: number; y: number }): Promise<void> => {
    await page.mouse.move(x + 20, y + 20);
    await page.waitForTimeout(150);
    await page.mouse.down();
    await page.waitForTimeout(60);
    await page.mouse.up();
    await page.waitForTimeout(800);
  };

  // Playwright's own checks run on the main thread too, so this plays by the mouse and the clock alone.
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  for (let round = 0; round < 3; round++) {
    for (const column of [0, 6, 0, 6, 1, 5, 1, 5, 0, 6]) {
      await clickAsAPerson(boxes[column]);
    }
    expect(await page.evaluate(() => document.querySelector("[data-testid=status]")?.textContent)).toBe(
      "Computer wins",
    );
    await clickAsAPerson(newGame ?? boxes[0]);
  }
  type TraceEvent = { name: string; pid: number; tid: number; dur?: number; args: { name?: string } };
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const mains = traceEvents.filter((event) => event.args.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    (event) => event.name === "RunTask" && mains.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  const times = tasks.map((task) => (task.dur ?? 0) / 1000);
  console.log({ ...summary(times), over50ms: times.filter((time) => time > 50).length });
});

test("Lighthouse, mobile", ({ serverUrl }) => {
  const flags = `--headless --disable-quic --disable-background-networking --disable-component-update${process.getuid?.() === 0 ? " --no-sandbox" : ""}`;
  const args = [
    "--yes",
    "lighthouse@12",
    serverUrl,
    "--output=json",
    "--quiet",
    "--no-enable-error-reporting",
    `--chrome-flags=${flags}`,
  ];
  const env = { ...process.env, CHROME_PATH: launchOptions.executablePath };
  type Report = {
    categories: Record<string, { score: number }>;
    audits: Record<string, { score: number | null; displayValue?: string }>;
  };
  const { categories, audits } = JSON.parse(
    execFileSync("npx", args, { env, encoding: "utf8", maxBuffer: 1 << 26 }),
  ) as Report;
  console.log(Object.entries(categories).map(([name, { score }]) => `${name} ${Math.round(score * 100)}`));
  console.log(
    Object.entries(audits)
      .filter(([, { score }]) => score !== null && score < 1)
      .map(([name, audit]) => `${name} ${audit.displayValue ?? ""}`),
  );
});

test("256 connections for 30 s of wrk", async () => {
  const server = await startServer();
  const memory: number[] = [];
  const sampler = setInterval(
    () => memory.push(Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.process.pid)]))),
    4000,
  );
  const { stdout } = await promisify(execFile)("wrk", [
    "-t1",
    "-c256",
    "-d30s",
    "-H",
    "Accept-Encoding: br",
    server.url,
  ]).finally(() => clearInterval(sampler));
  await server.stop();
  console.log(stdout, { residentKilobytes: memory });
  expect(stdout).not.toMatch(/Socket errors|Non-2xx/);
});
