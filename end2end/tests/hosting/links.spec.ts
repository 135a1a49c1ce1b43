import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Game, expect, test } from "../../support/game.ts";
import { visit } from "../../support/offline.ts";
import { BINARY, StaticHost, exportSite, startServer } from "../../support/servers.ts";

const ESCAPED = "%23moves=4453&players=2";

test("a link whose # has been escaped opens from the binary and from a static host's 404 page", async ({
  page,
  serverUrl,
}) => {
  const host = await new StaticHost(exportSite(), "/some/where/").start();
  for (const url of [serverUrl, host.url]) {
    const game = new Game(page, url);
    await game.open(ESCAPED);
    await game.expectMoves("4453");
    await game.open("%23/friend/");
    await expect(game.alert).toContainText("cut short");
  }
  await host.stop();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a link whose # has been escaped opens offline", async ({ page }) => {
    const server = await startServer();
    const game = await visit(page, server.url);
    await server.stop();
    await game.open(ESCAPED);
    await game.expectMoves("4453");
  });
});

test("a link has a preview, whose picture has a whole address with --public-url", async ({ request }) => {
  const picture = (html: string): string =>
    /<meta[^>]*"og:image"[^>]*>/.exec(html)?.[0].match(/content="(.*?)"/)?.[1] ?? "";
  const flag = ["--public-url", "https://example.org/game"];
  const server = await startServer(BINARY, ["--addr", "127.0.0.1:0", ...flag]);
  const served = await (await request.get(server.url)).text();
  expect(served).toContain('"og:title"');
  expect(picture(served)).toMatch(/^https:\/\/example\.org\/game\/screenshots\/preview-\w+\.png$/);
  expect(picture(readFileSync(join(exportSite(...flag), "index.html"), "utf8"))).toBe(picture(served));

  const png = await (await request.get(picture(served).replace("https://example.org/game/", server.url))).body();
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);
  const manifest: unknown = await (await request.get(`${server.url}manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ launch_handler: { client_mode: "navigate-existing" } });
  await server.stop();
});
