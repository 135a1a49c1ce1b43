// Puzzles, lessons and Try again, worked through by the page's own hints.
import { type Game, expect } from "./game.ts";

/** Takes every step of the hint, and returns the column that the last one gives away. */
async function hintedColumn(game: Game): Promise<string> {
  const hint = game.button("Hint");
  while (await hint.isEnabled()) await hint.click();
  return (await game.squares("best").getAttribute("data-column")) ?? "";
}

/** Plays a right move, and waits for the reply or the end. */
export async function playRight(game: Game, column: string): Promise<void> {
  const before = await game.moves();
  await game.column(column).click();
  await game.expectMoves(new RegExp(`^${before}${column}`));
  await expect(game.status).toHaveText(/^(Your turn|Solved)/);
}

/** Returns the columns that it played. */
export async function solveWithHints(game: Game): Promise<string[]> {
  const columns: string[] = [];
  await expect(game.status).toHaveText(/^(Your turn|Not that one)/);
  while ((await game.status.textContent()) !== "Solved") {
    const column = await hintedColumn(game);
    await playRight(game, column);
    columns.push(column);
  }
  return columns;
}
