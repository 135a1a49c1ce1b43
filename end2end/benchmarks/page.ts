// How the page feels in play.
import { Game, expect, test } from "../support/game.ts";
import { timeLoad } from "../support/load-time.ts";
import { importGames } from "../support/long-record.ts";
import { percentile, repeats, summary } from "../support/statistics.ts";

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

/** The milliseconds that the winning click takes, until the result is stored and in the page. */
async function timeFinish(game: Game): Promise<number> {
  await game.page.getByRole("button", { name: /^(Start|New game)$/ }).click();
  await game.play("111");
  const time = await game.column(1).evaluate(async (button: HTMLElement) => {
    const status = document.querySelector("[data-testid=status]") as HTMLElement;
    const shown = new Promise((resolve) =>
      new MutationObserver(resolve).observe(status, { childList: true, subtree: true }),
    );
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
