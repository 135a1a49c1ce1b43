// Workers of the shipped wasm for the benchmarks, asked as the app asks them: see src/worker/protocol.rs.
import type { Page } from "@playwright/test";
import { Game } from "./game.ts";

/** Such as `{ scores: "4453" }`. */
type Query = Record<string, unknown>;
type Finding = "working" | { move?: string };
type Message = "ready" | { book?: boolean; finding?: [id: number, finding: Finding] };

interface Helper {
  worker: Worker;
  /** Waits for so many findings, and resolves with the column of the last if that is a move. */
  ask(query: Query, options?: { seed?: number; replies?: number }): Promise<string>;
  /** The milliseconds that `ask` takes. */
  time(query: Query, replies?: number): Promise<number>;
}

declare global {
  /** Resolves once the worker has its opening book. */
  function startWorker(): Promise<Helper>;
  /** `opponent` is a level or a rating. */
  function moveQuery(moves: string, opponent: string): Query;
  function openColumns(moves: string): number;
  function isWon(moves: string): boolean;
  /** Two careless moves, then Easy, Classic or Hard for each side, until the game ends or has `length` moves. */
  function seededGame(helper: Helper, seed: number, length?: number): Promise<string>;
}

function defineHelpers(url: string): void {
  globalThis.startWorker = async () => {
    const worker = new Worker(url, { type: "module" });
    await new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Message>) => data !== "ready" && data.book && resolve(data);
    });
    let id = 0;
    const ask: Helper["ask"] = (query, { seed = 0, replies = 1 } = {}) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }: MessageEvent<Message>) => {
          const [job, finding] = (data !== "ready" && data.finding) || [];
          if (job === id && finding && finding !== "working" && --replies === 0) resolve(finding.move ?? "");
        };
        worker.postMessage({ id: ++id, seed, query });
      });
    const time: Helper["time"] = async (query, replies) => {
      const start = performance.now();
      await ask(query, { replies });
      return performance.now() - start;
    };
    return { worker, ask, time };
  };

  globalThis.moveQuery = (moves, opponent) => ({
    move: [moves, Number(opponent) ? { rated: Number(opponent) } : { level: opponent }],
  });

  globalThis.openColumns = (moves) => [..."1234567"].filter((column) => moves.split(column).length <= 6).length;

  globalThis.isWon = (moves) => {
    // Ten squares to a column, so that no line wraps round an edge.
    const squares = [...moves].map((column, index) => 10 * +column + moves.slice(0, index).split(column).length);
    const movers = squares.filter((_, index) => (moves.length - index) % 2 === 1);
    return movers.some((from) =>
      [1, 9, 10, 11].some((step) => [1, 2, 3].every((n) => movers.includes(from + n * step))),
    );
  };

  globalThis.seededGame = async ({ ask }, seed, length = 42) => {
    const levels = [seed % 3, Math.floor(seed / 3) % 3].map((index) => ["easy", "classic", "hard"][index]);
    let moves = "";
    while (moves.length < length && !isWon(moves)) {
      const level = moves.length < 2 ? "beginner" : levels[moves.length % 2];
      moves += await ask(moveQuery(moves, level), { seed: 64 * seed + moves.length });
    }
    return moves;
  };
}

/** Opens the game, and gives its page the functions above. */
export async function openWithWorkers(page: Page): Promise<void> {
  const game = new Game(page);
  const [worker] = await Promise.all([page.waitForEvent("worker"), game.playOn("#moves=4&level=beginner")]);
  await game.expectMoves(/^4.$/);
  await page.evaluate(defineHelpers, worker.url());
}
