//! The app seen as a session, and a session's events as the app's actions.

use four_engine::Level;

use super::{Event, Notice, Session, Step, Study, Topic};
use crate::state::action::Action;
use crate::state::alerts::Subject;
use crate::state::analysis::AnalysisAction;
use crate::state::app::{App, Screen};
use crate::state::board::Tap;
use crate::state::play::PlayAction;
use crate::state::review::ReviewedGame;
use crate::state::route::Route;
use crate::state::{Entry, Ledger, tree};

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
    pub(crate) fn of_app(app: &App) -> Self {
        let profile = &app.cx.profile;
        let mut session = Self::new(0);
        session.settings = profile.preferences.into();
        session.table.current = profile.current_game().map(|game| game.round.clone());
        session.table.parked =
            profile.games_set_aside().iter().rev().map(|game| game.round.clone()).collect();
        session.ledger = ledger(app);
        session.hint = profile.current_game().is_some_and(|game| app.play.is_hinted(game));
        session.knowledge = app.cx.knowledge.clone();
        session.speech = app.speech.clone();
        (session.is_loaded, session.is_installable) = (app.is_loaded, app.is_installable);
        for alert in app.cx.alerts.all() {
            let topic = SUBJECTS.iter().find(|pair| pair.1 == alert.subject).map(|pair| pair.0);
            session.notices.extend(topic.map(|topic| Notice::new(topic, &alert.text)));
        }
        if let Screen::Review(review) = &app.screen {
            let ReviewedGame { game, seats, level, .. } = review.subject.clone();
            let mut study = Study::review(game, seats, level);
            review
                .report
                .iter()
                .flat_map(|report| report.moves.iter().enumerate())
                .for_each(|(index, &known)| study.learn(index, known));
            study.go_to(0);
            for cell in app.stage.game.cells() {
                study.try_move(cell.column);
            }
            session.study = Some(study);
        }
        session
    }
}

/// The latest games one by one, and the rest in the totals.
fn ledger(app: &App) -> Ledger {
    let facts = &app.cx.profile.facts;
    let mut ledger = Ledger { wins: app.cx.profile.wins(), ..Ledger::default() };
    let latest = facts.games().rev().filter(|(_, game)| game.counts()).take(crate::state::record::LISTED);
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
    pub(crate) fn into_actions(self, app: &App) -> Vec<Action> {
        let profile = &app.cx.profile;
        let review =
            |subject: Option<ReviewedGame>| subject.map(|subject| Action::Go(Route::Review(subject)));
        let action = match self {
            // The app reads storage and talks to its worker by itself.
            Self::Loaded { .. } | Self::LedgerRead(_) | Self::Reply(_) => Some(Action::Refresh),
            Self::NewGame => Some(Action::Play(PlayAction::NewGame)),
            Self::Drop(column) => Some(Action::Tap(Tap { column, row: None })),
            Self::Undo => Some(Action::Play(PlayAction::Undo)),
            Self::Redo => Some(Action::Play(PlayAction::Redo)),
            Self::Hint => Some(Action::Hint),
            Self::Set(settings) => {
                let changes = settings
                    .choices()
                    .into_iter()
                    .filter(|&(setting, option)| profile.preferences.get(setting) != option);
                return changes.map(|(setting, option)| Action::Choose(setting, option)).collect();
            }
            Self::Link(fragment) => Some(Action::Address(fragment)),
            Self::Pasted(text) => {
                return vec![Action::Go(Route::Analyse), Action::Analysis(AnalysisAction::Paste(text))];
            }
            Self::Unpark => profile.game_to_return_to().map(|game| Action::Play(PlayAction::Resume(game.id))),
            Self::Review => review(profile.current_game().and_then(ReviewedGame::of_open)),
            Self::ReviewEntry(id) => review(profile.facts.game(id).and_then(ReviewedGame::of_result)),
            Self::BestLine => Some(Action::OpenExample),
            Self::Study(step) => step_action(step, app),
            Self::WorkerFailed => Some(Action::WorkerFailed),
            Self::RetryWorker => Some(Action::Retry(Subject::Stalled)),
            Self::Installable(is_installable) => Some(Action::Installable(is_installable)),
            Self::Notify(notice) => Some(Action::Alert(subject(notice.topic), notice.text)),
            Self::Dismiss(topic) => Some(Action::Dismiss(subject(topic))),
        };
        action.into_iter().collect()
    }
}

fn step_action(step: Step, app: &App) -> Option<Action> {
    let review = if let Screen::Review(review) = &app.screen { Some(review) } else { None };
    Some(match step {
        Step::Back => Action::Step(tree::Step::Back),
        Step::Forward => Action::Step(tree::Step::Forward),
        Step::To(moves) => Action::Step(tree::Step::To(moves.min(review?.subject.game.len()))),
        Step::Best => {
            let position = app.stage.game.position();
            let (column, _) =
                crate::state::knowledge::best_column(position, &app.cx.knowledge.scores(position)?)?;
            Action::Tap(Tap { column, row: None })
        }
        Step::TryAgain | Step::NextError => Action::TryAgain(review?.move_to_retry()?),
        Step::PlayOn => Action::PlayOn,
        Step::Close if app.walkthrough.is_some() => Action::CloseExample,
        Step::Close => Action::Go(Route::Play),
    })
}
