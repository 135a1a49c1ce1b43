import { createHash } from "node:crypto";
import { DRAWN, type Game, expect } from "./game.ts";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
const DRAW_AT_CLASSIC = 1 | (2 << 2);
const A_DAY_IN_2024 = 20_000;

const base64 = (number: bigint): string => (number >= 64n ? base64(number / 64n) : "") + DIGITS[Number(number % 64n)];

/** Imports so many games of 42 moves, and returns to Play. Their lines are those of src/storage/fact_line.rs. */
export async function importGames(game: Game, count: number): Promise<void> {
  const moves = BigInt(`0o${[...DRAWN].reverse().join("")}`);
  const facts = Array.from({ length: count }, (_, index) => {
    const id = createHash("sha256").update(String(index)).digest().readBigUInt64BE();
    const fields = [id, index + 1, DRAW_AT_CLASSIC, A_DAY_IN_2024, 1, moves];
    return `g ${fields.map((field) => base64(BigInt(field))).join(" ")}`;
  });
  const buffer = Buffer.from(JSON.stringify({ version: 2, app: "four-in-a-row", wins: 0, facts }));
  await game.open("#/record");
  await game.page.getByLabel("Import").setInputFiles({ name: "record.json", mimeType: "application/json", buffer });
  await expect(game.alert).toContainText("Record imported, with");
  await game.go("Play");
  await game.reload();
}
