//! Which part of a reviewed game is in view.

use four_engine::{Finish, Game, MoveReview, Player, Score, Side, SlipKind, Story};

use crate::coach::reasons::missed_four;
use crate::machine::action::ScreenAction;
use crate::machine::alerts::AlertKind;
use crate::machine::navigation::Navigation;
use crate::machine::results::note_help_with;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::knowledge::book_column;
use crate::model::game::lineup::{Colour, Lineup};
use crate::model::game::origin::Origin;
use crate::model::game::query::Query;
use crate::model::game::tree::{MoveTree, TreeStep};
use crate::model::people::friend::changes::begin_rematch;
use crate::model::people::friend::games::FriendGame;
use crate::model::people::friend::names::named_friend;
use crate::model::people::profile::Profile;
use crate::model::record::game_rating::GameRating;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::model::training::exercise::Exercise;
use crate::model::training::puzzles::mistakes;
use crate::model::training::task::{Answers, Task, Until};
use crate::text::t;

#[derive(Clone, Debug)]
pub(crate) enum Focus {
    Summary,
    /// The move at the tree's cursor, which may be one that is only being tried.
    Move,
    /// Another try at the move with this number.
    Retry(usize, Box<Exercise>),
}

/// What is notable about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Slip(SlipKind),
    /// The move changed the result, for a reason that is harder to see than a slip.
    Error,
    /// The move lost the game, too early for a person to see why.
    Opening,
}

#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub moves: Vec<MoveReview>,
    pub story: Story,
    /// The numbers of the people's moves that are worth another try. Those that a somewhat stronger player would get
    /// right come first.
    pub moments: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub reviewed: ReviewedGame,
    /// Who played, with the names that are known here.
    pub lineup: Lineup,
    pub tree: MoveTree,
    pub focus: Focus,
    /// The finished report, once every move is scored and the moments are ranked.
    pub report: Option<Report>,
    /// The report before its moments are ranked. Until then they are all the lapses, in order of play.
    unranked: Option<Report>,
    /// The list, the game by link or the analysis that the review was opened from, to which Close leads back.
    pub(super) opened_from: Option<Route>,
    /// Try again was pressed in Play, and waits for the report.
    pub(super) awaits_second_try: bool,
}

impl Review {
    pub(crate) fn new(reviewed: ReviewedGame, from: Option<&Route>, state: &mut AppState) -> Self {
        note_help_with(&reviewed.game, state);
        Self {
            tree: MoveTree::of(&reviewed.game),
            lineup: named_lineup(&reviewed, &state.profile),
            reviewed,
            focus: Focus::Summary,
            report: None,
            unranked: None,
            opened_from: from
                .filter(|route| matches!(route, Route::Record | Route::Friend(_) | Route::Analyse))
                .cloned(),
            awaits_second_try: false,
        }
    }

    /// Makes the review open on another try at the move that lost the game.
    pub(crate) fn with_second_try(self) -> Self {
        Self { awaits_second_try: true, ..self }
    }

    pub(super) fn is_retrying(&self) -> bool {
        matches!(self.focus, Focus::Retry(..))
    }

    /// How many of the game's own moves are on the board; `None` among moves that are being tried.
    pub(crate) fn move_number(&self) -> Option<usize> {
        Some(self.tree.cursor()).filter(|&node| node <= self.reviewed.game.len())
    }

    fn summarise(&mut self) {
        self.tree.step(TreeStep::To(self.reviewed.game.len()));
        self.focus = Focus::Summary;
    }

    /// Leaves the review, and discards any moves that were being tried.
    fn close(&mut self, state: &mut AppState) {
        (self.tree, self.focus) = (MoveTree::of(&self.reviewed.game), Focus::Summary);
        state.navigate(if let Some(route) = self.opened_from.clone() {
            Navigation::Return(route)
        } else if self.reviewed.by_link.is_some() {
            Navigation::Return(Route::Friends)
        } else {
            Navigation::Go(Route::Play.into())
        });
    }

    pub(super) fn try_again(&mut self, number: usize) {
        let Some(played) = number.checked_sub(1).and_then(|index| self.reviewed.game.cells().get(index))
        else {
            return;
        };
        let start = self.reviewed.game.prefix(number - 1);
        let task = Task { start, first_move: Answers::BetterThan(played.column), until: Until::OneMove };
        self.tree.step(TreeStep::To(number - 1));
        self.focus = Focus::Retry(number, Box::new(Exercise::new(task)));
    }

    /// The loser's move that allowed the ending which the story tells of.
    pub(super) fn move_before_ending(&self) -> Option<usize> {
        let last_choice = match self.report.as_ref()?.story.finish {
            Finish::UnblockedThreat { at } | Finish::PlayedUnderThreat { at } => at,
            Finish::TwoThreats { at } | Finish::StackedThreats { at } | Finish::Chain { from: at } => at - 1,
            _ => return None,
        };
        Some(missed_four(&self.reviewed.game).unwrap_or(last_choice))
    }

    /// Retries the move that Play blamed for the loss. If that move was no error, the first moment is retried instead.
    pub(super) fn begin_second_try(&mut self) {
        self.awaits_second_try &= matches!(self.focus, Focus::Summary);
        if self.awaits_second_try && self.report.is_some() {
            let spoken_of = self.move_before_ending().filter(|&number| self.can_be_retried(number));
            self.awaits_second_try = false;
            self.try_again(spoken_of.or(self.move_to_retry()).unwrap_or_default());
        }
    }

    /// The move that Try again would open: the one in view if it went wrong, or else the next moment.
    pub(crate) fn move_to_retry(&self) -> Option<usize> {
        let moments = &self.report.as_ref()?.moments;
        match self.focus {
            Focus::Summary => moments.first().copied(),
            Focus::Retry(number, _) => match moments.iter().position(|&moment| moment == number) {
                Some(place) => moments.get(place + 1).copied(),
                None => moments.first().copied(),
            },
            Focus::Move => self.move_number().filter(|&number| {
                self.can_be_retried(number) && self.reviewed.is_played_here(Side::after(number - 1))
            }),
        }
    }

    /// Nobody can work out an error in opening theory, so it is no exercise.
    fn can_be_retried(&self, number: usize) -> bool {
        self.mark(number).is_some_and(|mark| mark != Mark::Opening)
    }

    /// The slips that can go to Mistakes from a game that is not searched for them anyway, each as the moves up to it.
    pub(super) fn slips_to_keep(&self, state: &AppState) -> Vec<Game> {
        let ReviewedGame { game, lineup, origin, .. } = &self.reviewed;
        let is_searched = *origin == Origin::Own && lineup.opponent().is_some();
        let ([side], false) = (&self.people()[..], is_searched || self.report.is_none()) else {
            return Vec::new();
        };
        let numbers =
            mistakes::findable(game, *side, &state.profile.facts, &state.knowledge).unwrap_or_default();
        let chosen = numbers.into_iter().filter(|&number| number > self.reviewed.given_discs.into());
        chosen
            .map(|number| game.prefix(number))
            .filter(|moves| !mistakes::is_kept(moves, &state.profile.facts))
            .collect()
    }

    pub(crate) fn mark(&self, number: usize) -> Option<Mark> {
        let Report { moves, story, .. } = self.report.as_ref()?;
        if let Some(slip) = story.slip(number) {
            Some(Mark::Slip(slip.kind))
        } else if moves.get(number.checked_sub(1)?)?.grade().is_error() && !story.is_theory(number) {
            Some(Mark::Error)
        } else {
            story.last_chance.filter(|chance| chance.at == number).map(|_| Mark::Opening)
        }
    }

    /// The sides that people play.
    pub(super) fn people(&self) -> Vec<Side> {
        Side::ALL.into_iter().filter(|&side| self.reviewed.is_played_here(side)).collect()
    }

    pub(super) fn take_in_report(&mut self, state: &mut AppState) {
        let game = &self.reviewed.game;
        if self.report.is_none()
            && self.unranked.is_none()
            && let Some(mut moves) = state.knowledge.reviews(game)
        {
            // Nobody chose the discs of a fair start, and together they are a draw.
            for (review, cell) in moves.iter_mut().zip(game.cells()).take(self.reviewed.given_discs.into()) {
                *review = MoveReview { played: Score::DRAW, best: Score::DRAW, best_column: cell.column };
            }
            let story = Story::of(game, &moves);
            self.unranked = Some(Report { moments: story.lapses(&self.people()), moves, story });
        }
        if self.missing_chance(state).is_none()
            && let Some(report) = self.unranked.take()
        {
            let chance = |number| {
                state.knowledge.chance_to_improve(game, number, stronger_player(state)).unwrap_or(0.0)
            };
            self.report = Some(Report { moments: report.story.moments(&self.people(), chance), ..report });
        }
    }

    /// The next query that ranking the moments needs.
    fn missing_chance(&self, state: &AppState) -> Option<Query> {
        let (Report { moments, .. }, game) = (self.unranked.as_ref()?, &self.reviewed.game);
        let is_missing = |&&number: &&usize| {
            state.knowledge.chance_to_improve(game, number, stronger_player(state)).is_none()
        };
        moments
            .iter()
            .rfind(is_missing)
            .map(|&number| Query::Improvement(game.prefix(number), stronger_player(state)))
    }

    pub(super) fn missing_knowledge(&self, state: &AppState) -> Option<Query> {
        let knowledge = &state.knowledge;
        let shown = self.tree.game();
        let mut before = shown.clone();
        let last = before.undo().map(|cell| cell.column);
        let reviews = || match self.unranked {
            Some(_) => self.missing_chance(state),
            None => knowledge.missing_reviews(&self.reviewed.game).filter(|_| self.report.is_none()),
        };
        match &self.focus {
            Focus::Retry(_, exercise) => exercise.wanted(&state.knowledge).or_else(reviews),
            _ if self.report.is_none() && self.move_number().is_some() => reviews(),
            Focus::Summary => None,
            Focus::Move => last
                .and_then(|last| knowledge.missing_explanation(&before, Some(last)))
                .or_else(|| last.and_then(|_| knowledge.missing_explanation(&before, book_column(&before))))
                .or_else(|| {
                    let is_error =
                        self.move_number().is_none_or(|number| self.mark(number) == Some(Mark::Error));
                    knowledge.missing_explanation(&shown, None).filter(|_| is_error)
                })
                .or_else(|| knowledge.missing_verdicts(&shown).filter(|_| self.shows_verdicts(state)))
                .or_else(reviews),
        }
    }

    pub(super) fn shows_verdicts(&self, state: &AppState) -> bool {
        matches!(self.focus, Focus::Move) && (state.preferences().verdicts || self.move_number().is_none())
    }
}

fn named_lineup(reviewed: &ReviewedGame, profile: &Profile) -> Lineup {
    let (lineup, facts) = (reviewed.told_as(), &profile.facts);
    if let Some(game) = FriendGame::reviewed_as(reviewed, facts) {
        return lineup.naming(game.colour.other(), named_friend(&game, facts));
    }
    let pairing = reviewed.kept_as.filter(|_| reviewed.lineup.opponent().is_none()).and_then(|id| {
        let open = || profile.games.iter().find(|game| game.result_id == id).map(|game| &game.round.rival);
        facts.game(id).map(|result| &result.rival).or_else(open)?.pairing()
    });
    pairing.map_or(lineup, |pairing| pairing.naming(lineup, profile))
}

/// The player for whom moments are ranked, who is a little above the user. The errors that this player would most
/// likely avoid come first.
fn stronger_player(state: &AppState) -> Player {
    GameRating::of(&state.profile.facts).stronger_peer().into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewAction {
    /// Tries this move again, counted from 1.
    TryAgain(usize),
    Summary,
    Close,
    /// Looks at the moves of this colour alone, in a game between two people.
    LookAt(Colour),
    AddToMistakes,
    /// Begins a rematch, if the reviewed game was played by link.
    Rematch,
}

impl ScreenAction for ReviewAction {
    type Screen = Review;

    fn update(self, review: &mut Review, state: &mut AppState) {
        match self {
            Self::TryAgain(number) => review.try_again(number),
            Self::Summary => review.summarise(),
            Self::Close => review.close(state),
            Self::LookAt(colour) if review.reviewed.has_two_sides() => {
                (review.reviewed.side, review.report, review.unranked) = (Some(colour), None, None);
                review.summarise();
                state.navigate(Navigation::Rename(Route::Review(review.reviewed.clone())));
            }
            Self::LookAt(_) => {}
            Self::AddToMistakes => {
                let slips = review.slips_to_keep(state);
                for moves in &slips {
                    mistakes::add(moves, &mut state.profile);
                }
                if !slips.is_empty() {
                    state.alerts.raise(AlertKind::Reply, t!("review-added", count = slips.len()));
                }
            }
            Self::Rematch => {
                if let Some(game) = FriendGame::reviewed_as(&review.reviewed, &state.profile.facts) {
                    let rematch = begin_rematch(&game, &mut state.profile);
                    state.go(rematch.route());
                }
            }
        }
    }
}
