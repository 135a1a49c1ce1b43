// Takes the pictures of the README and of the manifest.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { findProgram } from "../support/chromium.ts";
import { expect, test } from "../support/game.ts";

const PICTURES = [
  { path: "../docs/screenshot.png", width: 1200, height: 700 },
  { path: "../public/screenshots/phone.png", width: 390, height: 844 },
  { path: "../public/screenshots/desktop.png", width: 1280, height: 720 },
];

for (const { path, width, height } of PICTURES) {
  test(`take ${path}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    // A game of the player's own, against a computer that plays the other half of these moves.
    const moves = "25465231541655";
    await game.scriptComputer(moves.replace(/.(.)/g, "$1"));
    await game.start();
    await game.play(moves.replace(/(.)./g, "$1"));
    await page.context().unrouteAll();
    await game.reload();
    await game.button("Hint").click();
    await expect(game.button("Step through it")).toBeVisible();
    await page.mouse.move(0, 0);
    await page.screenshot({ path, animations: "disabled" });

    // The manifest's pictures are in the binary, and a palette makes them much smaller.
    const magick = findProgram("magick", "convert");
    if (magick) execFileSync(magick, [path, "-strip", "+dither", "-colors", "255", `PNG8:${path}`]);
    console.log(`${statSync(path).size} bytes${magick ? "" : "; install ImageMagick to make it smaller"}`);
  });
}
