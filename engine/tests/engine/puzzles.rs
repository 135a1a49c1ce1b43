//! The bundled pack, its file format, and which positions are puzzles.

use std::collections::HashSet;

use four_engine::{
    Budget, Column, Explanation, Game, PackError, Prospect, Puzzle, PuzzlePack, Side, Solver, Theme, Verdict,
};
use proptest::prelude::*;

use crate::common::{PACK, column, seeded, solver_with_book};

fn count(is_wanted: impl Fn(&Puzzle) -> bool) -> usize {
    PACK.puzzles().iter().filter(|puzzle| is_wanted(puzzle)).count()
}

fn recognise(game: &Game, solver: &mut Solver) -> Option<Puzzle> {
    let scores = Budget::unlimited(|budget| solver.column_scores(game.position(), budget));
    let best = Budget::unlimited(|budget| Explanation::of_best(game.position(), &scores, solver, budget))?;
    Puzzle::recognise(game, &scores, &best)
}

/// A file with a sound header, so that the content itself is read.
fn sealed(content: &[u8]) -> Vec<u8> {
    [b"4PUZ\x01", &adler2::adler32_slice(content).to_le_bytes()[..], content].concat()
}

#[test]
fn the_pack_is_large_and_its_file_is_small() {
    assert!(PACK.puzzles().len() >= 3000);
    assert!(PuzzlePack::BUNDLED.len() <= 40_000);
}

#[test]
fn no_puzzle_repeats_or_mirrors_another() {
    let keys: HashSet<_> = PACK.puzzles().iter().map(|puzzle| puzzle.game.position().key()).collect();
    assert_eq!(keys.len(), PACK.puzzles().len());
}

#[test]
fn every_theme_is_plentiful_and_has_no_favourite_column() {
    for theme in Theme::ALL {
        let total = count(|puzzle| puzzle.theme == theme);
        assert!(total >= 100, "{theme:?}");
        for column in Column::ALL {
            let answers = count(|puzzle| puzzle.theme == theme && puzzle.column == column);
            assert!(4 * answers <= total, "{theme:?}, column {column}");
        }
    }
}

#[test]
fn both_sides_get_to_move() {
    for side in Side::ALL {
        assert!(count(|puzzle| puzzle.game.position().side_to_move() == side) >= 1400, "{side:?}");
    }
}

#[test]
fn difficulty_rises_through_the_pack_and_leaves_no_gap() {
    assert!(PACK.puzzles().is_sorted_by_key(|puzzle| puzzle.difficulty));
    assert_eq!(count(|puzzle| !(500..=2400).contains(&puzzle.difficulty)), 0);
    for from in (500..2100).step_by(200) {
        assert!(count(|puzzle| (from..from + 200).contains(&puzzle.difficulty)) >= 150, "from {from}");
    }
}

#[test]
fn in_a_sample_one_column_reaches_the_goal_for_a_reason() {
    let mut solver = solver_with_book();
    for puzzle in PACK.puzzles().iter().step_by(20) {
        let (game, position) = (&puzzle.game, puzzle.game.position());
        let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
        let goal = if puzzle.theme.is_attack() { Prospect::Win } else { Prospect::Draw };
        let reaches_goal =
            |column: &Column| scores[column.index()].is_some_and(|score| score.prospect() >= goal);
        let answers: Vec<_> = Column::ALL.into_iter().filter(reaches_goal).collect();
        assert_eq!(answers, [puzzle.column], "{game}");

        let best = Budget::unlimited(|budget| Explanation::of_best(position, &scores, &mut solver, budget));
        let best = best.unwrap();
        if puzzle.theme.is_attack() {
            assert!(best.is_proof(), "{game}");
        } else {
            let verdicts = scores.iter().flatten().map(|score| score.verdict(position));
            let quick_losses = verdicts.filter(|verdict| matches!(verdict, Verdict::LosesIn(..=5))).count();
            assert_eq!(quick_losses + 1, position.children().count(), "{game}");
        }
        let recognised = Puzzle::recognise(game, &scores, &best).unwrap();
        assert_eq!((recognised.column, recognised.theme), (puzzle.column, puzzle.theme), "{game}");
    }
}

#[test]
fn each_theme_is_recognised() {
    let mut solver = solver_with_book();
    for (moves, answer, theme) in [
        ("112233", 4, Theme::Finish),
        ("11223", 4, Theme::Block),
        ("673233454256", 4, Theme::TwoThreats),
        ("3641334414", 5, Theme::StackedThreats),
        ("47443535", 1, Theme::Chain),
        ("3716424442234425335722771163376667", 6, Theme::StayOut),
        ("427333442", 6, Theme::OnlyDefence),
        ("1631376455665573", 7, Theme::OddThreat),
        ("63154334535455464", 1, Theme::EvenThreat),
    ] {
        let puzzle = recognise(&moves.parse().unwrap(), &mut solver).expect(moves);
        assert_eq!((puzzle.column, puzzle.theme), (column(answer), theme), "{moves}");
    }
}

#[test]
fn other_positions_are_no_puzzles() {
    let mut solver = solver_with_book();
    for (moves, why) in [
        ("", "one column wins, for no short reason"),
        ("4455", "several columns win"),
        ("445", "two columns defend"),
        ("44556", "every column loses"),
        ("35363", "the block loses too"),
        ("15513262753761321751715623542326344477466", "one column is open"),
        ("1212121", "the game is over"),
    ] {
        assert_eq!(recognise(&moves.parse().unwrap(), &mut solver), None, "{why}");
    }
}

#[test]
fn a_pack_is_written_as_it_was_read() {
    assert_eq!(PuzzlePack::encode(PACK.puzzles()).unwrap(), PuzzlePack::BUNDLED);
    assert_eq!(PuzzlePack::from_bytes(&PuzzlePack::encode(&[]).unwrap()), Ok(PuzzlePack::default()));
}

#[test]
fn a_puzzle_that_would_change_is_not_written() {
    for difficulty in [905, 2560] {
        let mut puzzle = PACK.puzzles()[0].clone();
        puzzle.difficulty = difficulty;
        assert_eq!(PuzzlePack::encode(&[puzzle]), Err(PackError::DoesNotFit));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let file = PuzzlePack::encode(&PACK.puzzles()[..3]).unwrap();
    assert_eq!(PuzzlePack::from_bytes(b"<!doctype html>"), Err(PackError::NotAPack));
    assert_eq!(PuzzlePack::from_bytes(&[b"4PUZ\x02", &file[5..]].concat()), Err(PackError::Version(2)));
    assert_eq!(PuzzlePack::from_bytes(&sealed(&[&file[9..], &[0]].concat())), Err(PackError::Damaged));
    for place in 5..file.len() {
        let mut changed = file.clone();
        changed[place] ^= 1;
        assert_eq!(PuzzlePack::from_bytes(&changed), Err(PackError::Damaged));
        assert_eq!(PuzzlePack::from_bytes(&file[..place]), Err(PackError::Damaged));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_content_gives_a_playable_puzzle_or_an_error(body in prop::collection::vec(any::<u8>(), 0..12)) {
        match PuzzlePack::from_bytes(&sealed(&[&[1, 0], &body[..]].concat())) {
            Ok(pack) => prop_assert!(pack.puzzles()[0].game.position().play(pack.puzzles()[0].column).is_ok()),
            Err(error) => prop_assert_eq!(error, PackError::Damaged),
        }
    }
}
