// The shipped wasm against the native build, and how long the worker keeps a player waiting.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { DRAWN, Game, expect, test } from "../support/game.ts";
import { exportSite } from "../support/servers.ts";
import { repeats, summary } from "../support/statistics.ts";
import { openWithWorkers } from "../support/workers.ts";

const shareWithin = (times: number[], limit: number): number =>
  times.filter((time) => time <= limit).length / times.length;

test("wasm against native on begin-medium", async ({ page }) => {
  const folder = process.env.POSITIONS;
  test.skip(!folder, "set POSITIONS to the folder of test positions");
  const lines = readFileSync(resolve(folder ?? "", "begin-medium.txt"), "utf8")
    .trim()
    .split("\n")
    .slice(0, repeats(300));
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
      `begin-medium:${lines.length}`,
      "--alone",
    ];
    return Number(/begin-medium\S* \| ([\d.]+)ms/.exec(execFileSync("cargo", args, { encoding: "utf8" }))?.[1]);
  };
  const files = readdirSync(join(exportSite(), "pkg"), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.includes("search"),
  );
  const [script, module] = files.sort((a, b) => extname(a).localeCompare(extname(b))).map((name) => `./pkg/${name}`);
  await new Game(page).open();
  const wasm = (): Promise<number> =>
    page.evaluate(
      async ([script, module, lines]) => {
        const { default: init, score } = (await import(script)) as typeof import("../types/pkg/search.js");
        await init({ module_or_path: module });
        let [start, total] = [0, 0];
        for (const [moves, expected] of lines.map((line) => line.split(" "))) {
          if (score(moves, () => (start = performance.now())) !== Number(expected))
            throw new Error(`wrong score for ${moves}`);
          total += performance.now() - start;
        }
        return total / lines.length;
      },
      [script, module, lines] as const,
    );

  // By turns, so that a busy spell of the machine slows both.
  const [nativeA, wasmA, nativeB, wasmB] = [native(), await wasm(), native(), await wasm()];
  console.log({ native: [nativeA, nativeB], wasm: [wasmA, wasmB], ratio: (wasmA + wasmB) / (nativeA + nativeB) });
});

test("Perfect's replies over 100 games", async ({ page }) => {
  await openWithWorkers(page);
  const times = await page.evaluate(async (games) => {
    const rival = await startWorker();
    const times: number[] = [];
    for (let game = 0; game < games; game++) {
      const level = ["beginner", "easy", "classic", "hard", "expert"][(game >> 1) % 5];
      const perfect = await startWorker();
      let moves = "";
      while (moves.length < 42 && !isWon(moves)) {
        const isPerfect = moves.length % 2 === game % 2;
        const start = performance.now();
        const reply = await (isPerfect ? perfect : rival).ask(moveQuery(moves, isPerfect ? "perfect" : level), {
          seed: game * 64 + moves.length,
        });
        if (isPerfect) times.push(performance.now() - start);
        moves += reply;
      }
      if (game % 2 === 0 && moves.length % 2 === 0) throw new Error(`Perfect started and did not win ${moves}`);
      perfect.worker.terminate();
    }
    return times;
  }, repeats(100));
  console.log({ ...summary(times), within300ms: shareWithin(times, 300) });
});

test("the rated player's replies against Hard's", async ({ page }) => {
  await openWithWorkers(page);
  const opponents = ["hard", "100", "500", "1000", "1500", "2000"];
  const times = await page.evaluate(
    async ([games, opponents]) => {
      const times = opponents.map((): number[] => []);
      const players = await startWorker();
      const helpers = await Promise.all(opponents.map(startWorker));
      for (let seed = 0; seed < games; seed++) {
        const game = await seededGame(players, seed);
        for (let length = 1; length < game.length; length += 2) {
          for (const [index, opponent] of opponents.entries())
            times[index].push(await helpers[index].time(moveQuery(game.slice(0, length), opponent)));
        }
      }
      return times;
    },
    [repeats(45), opponents] as const,
  );
  console.table(Object.fromEntries(opponents.map((opponent, index) => [opponent, summary(times[index])])));
});

test("a new request replaces a long search", async ({ page }) => {
  await openWithWorkers(page);
  const times = await page.evaluate(async (rounds) => {
    const { worker, time } = await startWorker();
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) {
      const scores = `1177226${"1267"[round % 4]}${"1267"[(round >> 2) % 4]}${"1267"[round >> 4]}`;
      worker.postMessage({ id: 0, seed: 0, query: { scores } });
      await new Promise((resolve) => setTimeout(resolve, 30 + round));
      times.push(await time(moveQuery("4", "beginner")));
    }
    return times;
  }, repeats(50));
  console.log(summary(times));
});

test("what an explanation adds to a hint", async ({ page }) => {
  await openWithWorkers(page);
  const times = await page.evaluate(async (games) => {
    const [players, coach] = [await startWorker(), await startWorker()];
    const times: number[] = [];
    for (let seed = 0; seed < games; seed++) {
      const game = await seededGame(players, seed);
      for (let length = 0; length < game.length; length++) {
        // As in a hint, the scores come first.
        const moves = game.slice(0, length);
        await coach.ask({ scores: moves }, { replies: openColumns(moves) });
        times.push(await coach.time({ explain: [moves, null] }));
      }
    }
    return times;
  }, repeats(45));
  console.log({ ...summary(times), within100ms: shareWithin(times, 100) });
});

test("win, draw or loss of every column at 9 to 16 discs", async ({ page }) => {
  await openWithWorkers(page);
  const times = await page.evaluate(async (count) => {
    const [players, analyst] = [await startWorker(), await startWorker()];
    // One position from each game, so that none is answered from what the last one left in the table.
    const positions = new Set<string>();
    for (let seed = 0; positions.size < count; seed++) {
      const moves = await seededGame(players, seed, 9 + (positions.size % 8));
      if (!isWon(moves)) positions.add(moves);
    }
    const times: number[] = [];
    for (const moves of positions) times.push(await analyst.time({ prospects: moves }, openColumns(moves)));
    return times;
  }, repeats(1000));
  console.log({ ...summary(times), within150ms: shareWithin(times, 150) });
});

test("what people would play, after the verdicts, early and late", async ({ page }) => {
  await openWithWorkers(page);
  for (const fewestDiscs of [1, 9, 21]) {
    const times = await page.evaluate(
      async ([count, fewestDiscs]) => {
        const [players, analyst] = [await startWorker(), await startWorker()];
        const times = { verdicts: [] as number[], habits: [] as number[], trap: [] as number[] };
        for (let seed = 0; times.trap.length < count; seed++) {
          const moves = await seededGame(players, seed, fewestDiscs + (seed % 8));
          if (isWon(moves)) continue;
          times.verdicts.push(await analyst.time({ scores: moves }, openColumns(moves)));
          times.habits.push(await analyst.time({ habits: [moves, 800] }));
          times.trap.push(await analyst.time({ trap: [moves, { rated: 800 }] }));
        }
        return times;
      },
      [repeats(100), fewestDiscs],
    );
    console.log(`${fewestDiscs} to ${fewestDiscs + 7} discs`);
    console.table(Object.fromEntries(Object.entries(times).map(([name, each]) => [name, summary(each)])));
  }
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

test("Review of a 42-move game", async ({ browser }) => {
  const times: number[] = [];
  for (const moves of FULL_GAMES.slice(0, repeats(FULL_GAMES.length))) {
    const game = new Game(await browser.newPage());
    await game.open(`#moves=${moves}`);
    if (!(await game.button("Review").isVisible())) await game.button("More").click();
    const time = await game.button("Review").evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      while (!document.querySelector(".scorecard")?.textContent) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    times.push(time);
    await expect(game.page.getByRole("button", { name: /^Move \d+,/ })).toHaveCount(42);
    await game.page.close();
  }
  console.log(summary(times));
});
