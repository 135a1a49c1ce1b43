//! Which part of a reviewed game is in view.

use four_engine::{MoveReview, Side, Story};

use crate::model::action::ScreenAction;
use crate::model::context::{Context, Navigation};
use crate::model::exercise::Exercise;
use crate::model::game_in_play;
use crate::model::query::Query;
use crate::model::reviewed_game::ReviewedGame;
use crate::model::route::Route;
use crate::model::task::{Answers, Task, Until};
use crate::model::tree::{MoveTree, TreeStep};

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
    /// Close leads back there.
    pub(super) is_from_record: bool,
}

impl Review {
    pub(crate) fn new(subject: ReviewedGame, cx: &mut Context) -> Self {
        game_in_play::note_help_with(&subject.game, cx);
        let is_from_record = cx.previous_route == Some(Route::Record);
        Self {
            tree: MoveTree::of(&subject.game),
            subject,
            focus: Focus::Summary,
            report: None,
            is_from_record,
        }
    }

    pub(super) fn is_retrying(&self) -> bool {
        matches!(self.focus, Focus::Retry(..))
    }

    /// How many of the game's own moves are on the board; `None` among moves that are being tried.
    pub(crate) fn move_number(&self) -> Option<usize> {
        Some(self.tree.cursor()).filter(|&node| node <= self.subject.game.len())
    }

    fn summarise(&mut self) {
        self.tree.step(TreeStep::To(self.subject.game.len()));
        self.focus = Focus::Summary;
    }

    /// Ends whatever was being tried.
    fn close(&mut self, cx: &mut Context) {
        (self.tree, self.focus) = (MoveTree::of(&self.subject.game), Focus::Summary);
        cx.navigation = Some(if self.is_from_record {
            Navigation::Return(Route::Record)
        } else {
            Navigation::Go(Route::Play)
        });
    }

    pub(super) fn try_again(&mut self, number: usize) {
        let Some(played) = number.checked_sub(1).and_then(|index| self.subject.game.cells().get(index))
        else {
            return;
        };
        let start = self.subject.game.prefix(number - 1);
        let task = Task { start, first_move: Answers::BetterThan(played.column), until: Until::OneMove };
        self.tree.step(TreeStep::To(number - 1));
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
                number > 0
                    && self.subject.lineup.seats.is_human(Side::after(number - 1))
                    && went_wrong(number - 1)
            }),
        }
    }

    pub(super) fn take_in_report(&mut self, cx: &mut Context) {
        if self.report.is_none()
            && let Some(moves) = cx.knowledge.reviews(&self.subject.game)
        {
            let story = Story::of(&self.subject.game, &moves);
            let people: Vec<Side> =
                Side::ALL.into_iter().filter(|&side| self.subject.lineup.seats.is_human(side)).collect();
            self.report = Some(Report { moments: story.moments(&people), moves, story });
        }
    }

    pub(super) fn missing_knowledge(&self, cx: &Context) -> Option<Query> {
        let knowledge = &cx.knowledge;
        let shown = self.tree.game();
        let mut before = shown.clone();
        let last = before.undo().map(|cell| cell.column);
        let reviews = || knowledge.missing_reviews(&self.subject.game).filter(|_| self.report.is_none());
        match &self.focus {
            Focus::Retry(_, exercise) => exercise.wanted(cx).or_else(reviews),
            _ if self.report.is_none() && self.move_number().is_some() => reviews(),
            Focus::Summary => None,
            Focus::Move => last
                .and_then(|last| knowledge.missing_explanation(&before, Some(last)))
                .or_else(|| last.and_then(|_| knowledge.missing_explanation(&before, None)))
                .or_else(|| knowledge.missing_verdicts(&shown).filter(|_| self.shows_verdicts(cx)))
                .or_else(reviews),
        }
    }

    pub(super) fn shows_verdicts(&self, cx: &Context) -> bool {
        matches!(self.focus, Focus::Move) && (cx.preferences().verdicts || self.move_number().is_none())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewAction {
    /// Tries this move again, counted from 1.
    TryAgain(usize),
    Summary,
    Close,
}

impl ScreenAction for ReviewAction {
    type Machine = Review;

    fn update(self, review: &mut Review, cx: &mut Context) {
        match self {
            Self::TryAgain(number) => review.try_again(number),
            Self::Summary => review.summarise(),
            Self::Close => review.close(cx),
        }
    }
}
