//! What the pack asks of a puzzle beyond its being one, and the difficulty that it gives it.

use std::ops::RangeInclusive;

use four_engine::{
    Budget, Explanation, Finish, Game, Level, Position, Puzzle, Side, Solver, Story, Theme, seeded_rng,
};

pub const DISCS: RangeInclusive<usize> = 8..=32;
const LONGEST_CHAIN_MOVES: usize = 7;
const MOST_MOVES_INTO_A_PLAN: usize = 3;
/// With fewer moves that do not lose at once, a waiting win is found by guessing.
const FEWEST_WAITING_CHOICES: usize = 3;

/// A level, its tries at a puzzle, and the difficulty that each miss adds.
const TRIALS: [(Level, usize, u16); 3] =
    [(Level::Easy, 6, 10), (Level::Classic, 4, 30), (Level::Hard, 2, 70)];
const HARDEST: u16 = 2400;

/// The pack's puzzle at the end of a game, if there is one.
pub fn puzzle(game: &Game, solver: &mut Solver) -> Option<Puzzle> {
    let position = game.position();
    let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
    let best = Budget::unlimited(|budget| Explanation::of_best(position, &scores, solver, budget))?;
    let mut puzzle = Puzzle::recognise(game, &scores, &best)?;
    if !has_room(position, puzzle.theme) || !is_clear(&puzzle, &best) {
        return None;
    }
    puzzle.difficulty = HARDEST.min(puzzle.difficulty + misses(&puzzle, solver));
    Some(puzzle)
}

/// Whether the board leaves a real choice. Safe moves run out only once columns have filled.
pub fn has_room(position: Position, theme: Theme) -> bool {
    let fewest_columns = match theme {
        Theme::StayOut => 3,
        Theme::OddThreat | Theme::EvenThreat => 4,
        _ => 5,
    };
    DISCS.contains(&position.disc_count()) && position.children().count() >= fewest_columns
}

/// The waiting win in the rows that favour a side. The pack holds no exceptions to that rule.
pub fn waiting_theme(side: Side) -> Theme {
    match side {
        Side::First => Theme::OddThreat,
        Side::Second => Theme::EvenThreat,
    }
}

fn is_clear(puzzle: &Puzzle, best: &Explanation) -> bool {
    let position = puzzle.game.position();
    let side = position.side_to_move();
    let own_moves = best.line.len().div_ceil(2);
    match puzzle.theme {
        Theme::Chain => own_moves <= LONGEST_CHAIN_MOVES,
        Theme::OddThreat | Theme::EvenThreat => {
            let choices = position.children().filter(|(_, after)| after.immediate_threats(!side).is_empty());
            puzzle.theme == waiting_theme(side)
                && own_moves <= MOST_MOVES_INTO_A_PLAN
                && choices.count() >= FEWEST_WAITING_CHOICES
                && ends_by_waiting(&puzzle.game, best)
        }
        _ => true,
    }
}

fn ends_by_waiting(game: &Game, best: &Explanation) -> bool {
    let mut game = game.clone();
    best.line.iter().chain(&best.playout).all(|&column| game.play(column).is_ok())
        && matches!(Story::of(&game, &[]).finish, Finish::RanOutOfSafeMoves { .. })
}

fn misses(puzzle: &Puzzle, solver: &mut Solver) -> u16 {
    let position = puzzle.game.position();
    let mut rng = seeded_rng(position.key());
    let mut cost = 0;
    for (level, tries, miss) in TRIALS {
        for _ in 0..tries {
            let choice = Budget::unlimited(|budget| level.choose(position, &mut rng, solver, budget));
            cost += if choice == Some(puzzle.column) { 0 } else { miss };
        }
    }
    cost
}
