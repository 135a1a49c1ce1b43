import { DRAWN, WORKER, expect, test } from "../../support/game.ts";

test("the first screen is the board and Start, and one tap starts a game", async ({ game, page }) => {
  await game.open();
  await expect(game.status).toHaveText("Press Start");
  await expect(game.wins).toHaveText("0");
  await expect(page.getByText("You: Blue")).toBeVisible();
  await expect(game.opponent).toContainText("Classic");
  await expect(game.button("Undo")).toBeHidden();

  await game.button("Start").click();
  await game.play("4");
  await game.expectMoves(/^4[1-7]$/);
  await expect(game.status).toHaveText("Your turn");
});

test("a real game is played to its end, uploading nothing, and one tap rematches", async ({ game, page, baseURL }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await game.start();
  while ((await game.status.innerText()) === "Your turn") {
    await game.play((await page.locator(".drop:enabled").first().getAttribute("data-column")) ?? "");
  }
  await expect(game.status).toHaveText(/^(Computer wins|You win|Draw)$/);
  await game.button("New game").click();
  await game.expectMoves("");
  expect(requests.filter((request) => !request.startsWith(`GET ${baseURL}`) || request.includes("?"))).toEqual([]);
});

test("the worker answers at every level", async ({ game }) => {
  await game.skipPauses();
  for (const level of ["beginner", "easy", "classic", "hard", "expert", "perfect"]) {
    await game.playOn(`#moves=17171&level=${level}`);
    await expect(game.opponent).toContainText(level, { ignoreCase: true });
    await game.expectMoves("171711");
  }
});

test("the first win at a level earns a lasting star, and offers the next level", async ({ game, page }) => {
  await game.skipPauses();
  await game.scriptComputer("2");
  await game.open();
  await game.win();
  await expect(game.coach).toContainText("Your first win against Classic");
  await game.button("Try Hard").click();
  await game.reload();
  await expect(game.opponent).toContainText("Hard");
  await game.opponent.click();
  await expect(page.getByRole("button", { name: /^Classic, beaten/ })).toBeVisible();
});

test("five in a row are all marked, and a full board is a draw", async ({ game }) => {
  await game.open("#moves=112244553");
  await expect(game.squares("in-line")).toHaveCount(5);
  await game.open(`#moves=${DRAWN}`);
  await expect(game.status).toHaveText("Draw");
});

test("with no book, Perfect thinks on, and a new game still starts", async ({ game, page }) => {
  await page.context().route(/book/, (route) => route.fulfill({ body: "not a book" }));
  await game.playOn("#moves=1&level=perfect");
  await expect(game.status).toHaveText("Thinking");
  await game.pick("Easy");
  await game.expectMoves(/^1.$/);
  await game.playOn("#moves=1&level=perfect");
  await game.button("New game").click();
  await expect(game.status).toHaveText("Your turn");
  await game.playOn("#moves=4455&first=computer&level=perfect");
  await game.expectMoves(/^4455[36]$/);
  await expect(game.alert).toHaveText([/^The opening book could not be loaded/]);
});

const BROKEN_WORKERS = {
  "fails to load": "import './nowhere.js'",
  "answers rubbish": "onmessage = () => postMessage({ rubbish: 1 }); postMessage('ready')",
  hangs: "onmessage = () => { for (;;); }; postMessage('ready')",
};

for (const [fault, body] of Object.entries(BROKEN_WORKERS)) {
  test(`a worker that ${fault} once is restarted`, async ({ game, page }) => {
    await page
      .context()
      .route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body }), { times: 1 });
    await game.playOn("#moves=4");
    await game.expectMoves(/^4.$/);
    await expect(game.alert).toHaveCount(0);
  });

  test(`a worker that always ${fault} can be retried`, async ({ game, page }) => {
    await page.context().route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body }));
    await game.playOn("#moves=4");
    await expect(game.alert).toContainText("not answering");
    await game.expectAccessible();
    await page.context().unrouteAll();
    await game.button("Retry").click();
    await game.expectMoves(/^4.$/);
    await expect(game.alert).toHaveCount(0);
  });
}

test("Confirm my moves takes two taps, and Resign takes a yes", async ({ game }) => {
  await game.scriptComputer("2");
  await game.open();
  await game.set("Confirm my moves", true);
  await game.column(3).click();
  await expect(game.board.locator(".held")).toHaveCount(1);
  await game.column(4).dblclick();
  await game.expectMoves("42");
  await game.button("More").click();
  await game.button("Resign").dblclick();
  await expect(game.status).toHaveText("Your turn");
  await game.button("Yes, resign").click();
  await expect(game.status).toHaveText("Computer wins");
});
