// A player who knows the rule from the lesson's words, and no move but those that the page has shown.

/** Each column from the bottom. The learner's discs are 0, and the opponent's 1. */
type Board = number[][];

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];

function boardOf(moves: string): Board {
  const board: Board = COLUMNS.map(() => []);
  [...moves].forEach((column, index) => board[Number(column) - 1].push(index % 2));
  return board;
}

function isThreat(board: Board, column: number, row: number, side: number): boolean {
  const run = (across: number, up: number, step = 1): number =>
    board[column + step * across]?.[row + step * up] === side ? 1 + run(across, up, step + 1) : 0;
  const directions = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ];
  return row < 6 && directions.some(([across, up]) => run(across, up) + run(-across, -up) >= 3);
}

export class Learner {
  private readonly learned = new Map<string, number>();

  get count(): number {
    return this.learned.size / 2;
  }

  /** Remembers a move, and its mirror image. */
  remember(moves: string, column: number): void {
    const board = boardOf(moves);
    this.learned.set(JSON.stringify(board), column - 1).set(JSON.stringify([...board].reverse()), 7 - column);
  }

  move(moves: string): number {
    const board = boardOf(moves);
    const open = COLUMNS.filter((column) => board[column].length < 6);
    const fours = (on: Board, side: number): number[] =>
      COLUMNS.filter((column) => isThreat(on, column, on[column].length, side));
    const isUnder = (on: Board, column: number, side: number): boolean =>
      isThreat(on, column, on[column].length + 1, side);
    const makesTwo = (column: number): boolean => {
      const after = boardOf(`${moves}${column + 1}`);
      return fours(after, 0).length > 1 || fours(after, 0).some((threat) => isUnder(after, threat, 0));
    };
    const central = [...open].sort((one, other) => Math.abs(one - 3) - Math.abs(other - 3));
    const safe = central.filter((column) => !isUnder(board, column, 0) && !isUnder(board, column, 1));
    const steps = [
      fours(board, 0),
      fours(board, 1),
      open.filter(makesTwo),
      open.filter((column) => column === this.learned.get(JSON.stringify(board))),
      safe.filter((column) => String(column + 1) === moves.at(-1)),
      safe.filter((column) => board[column].length % 2 === 1),
      safe,
      central.filter((column) => isUnder(board, column, 0)),
    ];
    return steps.flat()[0] + 1;
  }
}
