import { DRAWN, WORKER, expect, test } from "../support/game.ts";

test("the first screen is the board and Start, and one tap starts a game", async ({ game, page }) => {
  await game.open();
  await expect(game.status).toHaveText("Press Start");
  await expect(game.wins).toHaveText("0");
  await expect(page.getByText("You: Blue")).toBeVisible();
  await expect(page.getByLabel("Level")).toHaveValue("classic");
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

for (const level of ["beginner", "easy", "classic", "hard", "expert", "perfect"]) {
  test(`${level} wins when it can and blocks when it must`, async ({ game }) => {
    await game.open(`#moves=1212726&level=${level}`);
    await game.expectMoves("12127262");
    await expect(game.status).toHaveText("Computer wins");
    await game.open(`#moves=17171&level=${level}`);
    await game.expectMoves("171711");
  });
}

test("a click anywhere in a column drops there", async ({ game, page }) => {
  await game.start();
  await page.getByRole("cell", { name: "Column 6, row 4: empty" }).click();
  await game.expectMoves(/^6/);
});

test("a double click drops one disc, against the computer and between two players", async ({ game }) => {
  await game.start();
  await game.column(4).dblclick();
  await expect(game.status).toHaveText("Your turn");
  await game.expectMoves(/^4.$/);

  await game.open("#moves=1&players=2");
  await game.column(4).dblclick();
  await game.column(5).click();
  await game.expectMoves("145");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a double tap drops one disc", async ({ game, page }) => {
    await game.open("#moves=1&players=2");
    const { x, y } = (await game.column(4).boundingBox()) ?? { x: 0, y: 0 };
    const session = await page.context().newCDPSession(page);
    const now = Date.now() / 1000;
    for (const [index, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
      const touchPoints = type === "touchStart" ? [{ x: x + 20, y: y + 150 }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + index * 0.06 });
    }
    await game.column(5).tap();
    await game.expectMoves("145");
  });
});

test("five in a row are all marked, and a full board is a draw", async ({ game, page }) => {
  await game.open("#moves=112244553");
  await expect(page.getByRole("cell", { name: /in the winning line/ })).toHaveCount(5);
  await game.open(`#moves=${DRAWN}`);
  await expect(game.status).toHaveText("Draw");
});

test("with no book, Perfect thinks on, and a new game still starts", async ({ game, page }) => {
  await page.context().route(/book/, (route) => route.fulfill({ body: "not a book" }));
  await game.open("#moves=1&level=perfect");
  await expect(game.status).toHaveText("Thinking");
  await page.getByLabel("Level").selectOption("easy");
  await game.expectMoves(/^1.$/);
  await game.open("#moves=1&level=perfect");
  await game.button("New game").click();
  await expect(game.status).toHaveText("Your turn");
  await game.open("#moves=4455&first=computer&level=perfect");
  await game.expectMoves(/^4455[36]$/);
  await expect(game.alert).toHaveCount(0);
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
    await game.open("#moves=4");
    await game.expectMoves(/^4.$/);
    await expect(game.alert).toHaveCount(0);
  });

  test(`a worker that always ${fault} can be retried`, async ({ game, page }) => {
    await page.context().route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body }));
    await game.open("#moves=4");
    await expect(game.alert).toContainText("not answering");
    await game.expectAccessible();
    await page.context().unrouteAll();
    await game.button("Retry").click();
    await game.expectMoves(/^4.$/);
    await expect(game.alert).toHaveCount(0);
  });
}

test("while the wasm loads, the controls are disabled", async ({ game, page }) => {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\.wasm$/, (route) => held.then(() => route.continue()));
  await page.goto("/", { waitUntil: "commit" });
  await expect(game.button("Start")).toBeDisabled();
  await expect(game.button("Start")).toHaveCSS("cursor", "progress");
  await expect(page.getByLabel("Level")).toBeDisabled();
  release();
  await game.button("Start").click();
  await expect(game.status).toHaveText("Your turn");
});

for (const file of [/\.wasm$/, /four_in_a_row[^/]*\.js$/]) {
  test(`a failure to load ${file.source} gets a plain message`, async ({ game, page }) => {
    await page.route(file, (route) => route.abort());
    await page.goto("/");
    await expect(game.alert).toContainText("could not be loaded");
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the board is drawn, with a plain message", async ({ game, page }) => {
    await page.goto("/");
    await expect(page.locator(".failure")).toBeVisible();
    await expect(game.board).toBeInViewport({ ratio: 1 });
  });
});

test("the status and the count update after a translator has wrapped the text", async ({ game, page }) => {
  await game.scriptComputer("2");
  await game.open();
  await page.evaluate(() => {
    for (const element of document.querySelectorAll("#app *:not(option)")) {
      for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
      }
    }
  });
  await game.win();
  await expect(game.wins).toHaveText("1");
});
