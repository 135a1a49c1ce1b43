//! Looking back at a game: its story, each move, and another try at those that went wrong.

mod stage;
mod story;

use four_engine::{Column, Game, Level, MoveReview, Side, Story};

pub(crate) use self::stage::Mark;
use super::Seats;
use super::context::Context;
use super::exercise::{Answers, Exercise, Task, Until};
use super::facts::{GameResult, Origin};
use super::open_game::OpenGame;
use super::preferences::Setting;
use super::tree::{MoveTree, Step};
use crate::search::Query;

/// A game, with all that its review says of it besides the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewedGame {
    pub game: Game,
    pub seats: Seats,
    pub level: Level,
    pub origin: Origin,
}

impl ReviewedGame {
    /// `None` if it has no moves.
    pub(crate) fn of_open(open: &OpenGame) -> Option<Self> {
        let OpenGame { round, origin, .. } = open;
        (round.played() > 0).then(|| Self {
            game: round.game(),
            seats: round.seats,
            level: round.level,
            origin: *origin,
        })
    }

    pub(crate) fn of_result(result: &GameResult) -> Option<Self> {
        let game = result.moves.game().filter(|game| !game.is_empty())?;
        Some(Self { game, seats: result.seats(), level: result.level, origin: result.origin })
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Focus {
    Summary,
    /// The move at the tree's cursor, which may be one that is only being tried.
    Move,
    /// Another try at the move with this number.
    Retry(usize, Box<Exercise>),
}

#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub moves: Vec<MoveReview>,
    pub story: Story,
    /// The numbers of the people's moves that are worth another try, the most findable first.
    pub moments: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub subject: ReviewedGame,
    pub tree: MoveTree,
    pub focus: Focus,
    /// There once every move is scored.
    pub report: Option<Report>,
}

impl Review {
    pub(crate) fn new(subject: ReviewedGame) -> Self {
        Self { tree: MoveTree::of(&subject.game), subject, focus: Focus::Summary, report: None }
    }

    pub(crate) fn exercise(&mut self) -> Option<&mut Exercise> {
        if let Focus::Retry(_, exercise) = &mut self.focus { Some(exercise) } else { None }
    }

    /// How many of the game's own moves are on the board; `None` among moves that are being tried.
    pub(crate) fn move_number(&self) -> Option<usize> {
        Some(self.tree.cursor()).filter(|&node| node <= self.subject.game.len())
    }

    pub(crate) fn tap(&mut self, column: Column) {
        if let Some(exercise) = self.exercise() {
            exercise.tap(column);
        } else if self.tree.play(column).is_ok() {
            self.focus = Focus::Move;
        }
    }

    pub(crate) fn step(&mut self, step: Step) {
        self.tree.step(step);
        self.focus = Focus::Move;
    }

    pub(crate) fn summarise(&mut self) {
        self.tree.step(Step::To(self.subject.game.len()));
        self.focus = Focus::Summary;
    }

    pub(crate) fn try_again(&mut self, number: usize) {
        let Some(played) = number.checked_sub(1).and_then(|index| self.subject.game.cells().get(index))
        else {
            return;
        };
        let start = self.subject.game.prefix(number - 1);
        let task = Task { start, first_move: Answers::BetterThan(played.column), until: Until::OneMove };
        self.tree.step(Step::To(number - 1));
        self.focus = Focus::Retry(number, Box::new(Exercise::new(task)));
    }

    /// The move that Try again would open: the one in view if it went wrong, or else the next moment.
    pub(crate) fn move_to_retry(&self) -> Option<usize> {
        let Report { moves, story, moments } = self.report.as_ref()?;
        match self.focus {
            Focus::Summary => moments.first().copied(),
            Focus::Retry(number, _) => match moments.iter().position(|&moment| moment == number) {
                Some(place) => moments.get(place + 1).copied(),
                None => moments.first().copied(),
            },
            Focus::Move => self.move_number().filter(|&number| {
                let went_wrong = |index: usize| {
                    story.slip(number).is_some()
                        || (moves[index].grade().is_error() && !story.is_theory(number))
                };
                number > 0 && self.subject.seats.is_human(Side::after(number - 1)) && went_wrong(number - 1)
            }),
        }
    }

    pub(crate) fn advance(&mut self, cx: &mut Context) {
        if self.report.is_none()
            && let Some(moves) = cx.knowledge.reviews(&self.subject.game)
        {
            let story = Story::of(&self.subject.game, &moves);
            let people: Vec<Side> =
                Side::ALL.into_iter().filter(|&side| self.subject.seats.is_human(side)).collect();
            self.report = Some(Report { moments: story.moments(&people), moves, story });
        }
        self.exercise().into_iter().for_each(|exercise| exercise.advance(cx));
    }

    pub(crate) fn wanted(&self, cx: &Context) -> Option<Query> {
        let knowledge = &cx.knowledge;
        let shown = self.tree.game();
        let mut before = shown.clone();
        let last = before.undo().map(|cell| cell.column);
        match &self.focus {
            Focus::Retry(_, exercise) => exercise.wanted(cx),
            _ if self.report.is_none() && self.move_number().is_some() => {
                knowledge.missing_reviews(&self.subject.game)
            }
            Focus::Summary => None,
            Focus::Move => last
                .and_then(|last| knowledge.missing_explanation(&before, Some(last)))
                .or_else(|| last.and_then(|_| knowledge.missing_explanation(&before, None)))
                .or_else(|| knowledge.missing_verdicts(&shown).filter(|_| self.shows_verdicts(cx)))
                .or_else(|| knowledge.missing_reviews(&self.subject.game).filter(|_| self.report.is_none())),
        }
    }

    fn shows_verdicts(&self, cx: &Context) -> bool {
        matches!(self.focus, Focus::Move) && (cx.is_on(Setting::Verdicts) || self.move_number().is_none())
    }
}
