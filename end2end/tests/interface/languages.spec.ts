import type { Page } from "@playwright/test";
import { LANGUAGES, TRANSLATIONS, catalogue } from "../../support/catalogue.ts";
import { misfits } from "../../support/clipping.ts";
import { Game, LOST, TABS, expect, test } from "../../support/game.ts";
import { cachedPaths, visit } from "../../support/offline.ts";
import { StaticHost, exportSite } from "../../support/servers.ts";

const CATALOGUE = /\/locales\/(\w+)-[^/]*\.ftl$/;
const languagesAmong = (urls: string[]): string[] => [
  ...new Set(urls.flatMap((url) => CATALOGUE.exec(url)?.[1] ?? [])),
];

function watchRequests(page: Page): string[] {
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  return urls;
}

async function expectFirstScreenIn(game: Game, code: string): Promise<void> {
  const words = catalogue(code);
  await expect(game.status).toHaveText(words("status-press-start"));
  await expect(game.status).toBeVisible();
  await expect(game.page.locator("html")).toHaveAttribute("lang", code);
  await expect(game.page).toHaveTitle(words("app-name"));
}

for (const locale of ["en-GB", "fi-FI", "es-MX", "fr-CA", "de", "pt-BR", "ja-JP"]) {
  const code = LANGUAGES.find((code) => locale.startsWith(code)) ?? "en";
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`gets ${code}, and fetches no other catalogue`, async ({ game, page }) => {
      const requests = watchRequests(page);
      await game.open();
      await expectFirstScreenIn(game, code);
      await expect.poll(() => languagesAmong(requests)).toEqual(code === "en" ? [] : [code]);
    });
  });
}

test("Settings changes the language at once, and the choice is kept", async ({ game, page }) => {
  await game.open("#moves=4455");
  await game.button("Hint").click();
  await game.openSettings();
  const field = game.settings.locator("#language");
  for (const code of [...LANGUAGES, ...TRANSLATIONS.slice(0, 1)]) {
    const words = catalogue(code);
    const ownName = new Intl.DisplayNames(code, { type: "language" }).of(code);
    await expect(field.locator(`[value=${code}]`)).toHaveText(new RegExp(`^${ownName}$`, "i"));
    await expect(field.locator(`[value=${code}]`)).toHaveAttribute("lang", code);
    await field.selectOption(code);
    await expect(game.settings).toHaveAccessibleName(words("settings-title"));
    await expect(game.coach).toContainText(words("reason-two-threats"));
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    await expect(page).toHaveTitle(words("app-name"));
    const manifest = await page.request.get((await page.locator("[rel=manifest]").getAttribute("href")) ?? "");
    expect(await manifest.json()).toMatchObject({ lang: code, name: words("app-name"), start_url: "./" });
  }
  const words = catalogue(await field.inputValue());
  await page.goto("about:blank");
  await game.open("#/record");
  await expect(page).toHaveTitle(words("page-title", { screen: words("tab-record") }));
  await game.link(words("tab-play")).click();
  await game.expectMoves("4455");
});

// How a catalogue is delivered does not depend on which it is.
for (const code of TRANSLATIONS.slice(0, 1)) {
  const words = catalogue(code);

  test(`a player who has chosen ${code} sees no flash of English while the catalogue is late`, async ({
    game,
    page,
  }) => {
    await game.open("#options");
    await game.settings.locator("#language").selectOption(code);
    await expectFirstScreenIn(game, code);
    await page.goto("about:blank");

    await page.addInitScript(() => {
      const seen = new Set<string | null>();
      const look = (): void => {
        for (const text of document.querySelectorAll(".status, .start"))
          if (text.checkVisibility({ visibilityProperty: true })) seen.add(text.textContent);
        document.documentElement?.setAttribute("data-seen", [...seen].join());
        requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    });
    const release = await game.hold(CATALOGUE);
    await game.open();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    release();
    await expectFirstScreenIn(game, code);
    const expected = [words("status-press-start"), words("button-start")].join();
    await expect(page.locator("html")).toHaveAttribute("data-seen", expected);
  });

  test.describe(`a browser in ${code}`, () => {
    test.use({ locale: code });

    for (const [fault, response] of Object.entries({ missing: { status: 404 }, "a page": { body: "<p>Hello" } })) {
      test(`plays in English, with a notice, while its catalogue is ${fault}`, async ({ game, page }) => {
        await page.route(CATALOGUE, (route) => route.fulfill(response));
        await game.open();
        await expectFirstScreenIn(game, "en");
        await expect(game.alert).toContainText("could not be loaded, so the game is in English for now.");
        await game.play("4");
        await game.mendForRetry(CATALOGUE);
        await game.button("Retry").click();
        await expect(game.status).toHaveText(words("status-turn", { who: "you" }));
        await expect(game.alert).toHaveCount(0);
      });
    }

    test("is told on every screen that its catalogue has failed, and once", async ({ game, page }) => {
      const expectNotice = (): Promise<void> => expect(game.alert).toHaveText([/could not be loaded, so the game is/]);
      await page.route(CATALOGUE, (route) => route.abort());
      await game.open();
      for (const tab of Object.keys(TABS) as (keyof typeof TABS)[]) {
        await game.go(tab);
        await expectNotice();
        await game.openSettings();
        await expectNotice();
        await expect(game.settings.getByRole("alert")).toBeInViewport();
        await game.closeSettings();
      }
      await game.expectAccessible();
      await game.openSettings();
      await game.expectAccessible();

      await page.route(/screens\.wasm$/, () => undefined);
      await page.goto("about:blank");
      await page.goto("/#/learn");
      await expect(page.getByRole("heading", { name: "One moment" })).toBeVisible();
      await expectNotice();
    });

    test("does not get a dismissed notice back at the next failure", async ({ game, page }) => {
      await page.route(CATALOGUE, (route) => route.abort());
      await game.open();
      await game.button("Dismiss").click();
      // By the second failure, the first has been dealt with.
      for (let failures = 0; failures < 2; failures++) await page.waitForEvent("requestfailed");
      await expect(game.alert).toHaveCount(0);
    });

    test.describe("with the service worker", () => {
      test.use({ serviceWorkers: "allow" });

      test("gets its language from a static export under a sub-path, and keeps it offline", async ({ page }) => {
        const host = await new StaticHost(exportSite("--base", "/games/four/"), "/games/four/").start();
        try {
          await expectFirstScreenIn(await visit(page, host.url), code);
          await expect.poll(async () => languagesAmong(await cachedPaths(page))).toEqual([code]);
          expect(languagesAmong(host.requests)).toEqual([code]);
        } finally {
          await host.stop();
        }
        await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
        await page.goto("about:blank");
        const game = new Game(page, host.url);
        await game.open();
        await expectFirstScreenIn(game, code);
      });
    });
  });
}

for (const code of LANGUAGES) {
  test.describe(`in ${code} at 320x568`, () => {
    test.use({ locale: code, viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: "reduce" } });

    test("no screen overflows, and no text is clipped", async ({ game, page }) => {
      const words = catalogue(code);
      const press = (key: string, values = {}): Promise<void> => game.button(words(key, values)).first().click();
      const drop = (column: number): Promise<void> => game.button(words("board-drop", { column })).click();
      const expectStatus = (key: string, who = ""): Promise<void> =>
        expect(game.status).toHaveText(words(key, { who }));
      const expectVerdicts = (): Promise<void> => expect(page.locator(".verdict:visible")).toHaveCount(7);

      /** Each goes on from the one before. */
      const states: Record<string, () => Promise<unknown>> = {
        "first screen": () => game.open().then(() => expectFirstScreenIn(game, code)),
        "first answer": () => press("welcome-answer", { kind: "new" }),
        "empty record": () => game.open("#/record").then(() => game.expectScreen("record")),
        opponents: () => game.open().then(() => game.opponent.click()),
        "two players": () => page.keyboard.press("Escape").then(() => game.pick(words("play-two-players"))),
        "their game": () => drop(4).then(() => expectStatus("status-turn", "yellow")),
        game: () => game.open("#moves=445336272211&level=beginner").then(() => expectStatus("status-turn", "you")),
        hint: async () => {
          await press("button-more");
          await press("button-threats");
          await press("button-more");
          await press("button-hint");
          await expect(game.button(words("button-best-line"))).toBeVisible();
          await expectVerdicts();
        },
        example: () => press("button-best-line").then(() => press("button-forward")),
        result: () => game.open(`#moves=${LOST}`).then(() => expectStatus("status-won", "yellow")),
        loss: async () => {
          await game.open("#moves=121272&level=classic");
          await drop(7);
          await expect(game.button(words("button-try-again"))).toBeVisible();
        },
        "shared loss": () => game.open(`#moves=${LOST}`).then(() => game.expectMoves(LOST)),
        review: () => press("button-review").then(() => game.reviewed()),
        "reviewed move": () => press("button-back"),
        exercise: () => press("button-try-again"),
        "wrong guess": () => drop(7).then(() => expect(game.note).toContainText(words("wrong-again"))),
        "solved exercise": () => drop(4).then(() => expectStatus("status-solved")),
        puzzle: () => game.open("#/puzzles").then(() => expectStatus("status-exercise-turn")),
        "solved puzzle": async () => {
          await game.open("#/puzzles/11446435");
          await game.expectMoves("11446435");
          await drop(2);
          await expectStatus("status-solved");
        },
        "no mistakes": () => game.open("#/puzzles/mistakes").then(() => expectStatus("status-all-done")),
        lessons: () => game.open("#/learn").then(() => game.expectScreen("learn")),
        lesson: () => game.open("#/learn/stacked-threats").then(() => game.expectScreen("lesson")),
        "its exercise": () => press("button-try-it"),
        "solved lesson": async () => {
          await game.open("#/learn/four-in-a-row");
          await game.expectMoves("353632");
          await press("button-try-it");
          await drop(3);
          await expectStatus("status-solved");
        },
        "beat Perfect": () => game.open("#/learn/beat-perfect").then(() => press("button-try-it")),
        "the rule": () => game.open("#/learn/the-rule").then(() => press("button-forward")),
        openings: () => game.open("#/openings").then(() => game.expectScreen("openings")),
        "an opening": () => game.open("#/openings/second-1").then(() => expectStatus("status-exercise-turn")),
        "its end": async () => {
          await game.open("#/openings/detour-1");
          for (const moves of ["", "44", "4443"]) {
            await game.expectMoves(moves);
            await page.keyboard.press("4");
          }
          await expect(game.button(words("button-mirror"))).toBeVisible();
        },
        analyse: () => game.open("#/analyse/44(32)(6)53").then(expectVerdicts),
        "saved study": () => press("button-save"),
        "set-up": () => press("button-set-up").then(() => expectStatus("status-setup")),
        calendar: () => game.open("#/puzzles/daily").then(() => expectStatus("status-exercise-turn")),
        history: () => game.open("#/puzzles/history").then(() => game.expectScreen("puzzle-history")),
        players: async () => {
          await game.open("#/players");
          await page.getByLabel(words("players-name"), { exact: true }).fill("Lena");
          await press("players-add");
          await press("players-delete");
        },
        match: async () => {
          await game.open("#players=2");
          await expect(game.button(words("duel-guest")).first()).toBeVisible();
        },
        "move to send": async () => {
          await game.open("#/friend");
          await game.expectScreen("friend");
          await drop(4);
          await expectStatus("status-send");
        },
        "games by link": () => game.open("#/friends").then(() => game.expectScreen("friends")),
        record: () => game.open("#/record").then(() => game.expectScreen("record")),
        help: () => game.open("#/help").then(() => game.expectScreen("help")),
        settings: () => press("settings-title").then(() => expect(game.settings).toBeVisible()),
      };
      const faults = new Map<string, string>();
      for (const [state, reach] of Object.entries(states)) {
        await test.step(state, reach);
        for (const fault of await misfits(page)) faults.set(fault, faults.get(fault) ?? `${state}: ${fault}`);
      }
      expect([...faults.values()]).toEqual([]);
    });
  });
}
