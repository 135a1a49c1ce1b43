import { readFileSync } from "node:fs";
import { test } from "@playwright/test";

const FOLDER = "../public/icons";
// A launcher may crop a maskable icon to a circle of 80%, and iOS rounds its icon itself.
const ICONS = [
  { name: "icon-192", size: 192, scale: 1, opaque: false },
  { name: "icon-512", size: 512, scale: 1, opaque: false },
  { name: "maskable-512", size: 512, scale: 0.74, opaque: true },
  { name: "apple-touch-icon", size: 180, scale: 0.92, opaque: true },
];

test("draw the icons", async ({ page }) => {
  const svg = readFileSync(`${FOLDER}/icon.svg`, "utf8");
  const backdrop = /<rect[^>]*fill="([^"]+)"/.exec(svg)?.[1] ?? "";
  for (const { name, size, scale, opaque } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<style>html{background:${opaque ? backdrop : "none"}}body{margin:0}svg{display:block;scale:${scale}}</style>${svg}`,
    );
    await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: !opaque });
  }
});
