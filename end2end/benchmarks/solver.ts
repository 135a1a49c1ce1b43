// The shipped wasm against the native build, and how long Perfect and Review keep a player waiting.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { DRAWN, Game, expect, test } from "../support/game.ts";
import { summary } from "../support/statistics.ts";

interface Helper {
  worker: Worker;
  /** Sends a request, and resolves with the first reply that is not a sign of life. */
  ask(request: string): Promise<string>;
}

declare global {
  function startWorker(): Promise<Helper>;
}

async function openWithWorkers(page: Page): Promise<void> {
  const started = page.waitForEvent("worker");
  await new Game(page).open();
  await page.evaluate(
    (url) => {
      globalThis.startWorker = async () => {
        const worker = new Worker(url, { type: "module" });
        await new Promise((resolve) => (worker.onmessage = resolve));
        let id = 0;
        const ask = (request: string): Promise<string> =>
          new Promise((resolve) => {
            worker.onmessage = ({ data }: MessageEvent<string>) =>
              data.startsWith(`${id} `) && !data.endsWith("working") && resolve(data);
            worker.postMessage(`${++id} ${request}`);
          });
        // Only the book can answer this soon.
        await ask("0 move  perfect");
        return { worker, ask };
      };
    },
    (await started).url(),
  );
}

test("wasm against native on begin-medium", async ({ page }) => {
  const folder = process.env.POSITIONS;
  test.skip(!folder, "set POSITIONS to the folder of test positions");
  const lines = readFileSync(resolve(folder ?? "", "begin-medium.txt"), "utf8")
    .trim()
    .split("\n");
  const native = (): number => {
    const args = [
      "bench",
      "-q",
      "-p",
      "four-engine",
      "--bench",
      "peer",
      "--",
      resolve(folder ?? ""),
      "begin-medium",
      "--alone",
    ];
    return Number(/begin-medium \| ([\d.]+)ms/.exec(execFileSync("cargo", args, { encoding: "utf8" }))?.[1]);
  };
  const glue = page.waitForRequest(/pkg\/.*\.js$/);
  await new Game(page).open();
  const url = (await glue).url();
  const wasm = (): Promise<number> =>
    page.evaluate(
      async ([url, lines]) => {
        const { score } = (await import(url)) as { score: (moves: string, onReady: () => void) => number };
        let [start, total] = [0, 0];
        for (const [moves, expected] of lines.map((line) => line.split(" "))) {
          if (score(moves, () => (start = performance.now())) !== Number(expected))
            throw new Error(`wrong score for ${moves}`);
          total += performance.now() - start;
        }
        return total / lines.length;
      },
      [url, lines] as const,
    );

  // By turns, so that a busy spell of the machine slows both.
  const [nativeA, wasmA, nativeB, wasmB] = [native(), await wasm(), native(), await wasm()];
  console.log({ native: [nativeA, nativeB], wasm: [wasmA, wasmB], ratio: (wasmA + wasmB) / (nativeA + nativeB) });
});

test("Perfect's replies over 200 games", async ({ page }) => {
  await openWithWorkers(page);
  const times = await page.evaluate(async () => {
    const rival = await startWorker();
    const times: number[] = [];
    for (let game = 0; game < 200; game++) {
      const level = ["beginner", "easy", "classic", "hard", "expert"][(game >> 1) % 5];
      const perfect = await startWorker();
      for (let moves = ""; ;) {
        const isPerfect = moves.length % 2 === game % 2;
        const start = performance.now();
        const reply = await (isPerfect ? perfect : rival).ask(
          `${game * 64 + moves.length} move ${moves} ${isPerfect ? "perfect" : level}`,
        );
        if (isPerfect) times.push(performance.now() - start);
        moves += reply.slice(-1);
        // The page knows when a game is over.
        location.hash = `moves=${moves}&players=2`;
        await new Promise((resolve) => addEventListener("hashchange", () => setTimeout(resolve), { once: true }));
        const status = document.querySelector("[data-testid=status]")?.textContent ?? "";
        if (status.endsWith("turn")) continue;
        if (game % 2 === 0 && status !== "Blue wins") throw new Error(`Perfect started and did not win ${moves}`);
        break;
      }
      perfect.worker.terminate();
    }
    return times;
  });
  console.log({ ...summary(times), under300ms: times.filter((time) => time < 300).length / times.length });
});

test("a new request replaces a long search", async ({ page }) => {
  await openWithWorkers(page);
  const times = await page.evaluate(async () => {
    const { worker, ask } = await startWorker();
    const times: number[] = [];
    for (let round = 0; round < 50; round++) {
      worker.postMessage(`0 0 columns 1177226${"1267"[round % 4]}${"1267"[(round >> 2) % 4]}${"1267"[round >> 4]}`);
      await new Promise((resolve) => setTimeout(resolve, 30 + round));
      const start = performance.now();
      await ask("0 move 4 beginner");
      times.push(performance.now() - start);
    }
    return times;
  });
  console.log(summary(times));
});

/** Games of 42 moves: one of random moves, and nine between Hard and Classic. */
const FULL_GAMES = [
  DRAWN,
  "122255554666644442522463333363577777711111",
  "156266556545561116117777773333332224444242",
  "233323322247772376666667744444115511551515",
  "233323533562552247576667775667244444111111",
  "315455334545534431411377777766662226112262",
  "333342222514665636655575231126111777774444",
  "357355353354667753666622222271444441177111",
  "364233244434236252642557136665557777711111",
  "535552151176666656771772233332322144447144",
];

test("Review of a 42-move game", async ({ browser, baseURL }) => {
  const times: number[] = [];
  for (const moves of FULL_GAMES) {
    const game = new Game(await browser.newPage({ baseURL }));
    await game.open(`#moves=${moves}`);
    const time = await game.button("Review").evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      const progress = document.querySelector("[data-testid=review-progress]");
      while (!progress?.textContent?.startsWith("Move")) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    times.push(time);
    await expect(game.page.getByRole("button", { name: /^Move \d+, .*: [a-z]+$/ })).toHaveCount(42);
    await game.page.close();
  }
  console.log(summary(times));
});
