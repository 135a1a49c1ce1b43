//! Puzzles, lessons, openings, reviews and studies in two tabs on each of two devices, with a reload possible after
//! every action.

use std::collections::BTreeSet;
use std::fmt::Debug;

use four_engine::{Row, Theme};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use super::harness::{DAY_MILLIS, Device, Tab, column, seeded};
use crate::app::screen_list::AnyScreenAction;
use crate::machine::action::{Action, ViewAction};
use crate::machine::alerts::AlertKind;
use crate::machine::board::{BoardModel, Tap};
use crate::machine::board_view::BoardView;
use crate::machine::event::DeviceEvent;
use crate::machine::game_in_play::GameAction;
use crate::model::game::tree::TreeStep;
use crate::model::people::preferences::Choice;
use crate::model::training::exercise::Help;
use crate::model::training::puzzles::rating::PuzzleRating;
use crate::model::training::saved_studies::{SavedStudies, saved};
use crate::screens::analysis::{AnalysisAction, StudyAction};
use crate::screens::learn::LessonAction;
use crate::screens::openings::PracticeAction;
use crate::screens::puzzles::PuzzleAction;
use crate::screens::review::ReviewAction;

/// The solver is quick in each of these games.
const ADDRESSES: [&str; 16] = [
    "",
    "#/puzzles",
    "#/puzzles/daily",
    "#/puzzles/daily/2027-01-04",
    "#/puzzles/missed",
    "#/puzzles/history",
    "#/learn/two-threats",
    "#/learn/beat-perfect",
    "#/review/41414171&level=classic",
    "#/analyse",
    "#/analyse/4444443555353312(6)11",
    "#moves=44444435553533121",
    "#/record",
    "#/openings/practice",
    "#/openings/wing-7",
    "#/help",
];

#[derive(Clone, Debug)]
enum Step {
    Visit(&'static str),
    Back,
    Act(Action),
    OnScreen(Index),
    BestMove,
    OnSavedStudy(fn(u64) -> StudyAction, Index),
    RestoreStudy,
    OpenDraft(Index),
    Import(usize),
    NextDay,
}

fn own(action: impl Into<AnyScreenAction>) -> ViewAction<AnyScreenAction> {
    ViewAction::Screen(action.into())
}

/// The actions that this screen has buttons for.
fn actions_of(screen: &str) -> Vec<ViewAction<AnyScreenAction>> {
    match screen {
        "puzzles" => vec![
            Action::Hint.into(),
            own(PuzzleAction::Next),
            own(PuzzleAction::StartAgain),
            own(PuzzleAction::PlayOut),
        ],
        "opening-practice" => vec![Action::Hint.into(), own(PracticeAction::Next)],
        "lesson" => vec![
            Action::Hint.into(),
            own(LessonAction::Begin(1)),
            own(LessonAction::Read(false)),
            own(LessonAction::Guide(Help::Idea)),
        ],
        "review" => vec![Action::Hint.into(), own(ReviewAction::TryAgain(7)), own(ReviewAction::Summary)],
        "analyse" => vec![
            own(AnalysisAction::Delete),
            own(AnalysisAction::Promote),
            own(AnalysisAction::Undo),
            own(AnalysisAction::Redo),
            own(AnalysisAction::Clear),
            own(AnalysisAction::SetUp),
            own(AnalysisAction::FinishSetup),
            own(AnalysisAction::CancelSetup),
            own(StudyAction::TypeName("One".into())),
            own(StudyAction::TypeName("Two & 2".into())),
            own(StudyAction::Save),
            own(StudyAction::Save),
            own(StudyAction::SaveAs),
            own(StudyAction::Rename),
        ],
        _ => vec![Action::Hint.into()],
    }
}

fn step() -> impl Strategy<Value = Step> {
    let anywhere = vec![
        Action::Hint,
        Action::OpenExample,
        Action::CloseExample,
        Action::Analyse,
        Action::PlayOn,
        Action::Game(GameAction::NewGame),
        Action::Step(TreeStep::Back),
        Action::Step(TreeStep::Forward),
        Action::Choose(Choice::PuzzleTheme(Some(Theme::Chain))),
        Action::Choose(Choice::PuzzleTheme(None)),
    ];
    let tap =
        |(number, row)| Step::Act(Action::Tap(Tap { column: column(number), row: Row::from_number(row) }));
    let on_saved = select(&[StudyAction::Open as fn(u64) -> StudyAction, StudyAction::Delete][..]);
    prop_oneof![
        14 => select(&ADDRESSES[..]).prop_map(Step::Visit),
        3 => Just(Step::Back),
        12 => (1..=7u8, 1..=2u8).prop_map(tap),
        12 => Just(Step::BestMove),
        10 => select(anywhere).prop_map(Step::Act),
        30 => any::<Index>().prop_map(Step::OnScreen),
        4 => (on_saved, any::<Index>()).prop_map(|(action, index)| Step::OnSavedStudy(action, index)),
        2 => Just(Step::RestoreStudy),
        2 => any::<Index>().prop_map(Step::OpenDraft),
        1 => (0..4usize).prop_map(Step::Import),
        1 => Just(Step::NextDay),
    ]
}

fn perform(tabs: &mut [Tab], index: usize, step: &Step) {
    let tab = &mut tabs[index];
    let studies = SavedStudies::of(&tab.profile().facts);
    let pick = |ids: &[u64], index: &Index| (!ids.is_empty()).then(|| *index.get(ids));
    let action = match step {
        Step::Visit(address) => return tab.visit(address),
        Step::Back if tab.history.len() > 1 => return tab.go_back(),
        Step::Back => None,
        Step::Act(action) => Some(action.clone().into()),
        Step::OnScreen(index) => Some(index.get(&actions_of(tab.screen_name())).clone()),
        Step::BestMove => {
            tab.best_and_worst().map(|(best, _)| Action::Tap(Tap { column: column(best), row: None }).into())
        }
        Step::OnSavedStudy(action, index) => pick(&studies.standing, index).map(|id| own(action(id))),
        Step::RestoreStudy => {
            studies.recently_deleted.first().map(|offer| own(StudyAction::Restore(offer.deletion)))
        }
        Step::OpenDraft(index) => {
            let ids = Vec::from_iter(tab.profile().drafts.iter().map(|(&id, _)| id));
            pick(&ids, index).map(|id| own(StudyAction::OpenDraft(id)))
        }
        Step::Import(source) => {
            let file = tabs[*source].export();
            let message = tabs[index].import(file);
            return assert!(!message.contains("not imported"), "{message}");
        }
        Step::NextDay => {
            tab.device.state().millis += DAY_MILLIS;
            return tab.send(DeviceEvent::Refresh);
        }
    };
    if let Some(action) = action {
        tab.send(action);
    }
}

/// The moves of each saved study.
fn saved_trees(tab: &Tab) -> Vec<String> {
    let facts = &tab.profile().facts;
    SavedStudies::of(facts).standing.iter().map(|&id| saved(id, facts).unwrap().tree.clone()).collect()
}

/// The address, the board with its words, and all that the rest of the screen is drawn from.
fn on_screen(tab: &Tab) -> [String; 6] {
    let (profile, view) = (tab.profile(), tab.app().state.board_view.clone());
    // Nothing falls or shakes again after a reload.
    let board = BoardModel { fallen: Default::default(), refusal: None, ..view.board.clone() };
    let view = tab.app().shows_a_board.then_some(BoardView { board, ..view });
    let work = profile.work.tab.shown.as_ref().map(|shown| shown.state.clone());
    let rating = PuzzleRating::of(&profile.facts).history.clone();
    let parts: [&dyn Debug; 6] =
        [&tab.address(), &view, &work, &rating, &saved_trees(tab), &profile.drafts.latest_first()];
    parts.map(|part| format!("{part:?}"))
}

fn may_change_saved_studies(step: &Step, screen: &str) -> bool {
    let saves = [StudyAction::Save, StudyAction::SaveAs, StudyAction::Rename].map(own);
    match step {
        Step::OnScreen(index) => saves.contains(index.get(&actions_of(screen))),
        Step::OnSavedStudy(action, _) => action(0) == StudyAction::Delete(0),
        Step::RestoreStudy | Step::Import(_) => true,
        Step::Visit(_) | Step::Back | Step::Act(_) | Step::BestMove | Step::OpenDraft(_) | Step::NextDay => {
            false
        }
    }
}

#[test]
fn what_is_on_screen_after_a_reload_is_what_was_there_before() {
    let cases = std::env::var("PROPTEST_CASES").map_or(12, |cases| cases.parse().unwrap());
    let config = ProptestConfig { cases, max_shrink_iters: 300, ..seeded(17) };
    // Each tab takes a few steps in a row, and may reload after any of them.
    let turns = (0..4usize, proptest::collection::vec((step(), any::<bool>()), 1..12));
    let reloaded = std::cell::RefCell::new(BTreeSet::new());
    let run = TestRunner::new(config).run(&proptest::collection::vec(turns, 1..40), |turns| {
        let devices = [1, 2].map(Device::numbered);
        let starts = ["#/analyse/4444443555353312", "#/puzzles", "#/learn/two-threats", ADDRESSES[8]];
        let mut tabs = Vec::from_iter((0..4).map(|index| Tab::with_pack(&devices[index / 2], starts[index])));
        for (index, steps) in turns {
            tabs[index].send(DeviceEvent::Refresh);
            for (step, reloads) in steps {
                let saved_before = saved_trees(&tabs[index]);
                let may_change = may_change_saved_studies(&step, tabs[index].screen_name());
                perform(&mut tabs, index, &step);
                let tab = &mut tabs[index];
                tab.settle();
                prop_assert!(may_change || saved_trees(tab) == saved_before, "{step:?}");
                // A tab that has no game takes up the device's latest when it loads.
                let has_nothing = tab.screen_name() == "play" && tab.profile().current.is_none();
                if reloads && !has_nothing {
                    let before = on_screen(tab);
                    tab.reload();
                    tab.settle();
                    for (now, before) in on_screen(tab).into_iter().zip(before) {
                        prop_assert_eq!(now, before, "after {:?}", step);
                    }
                    prop_assert_eq!(tab.alert(AlertKind::Damage), None);
                    reloaded.borrow_mut().insert(format!("{} {}", tab.screen_name(), tab.status()));
                }
            }
        }
        Ok(())
    });
    run.unwrap();
    let reloaded = reloaded.into_inner();
    for state in [
        "puzzles Solved",
        "puzzles Your turn",
        "lesson Solved",
        "opening-practice Your turn",
        "review Your turn",
        "analyse Set up a position",
    ] {
        assert!(reloaded.contains(state), "no reload in {state}, only in {reloaded:?}");
    }
}
