//! A tree of moves with a name, as a link, as a draft and as a saved fact.

use four_engine::{Game, Side};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::board::extended;
use super::facts::fact::{FactKind, SavedStudy};
use super::facts::set::Facts;
use super::reading;
use super::tree::{MAX_MOVES, MoveTree, TreeError, TreeStep};
use crate::text::t;

pub(crate) const MAX_NAME_CHARS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OpenStudy {
    pub tree: MoveTree,
    pub name: String,
    pub yellow_starts: bool,
    /// The save that it was opened from or last went into, or 0.
    pub saved_as: u64,
}

impl OpenStudy {
    /// `game` as the main line, with the cursor after `shown`, which may branch off it.
    pub(crate) fn of(game: &Game, shown: &Game, blue: Side) -> Self {
        let mut tree = MoveTree::of(game);
        tree.follow(shown);
        Self { tree, yellow_starts: blue == Side::Second, ..Self::default() }
    }

    pub(crate) fn blue(&self) -> Side {
        if self.yellow_starts { Side::Second } else { Side::First }
    }

    pub(crate) fn rename(&mut self, name: &str) {
        self.name = name.trim().chars().filter(|symbol| !symbol.is_control()).take(MAX_NAME_CHARS).collect();
    }

    /// What follows `#/analyse/`.
    pub(crate) fn link(&self) -> String {
        let mut link = self.tree.text();
        if self.tree.target(TreeStep::End).is_some() || !self.tree.is_on_main_line() {
            link += &format!("&at={}", self.tree.game());
        }
        if self.yellow_starts {
            link += "&first=yellow";
        }
        if !self.name.is_empty() {
            link += &format!("&name={}", utf8_percent_encode(&self.name, NON_ALPHANUMERIC));
        }
        link
    }

    /// Reads a link or a draft. The error is a sentence.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let mut parts = text.split('&');
        let moves = decode(parts.next().unwrap_or_default());
        let tree = if moves.contains('(') {
            MoveTree::parse(
                reading::without_trailing_words(&moves).trim_end_matches(['.', ',', ')', '!', '?']),
            )
            .map_err(|error| match error {
                TreeError::TooLarge => t!("study-too-large", limit = MAX_MOVES),
                TreeError::Damaged => t!("study-damaged"),
            })?
        } else {
            MoveTree::of(&reading::linked_game(&moves).map_err(|error| reading::cause(&error))?)
        };
        let mut study = Self { tree, ..Self::default() };
        for (name, value) in parts.filter_map(|part| part.split_once('=')) {
            let value = reading::without_trailing_words(value);
            match name.trim_start_matches("amp;") {
                "at" => {
                    let line: Vec<_> =
                        value.chars().map_while(four_engine::Column::from_char).take(42).collect();
                    study.tree.follow(&extended(&Game::new(), &line));
                }
                "first" => study.yellow_starts = value.starts_with("yellow") || value.starts_with("computer"),
                "name" => study.rename(&decode(value.trim_end_matches(['.', ',', ')', '!', '?']))),
                "saved" => study.saved_as = value.parse().unwrap_or(0),
                _ => {}
            }
        }
        Ok(study)
    }

    pub(crate) fn as_saved(&self) -> SavedStudy {
        SavedStudy {
            replaces: self.saved_as,
            yellow_starts: self.yellow_starts,
            name: self.name.clone(),
            tree: self.tree.text(),
        }
    }

    pub(crate) fn open(id: u64, facts: &Facts) -> Option<Self> {
        let FactKind::Study(saved) = &facts.get(id)?.kind else { return None };
        let tree = MoveTree::parse(&saved.tree).ok()?;
        let mut study = Self { tree, yellow_starts: saved.yellow_starts, saved_as: id, ..Self::default() };
        study.rename(&saved.name);
        Some(study)
    }

    /// Whether the list of saved studies has it just as it is.
    pub(crate) fn is_saved(&self, facts: &Facts) -> bool {
        let is_same =
            |saved: &SavedStudy| *saved == SavedStudy { replaces: saved.replaces, ..self.as_saved() };
        saved_studies(facts).iter().any(|(id, saved)| *id == self.saved_as && is_same(saved))
    }
}

/// The saves that no later one has replaced, the latest first.
pub(crate) fn saved_studies(facts: &Facts) -> Vec<(u64, &SavedStudy)> {
    let saves = facts.iter().rev().filter_map(|fact| {
        if let FactKind::Study(saved) = &fact.kind { Some((fact.id, &**saved)) } else { None }
    });
    let saves: Vec<(u64, &SavedStudy)> = saves.collect();
    let is_standing = |(id, saved): &&(u64, &SavedStudy)| {
        !saved.tree.is_empty() && saves.iter().all(|later| later.1.replaces != *id)
    };
    saves.iter().filter(is_standing).copied().collect()
}
