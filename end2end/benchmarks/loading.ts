// What a first visit costs, and how the server holds up.
import { execFile, execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { launchOptions } from "../support/chromium.ts";
import { Game, expect, test } from "../support/game.ts";
import { timeLoad } from "../support/load-time.ts";
import { exportSite, startServer } from "../support/servers.ts";
import { repeats, summary } from "../support/statistics.ts";

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

test("time until Start works on slow 4G", async ({ browser }) => {
  const times: number[] = [];
  for (let visit = 0; visit < repeats(11); visit++) {
    const game = new Game(await browser.newPage({ viewport: { width: 390, height: 664 } }));
    await (await game.page.context().newCDPSession(game.page)).send("Network.emulateNetworkConditions", SLOW_4G);
    times.push(await timeLoad(game));
    await game.button("Start").click();
    await expect(game.status).toHaveText("Your turn");
    await game.page.close();
  }
  console.log(summary(times));
});

test("a first visit on slow 4G: the board, the first disc and the first reply", async ({ browser }) => {
  const times = { board: [] as number[], "from the tap to the disc": [] as number[], reply: [] as number[] };
  for (let visit = 0; visit < repeats(11); visit++) {
    const game = new Game(await browser.newPage({ viewport: { width: 390, height: 664 } }));
    await (await game.page.context().newCDPSession(game.page)).send("Network.emulateNetworkConditions", SLOW_4G);
    await game.page.goto("/", { waitUntil: "domcontentloaded" });
    const [board, disc, reply] = await game.column(4).evaluate(async (button: HTMLElement) => {
      const marks = (name: string): number[] => performance.getEntriesByName(name).map((mark) => mark.startTime);
      addEventListener("animationstart", ({ animationName }) => performance.mark(animationName));
      const tapped = performance.now();
      button.click();
      const moves = (): string => document.querySelector("[data-testid=board]")?.getAttribute("data-moves") ?? "";
      while (moves().length < 2) await new Promise(requestAnimationFrame);
      return [marks("first-contentful-paint")[0], marks("fall")[0] - tapped, performance.now()];
    });
    times.board.push(board);
    times["from the tap to the disc"].push(disc);
    times.reply.push(reply);
    await game.page.close();
  }
  for (const [name, measured] of Object.entries(times)) console.log(name, summary(measured));
});

test("served sizes", async ({ serverUrl }) => {
  const files = readdirSync(exportSite(), { recursive: true, encoding: "utf8" }).filter((path) => /\w\./.test(path));
  const sizes: Record<string, Record<string, number>> = {};
  const toPlay: Record<string, number> = { br: 0, gzip: 0 };
  for (const path of files.sort()) {
    for (const encoding of Object.keys(toPlay)) {
      const response = await fetch(serverUrl + path, { headers: { "accept-encoding": encoding } });
      expect(response.status, path).toBe(200);
      await response.arrayBuffer();
      const size = Number(response.headers.get("content-length"));
      sizes[path] = { ...sizes[path], [encoding]: size };
      if (!/\.(bin|png|ftl)$|screens\.wasm$|^manifest-/.test(path)) toPlay[encoding] += size;
    }
  }
  console.table({ ...sizes, "needed to play": toPlay });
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
  for (let run = 0; run < repeats(7); run++) {
    const { categories, audits } = JSON.parse(
      execFileSync("npx", args, { env, encoding: "utf8", maxBuffer: 1 << 26 }),
    ) as Report;
    const scores = Object.entries(categories).map(([name, { score }]) => `${name} ${Math.round(score * 100)}`);
    const shortfalls = Object.entries(audits)
      .filter(([, { score }]) => score !== null && score < 1)
      .map(([name, audit]) => `${name} ${audit.displayValue ?? ""}`);
    console.log(scores.join(", "), shortfalls);
  }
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
    `-d${repeats(30)}s`,
    "-H",
    "Accept-Encoding: br",
    server.url,
  ]).finally(() => clearInterval(sampler));
  await server.stop();
  console.log(stdout, { residentKilobytes: memory });
  expect(stdout).not.toMatch(/Socket errors|Non-2xx/);
});
