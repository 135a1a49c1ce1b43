import { type Game, expect, test } from "../../support/game.ts";
import { copiedBy, useClipboard } from "../../support/sharing.ts";

const CHAIN = "4244445651";
const PLAN = "657333564242545542234777467666";

async function hint(game: Game, link: string): Promise<void> {
  await game.open(`#moves=${link}`);
  await game.button("Hint").click();
  await expect(game.coach).toHaveText(/^Column/);
}

test("a tactic is marked and explained, and nothing is played", async ({ game }) => {
  await hint(game, "4455");
  await expect(game.board.locator(".strokes .blue, .strokes .arrow")).toHaveCount(4);
  await expect(game.page.getByText(/A blue line is drawn from column 2, row 1 .* An arrow points/)).toBeAttached();
  await expect(game.coach).toHaveText(
    "Column 3 wins for you in 2 moves. It makes two threats at once, and only one can be blocked.",
  );
  await expect(game.column(3)).toHaveAccessibleDescription("empty. Lands in row 1. wins in 2 moves for you.");
  await expect(game.square(3, 1)).toContainClass("best");
  await expect(game.squares("marked")).toHaveCount(2);
  await game.expectMoves("4455");
  await game.play("3");
  await expect(game.coach).toBeEmpty();
});

test("a chain is shown as numbered ghosts, which can be stepped through", async ({ game, page }) => {
  await hint(game, CHAIN);
  await expect(game.coach).toContainText("Column 5 wins for you. It starts a chain of 3 moves.");
  const ghosts = game.squares("ghost");
  await expect(ghosts).toHaveCount(5);
  await expect(page.getByText("Number 1, blue: column 5, row 3.")).toBeAttached();
  await game.expectAccessible();

  await game.button("Step through it").click();
  await game.button("Next").click();
  await game.expectMoves(`${CHAIN}5`);
  await expect(ghosts).toHaveCount(4);
  await game.button("Last").click();
  await expect(game.status).toHaveText("Example · You win");
  await page.keyboard.press("Escape");
  await game.expectMoves(CHAIN);
  await expect(game.status).toHaveText("Your turn");
});

test("a plan says whose rows are whose, and Fill the board plays it out by itself", async ({ game, page }) => {
  await game.skipPauses();
  await hint(game, PLAN);
  await game.why();
  await expect(game.coach).toHaveText(/^Column 3 wins for you\..* column 1, row 3\..* The rule: /);
  await expect(page.getByText("Blue went first, so the odd rows suit Blue")).toBeVisible();
  await game.button("Fill the board").click();
  await expect(game.status).toHaveText("Example · You win");
  await expect(game.square(1, 3)).toContainClass("blue last in-line");
  await game.button("Back").click();
  await game.button("Back").click();
  await expect(game.coach).toContainText("every move that the computer has loses at once");
  await game.button("Close example").click();
  await game.expectMoves(PLAN);
  await expect(game.wins).toHaveText("0");
});

test("the best line from the opening says whose move it is and has an end", async ({ game, page }) => {
  await hint(game, "4&first=computer&level=perfect");
  await game.button("Show the best line").click();
  await game.button("Next").click();
  await expect(game.status).toHaveText("Example · Computer to move");
  await page.keyboard.press("End");
  await expect(game.status).toHaveText("Example · Computer wins");
  await game.expectMoves(/^4\d{40}$/);
  await page.keyboard.press("Home");
  await game.expectMoves("4");
});

for (const input of ["mouse", "touch screen"]) {
  test.describe(`with a ${input}`, () => {
    test.use({ hasTouch: input !== "mouse", viewport: { width: 390, height: 664 } });

    test("a double tap on Show the best line presses nothing else, and the game still counts", async ({
      game,
      page,
    }) => {
      await game.start();
      await game.button("Hint").click();
      const button = game.button("Show the best line");
      await button.click({ trial: true });
      const [x, y] = await button.evaluate((button) => {
        const box = button.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
      });
      if (input === "mouse") await page.mouse.dblclick(x, y);
      else {
        // Each touch carries its own time, so that a busy machine cannot part the two taps.
        const [screen, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
        for (const [index, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
          const touchPoints = type === "touchStart" ? [{ x, y }] : [];
          await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.06 * index });
        }
      }
      await expect(game.status).toHaveText("Example · Your move");
      await game.expectMoves("");
      await page.keyboard.press("Escape");
      await expect(game.status).toHaveText("Your turn");
      await expect(page.getByText("You: Blue", { exact: true })).toBeVisible();
    });
  });
}

test("Threats marks the squares, and gives a screen reader the same as a list", async ({ game, page }) => {
  const list = page.getByRole("list", { name: "Threats" });
  await game.open("#moves=2233744&players=2");
  await game.press("Threats");
  await expect(game.button("Threats")).toHaveAttribute("aria-pressed", "true");
  await expect(list).toHaveText("Nobody has a threat yet.");

  await game.open("#moves=223374645&players=2");
  await game.press("Threats");
  await game.reload();
  await expect(list.getByRole("listitem")).toHaveText([
    "Blue must stay out of column 1.",
    "Yellow has a threat at column 1, row 2, so watch the square under it.",
    "Yellow can make four at column 5, row 2 unless it is blocked.",
  ]);
  await expect(game.board.locator(".yellow-threat.yellow-favoured")).toHaveCount(2);
  await expect(page.locator(".blue-unsafe")).toHaveAttribute("data-column", "1");
  await game.press("Threats");
  await expect(list.getByRole("listitem")).toHaveCount(0);
  await expect(game.board.locator(".yellow-threat")).toHaveCount(0);
});

test("the setting keeps verdicts on show from move to move", async ({ game, page }) => {
  await game.start();
  await game.set("Show every column’s verdict", true);
  await expect(game.column(3)).toHaveAccessibleDescription(/ draws for you\.$/);
  await game.play("4");
  await game.reload();
  await expect(page.locator(".verdict:visible")).toHaveText(Array(7).fill(/^(Win \d+|Draw|Lose \d+)$/));
});

test("two players share the hints and the review, and the count stays", async ({ game, page }) => {
  await game.open();
  await game.pick("Two players");
  await game.button("Start").click();
  await game.play("4141417");
  await game.button("Hint").click();
  await expect(game.coach).toHaveText("Column 1 wins for Yellow at once. It makes four.");
  await game.play("1");
  await expect(game.status).toHaveText("Yellow wins");
  await expect(game.wins).toHaveText("0");
  await game.review();
  await expect(game.coach).toHaveText("Blue could have made four at move 7.");
  await expect(page.locator(".table")).not.toContainText(/computer/i);
});

test("Share uses the share sheet where there is one", async ({ game, page, baseURL }) => {
  await page.addInitScript("navigator.share = async ({ url }) => { document.body.dataset.shared = url; }");
  await game.open("#moves=445&first=computer&players=2");
  await game.press("Share");
  await expect(page.locator("body")).toHaveAttribute("data-shared", `${baseURL}#moves=445&first=computer&players=2`);
});

test("without a share sheet, Share copies a link that Analyse opens", async ({ game, page }) => {
  await useClipboard(page);
  await game.open("#moves=445&first=computer&level=easy");
  const link = await copiedBy(game, "Share");
  await game.go("Analyse");
  await page.getByLabel("Moves or a link").fill(link);
  await game.button("Open").click();
  await game.expectMoves("445");
  await expect(game.status).toHaveText("Blue to move");
});
