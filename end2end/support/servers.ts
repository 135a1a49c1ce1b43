import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { type ServerResponse, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

function askCargoForReleaseDir(): string {
  const metadata = execFileSync("cargo", ["metadata", "--format-version=1", "--no-deps"], { encoding: "utf8" });
  return join((JSON.parse(metadata) as { target_directory: string }).target_directory, "release");
}

const RELEASE_DIR = process.env.RELEASE_DIR ?? askCargoForReleaseDir();
export const BINARY = join(RELEASE_DIR, "four-in-a-row");

export interface Server {
  url: string;
  stop(): Promise<unknown>;
}

interface GameServer extends Server {
  process: ChildProcess;
}

/** Runs a binary from another folder, as an installed one would be. */
export async function startServer(binary = BINARY, args = ["--addr", "127.0.0.1:0"], env = {}): Promise<GameServer> {
  const child = spawn(binary, args, {
    cwd: tmpdir(),
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const [line] = (await Promise.race([once(child.stdout, "data"), exit])) as unknown[];
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error(`${binary} did not start`);
  return { url, process: child, stop: () => (child.kill(), exit) };
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), "four-in-a-row-"));
}

export function exportSite(...args: string[]): string {
  const folder = scratchFolder();
  execFileSync(BINARY, ["export", folder, ...args]);
  return folder;
}

/** A stand-in for a later release: its version ends in "next", and the page's wasm has another address. */
export function exportNextRelease(): string {
  const folder = scratchFolder();
  execFileSync(BINARY, ["export", folder], { env: { ...process.env, FOUR_IN_A_ROW_BUILD_LABEL: "next" } });
  const isPages = (name: string): boolean => existsSync(join(folder, "pkg", name, "four_in_a_row.wasm"));
  const before = readdirSync(join(folder, "pkg")).find(isPages) ?? "";
  const after = [...before].reverse().join("");
  renameSync(join(folder, "pkg", before), join(folder, "pkg", after));
  for (const file of ["index.html", "service-worker.js", ".four-in-a-row-export"]) {
    const text = readFileSync(join(folder, file), "utf8");
    const renamed = text.replaceAll(before, after);
    writeFileSync(join(folder, file), renamed.replace(loaderHash(text), loaderHash(renamed)));
  }
  return folder;
}

/** The hash by which a page's security policy allows its loader. */
function loaderHash(page: string): string {
  const loader = /<script type="module">(.*?)<\/script>/s.exec(page)?.[1] ?? "";
  return createHash("sha256").update(loader).digest("base64");
}

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** Longer in all than the game's limit on silence, though no gap comes near it. */
async function trickle(response: ServerResponse, bytes: Buffer): Promise<void> {
  const size = Math.ceil(bytes.length / 12);
  for (let start = 0; start < bytes.length; start += size) {
    response.write(bytes.subarray(start, start + size));
    await pause(1000);
  }
  response.end();
}

/** A plain file server that knows nothing of the game. */
export class StaticHost implements Server {
  url = "";
  /** Connections that ask for such a path are cut off half-way through the file. */
  cutOff: RegExp | undefined;
  /** Such a path gets this status and no file. */
  refused: { path: RegExp; status: number } | undefined;
  /** Requests for such a path get no more than this, and stay open even after the host has recovered. */
  hung: { path: RegExp; after: "nothing" | "half the body" } | undefined;
  /** Such a path takes twelve seconds. */
  slow: RegExp | undefined;
  /** They go with every file. */
  headers: Record<string, string> = {};
  requests: string[] = [];
  private readonly server = createServer((request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname;
    this.requests.push(path);
    if (this.refused?.path.test(path)) return void response.writeHead(this.refused.status).end();
    const hangsAfter = this.hung?.path.test(path) && this.hung.after;
    if (hangsAfter === "nothing") return;
    try {
      // Like many hosts, it serves /game as /game/ without redirecting.
      if (!`${path}/`.startsWith(this.base)) throw new Error("outside the site");
      const file = path.slice(this.base.length) || "index.html";
      const bytes = readFileSync(join(this.folder, file));
      response.writeHead(200, {
        "content-type": TYPES[extname(file)] ?? "application/octet-stream",
        "content-length": bytes.length,
        ...this.headers,
      });
      const half = bytes.subarray(0, bytes.length >> 1);
      if (this.cutOff?.test(path)) response.write(half, () => response.destroy());
      else if (hangsAfter) response.write(half);
      else if (this.slow?.test(path)) void trickle(response, bytes);
      else response.end(bytes);
    } catch {
      const page = join(this.folder, "404.html");
      response.writeHead(404, { "content-type": "text/html" }).end(existsSync(page) ? readFileSync(page) : "");
    }
  });

  constructor(
    public folder: string,
    private readonly base = "/",
  ) {}

  async start(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.base}`;
    return this;
  }

  stop(): Promise<unknown> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    return closed;
  }
}
