//! The bundled book, and the format.

use std::collections::{HashMap, HashSet};

use four_engine::{Book, BookError, Position, Score, Solver};

use crate::common::{BOOK, position, random_game, score};

#[test]
fn it_is_within_its_size_and_has_every_position_of_up_to_eight_discs() {
    assert!(Book::BUNDLED.len() <= 150_000);
    let (mut level, mut count) = (vec![Position::new()], 0);
    for _ in 0..=8 {
        count += level.len();
        assert!(level.iter().all(|&position| BOOK.get(position).is_some()));
        let mut seen = HashSet::new();
        let children = level.iter().flat_map(|position| position.children()).map(|(_, child)| child);
        level = children.filter(|child| !child.is_over() && seen.insert(child.key())).collect();
    }
    assert_eq!(count, 129_498);
}

#[test]
fn a_sample_matches_the_peers_book() {
    let mut peer = connect_four_ai::Solver::new();
    for seed in 0..3000 {
        let game = random_game(seed, 1 + seed as usize % 8);
        let expected = peer.solve(&connect_four_ai::Position::from_moves(&game.to_string()).unwrap());
        assert_eq!(BOOK.get(game.position()), Score::new(expected), "{game}");
    }
}

#[test]
fn a_sample_of_the_deeper_positions_matches_a_search() {
    let mut solver = Solver::new();
    for discs in 9..=11 {
        let held = (0..20_000)
            .map(|seed| random_game(seed, discs).position())
            .filter(|&position| BOOK.get(position).is_some());
        let checked = held
            .take(4)
            .inspect(|&position| assert_eq!(BOOK.get(position), Some(score(&mut solver, position))));
        assert_eq!(checked.count(), 4);
    }
}

#[test]
fn writing_it_again_gives_the_same_file() {
    assert!(Book::encode(|position| BOOK.get(position)).unwrap() == Book::BUNDLED);
}

#[test]
fn damage_is_noticed() {
    let changed = |index: usize| {
        let mut file = Book::BUNDLED.to_vec();
        file[index] ^= 0x10;
        Book::from_bytes(&file).err()
    };
    assert_eq!(changed(0), Some(BookError::NotABook));
    assert_eq!(changed(4), Some(BookError::Version(17)));
    for index in (5..20).chain((20..Book::BUNDLED.len()).step_by(4999)) {
        assert_eq!(changed(index), Some(BookError::Damaged));
    }
    for length in [4, 8, 9, 13, 14, 1000, Book::BUNDLED.len() - 1] {
        assert_eq!(Book::from_bytes(&Book::BUNDLED[..length]).err(), Some(BookError::Damaged));
    }
    assert_eq!(Book::from_bytes(b"<!doctype html>").err(), Some(BookError::NotABook));
}

#[test]
fn scores_that_contradict_each_other_are_refused() {
    let scores = HashMap::from([(position("").key(), 1), (position("4").key(), -5)]);
    assert_eq!(Book::encode(|position| Score::new(*scores.get(&position.key())?)), Err(BookError::BadScores));
}
