import type { Locator } from "@playwright/test";
import { type Game, LOST, expect } from "../../support/game.ts";
import { copiedBy, useClipboard } from "../../support/sharing.ts";
import { test } from "../../support/stranger.ts";

test.use({ viewport: { width: 390, height: 664 } });

const DIAGRAM = ".......\n.......\n.......\n.......\n...o...\n..oxx..";

/** Through the clipboard, since a field of one line has its own way with pasted line breaks. */
async function paste(game: Game, text: string): Promise<void> {
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  const field = game.page.getByLabel("Moves or a link");
  await field.clear();
  await field.press("ControlOrMeta+v");
  await field.press("Enter");
}

async function press(game: Game, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await game.page.keyboard.press(key);
}

/** The moves of the tree as they are listed, with those of a variation in brackets. */
async function listedMoves(game: Game): Promise<string> {
  const names = await game.page
    .getByRole("button", { name: /^Move \d+,/ })
    .evaluateAll((moves) => moves.map((move) => move.ariaLabel ?? ""));
  return names.map((name) => name.replace(/.*column (\d)/, "$1").replace(/(\d), variation/, "($1)")).join("");
}

const discs = (game: Game): Promise<unknown> =>
  game.board
    .locator(".slot")
    .evaluateAll((slots) => slots.map((slot) => [".filled", ".filled.blue"].map((look) => slot.matches(look))));

test.beforeEach(({ page }) => useClipboard(page));

test("the field reads pasted moves, and a diagram of several lines", async ({ game }) => {
  await game.open("#/analyse");
  await paste(game, "4453");
  await game.expectMoves("4453");
  const expected = await discs(game);
  for (const diagram of [DIAGRAM, DIAGRAM.replaceAll(".", "⬜").replaceAll("x", "🔴").replaceAll("o", "🟡")]) {
    await game.button("First").click();
    await paste(game, diagram);
    await expect.poll(() => discs(game)).toEqual(expected);
  }
});

test("an address with the moves in its query, or bare in its fragment, opens them", async ({ game, page }) => {
  for (const address of ["?moves=4453", "?pos=4453", "#4453"]) {
    await page.goto("about:blank");
    await game.open(address);
    await game.expectMoves("4453");
    await game.button("New game").click();
  }
});

test("a bad paste gets its cause and keeps the board, and an ambiguous one asks", async ({ game, page }) => {
  await game.open("#/analyse/11");
  for (const [text, cause] of [
    ["d1 d3", "At move 2, the disc lands in row 2, not in row 3."],
    ["4453 2", "Move 5 is not written like the others"],
    ["1111111", "At move 7, column 1 is full."],
    ["44<b>5</b>", "At move 3, “<” is not a column."],
  ]) {
    await paste(game, text);
    await expect(game.alert).toContainText(cause);
    await expect(game.alert).toBeInViewport();
    await game.expectMoves("11");
  }
  await paste(game, "[3, 3, 4, 2]");
  await expect(game.alert).toContainText("from 0 or from 1");
  await expect(game.button("Count from 1 3342")).toBeVisible();
  await game.button("Count from 0 4453").click();
  await game.expectMoves("4453");
  await expect(page.getByRole("button", { name: /^Count from/ })).toHaveCount(0);
});

test("a paste stays as pasted, with verdicts and a coach that can be hidden", async ({ game, page }) => {
  await game.open("#/analyse");
  await paste(game, "44536");
  await expect(page.locator(".verdict:visible")).toHaveText(Array(7).fill(/^(Win \d+|Draw|Lose \d+)$/));
  await expect(game.coach).toHaveText(/^Column 7 wins for Yellow/);
  await expect(game.status).toHaveText("Yellow to move");
  await game.expectMoves("44536");
  await game.expectAccessible();
  await game.button("Coach").click();
  await expect(page.locator(".verdict:visible")).toHaveCount(0);
  await expect(game.coach).toBeEmpty();
  await game.button("Play on").click();
  await expect(game.status).toHaveText("Your turn");
  await game.play("7");
  await game.expectMoves(/^445367\d$/);
});

test("a game opens here in one tap, and is still there afterwards", async ({ game }) => {
  await game.open(`#moves=${LOST}`);
  await game.press("Analyse this");
  await game.expectScreen("analyse");
  await press(game, "ArrowLeft 2");
  await game.expectMoves("41414172");
  await game.go("Play");
  await game.expectMoves(LOST);
});

test("variations are made and visited by keys, promoted, deleted and brought back", async ({ game }) => {
  await game.open("#/analyse/4453");
  await press(game, "ArrowLeft ArrowLeft 3 2 ArrowLeft ArrowLeft 6");
  await game.expectMoves("446");
  for (const [keys, moves] of [
    ["ArrowUp", "443"],
    ["ArrowUp", "445"],
    ["Home End", "4453"],
    ["ArrowLeft ArrowDown ArrowRight", "4432"],
  ]) {
    await press(game, keys);
    await game.expectMoves(moves);
  }
  await expect.poll(() => listedMoves(game)).toMatch(/^445?\(3\)\(2\)\(6\)5?3$/);
  await game.button("Make main line").click();
  await press(game, "Home End");
  await game.expectMoves("4432");
  const tree = await listedMoves(game);

  await press(game, "ArrowLeft");
  await game.button("Delete from here").click();
  await game.expectMoves("44");
  expect(await listedMoves(game)).not.toContain("2");
  await game.button("Undo").click();
  await game.reload();
  await game.expectMoves("443");
  expect(await listedMoves(game)).toBe(tree);
});

test("a position is set up by taps in any order, and an impossible one gets its cause", async ({ game }) => {
  const place = async (brush: string, column: number, row: number): Promise<void> => {
    await game.button(brush).click();
    await game.square(column, row).click();
  };
  await game.open("#/analyse");
  await game.button("Set up a position").click();
  await place("Yellow", 4, 2);
  await game.button("Done").click();
  await expect(game.alert).toContainText("The disc at column 4, row 2 has nothing under it.");
  await expect(game.alert).toBeInViewport();
  for (const column of [6, 5, 4]) await place("Blue", column, 1);
  await game.button("Done").click();
  await expect(game.alert).toContainText("Blue has 3 and Yellow has 1.");
  await place("Erase", 6, 1);
  await game.button("Done").click();
  await game.expectMoves("445");
  await expect(game.status).toHaveText("Yellow to move");
});

test("a position is set up by keyboard, and each disc is announced", async ({ game }) => {
  await game.open("#/analyse");
  await game.button("Set up a position").press("Enter");
  await press(game, "4 5 1");
  await expect(game.announcer).toContainText("Column 1, row 1: blue");
  await game.button("Erase").press("Space");
  await press(game, "1");
  await expect(game.announcer).toContainText("Column 1, row 1: empty");
  await game.button("Yellow").press("Space");
  await press(game, "4 ArrowLeft ArrowLeft Enter");
  await expect(game.announcer).toContainText("Column 3, row 1: yellow");
  await game.button("Done").press("Enter");
  await expect(game.status).toHaveText("Blue to move");
  await expect(game.squares("filled")).toHaveCount(4);
  await expect(game.square(4, 2)).toContainClass("filled yellow");
});

test("a set-up outlives a reload, and Back ends it and no more", async ({ game, page }) => {
  await game.open("#/analyse/44");
  await game.button("Set up a position").click();
  await game.square(7, 5).click();
  await game.reload();
  await expect(game.square(7, 5)).toContainClass("filled blue");
  await page.goBack();
  await expect(game.status).toHaveText("Blue to move");
  await game.expectMoves("44");
});

test("a study has a draft, a second name, a new name and a way back from deletion", async ({ game, page }) => {
  const name = page.getByLabel("Name of this study");
  const study = (start: string): Locator => page.getByRole("button", { name: new RegExp(`^${start}`) });
  await game.open("#/analyse/44(32)53");
  await name.fill("Trap");
  await game.button("Save").click();
  await game.column(6).click();
  await expect(page.getByText("Your changes are not saved yet.")).toBeVisible();
  await game.button("New board").click();
  await expect(study("Trap 6 moves")).toBeVisible();
  await game.button("Draft of “Trap” 7 moves").click();
  await name.fill("Longer");
  await name.press("Enter");
  await name.fill("Longest");
  await game.button("Rename").click();
  await game.button("Delete Trap").click();
  await game.reload();
  await expect(study("Longest 7 moves")).toBeVisible();
  await game.expectAccessible();
  await study("Restore “Trap” 6 moves").click();
  await expect(study("Trap 6 moves")).toBeVisible();
});

test("a study's name stays text when it is saved, linked to and exported", async ({ game, page, stranger }) => {
  const name = '<img src=x onerror=alert(1)> Ü & "100%"';
  await game.open("#/analyse/44(32)(6)53");
  const tree = await listedMoves(game);
  await page.getByLabel("Name of this study").fill(name);
  await game.button("Save").click();
  await expect(game.alert).toContainText("Study saved.");
  await game.reload();
  await expect(page.getByRole("button", { name: `${name} 7 moves` })).toBeVisible();

  await stranger.open(new URL(await copiedBy(game, "Share")).hash);
  await expect(stranger.page.getByLabel("Name of this study")).toHaveValue(name);
  expect(await listedMoves(stranger)).toBe(tree);
  await stranger.button("New board").click();

  await game.go("Record");
  const [file] = await Promise.all([page.waitForEvent("download"), game.button("Export").click()]);
  await stranger.go("Record");
  await stranger.page.getByLabel("Import").setInputFiles(await file.path());
  await expect(stranger.alert).toContainText("Record imported");
  await stranger.go("Analyse");
  await stranger.page.getByRole("button", { name: `${name} 7 moves` }).click();
  await expect.poll(() => listedMoves(stranger)).toBe(tree);
  for (const each of [game, stranger]) await expect(each.page.locator("main img")).toHaveCount(0);
  await stranger.button(`Delete ${name}`).click();
  await expect(stranger.page.getByRole("button", { name: `${name} 7 moves` })).toHaveCount(0);
});

test("the position is copied in three notations, and the diagram pastes back", async ({ game }) => {
  await game.open("#/analyse/4453");
  const expected = await discs(game);
  expect(await copiedBy(game, "As moves")).toBe("4453");
  expect(await copiedBy(game, "As squares")).toBe("d1 d2 e1 c1");
  const diagram = await copiedBy(game, "As a diagram");
  expect(diagram.trim().split("\n")).toHaveLength(6);
  await game.button("New board").click();
  await paste(game, diagram);
  await expect.poll(() => discs(game)).toEqual(expected);
});

test("pasted games keep their lines, and each has a review for the loser", async ({ game, page }) => {
  await game.open("#/analyse/4");
  await expect(game.coach).toContainText("sets the best trap");
  await expect(page.locator(".habit")).toHaveText(Array(7).fill(/^\d+%$/));
  await expect(game.column(4)).toHaveAccessibleDescription(/, played \d+ times in 100/);
  await game.expectAccessible();

  await page.getByLabel("Moves or a link").fill("1213161\n4 5 4 5 4 6 4");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Upright blocks, in 2 of 2 games.")).toBeVisible();
  await page.getByRole("link", { name: /^Line 2/ }).click();
  await game.reviewed();
  await expect(game.button("Yellow")).toHaveAttribute("aria-pressed", "true");
  await game.button("Add to my mistakes").click();
  await expect(game.alert).toContainText("Added to your mistakes");
});
