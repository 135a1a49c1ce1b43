import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import type { Game } from "./game.ts";

export const fixture = (path: string): string => readFileSync(`../tests/fixtures/${path}`, "utf8");

export const stored = (page: Page, key: string): Promise<string | null> =>
  page.evaluate((key) => localStorage.getItem(`four-in-a-row.${key}`), key);

export function store(page: Page, values: Record<string, string>): Promise<void> {
  return page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(`four-in-a-row.${key}`, value);
  }, values);
}

/** Stores values while the game is closed. An open page would deal with them as it leaves. */
export async function reopenWith(game: Game, values: Record<string, string>): Promise<void> {
  const { hash } = new URL(game.page.url());
  await game.page.goto("/health");
  await store(game.page, values);
  await game.open(hash);
}

export const storedKeys = async (page: Page, prefix: string): Promise<string[]> =>
  (await page.evaluate(() => Object.keys(localStorage)))
    .map((key) => key.replace("four-in-a-row.", ""))
    .filter((key) => key.startsWith(prefix));

/** Makes these methods of this tab's storage throw, and returns the way to mend them. */
export async function breakStorage(page: Page, ...methods: ("getItem" | "setItem")[]): Promise<() => Promise<void>> {
  const mend = await page.evaluateHandle((methods) => {
    const sound = Object.getOwnPropertyDescriptors(Storage.prototype);
    for (const method of methods) {
      Storage.prototype[method] = (): never => {
        throw new DOMException("no", "QuotaExceededError");
      };
    }
    return (): void => void Object.defineProperties(Storage.prototype, sound);
  }, methods);
  return () => mend.evaluate((mend) => mend());
}

/** A version 1 file of so many losses and then so many wins. Files of two `device`s share no game. */
export function recordFile(device: number, wins: number, losses = 0): string {
  const games = Array.from({ length: losses + wins }, (_, index) => ({
    id: 1_798_000_000_000_000 + device * 1e9 + index * 1000,
    level: "classic",
    result: index < losses ? "loss" : "win",
    assisted: false,
    computer_started: false,
    moves: index < losses ? "12121272" : "1212121",
  }));
  const record = { games, older: Array(6).fill([0, 0, 0, 0]), older_until: 0, best_streak: 0 };
  return JSON.stringify({ version: 1, app: "four-in-a-row", wins, record });
}

// These act on the Record screen.

export function importFile(game: Game, content: string | Buffer): Promise<void> {
  return game.page
    .getByLabel("Import")
    .setInputFiles({ name: "record.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

export async function exportFile(game: Game): Promise<string> {
  const download = game.page.waitForEvent("download");
  await game.button("Export").click();
  return readFileSync(await (await download).path(), "utf8");
}

export async function reset(game: Game): Promise<void> {
  await game.button("Reset").click();
  await game.button("Yes, reset my record").click();
}

export async function pasteRecord(game: Game, text: string): Promise<void> {
  await game.page.getByLabel("Paste a record").fill(text);
  await game.button("Add to my record").click();
}

export const pastGames = (game: Game): Locator =>
  game.page.getByRole("group", { name: "Past games" }).getByRole("button");
