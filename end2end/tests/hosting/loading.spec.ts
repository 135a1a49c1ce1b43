import { catalogue } from "../../support/catalogue.ts";
import { Game, expect, test } from "../../support/game.ts";
import { StaticHost, exportSite } from "../../support/servers.ts";

/** Opens the page without its wasm, and returns the way to let that through. */
async function holdWasm(game: Game): Promise<() => void> {
  const release = await game.hold(/\.wasm$/);
  const asked = game.page.waitForRequest(/\.wasm$/);
  await game.page.goto("/", { waitUntil: "commit" });
  await asked;
  return release;
}

test("a tap on Start before the wasm shows that it is waiting, and is kept", async ({ game }) => {
  const release = await holdWasm(game);
  await expect(game.opponent).toBeDisabled();
  await game.button("Start").click();
  const spinner = (button: Element): string => getComputedStyle(button, "::after").animationName;
  expect(await game.button("Start").evaluate(spinner)).toBe("spin");
  release();
  await expect(game.status).toHaveText("Your turn");
  await game.expectMoves("");
});

test("a tap before the wasm shows its disc at once, and the app takes that one over without a second fall", async ({
  game,
  page,
}) => {
  await game.scriptComputer("5");
  const release = await holdWasm(game);
  await page.evaluate(() => {
    addEventListener("animationstart", ({ animationName, target }) => {
      const column = (target as Element).closest("[data-column]")?.getAttribute("data-column");
      if (animationName === "fall") document.body.dataset.falls = `${document.body.dataset.falls ?? ""}${column}`;
    });
  });
  await game.column(3).click({ clickCount: 3 });
  await game.column(6).click();
  await expect(page.locator("body")).toHaveAttribute("data-falls", "3");
  release();
  await game.expectMoves("35");
  await expect(page.locator("body")).toHaveAttribute("data-falls", "35");
});

test("a first visit asks for what the first reply needs before the other screens", async ({ game, page }) => {
  const asked: string[] = [];
  page.on("request", (request) =>
    asked.push(...(/(four_in_a_row|search|screens)\.wasm$/.exec(request.url())?.slice(1) ?? [])),
  );
  await game.open();
  await expect.poll(() => [...new Set(asked)]).toEqual(["four_in_a_row", "search", "screens"]);
});

test("an early tap drops nothing into a saved game that the player has not seen yet", async ({ game }) => {
  await game.open("#players=2");
  await game.play("44");
  const release = await holdWasm(game);
  await game.column(3).click();
  release();
  await game.hydrated();
  await game.play("5");
  await game.expectMoves("445");
});

for (const file of [/\.wasm$/, /four_in_a_row[^/]*\.js$/]) {
  test(`a failure to load ${file.source} gets a plain message`, async ({ game, page }) => {
    await page.route(file, (route) => route.abort());
    await page.goto("/");
    await expect(game.alert).toContainText("could not be loaded");
  });
}

test.describe("the other screens' code", () => {
  const SCREENS = /screens\.wasm$/;

  test("is not needed to play, and a screen that waits for it opens with the focus on its heading", async ({
    game,
    page,
  }) => {
    const release = await game.hold(SCREENS);
    await game.start();
    await game.play("4");
    await game.link("Record").click();
    await expect(page.getByRole("heading", { name: "One moment" })).toBeFocused();
    release();
    await expect(page.getByRole("heading", { name: "Record", exact: true })).toBeFocused();
  });

  test("may hang, which gets a message, and the screen opens if it comes after all", async ({ game, page }) => {
    const release = await game.hold(SCREENS);
    await page.clock.install();
    await game.open();
    await game.link("Record").click();
    await expect(page.getByRole("heading", { name: "One moment" })).toBeVisible();
    await page.clock.fastForward("00:30");
    await expect(game.alert).toContainText("could not be loaded");
    release();
    await game.expectScreen("record");
  });

  test("may fail to load, which gets a message and stops no game, and is asked for again", async ({ game, page }) => {
    await page.route(SCREENS, (route) => route.abort());
    await page.goto("/#/learn");
    await expect(game.alert).toContainText("could not be loaded");
    await game.go("Play");
    await game.play("4");
    await page.unrouteAll();
    await game.go("Learn");
  });
});

test("it plays from a host that does not know wasm's media type", async ({ game, page }) => {
  await page.context().route(/\.wasm$/, async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  await game.start();
  await game.play("4");
  await game.go("Record");
  await page.context().unrouteAll({ behavior: "wait" });
});

test("without the book a hint says what it can, the player is told, and it is fetched again", async ({
  game,
  page,
}) => {
  await page.context().route(/book/, (route) => route.fulfill({ status: 503 }));
  await game.open("#moves=3&first=computer");
  await game.button("Hint").click();
  await expect(game.alert).toContainText("The opening book could not be loaded");
  await expect(game.coach).toContainText("The full hint is still on its way.");
  await page.context().unrouteAll();
  await expect(game.coach).toHaveText(/^Column \d/);
  await expect(game.coach).not.toContainText("on its way");
  await expect(game.alert).toHaveCount(0);
});

test.describe("from a host with a poor connection", () => {
  let host: StaticHost;
  let game: Game;
  test.beforeEach(async ({ page }) => {
    host = await new StaticHost(exportSite()).start();
    game = new Game(page, host.url);
  });
  test.afterEach(() => host.stop());

  /** An attempt that has just begun is given up after eight seconds, and the next follows at once. */
  const SOON = { timeout: 12_000 };

  for (const after of ["nothing", "half the body"] as const) {
    test(`the book hangs after ${after}: the player is told, and it is fetched again`, async () => {
      host.hung = { path: /book/, after };
      await game.open("#moves=1&level=perfect");
      // Not before the first attempt is given up: a fast machine would find the move without the book.
      await expect.poll(() => host.requests.filter((path) => path.includes("book")).length).toBeGreaterThan(1);
      await game.button("Play on").click();
      await expect(game.alert).toContainText("The opening book could not be loaded");
      host.hung = undefined;
      await expect(game.alert).toHaveCount(0, SOON);
      await game.expectMoves(/^1[24]$/);
    });

    test(`the pack hangs after ${after}: the player is told, and it is fetched again`, async () => {
      host.hung = { path: /puzzles/, after };
      await game.open("#/puzzles");
      await expect(game.alert).toContainText("The puzzles could not be loaded");
      host.hung = undefined;
      await expect(game.status).toHaveText(/^Your turn/, SOON);
      await expect(game.alert).toHaveCount(0);
    });

    test.describe("in German", () => {
      test.use({ locale: "de" });

      test(`the catalogue hangs after ${after}: the player is told, and it is fetched again`, async ({ page }) => {
        const abandoned = page.waitForEvent("requestfailed");
        host.hung = { path: /locales/, after };
        await game.open();
        expect((await abandoned).url()).toContain("locales/de");
        await expect(game.alert).toContainText("Deutsch could not be loaded");
        host.hung = undefined;
        await expect(game.status).toHaveText(catalogue("de")("status-press-start"), SOON);
        await expect(game.alert).toHaveCount(0);
      });
    });
  }

  test("a slow download that keeps moving is left to finish", async () => {
    host.slow = /puzzles/;
    await game.open("#/puzzles");
    await expect(game.status).toHaveText(/^Your turn/);
    expect(host.requests.filter((path) => host.slow?.test(path))).toHaveLength(1);
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the board is drawn, with a plain message", async ({ game, page }) => {
    await page.goto("/");
    await expect(page.locator(".failure")).toBeInViewport({ ratio: 1 });
    await expect(game.board).toBeInViewport();
  });

  test("the help can be read, and tells of Safari's clearing and how to carry the record", async ({ game, page }) => {
    await page.goto("/");
    await game.link("Help").click();
    await expect(page.getByRole("heading", { name: "How to play" })).toBeInViewport();
    await page.getByText("Can my record get lost?").click();
    await expect(page.getByText(/Safari also clears.*Home Screen starts empty.*Export.*Import/)).toBeVisible();
  });
});

/** As a browser's translator does, it puts each text in a new element. */
function translate(): void {
  for (const element of document.querySelectorAll("#app *:not(option)")) {
    for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
  }
}

for (const when of ["before", "after"]) {
  test(`it plays on when a translator wraps the text ${when} hydration`, async ({ game, page }) => {
    await game.scriptComputer("2");
    const release = await holdWasm(game);
    if (when === "before") await page.evaluate(translate);
    release();
    await game.hydrated();
    if (when === "after") await page.evaluate(translate);
    await game.win();
    await expect(game.wins).toHaveText("1");
    await page.evaluate(translate);
    await game.go("Record");
    await expect(game.wins).toHaveText("1");
    await expect(game.alert).toHaveCount(0);
  });
}
