//! Keeps a pack balanced while it fills.

use std::collections::HashSet;

use four_engine::{Column, Position, Puzzle, Theme};

/// The most of a theme, in hundredths, that may have the same answer.
const COLUMN_SHARE: usize = 22;
/// The most of a theme, in hundredths, that may have the same side to move.
const SIDE_SHARE: usize = 55;
/// The most of a theme, in hundredths, that may have only three open columns.
const CRAMPED_SHARE: usize = 25;
/// The most of a theme, in hundredths, that may be nearly empty. Such boards are slow to solve and much alike.
const EARLY_SHARE: usize = 15;
const EARLY_DISCS: usize = 12;
/// Difficulties are spread over bands of this width.
const BAND_WIDTH: u16 = 150;

pub struct Quota {
    per_theme: usize,
    themes: [Vec<Puzzle>; Theme::ALL.len()],
    keys: HashSet<u64>,
}

impl Quota {
    pub fn new(per_theme: usize) -> Self {
        Self { per_theme, themes: Default::default(), keys: HashSet::new() }
    }

    pub fn count(&self, theme: Theme) -> usize {
        self.themes[theme as usize].len()
    }

    pub fn total(&self) -> usize {
        self.keys.len()
    }

    /// Whether such a puzzle could be added, as far as can be said before it is graded.
    pub fn wants(&self, position: Position, theme: Theme, answer: Option<Column>) -> bool {
        let has_one_side = matches!(theme, Theme::OddThreat | Theme::EvenThreat);
        let side = position.side_to_move();
        self.count(theme) < self.per_theme
            && !self.keys.contains(&position.key())
            && self.is_under(COLUMN_SHARE, theme, |other| Some(other.column) == answer)
            && (has_one_side
                || self.is_under(SIDE_SHARE, theme, |other| other.game.position().side_to_move() == side))
            && (!is_cramped(position)
                || self.is_under(CRAMPED_SHARE, theme, |other| is_cramped(other.game.position())))
            && (position.disc_count() > EARLY_DISCS
                || self.is_under(EARLY_SHARE, theme, |other| other.game.len() <= EARLY_DISCS))
    }

    /// Adds the puzzle, unless the pack has enough puzzles like it.
    pub fn offer(&mut self, puzzle: Puzzle) {
        let (position, band) = (puzzle.game.position(), puzzle.difficulty / BAND_WIDTH);
        if self.wants(position, puzzle.theme, Some(puzzle.column))
            && self.is_under(band_share(puzzle.theme), puzzle.theme, |other| {
                other.difficulty / BAND_WIDTH == band
            })
        {
            self.keys.insert(position.key());
            self.themes[puzzle.theme as usize].push(puzzle);
        }
    }

    /// The easiest first, with the themes mixed among equals.
    pub fn into_puzzles(self) -> Vec<Puzzle> {
        let mut puzzles = self.themes.concat();
        puzzles.sort_by_key(|puzzle| (puzzle.difficulty, puzzle.game.position().key()));
        puzzles
    }

    fn is_under(&self, share: usize, theme: Theme, is_alike: impl Fn(&Puzzle) -> bool) -> bool {
        let alike = self.themes[theme as usize].iter().filter(|other| is_alike(other)).count();
        alike < (self.per_theme * share / 100).max(1)
    }
}

/// The most of a theme that may lie in one band. Themes of one or two moves span few bands.
fn band_share(theme: Theme) -> usize {
    match theme {
        Theme::Finish | Theme::Block | Theme::TwoThreats | Theme::StackedThreats | Theme::StayOut => 50,
        _ => 27,
    }
}

fn is_cramped(position: Position) -> bool {
    position.children().count() <= 3
}
