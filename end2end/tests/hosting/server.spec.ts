import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { type Socket, connect } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "../../support/game.ts";
import { BINARY, exportNextRelease, exportSite, scratchFolder, startServer } from "../../support/servers.ts";

/** A response as it came over the wire. */
async function raw(
  url: string,
  headers = {},
  method = "GET",
): Promise<{ status?: number; headers: IncomingHttpHeaders; body: Buffer }> {
  const [response] = (await once(request(url, { method, headers }).end(), "response")) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

function siteFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /.\.\w+$/.test(path))
    .sort();
}

const run = (...args: string[]): { status: number | null; stdout: string; stderr: string } =>
  spawnSync(BINARY, args, { encoding: "utf8" });

const TYPES = {
  html: "text/html",
  js: "text/javascript",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
  svg: "image/svg+xml",
  png: "image/png",
  webp: "image/webp",
  ftl: "text/plain",
  bin: "application/octet-stream",
};

test("every file has its type, caching, ETag and encodings, and is the one that export writes", async ({
  serverUrl,
}) => {
  const folder = exportSite();
  expect(siteFiles(folder).filter((path) => !/^(locales|screenshots|manifest-)/.test(path))).toHaveLength(18);
  for (const path of siteFiles(folder)) {
    const url = serverUrl + path;
    const { headers, body } = await raw(url);
    expect(body.equals(readFileSync(join(folder, path))), path).toBe(true);
    expect(headers["content-type"]).toContain(TYPES[path.split(".").pop() as keyof typeof TYPES]);
    const isRevalidated = /^(\w+\.html|service-worker\.js|manifest.*)$/.test(path);
    expect(headers["cache-control"]).toBe(isRevalidated ? "no-cache" : "public, max-age=31536000, immutable");
    expect(/\b[0-9a-f]{12}[./]/.test(path)).toBe(!isRevalidated);
    expect((await raw(url, { "if-none-match": `"other", W/${headers.etag}` })).status).toBe(304);

    const head = await raw(url, {}, "HEAD");
    expect([head.status, head.headers["content-length"], head.body.length]).toEqual([200, String(body.length), 0]);
    if (/\.(html|wasm)$|^pkg/.test(path)) {
      expect(brotliDecompressSync((await raw(url, { "accept-encoding": "gzip, br" })).body).equals(body)).toBe(true);
      expect(gunzipSync((await raw(url, { "accept-encoding": "gzip, br;q=0" })).body).equals(body)).toBe(true);
    }
  }
});

test("a missing file is 404, another method 405, and health is ok", async ({ serverUrl }) => {
  for (const path of ["pkg/missing.wasm", "nowhere", "pkg/", "..%2fCargo.toml"]) {
    const { status, body } = await raw(serverUrl + path);
    expect([status, body.includes("<html")]).toEqual([404, false]);
  }
  const post = await raw(serverUrl, {}, "POST");
  expect([post.status, post.headers.allow]).toEqual([405, "GET, HEAD"]);
  expect((await raw(`${serverUrl}health`)).body.toString()).toBe("ok\n");
});

test("the security policy stops inline script", async ({ serverUrl, page }) => {
  const { headers } = await raw(serverUrl);
  expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" });
  expect(headers["content-security-policy"]).toContain("default-src 'self'");
  expect(headers["content-security-policy"]).not.toMatch(/unsafe-inline|'unsafe-eval|strict-dynamic|\*/);
  await page.goto("/");
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" })),
  );
  await expect(page).toHaveTitle("Four in a Row");
});

test("the command line explains itself and its failures", ({ serverUrl }) => {
  expect(run("--help").stdout).toContain("--addr <HOST:PORT>");
  expect(run("--version").stdout).toMatch(/^four-in-a-row \d+\.\d+\.\d+\n$/);
  expect(run("--addr", new URL(serverUrl).host)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already in use"),
  });
  for (const address of ["3000", "127.0.0.1:99999"]) {
    expect(run("--addr", address)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`bad address '${address}'`),
    });
  }
});

for (const signal of ["SIGINT", "SIGTERM"] as const) {
  test(`it listens at LEPTOS_SITE_ADDR, and stops cleanly on ${signal}`, async () => {
    const server = await startServer(BINARY, [], { LEPTOS_SITE_ADDR: "127.0.0.1:0" });
    expect(server.url).not.toContain(":3000/");
    expect((await raw(server.url)).status).toBe(200);
    server.process.kill(signal);
    expect(await once(server.process, "exit")).toEqual([0, null]);
  });
}

test("it serves more connections at once than a soft limit of 1,024 files allows", async () => {
  const server = await startServer("sh", ["-c", 'ulimit -Sn 1024 && exec "$0" --addr 127.0.0.1:0', BINARY]);
  const { hostname, port } = new URL(server.url);
  const sockets: Socket[] = [];
  try {
    while (sockets.length < 1200) {
      const socket = connect(Number(port), hostname);
      sockets.push(socket);
      socket.write("GET /health HTTP/1.1\r\nHost: x\r\n\r\n");
      expect(String(await once(socket, "data"))).toContain("200 OK");
    }
    // At the limit, the last ones would be answered only once the first had been closed as idle.
    expect(sockets.filter((socket) => socket.readableEnded).length).toBe(0);
  } finally {
    for (const socket of sockets) socket.destroy();
    await server.stop();
  }
});

test("export replaces its own files, and refuses a folder that holds others", () => {
  const folder = exportNextRelease();
  execFileSync(BINARY, ["export", folder]);
  const files = siteFiles(folder);
  expect(files).toEqual(siteFiles(exportSite()));

  writeFileSync(join(folder, "pkg/notes.txt"), "mine");
  expect(run("export", folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("notes.txt") });
  expect(siteFiles(folder)).toEqual([...files, "pkg/notes.txt"].sort());

  const foreign = scratchFolder();
  writeFileSync(join(foreign, "index.html"), "mine");
  expect(run("export", foreign).status).toBe(1);
  expect(readFileSync(join(foreign, "index.html"), "utf8")).toBe("mine");
  expect(run("export", scratchFolder(), "--base", "https://x/").stderr).toContain("such as /game/");
});

test("export is not put off by what file managers leave, and keeps it", () => {
  const folder = exportSite();
  const clutter = [".DS_Store", "pkg/.DS_Store", "._index.html", "icons/Thumbs.db", "Desktop.ini"];
  for (const path of clutter) writeFileSync(join(folder, path), "");
  expect(run("export", folder)).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(folder, { recursive: true })).toEqual(expect.arrayContaining(clutter));
});

test("the scripts look for the binary where cargo's settings put it", () => {
  const target = scratchFolder();
  const script = '. ../scripts/setup.sh; ensure_wasm_target; find_release_dir; echo "$RELEASE_DIR"';
  const env = { ...process.env, CARGO_TARGET_DIR: undefined, CARGO_BUILD_TARGET_DIR: target };
  expect(execFileSync("bash", ["-c", script], { env, encoding: "utf8" })).toBe(`${target}/release\n`);
});

test("the release archive runs wherever it is unpacked", async () => {
  const archive = process.env.RELEASE_ARCHIVE;
  test.skip(!archive, "scripts/test makes the archive");
  const folder = scratchFolder();
  execFileSync("tar", ["-xzf", archive ?? "", "-C", folder, "--strip-components=1"]);
  const server = await startServer(join(folder, "four-in-a-row"));
  expect((await raw(server.url)).body.equals(readFileSync(join(folder, "site/index.html")))).toBe(true);
  await server.stop();
});
