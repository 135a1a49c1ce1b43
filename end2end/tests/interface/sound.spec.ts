// A disc's sound, rendered by the browser into samples in place of a loudspeaker.
import { type Game, expect, test } from "../../support/game.ts";

const RATE = 44_100;
/** With motion reduced a disc lands at once, and in these seconds its note sounds without the thud. */
const NOTE = [0.1, 0.25];

interface Heard {
  /** From -1 for the left to 1 for the right. */
  place: number;
  hertz: number;
  /** The steepest step between two samples, against the loudest sample. */
  harshness: number;
}

async function hear(game: Game, moves: string, column: number): Promise<Heard> {
  await game.open(`#moves=${moves}&players=2`);
  await game.reload();
  await game.play(String(column));
  const [left, right] = await game.page.evaluate<number[][]>(`loudspeaker.startRendering().then((sound) =>
    [0, 1].map((ear) => [...sound.getChannelData(ear).slice(${NOTE[0] * RATE}, ${NOTE[1] * RATE})]))`);
  const peak = (samples: number[]): number => Math.max(...samples.map(Math.abs));
  const both = left.map((sample, index) => sample + right[index]);
  const rises = both.filter((sample, index) => sample > 0 && both[index - 1] <= 0).length;
  return {
    place: (peak(right) - peak(left)) / (peak(right) + peak(left)),
    hertz: rises / (NOTE[1] - NOTE[0]),
    harshness: peak(both.slice(1).map((sample, index) => sample - both[index])) / peak(both),
  };
}

test("a disc's column is heard from left to right, its row by pitch, and its side by its tone", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(`window.AudioContext = function () {
    window.loudspeaker = new OfflineAudioContext(2, ${RATE}, ${RATE});
    return Object.assign(loudspeaker, { resume: async () => {} });
  }`);
  await game.open();
  await game.set("Sound", true);
  const [left, middle, right] = [await hear(game, "22", 1), await hear(game, "4444", 4), await hear(game, "2", 7)];
  expect([left, middle, right].map(({ place }) => place)).toEqual([-1, 0, 1].map((place) => expect.closeTo(place)));
  expect(middle.hertz).toBeGreaterThan(1.5 * left.hertz);
  expect(right.harshness).toBeGreaterThan(5 * left.harshness);
});
