// The screen reader Orca and a Chromium for it to read, on a desktop of their own. Its speech goes to a log.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Browser, chromium, expect } from "@playwright/test";
import { findProgram, launchOptions } from "./chromium.ts";
import { startAndRead, startDisplay } from "./desktop.ts";
import { scratchFolder } from "./servers.ts";

const PROGRAMS = ["orca", "Xvfb", "xdotool", "openbox", "dbus-daemon", "speech-dispatcher"];
const MAX_TABS = 30;
const SPEECH = /SPEECH OUTPUT: '(.*?)'\s*(?:\{|voice=|None|$)/gm;
const HOME_FILES = {
  ".config/speech-dispatcher/speechd.conf":
    'AudioOutputMethod "libao"\nAddModule "dummy" "sd_dummy" ""\nDefaultModule dummy\n',
  ".libao": "default_driver=null\n",
  // Orca would otherwise keep its log in a buffer until it ends.
  ".local/share/orca/orca-customizations.py":
    "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n",
  ".local/share/orca/user-settings.conf": JSON.stringify({
    general: { enableKeyEcho: false, sayAllOnLoad: false, pageSummaryOnLoad: false },
    profiles: { default: { profile: ["Default", "default"] } },
    pronunciations: {},
    keybindings: {},
  }),
  "speech.log": "",
};

export const missingForOrca = PROGRAMS.filter((program) => !findProgram(program));

export class Orca {
  private readonly home = scratchFolder();
  private readonly log = join(this.home, "speech.log");
  private readonly programs: ChildProcess[] = [];
  private readonly env: Record<string, string> = {
    PATH: process.env.PATH ?? "",
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: "C.UTF-8",
    ACCESSIBILITY_ENABLED: "1",
  };
  private browser?: Browser;
  /** How many utterances have been handed out. */
  private taken = 0;

  /** Starts the desktop and Orca, and returns the browser that it reads. */
  async start(): Promise<Browser> {
    for (const [path, text] of Object.entries(HOME_FILES)) {
      mkdirSync(dirname(join(this.home, path)), { recursive: true });
      writeFileSync(join(this.home, path), text);
    }
    const [screen, display] = await startDisplay();
    this.programs.push(screen);
    this.env.DISPLAY = display;
    const [bus, address] = await startAndRead("dbus-daemon", ["--session", "--print-address"], this.env);
    this.env.DBUS_SESSION_BUS_ADDRESS = address;
    const options = { env: this.env, stdio: "ignore" } as const;
    this.programs.push(bus, spawn("openbox", options), spawn("orca", ["--debug-file", this.log], options));
    await this.hear(/Screen reader on/);
    const args = [...launchOptions.args, "--force-renderer-accessibility"];
    this.browser = await chromium.launch({ ...launchOptions, args, headless: false, env: this.env });
    return this.browser;
  }

  /** Presses a key by its X name, so that Orca sees it before the browser does, and listens until `end`. */
  after(key: string, end: RegExp): Promise<string> {
    execFileSync("xdotool", ["key", key], { env: this.env });
    return this.hear(end);
  }

  type(text: string): void {
    execFileSync("xdotool", ["type", text], { env: this.env });
  }

  /** Presses Tab until the control with this name is spoken. */
  async tabTo(name: string, key = "Tab"): Promise<void> {
    for (let stop = 0; stop < MAX_TABS; stop++) if ((await this.after(key, /button|link/)).includes(name)) return;
    throw new Error(`Tab does not reach “${name}”`);
  }

  /** What has been said since the last call of `hear`. */
  private unheard(): string[] {
    const utterances = [...readFileSync(this.log, "utf8").matchAll(SPEECH)].map(([, text]) => text?.trim() ?? "");
    return utterances.filter(Boolean).slice(this.taken);
  }

  /** Waits until `end` has been said, and returns all that was said since the last call. */
  async hear(end: RegExp): Promise<string> {
    let speech: string[] = [];
    await expect.poll(() => (speech = this.unheard()).join(" "), { intervals: [100], timeout: 30_000 }).toMatch(end);
    this.taken += speech.length;
    return speech.join(" ");
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    // Only one Orca can run at a time, so this one must be gone before the next starts.
    for (const program of this.programs
      .reverse()
      .filter(({ exitCode, signalCode }) => (exitCode ?? signalCode) === null)) {
      program.kill(program.spawnfile === "orca" ? "SIGKILL" : "SIGTERM");
      await once(program, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
