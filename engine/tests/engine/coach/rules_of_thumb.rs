//! How often the advice in the lessons, tips and hints holds. "Usually" must mean more often than not, and
//! advice that has exceptions must not be worded as a law. `--nocapture` prints the counts.

use std::sync::LazyLock;

use four_engine::{Bitboard, Budget, Column, Game, Position, Prospect, Threats, lines_through};

use crate::common::coaching::GAMES;
use crate::common::{position, solver_with_book};

struct Sample {
    position: Position,
    last: Option<Column>,
    results: [Option<Prospect>; 7],
}

impl Sample {
    fn best(&self) -> Prospect {
        self.results.into_iter().flatten().max().unwrap()
    }

    fn keeps(&self, column: Column) -> bool {
        self.results[column.index()] == Some(self.best())
    }

    /// Nobody can make four at once, and there is something to lose.
    fn is_quiet(&self) -> bool {
        let side = self.position.side_to_move();
        let urgent = self.position.immediate_threats(side) | self.position.immediate_threats(!side);
        urgent.is_empty() && self.best() != Prospect::Loss
    }

    /// The mover's threats in their own rows, if the opponent has no threat.
    fn lone_threats(&self) -> Bitboard {
        let (threats, side) = (Threats::of(self.position), self.position.side_to_move());
        if threats.squares(!side).is_empty() { threats.favoured(side) } else { Bitboard::EMPTY }
    }
}

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut solver = solver_with_book();
    let mut sample = |game: Game| {
        let position = game.position();
        let results = Column::ALL
            .map(|column| Budget::unlimited(|budget| solver.column_prospect(position, column, budget)));
        Sample { position, last: game.cells().last().map(|cell| cell.column), results }
    };
    GAMES
        .iter()
        .flat_map(|game| (0..game.len()).rev().map(|moves| game.prefix(moves)))
        .map(&mut sample)
        .collect()
});

/// `holds` gives `None` where the advice does not apply.
fn assert_usually_but_not_always(advice: &str, holds: impl Fn(&Sample) -> Option<bool>) {
    let cases: Vec<bool> = SAMPLES.iter().filter_map(holds).collect();
    let held = cases.iter().filter(|&&held| held).count();
    println!("{advice}: {held} of {}", cases.len());
    assert!(cases.len() >= 30 && 2 * held > cases.len() && held < cases.len(), "{advice}");
}

#[test]
fn the_middle_and_the_square_with_most_lines_are_good_guesses() {
    let is_early = |sample: &Sample| sample.is_quiet() && sample.position.disc_count() < 10;
    assert_usually_but_not_always("the column nearest the middle", |sample| {
        sample.is_quiet().then(|| sample.keeps(sample.position.children().next().unwrap().0))
    });
    assert_usually_but_not_always("one of the three middle columns, early on", |sample| {
        is_early(sample).then(|| Column::CENTRE_FIRST[..3].iter().any(|&column| sample.keeps(column)))
    });
    assert_usually_but_not_always("the square with most lines, early on", |sample| {
        let (position, side) = (sample.position, sample.position.side_to_move());
        let lines =
            |&column: &Column| position.landing(column).map(|cell| lines_through(position, cell, side));
        is_early(sample).then(|| sample.keeps(Column::ALL.into_iter().max_by_key(lines).unwrap()))
    });
}

#[test]
fn a_threat_in_ones_own_row_tends_to_win_and_answering_on_top_to_keep_it() {
    assert_usually_but_not_always("a threat in one's own row wins", |sample| {
        let threats = Threats::of(sample.position).favoured(sample.position.side_to_move());
        (threats - sample.position.immediate_threats(sample.position.side_to_move()))
            .any()
            .then(|| sample.best() == Prospect::Win)
    });
    assert_usually_but_not_always("answering on top keeps that win", |sample| {
        let last = sample.last.filter(|&last| sample.results[last.index()].is_some())?;
        (sample.is_quiet() && sample.lone_threats().any() && sample.best() == Prospect::Win)
            .then(|| sample.keeps(last))
    });
}

#[test]
fn after_a_reply_beside_the_middle_the_middle_only_draws() {
    let mut solver = solver_with_book();
    let mut result = |moves, number: usize| {
        Budget::unlimited(|budget| solver.column_prospect(position(moves), Column::ALL[number - 1], budget))
            .unwrap()
    };
    assert_eq!(["42", "43", "45", "46"].map(|moves| result(moves, 4)), [Prospect::Draw; 4]);
    assert_eq!(
        [("42", 6), ("43", 6), ("44", 4), ("4444", 4)].map(|(moves, number)| result(moves, number)),
        [Prospect::Win; 4]
    );
}
