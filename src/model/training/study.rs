//! A tree of moves with a name, as a link, as a draft and as a saved fact.

use four_engine::{Column, Game, Position, Reading, Side, read_text};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::saved_studies::saved;
use crate::model::game::link_fields::{LinkFields, first_word};
use crate::model::game::reading;
use crate::model::game::tree::{MAX_MOVES, MoveTree, TreeError, TreeStep};
use crate::model::record::fact::SavedStudy;
use crate::model::record::facts::Facts;
use crate::text::{t, typed_name};

pub(crate) const MAX_NAME_CHARS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OpenStudy {
    pub tree: MoveTree,
    pub name: String,
    pub yellow_starts: bool,
    /// The id of the save that the study was opened from or last saved as, or 0.
    pub saved_as: u64,
}

impl OpenStudy {
    /// `game` as the main line, with the cursor after `shown`, which may branch off it.
    pub(crate) fn of(game: &Game, shown: &Game, blue: Side) -> Self {
        let mut tree = MoveTree::of(game);
        tree.follow(shown);
        Self { tree, yellow_starts: blue == Side::Second, ..Self::default() }
    }

    /// The error is a sentence for the player.
    pub(crate) fn of_reading(reading: &Reading) -> Result<Self, String> {
        let mut tree =
            MoveTree::parse(reading.variations.as_deref().unwrap_or_default()).map_err(tree_cause)?;
        tree.follow(&reading.game);
        Ok(Self { tree, yellow_starts: reading.yellow_starts, ..Self::default() })
    }

    pub(crate) fn blue(&self) -> Side {
        Side::second_if(self.yellow_starts)
    }

    pub(crate) fn rename(&mut self, name: &str) {
        self.name = clean_name(name);
    }

    /// The part of the study's link that follows `#/analyse/`.
    pub(crate) fn link(&self) -> String {
        let is_at_end = self.tree.target(TreeStep::End).is_none() && self.tree.is_on_main_line();
        self.text((!is_at_end).then(|| self.tree.game()))
    }

    fn text(&self, shown: Option<Game>) -> String {
        let mut link = self.tree.text();
        if let Some(shown) = shown {
            link += &format!("&at={shown}");
        }
        if self.yellow_starts {
            link += "&first=yellow";
        }
        if !self.name.is_empty() {
            link += &format!("&name={}", utf8_percent_encode(&self.name, NON_ALPHANUMERIC));
        }
        link
    }

    /// The study's link, together with the id of its save.
    pub(crate) fn snapshot(&self) -> String {
        format!("{}&saved={}", self.link(), self.saved_as)
    }

    /// Like [`Self::snapshot`], but without the cursor, so that stepping through the moves does not change it.
    pub(crate) fn draft(&self) -> String {
        format!("{}&saved={}", self.text(None), self.saved_as)
    }

    /// Reads a link, a snapshot or a draft. The error is a sentence for the player.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let (moves, fields) = text.split_once('&').unwrap_or((text, ""));
        let tree = match MoveTree::parse(moves) {
            Ok(tree) => tree,
            Err(TreeError::TooLarge) if moves.contains('(') => return Err(tree_cause(TreeError::TooLarge)),
            Err(_) => {
                Self::of_reading(
                    &read_text(&format!("#/analyse/{moves}")).map_err(|error| reading::cause(&error))?,
                )?
                .tree
            }
        };
        // A name's own spaces and punctuation are encoded, so any others belong to the message round the link.
        let fields = LinkFields::parse(&fields.split('&').map(first_word).collect::<Vec<_>>().join("&"));
        let is_yellow = |first: &str| first.starts_with("yellow") || first.starts_with("computer");
        let mut study = Self {
            tree,
            name: clean_name(fields.value("name").unwrap_or_default()),
            yellow_starts: fields.word("first").is_some_and(is_yellow),
            saved_as: fields.word("saved").and_then(|id| id.parse().ok()).unwrap_or(0),
        };
        if fields.has("at") {
            // An empty value stands for the empty board.
            let shown = fields.word("at").unwrap_or_default();
            let line: Vec<_> = shown.chars().map_while(Column::from_char).take(Position::CELLS).collect();
            study.tree.follow(&Game::new().extended(&line));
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
        let saved = saved(id, facts)?;
        let tree = MoveTree::parse(&saved.tree).ok()?;
        let mut study = Self { tree, yellow_starts: saved.yellow_starts, saved_as: id, ..Self::default() };
        study.rename(&saved.name);
        Some(study)
    }
}

fn tree_cause(error: TreeError) -> String {
    match error {
        TreeError::TooLarge => t!("study-too-large", limit = MAX_MOVES),
        TreeError::Damaged => t!("study-damaged"),
    }
}

pub(crate) fn clean_name(name: &str) -> String {
    typed_name::shortened(name, MAX_NAME_CHARS)
}

/// A study's name as a list or a sentence shows it.
pub(crate) fn title(name: &str) -> String {
    match clean_name(name) {
        name if name.is_empty() => t!("study-untitled"),
        name => typed_name::isolated(&name),
    }
}

#[cfg(test)]
mod tests {
    use super::OpenStudy;

    #[test]
    fn a_space_in_a_link_ends_its_own_field_and_no_other() {
        for (link, expected) in [
            ("4453&name=My study&first=yellow&at=44", "4453&at=44&first=yellow&name=My"),
            ("4453&amp;at=44&amp;name=My%20study%21). Have a look", "4453&at=44&name=My%20study%21"),
        ] {
            assert_eq!(OpenStudy::parse(link).unwrap().link(), expected);
        }
    }
}
