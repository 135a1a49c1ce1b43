//! The lessons, read from `content/lessons/`. `docs/puzzles.md` describes the files.

use four_engine::{Bitboard, Cell, Column, Game, Position, Row, Side, Slip, SlipKind, Theme};

use super::exercise::Help;
use super::task::{Answers, Task, Until};
use crate::model::game::lineup::Lineup;
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// The name used in the lesson's address and in its message keys.
    pub name: &'static str,
    source: &'static str,
}

macro_rules! lessons {
    ($($name:literal),*) => {
        [$(Lesson { name: $name, source: include_str!(concat!("../../../content/lessons/", $name, ".txt")) }),*]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureHelp {
    /// A line through the three discs and the square that is missing.
    Line,
    /// The line, and an arrow down the column to play.
    Arrow,
}

/// One line of a lesson's file: a kind, moves, and `name=value` fields.
#[derive(Clone, Copy, Default)]
pub(crate) struct LessonLine(&'static str);

impl LessonLine {
    pub(crate) fn game(self) -> Game {
        self.0.split_ascii_whitespace().nth(1).and_then(|moves| moves.parse().ok()).unwrap_or_default()
    }

    pub(crate) fn field(self, name: &str) -> &'static str {
        let mut fields = self.0.split_ascii_whitespace().filter_map(|field| field.split_once('='));
        fields.find(|field| field.0 == name).map_or("", |field| field.1)
    }

    pub(crate) fn lineup(self) -> Lineup {
        Lineup::colours(Side::second_if(self.field("blue") == "second"))
    }

    /// The squares that a field lists, such as `marks=d1,e2`.
    pub(crate) fn squares(self, name: &str) -> impl Iterator<Item = Cell> {
        self.field(name).split(',').filter_map(square)
    }

    pub(crate) fn task(self) -> Task {
        Task {
            start: self.game(),
            first_move: match self.field("answers") {
                "repertoire" => Answers::Repertoire,
                columns => Answers::Listed(columns.chars().filter_map(Column::from_char).collect()),
            },
            until: match self.field("until") {
                "four" => Until::Four,
                "plan" => Until::Plan,
                _ => Until::OneMove,
            },
        }
    }
}

impl Lesson {
    pub(crate) const ALL: [Self; 16] = lessons![
        "four-in-a-row",
        "blocking",
        "centre",
        "open-three",
        "two-threats",
        "square-above",
        "stacked-threats",
        "forcing-chains",
        "running-out",
        "odd-and-even",
        "same-column",
        "building-a-threat",
        "keeping-a-threat",
        "opening",
        "the-rule",
        "beat-perfect"
    ];
    pub(crate) const FIRST: Self = Self::ALL[0];
    pub(crate) const RULE: Self = Self::ALL[14];
    /// A whole game, with as much help as the player likes.
    pub(crate) const BEAT_PERFECT: Self = Self::ALL[15];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.name == name)
    }

    pub(crate) fn on_theme(theme: Theme) -> Option<Self> {
        Self::named(match theme {
            Theme::Finish => "four-in-a-row",
            Theme::Block => "blocking",
            Theme::TwoThreats | Theme::OnlyDefence => "two-threats",
            Theme::StackedThreats => "stacked-threats",
            Theme::Chain => "forcing-chains",
            Theme::StayOut => "square-above",
            _ => "odd-and-even",
        })
    }

    pub(crate) fn on_slip(slip: &Slip) -> Option<Self> {
        let first = slip.squares.cells().next()?;
        let lie_in = |line: Bitboard| (slip.squares - line).is_empty();
        Self::named(match (slip.kind, slip.line.len()) {
            (SlipKind::MissedWin, 1) => "four-in-a-row",
            (SlipKind::MissedWin, 3) => "two-threats",
            (SlipKind::MissedWin | SlipKind::AllowedChain, _) => "forcing-chains",
            (SlipKind::MissedBlock, _) => "blocking",
            (SlipKind::UnderThreat, _) => "square-above",
            (SlipKind::AllowedTwoThreats, _) if lie_in(Bitboard::row(first.row)) => "open-three",
            (SlipKind::AllowedTwoThreats, _) if lie_in(Bitboard::column(first.column)) => "stacked-threats",
            (SlipKind::AllowedTwoThreats, _) => "two-threats",
            _ => "running-out",
        })
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&lesson| lesson != self).nth(1)
    }

    /// `part` is `title`, `text`, `diagram`, `task` or `done`.
    pub(crate) fn words(self, part: &str) -> String {
        say(&format!("lesson-{}-{part}", self.name), &[])
    }

    pub(crate) fn lines(self, kind: &'static str) -> impl Iterator<Item = LessonLine> {
        self.source.lines().filter(move |line| line.starts_with(kind)).map(LessonLine)
    }

    /// The task of the exercise with this index.
    pub(crate) fn task(self, step: usize) -> Task {
        self.lines("exercise").nth(step).unwrap_or_default().task()
    }

    pub(crate) fn length(self) -> usize {
        self.lines("exercise").count()
    }

    /// The help that the exercise with this index starts with.
    pub(crate) fn guidance(self, step: usize) -> Help {
        match self.lines("exercise").nth(step).unwrap_or_default().field("help") {
            "move" => Help::Move,
            "squares" => Help::Squares,
            _ => Help::None,
        }
    }

    /// How many pages its text has. Each has a line of the text and a diagram.
    pub(crate) fn pages(self) -> usize {
        self.lines("diagram").count()
    }

    pub(crate) fn page_text(self, page: usize) -> String {
        self.words("text").lines().nth(page).unwrap_or_default().into()
    }

    /// The diagram in words. A lesson of several pages describes each diagram in its text instead.
    pub(crate) fn diagram_text(self) -> Option<String> {
        (self.pages() == 1).then(|| self.words("diagram"))
    }

    /// Whether the lesson is meant for a child who can hardly read.
    pub(crate) fn is_told_in_pictures(self) -> bool {
        self.picture_help(0).is_some()
    }

    /// What is drawn for the exercise with this index, before any hint.
    pub(crate) fn picture_help(self, step: usize) -> Option<PictureHelp> {
        match self.lines("exercise").nth(step)?.field("draw") {
            "line" => Some(PictureHelp::Line),
            "arrow" => Some(PictureHelp::Arrow),
            _ => None,
        }
    }

    /// The small board that represents the lesson in the course.
    pub(crate) fn emblem(self) -> (Position, Lineup) {
        let line = self.lines("emblem").chain(self.lines("diagram")).next().unwrap_or_default();
        (line.game().position(), line.lineup())
    }
}

fn square(name: &str) -> Option<Cell> {
    let (column, row) = name.split_at_checked(1)?;
    Some(Cell {
        column: Column::from_char(column.chars().next()?)?,
        row: Row::from_number(row.parse().ok()?)?,
    })
}
