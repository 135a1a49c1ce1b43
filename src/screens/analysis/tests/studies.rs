//! A study is a document, with a draft and a saved copy.

use super::tree;
use crate::app::tests::harness::{DAY_MILLIS, Device, Tab};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::model::game::tree::TreeStep;
use crate::model::people::drafts::MAX_DRAFTS;
use crate::model::training::saved_studies::{RECENTLY_DELETED, SavedStudies, saved};
use crate::model::training::study::{OpenStudy, title};
use crate::screens::analysis::action::AnalysisAction;
use crate::screens::analysis::machine::Analysis;
use crate::screens::analysis::saving::StudyAction;
use crate::screens::analysis::studies::saved_list;
use crate::screens::record::{RecordAction, RecordPage};

fn under_name(tab: &mut Tab, name: &str, action: StudyAction) {
    tab.send(StudyAction::TypeName(name.into()));
    tab.send(action);
}

fn saved_as(name: &str, moves: &str) -> Tab {
    let mut tab = Tab::at(&format!("#/analyse/{moves}"));
    under_name(&mut tab, name, StudyAction::Save);
    tab
}

fn study(tab: &Tab) -> &OpenStudy {
    &tab.machine::<Analysis>().editor.study
}

/// What a new tab finds saved, each as its name and its moves.
fn studies(tab: &Tab) -> Vec<String> {
    let facts = Tab::open(&tab.device).profile().facts.clone();
    let describe = |&id: &u64| saved(id, &facts).map(|study| format!("{} {}", study.name, study.tree));
    SavedStudies::of(&facts).standing.iter().filter_map(describe).collect()
}

/// The moves of each draft that a new tab finds.
fn drafts(tab: &Tab) -> Vec<String> {
    let tab = Tab::open(&tab.device);
    let drafts = tab.profile().drafts.latest_first();
    drafts.iter().map(|draft| OpenStudy::parse(draft.1).unwrap().tree.text()).collect()
}

fn delete_the_one_on_the_board(tab: &mut Tab) {
    tab.send(StudyAction::Delete(study(tab).saved_as));
}

#[test]
fn a_study_is_saved_travels_in_the_file_and_opens_from_its_link() {
    let name = "<b>Ü & 100%</b>; \"x\" (1).";
    let mut tab = saved_as(name, "44(32)53&at=443&first=yellow");
    let mut friend =
        Tab::load(&Device::numbered(2), Default::default(), &format!("{}.", tab.share().fragment));
    assert_eq!(*study(&friend), OpenStudy { saved_as: 0, ..study(&tab).clone() });
    assert_eq!(friend.import(tab.export()), "Record imported. New studies: 1.");
    friend.reset();
    assert_eq!(studies(&friend), [format!("{name} 44(32)53")]);
}

#[test]
fn only_save_changes_the_saved_copy_and_other_work_is_a_draft() {
    let mut tab = saved_as("Trap", "44(32)53");
    assert_eq!(drafts(&tab), [""; 0]);
    tab.play("6");
    tab.visit("#/analyse/11");
    assert_eq!((studies(&tab), drafts(&tab)), (vec!["Trap 44(32)53".into()], vec!["44(32)536".into()]));

    tab.reload();
    tab.send(StudyAction::OpenDraft(tab.profile().drafts.latest_first()[0].0));
    tab.send(StudyAction::Save);
    assert_eq!((studies(&tab), drafts(&tab)), (vec!["Trap 44(32)536".into()], vec![]));
}

#[test]
fn undo_after_save_leaves_the_saved_copy() {
    let mut tab = Tab::at("#/analyse");
    tab.play("445");
    under_name(&mut tab, "Trap", StudyAction::Save);
    tab.send(AnalysisAction::Undo);
    assert_eq!((studies(&tab), drafts(&tab)), (vec!["Trap 445".into()], vec!["44".into()]));
}

#[test]
fn a_new_name_makes_a_second_study_and_renaming_is_its_own_action() {
    let mut tab = saved_as("One", "44");
    tab.play("5");
    under_name(&mut tab, "Two", StudyAction::Save);
    assert_eq!(studies(&tab), ["Two 445", "One 44"]);
    tab.send(StudyAction::SaveAs);
    assert_eq!(studies(&tab), ["Copy of Two 445", "Two 445", "One 44"]);
    tab.play("6");
    under_name(&mut tab, "Three", StudyAction::Rename);
    assert_eq!(
        (studies(&tab), tree(&tab).as_str()),
        (vec!["Three 445".into(), "Two 445".into(), "One 44".into()], "4456")
    );
}

#[test]
fn a_second_press_of_save_adds_nothing() {
    let mut tab = saved_as("One", "44");
    tab.send(StudyAction::Save);
    assert_eq!((studies(&tab), tab.alert(AlertKind::Study)), (vec!["One 44".into()], Some("Study saved.")));
}

#[test]
fn a_study_that_is_deleted_while_on_the_board_stays_deleted_until_it_is_restored() {
    let mut tab = saved_as("Trap", "44(32)53");
    delete_the_one_on_the_board(&mut tab);
    tab.visit("#/analyse/11");
    tab.reload();
    assert_eq!((studies(&tab), drafts(&tab)), (vec![], vec![]));
    tab.send(StudyAction::Restore(SavedStudies::of(&tab.profile().facts).recently_deleted[0].deletion));
    assert_eq!(studies(&tab), ["Trap 44(32)53"]);
    assert_eq!(SavedStudies::of(&tab.profile().facts).recently_deleted, []);
}

#[test]
fn only_the_latest_deletions_and_drafts_are_kept() {
    let mut tab = Tab::at("#/analyse/44");
    for number in 0..RECENTLY_DELETED + 5 {
        under_name(&mut tab, &number.to_string(), StudyAction::Save);
        delete_the_one_on_the_board(&mut tab);
    }
    for number in 0..MAX_DRAFTS + 5 {
        tab.send(AnalysisAction::Clear);
        tab.play(&format!("{}{}{}", number / 49 + 1, number / 7 % 7 + 1, number % 7 + 1));
    }
    tab.reload();
    let deleted = &SavedStudies::of(&tab.profile().facts).recently_deleted;
    assert_eq!((deleted.len(), deleted[0].study.name.as_str()), (RECENTLY_DELETED, "24"));
    assert_eq!((drafts(&tab).len(), drafts(&tab)[0].as_str()), (MAX_DRAFTS, "317"));
}

#[test]
fn new_board_keeps_an_unsaved_tree_as_a_draft_and_a_discarded_draft_can_be_had_back() {
    let mut tab = Tab::at("#/analyse");
    tab.play("4453");
    tab.send(AnalysisAction::Clear);
    assert_eq!((tab.moves(), drafts(&tab)), ("", vec!["4453".into()]));
    tab.send(StudyAction::DiscardDraft(tab.profile().drafts.latest_first()[0].0));
    assert_eq!(drafts(&tab), [""; 0]);
    tab.reload();
    tab.send(StudyAction::UndoDiscard);
    assert_eq!(drafts(&tab), ["4453"]);
}

#[test]
fn two_tabs_that_change_one_study_keep_both_drafts_and_both_saves() {
    let mut first = saved_as("Trap", "44");
    first.play("4");
    let mut second = first.beside("#/analyse");
    first.play("1");
    second.play("2");
    assert_eq!(drafts(&second), ["4442", "4441"]);
    first.send(StudyAction::Save);
    second.send(StudyAction::Save);
    assert_eq!(
        (studies(&second), drafts(&second)),
        (vec!["Copy of Trap 4442".into(), "Trap 4441".into()], vec![])
    );
}

#[test]
fn a_save_that_storage_refuses_says_so_and_is_stored_once_there_is_room() {
    let mut tab = saved_as("Trap", "44");
    let mut other = tab.beside("#/analyse");
    tab.device.fill_up();
    tab.play("1");
    tab.send(StudyAction::Save);
    assert!(tab.alert(AlertKind::Study).unwrap().contains("not saved"));
    tab.device.recover();
    other.play("2");
    other.send(StudyAction::Save);
    tab.visit("#/help");
    assert_eq!(studies(&tab), ["Trap 441", "Trap 442"]);
}

#[test]
fn an_import_offers_a_deleted_study_back() {
    let mut tab = saved_as("Trap", "44(32)53");
    let file = tab.export();
    delete_the_one_on_the_board(&mut tab);
    tab.visit("#/record");
    assert_eq!(
        tab.import(&file),
        "The file has studies that you deleted here. You can restore them: “Trap”."
    );
    assert_eq!(studies(&tab), [""; 0]);
    tab.send(RecordAction::RestoreStudy(tab.machine::<RecordPage>().replies.study_offers[0].deletion));
    assert_eq!(studies(&tab), ["Trap 44(32)53"]);
    assert_eq!(tab.import(&file), "Everything in that record is here already.");
}

#[test]
fn an_import_names_the_studies_that_it_replaces_and_removes() {
    let mut tab = saved_as("Trap", "44");
    let mut laptop = Tab::load(&Device::numbered(2), Default::default(), "#/analyse");
    laptop.import(tab.export());
    tab.play("5");
    tab.send(StudyAction::Save);
    assert_eq!(laptop.import(tab.export()), "Record imported. Replaced by a later save: “Trap”.");
    assert_eq!(studies(&laptop), ["Trap 445"]);
    delete_the_one_on_the_board(&mut tab);
    assert!(laptop.import(tab.export()).ends_with("moved to Recently deleted in Analyse: “Trap”."));
    assert_eq!(studies(&laptop), [""; 0]);
    assert_eq!(SavedStudies::of(&laptop.profile().facts).recently_deleted[0].study.tree, "445");
}

#[test]
fn storage_does_not_grow_with_replaced_saves() {
    let mut tab = saved_as("Trap", "4453");
    let old_file = tab.export();
    let mut size_after = |saves: usize| {
        for _ in 0..saves / 2 {
            tab.play("1");
            tab.send(StudyAction::Save);
            tab.send(AnalysisAction::Undo);
            tab.send(StudyAction::Save);
        }
        tab.device.size()
    };
    let (early, late) = (size_after(10), size_after(1000));
    assert!(late < early + 20, "{early} {late}");
    assert_eq!(tab.import(old_file), "Everything in that record is here already.");
    assert_eq!(studies(&tab), ["Trap 4453"]);
}

#[test]
fn reset_makes_room_in_full_storage_and_keeps_the_studies() {
    let mut tab = saved_as("Trap", "44");
    (0..20).for_each(|_| tab.win());
    tab.device.state().quota = Some(0);
    let before = tab.device.size();
    tab.reset();
    assert_eq!((tab.alert(AlertKind::Record), tab.wins()), (Some("Your record has been reset."), 0));
    assert_eq!((studies(&tab), Tab::open(&tab.device).wins()), (vec!["Trap 44".into()], 0));
    assert!(tab.device.size() < before / 2);
}

#[test]
fn a_name_cannot_turn_the_sentence_around_it() {
    assert_eq!(studies(&saved_as("a\u{202e}bc", "44")), ["abc 44"]);
    assert_eq!([title("a\u{202e}bc"), title("שלום\u{2069}")], ["abc", "\u{2068}שלום\u{2069}"]);
}

#[test]
fn save_and_rename_never_give_two_studies_one_name() {
    let mut tab = saved_as("A", "445");
    let mut other = Tab::load(&tab.device, Default::default(), "#/analyse");
    other.send(StudyAction::Open(study(&tab).saved_as));
    for (tab, column) in [(&mut tab, 1), (&mut other, 2)] {
        tab.send(Action::Step(TreeStep::End));
        tab.tap(column);
        tab.send(StudyAction::Save);
    }
    assert_eq!(
        other.alert(AlertKind::Study),
        Some("Saved as a new study, “Copy of A”. “A” stays as it was last saved.")
    );
    under_name(&mut other, "A", StudyAction::Rename);
    other.send(StudyAction::SaveAs);
    assert_eq!(studies(&tab), ["Copy of A 2 4452", "Copy of A 4452", "A 4451"]);
}

#[test]
fn undo_past_an_opening_of_the_same_study_still_saves_into_it() {
    let mut tab = saved_as("A", "445");
    tab.tap(3);
    tab.send(StudyAction::Open(study(&tab).saved_as));
    tab.send(StudyAction::OpenDraft(tab.profile().drafts.latest_first()[0].0));
    tab.send(StudyAction::Save);
    tab.send(AnalysisAction::Undo);
    tab.send(Action::Step(TreeStep::End));
    tab.tap(1);
    tab.send(StudyAction::Save);
    assert_eq!(studies(&tab), ["A 4451"]);
}

#[test]
fn versions_from_two_devices_are_told_apart_by_date_and_picture() {
    let mut home = saved_as("Trap", "44");
    let mut away = Tab::open(&Device::numbered(2));
    away.import(home.export());
    away.device.state().millis = 2 * DAY_MILLIS;
    away.visit("#/analyse");
    away.send(StudyAction::Open(SavedStudies::of(&away.profile().facts).standing[0]));
    for (tab, column) in [(&mut home, 3), (&mut away, 5)] {
        tab.send(Action::Step(TreeStep::End));
        tab.tap(column);
        tab.send(StudyAction::Save);
    }
    home.import(away.export());
    let rows = saved_list(home.machine(), &home.app().state);
    let (one, other) = (&rows[0].look, &rows[2].look);
    assert!(one.text == other.text && one.detail != other.detail && one.picture != other.picture);
}
