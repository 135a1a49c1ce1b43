import type { Browser, Locator } from "@playwright/test";
import { Game, expect, test } from "../../support/game.ts";
import { expectOnShow } from "../../support/layout.ts";
import { copiedBy, useClipboard } from "../../support/sharing.ts";

const linkField = (game: Game): Locator => game.page.getByLabel("Link for your friend");

/** A browser profile that has never seen the game. */
async function stranger(browser: Browser, url: string): Promise<Game> {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await useClipboard(page);
  return new Game(page, url);
}

async function begin(game: Game, column: string): Promise<void> {
  await game.open();
  await game.pick("Play a friend");
  await game.expectScreen("friend");
  await game.play(column);
  await expect(game.status).toHaveText("Send your move");
}

test("two browser profiles play a whole game and begin a rematch by links alone", async ({
  game,
  browser,
  serverUrl,
}) => {
  await useClipboard(game.page);
  const friend = await stranger(browser, serverUrl);
  const requests: string[] = [];
  friend.page.on("request", (request) => requests.push(`${request.method()} ${request.url().split("#")[0]}`));
  const send = async (from: Game, to: Game): Promise<void> => {
    await from.page.bringToFront();
    const message = await copiedBy(from, "Send link");
    expect(message).toMatch(/^Four in a Row: .*\n([⚪🔵🟡🟦🟨]{7}\n){6}http\S+$/u);
    await to.page.goto(message.slice(message.indexOf("http")));
    await to.expectMoves(await from.moves());
  };

  await begin(game, "1");
  await game.page.getByLabel("Your name").fill("Ann");
  await send(game, friend);
  await expect(friend.page.locator(".fallen")).toHaveCount(1);
  await expect(friend.page.getByText("Against Ann")).toBeVisible();
  await expect(friend.page.getByRole("textbox")).toHaveCount(0);
  for (const [turn, column] of [..."212121"].entries()) {
    const [mover, other] = turn % 2 ? [game, friend] : [friend, game];
    await expect(mover.status).toHaveText("Your turn");
    await expect(mover.page.getByRole("button", { name: /Hint|Analyse|Review/ })).toHaveCount(0);
    await mover.play(column);
    await send(mover, other);
  }
  await expect(game.status).toHaveText("You win");
  await expect(friend.status).toHaveText("You lose");
  expect(requests.filter((request) => !request.startsWith("GET") || request.includes("friend"))).toEqual([]);

  for (const player of [game, friend]) {
    await player.review();
    await player.button("Close").click();
    await player.expectScreen("friend");
  }
  await friend.button("Rematch").click();
  await friend.expectMoves("");
  await friend.play("4");
  await send(friend, game);
  await game.go("Play");
  await expect(game.wins).toHaveText("0");
  await game.link("Friends waiting for you: 1").click();
  await game.expectMoves("4");
  await friend.go("Record");
  await expect(friend.page.getByText("Ann, by link: you won 0, lost 1, drew 0")).toBeVisible();
  await friend.page.context().close();
});

test("a move can be taken back until the share sheet has sent it", async ({ game, page }) => {
  await page.addInitScript(() => {
    const answers = [Promise.reject(new DOMException("closed", "AbortError")), Promise.resolve()];
    answers[0].catch(() => undefined);
    navigator.share = ({ text, url } = {}): Promise<void> => {
      document.body.dataset.shared = `${text ?? ""}|${url ?? ""}`;
      return answers.shift() ?? Promise.resolve();
    };
  });
  await begin(game, "4");
  await game.button("Send link").click();
  await game.button("Undo").click();
  await game.expectMoves("");
  await game.play("3");
  await game.button("Send link").click();
  await expect(game.status).toHaveText("Their turn");
  await expect(game.button("Undo")).toBeDisabled();
  const shared = await page.locator("body").getAttribute("data-shared");
  expect(shared?.split("\n").at(-1), "one text, which ends in the link").toBe(`${await linkField(game).inputValue()}|`);
});

test("the keyboard alone moves and copies, and the player's own link gives no move", async ({ game, page }) => {
  await game.open("#/friend");
  await game.expectScreen("friend");
  await page.keyboard.press("4");
  await expect(game.announcer).toContainText("You: column 4, row 1. Send your move.");
  await linkField(game).focus();
  await linkField(game).press("ControlOrMeta+c");
  await expect(game.status).toHaveText("Their turn");

  const other = await game.newTab(new URL(await linkField(game).inputValue()).hash);
  await expect(other.alert).toContainText("your own link");
  await expect(other.column(1)).toBeDisabled();
});

test("a pasted message opens the game", async ({ game, browser, serverUrl }) => {
  await begin(game, "4");
  const friend = await stranger(browser, serverUrl);
  await friend.open("#/friend");
  await friend.page.getByLabel("Paste a link here").fill(`Your turn! (${await linkField(game).inputValue()}).`);
  await friend.button("Open").click();
  await friend.expectMoves("4");
  await expect(friend.status).toHaveText("Your turn");
  await friend.page.context().close();
});

test.describe("on Windows, whose share sheet reports success as it opens", () => {
  test.use({ userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0.0.0" });

  test("a move is sent only once it has been copied", async ({ game, page }) => {
    await page.addInitScript(`
      navigator.share = async () => {};
      navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));`);
    await begin(game, "4");
    await game.button("Send link").click();
    await expect(page.getByLabel("Text to copy")).toBeVisible();
    await expect(game.status).toHaveText("Send your move");
    await page.getByLabel("Text to copy").press("ControlOrMeta+c");
    await expect(game.status).toHaveText("Their turn");
  });
});

test("on a phone both names are in view beside Send link", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await begin(game, "4");
  await expectOnShow(page, [
    game.button("Send link"),
    page.getByLabel("Your name"),
    page.getByLabel("Your friend’s name"),
  ]);
  await game.expectAccessible();
  await page.getByLabel("Your name").pressSequentially("Dan");
  await game.reload();
  await expect(page.getByLabel("Your name"), "a reload keeps what is being typed").toHaveValue("Dan");
});

test("a fair start and its rematch cross four browsers, and both tallies agree", async ({
  game,
  browser,
  serverUrl,
}) => {
  await useClipboard(game.page);
  const [ben, annElsewhere, benElsewhere] = await Promise.all([1, 2, 3].map(() => stranger(browser, serverUrl)));
  const send = async (from: Game, to: Game): Promise<string> => {
    await from.page.bringToFront();
    const message = await copiedBy(from, "Send link");
    const link = message.slice(message.indexOf("http"));
    await to.page.goto(link);
    await to.expectMoves(await from.moves());
    return link;
  };
  const resign = async (loser: Game): Promise<void> => {
    await loser.button("Resign").click();
    await loser.button("Yes, resign").click();
  };
  await game.open("#/friend");
  await game.button("Fair start").click();
  await game.expectMoves(/^\d{4}$/);
  const start = await game.moves();
  await game.play("7");
  await send(game, ben);
  await ben.play("7");
  const bensLink = await send(ben, game);

  await benElsewhere.page.goto(bensLink.replace("#", "%23"));
  await benElsewhere.expectMoves(`${start}77`);
  await benElsewhere.play("1");
  await benElsewhere.button("I am Yellow").click();
  await expect(benElsewhere.status).toHaveText("Their turn");
  await game.play("7");
  await send(game, benElsewhere);
  await resign(benElsewhere);
  await send(benElsewhere, game);
  await expect(game.status).toHaveText("You win");

  await benElsewhere.button("Rematch").click();
  await benElsewhere.expectMoves(start);
  await benElsewhere.play("7");
  await send(benElsewhere, game);
  await game.play("7");
  await annElsewhere.page.goto(game.page.url());
  await expect(annElsewhere.status).toHaveText("Send your move");
  await send(annElsewhere, ben);
  await resign(ben);
  await send(ben, annElsewhere);
  await expect(annElsewhere.page.locator(".tally li")).toHaveText(["You: 2", "Friend: 0"]);
  await expect(ben.page.locator(".tally li")).toHaveText(["You: 0", "Friend: 2"]);
  for (const other of [ben, annElsewhere, benElsewhere]) await other.page.context().close();
});
