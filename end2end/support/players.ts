import { type Game, expect } from "./game.ts";

/** On Players. */
export async function addPlayer(game: Game, name: string): Promise<void> {
  await game.page.getByLabel("Name", { exact: true }).fill(name);
  await game.button("Add player").click();
  await expectPlayer(game, name);
}

export async function expectPlayer(game: Game, name: string): Promise<void> {
  await expect(game.link(`${name}: switch player`)).toBeVisible();
}

/** In two taps, from any screen. */
export async function switchTo(game: Game, name: string): Promise<void> {
  await game.page.getByRole("link", { name: /: switch player$/ }).click();
  await game.expectScreen("players");
  await game.button(name).click();
  await game.expectScreen("play");
  await expectPlayer(game, name);
}
