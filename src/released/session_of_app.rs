//! The app seen as a session, and a session's events as the app's actions.

use std::any::Any;

use four_engine::Level;

use super::ledger::LISTED;
use super::session::event::{Event, Step};
use super::session::machine::Session;
use super::session::notice::{Notice, Topic};
use super::session::study::Study;
use crate::app::state::AppState;
use crate::model::action::Action;
use crate::model::alerts::Subject;
use crate::model::board::Tap;
use crate::model::game_in_play::GameAction;
use crate::model::input::{DeviceEvent, Input};
use crate::model::knowledge::best_column;
use crate::model::preferences::{Choice, Preferences};
use crate::model::reviewed_game::ReviewedGame;
use crate::model::route::Route;
use crate::model::tree::TreeStep;
use crate::screens::analysis::AnalysisAction;
use crate::screens::play::{Play, PlayAction};
use crate::screens::review::{Review, ReviewAction};
use crate::storage::first_version::{Entry, Ledger, Settings};

const SUBJECTS: [(Topic, Subject); 9] = [
    (Topic::Storage, Subject::Unsaved),
    (Topic::Storage, Subject::Damage),
    (Topic::Link, Subject::Reply),
    (Topic::Shared, Subject::Reply),
    (Topic::Stalled, Subject::Stalled),
    (Topic::CopyLink, Subject::CopyByHand),
    (Topic::Update, Subject::Update),
    (Topic::Paste, Subject::Paste),
    (Topic::Record, Subject::Record),
];

fn subject(topic: Topic) -> Subject {
    SUBJECTS.iter().find(|pair| pair.0 == topic).map_or(Subject::Reply, |pair| pair.1)
}

impl Session {
    pub(crate) fn of_app(app: &AppState) -> Self {
        let profile = &app.cx.profile;
        let mut session = Self::new(0);
        session.settings = settings(profile.preferences);
        session.table.current = profile.current_game().map(|game| game.round.clone());
        session.table.parked = profile.games_set_aside().map(|game| game.round.clone()).collect();
        session.table.parked.reverse();
        session.ledger = ledger(app);
        session.hint =
            on_show::<Play>(app).zip(profile.current_game()).is_some_and(|(play, game)| play.is_hinted(game));
        session.knowledge = app.cx.knowledge.clone();
        session.speech = app.speech.clone();
        (session.is_loaded, session.is_installable) = (app.cx.is_loaded, app.cx.is_installable);
        for alert in app.cx.alerts.all() {
            let topic = SUBJECTS.iter().find(|pair| pair.1 == alert.subject).map(|pair| pair.0);
            session.notices.extend(topic.map(|topic| Notice::new(topic, &alert.text)));
        }
        if let Some(review) = on_show::<Review>(app) {
            let ReviewedGame { game, lineup, .. } = review.subject.clone();
            let mut study = Study::review(game, lineup.seats, lineup.opponent.level().unwrap_or_default());
            review
                .report
                .iter()
                .flat_map(|report| report.moves.iter().enumerate())
                .for_each(|(index, &known)| study.learn(index, known));
            study.go_to(0);
            for cell in app.cx.stage.game.cells() {
                study.try_move(cell.column);
            }
            session.study = Some(study);
        }
        session
    }
}

fn on_show<M: Any>(app: &AppState) -> Option<&M> {
    (app.screens.current() as &dyn Any).downcast_ref()
}

fn settings(Preferences { opponent, starter, two_players, verdicts, sound, .. }: Preferences) -> Settings {
    Settings { level: opponent.level().unwrap_or_default(), starter, two_players, verdicts, sound }
}

/// The latest games one by one, and the rest in the totals.
fn ledger(app: &AppState) -> Ledger {
    let facts = &app.cx.profile.facts;
    let mut ledger = Ledger { wins: app.cx.profile.wins(), ..Ledger::default() };
    let latest = facts.games().rev().filter(|(_, game)| game.counts()).take(LISTED);
    ledger.record.games = latest
        .map(|(id, game)| Entry {
            id,
            level: game.level,
            result: game.ending,
            assisted: game.assisted,
            computer_started: game.yellow_starts,
            moves: game.moves.game().unwrap_or_default(),
        })
        .collect();
    ledger.record.games.reverse();
    let unlisted = |level: Level| {
        facts.totals().levels[level as usize].combine(ledger.record.tally(level), u32::saturating_sub)
    };
    ledger.record.older = Level::ALL.map(unlisted);
    ledger.record.best_streak = facts.totals().best_streak;
    ledger
}

impl Event {
    pub(super) fn into_inputs(self, app: &AppState) -> Vec<Input> {
        let profile = &app.cx.profile;
        let review =
            |subject: Option<ReviewedGame>| subject.map(|subject| Action::Go(Route::Review(subject)));
        let action = match self {
            // The app reads storage and talks to its worker by itself.
            Self::Loaded { .. } | Self::LedgerRead(_) | Self::Reply(_) => {
                return vec![DeviceEvent::Refresh.into()];
            }
            Self::Link(fragment) => return vec![DeviceEvent::Address(fragment).into()],
            Self::WorkerFailed => return vec![DeviceEvent::WorkerFailed.into()],
            Self::Installable(is_installable) => {
                return vec![DeviceEvent::Installable(is_installable).into()];
            }
            Self::Notify(notice) => {
                return vec![DeviceEvent::Alert(subject(notice.topic), notice.text).into()];
            }
            Self::Set(wanted) => {
                let is_change = |choice: &Choice| !settings(profile.preferences).choices().contains(choice);
                return wanted
                    .choices()
                    .into_iter()
                    .filter(is_change)
                    .map(|choice| Action::Choose(choice).into())
                    .collect();
            }
            Self::Pasted(text) => {
                return [Action::Go(Route::Analyse), AnalysisAction::Paste(text).into()]
                    .map(Input::from)
                    .into();
            }
            Self::NewGame => Some(Action::Game(GameAction::NewGame)),
            Self::Drop(column) => Some(Action::Tap(Tap { column, row: None })),
            Self::Undo => Some(PlayAction::Undo.into()),
            Self::Redo => Some(PlayAction::Redo.into()),
            Self::Hint => Some(Action::Hint),
            Self::Unpark => profile.game_to_return_to().map(|game| Action::Game(GameAction::Resume(game.id))),
            Self::Review => review(profile.current_game().and_then(ReviewedGame::of_open)),
            Self::ReviewEntry(id) => review(ReviewedGame::of_result(id, &profile.facts)),
            Self::BestLine => Some(Action::OpenExample),
            Self::Study(step) => step_action(step, app),
            Self::RetryWorker => Some(Action::Retry(Subject::Stalled)),
            Self::Dismiss(topic) => Some(Action::Dismiss(subject(topic))),
        };
        action.into_iter().map(Input::from).collect()
    }
}

fn step_action(step: Step, app: &AppState) -> Option<Action> {
    let (review, shown) = (on_show::<Review>(app), &app.cx.stage.game);
    Some(match step {
        Step::Back => Action::Step(TreeStep::Back),
        Step::Forward => Action::Step(TreeStep::Forward),
        Step::To(moves) => Action::Step(TreeStep::To(moves.min(review?.subject.game.len()))),
        Step::Best => {
            let (column, _) = best_column(shown.position(), &app.cx.knowledge.scores(shown.position())?)?;
            Action::Tap(Tap { column, row: None })
        }
        Step::TryAgain | Step::NextError => ReviewAction::TryAgain(review?.move_to_retry()?).into(),
        Step::PlayOn => Action::PlayOn,
        Step::Close if app.walkthrough.is_some() => Action::CloseExample,
        Step::Close => Action::Go(Route::Play),
    })
}
