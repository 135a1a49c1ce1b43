// Export files of any size. They are of version 2, whose lines src/storage/older/lines.rs reads.
import { createHash } from "node:crypto";
import { DRAWN, type Game, expect } from "./game.ts";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
const DRAW_AT_CLASSIC = 1 | (2 << 2);
const A_DAY_IN_2024 = 20_000;

type RecordFile = { facts: string[]; unfinished_games?: object[] };

const base64 = (number: bigint): string => (number >= 64n ? base64(number / 64n) : "") + DIGITS[Number(number % 64n)];
const id = (name: string): bigint => createHash("sha256").update(name).digest().readBigUInt64BE() >> 11n;
const packed = (moves: string): bigint => BigInt(`0o${[...moves].reverse().join("")}`);
const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

function line(tag: string, index: number, ...fields: (number | bigint)[]): string {
  return [tag, ...[id(tag + index), index + 1, ...fields].map((field) => base64(BigInt(field)))].join(" ");
}

/** Six moves, which can neither win nor overfill a column, and differ for each index. */
const opening = (index: number): string =>
  [...index.toString(7).padStart(6, "0")].map((digit) => Number(digit) + 1).join("");

/** A tree of so many moves, with every reply at each level until they are used up. */
export function studyTree(moves: number): string {
  const branch = (node: number): string => {
    const replies = times(7, (column) => 7 * node + column + 1).filter((reply) => reply <= moves);
    const lines = replies.map((reply, column) => `${column + 1}${branch(reply)}`);
    return lines.map((text, index) => (index < lines.length - 1 ? `(${text})` : text)).join("");
  };
  return branch(0);
}

/** For each kind of fact, a file with so many. */
export const FILES = {
  games: (count) => ({
    facts: times(count, (index) => line("g", index, DRAW_AT_CLASSIC, A_DAY_IN_2024, 1, packed(DRAWN))),
  }),
  puzzles: (count) => ({ facts: times(count, (index) => line("p", index, index % 2, 1000)) }),
  dailies: (count) => ({ facts: times(count, (index) => line("d", index, A_DAY_IN_2024 - index, 12)) }),
  // Each has been tried three times, and is due.
  mistakes: (count) => ({
    facts: [
      ...times(count, (index) => line("m", index, packed(opening(index)))),
      ...times(3 * count, (index) => line("t", count + index, id(`m${index % count}`), A_DAY_IN_2024, 0)),
    ],
  }),
  studies: (count) => ({
    facts: times(count, (index) => `${line("s", index, id(`new${index}`), 0)} ${studyTree(40)} Study%20${index}`),
  }),
  unfinished: (count) => ({
    facts: [],
    unfinished_games: times(count, (index) => {
      const own = Number(id(`open${index}`));
      const seats = { yellow_starts: false, two_players: false };
      const round = {
        moves: opening(index),
        undone: 0,
        seats,
        level: "classic",
        weakest: "classic",
        set_up: false,
        id: own,
        assisted: false,
      };
      return { id: own, origin: "own", round, rewrites: 0, recency: index, result: null };
    }),
  }),
} satisfies Record<string, (count: number) => RecordFile>;

/** Imports the file, and returns to Play. */
export async function importFile(game: Game, file: RecordFile): Promise<void> {
  const buffer = Buffer.from(JSON.stringify({ version: 2, app: "four-in-a-row", wins: 0, ...file }));
  await game.open("#/record");
  await game.page.getByLabel("Import").setInputFiles({ name: "record.json", mimeType: "application/json", buffer });
  await expect(game.alert).toContainText("Record imported");
  await game.go("Play");
  await game.reload();
}

/** So many games of 42 moves. */
export const importGames = (game: Game, count: number): Promise<void> => importFile(game, FILES.games(count));
