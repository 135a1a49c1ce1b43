//! The sheet, and the settings in it.

use crate::app::tests::harness::Tab;
use crate::machine::action::Action;
use crate::machine::route::Sheet;
use crate::model::people::preferences::Setting;
use strum::IntoEnumIterator;

#[test]
fn closing_the_settings_leaves_no_trace_in_the_history() {
    let mut opened = Tab::new();
    opened.send(Action::OpenSettings);
    for mut tab in [opened, Tab::at("#options")] {
        tab.send(Action::CloseSettings);
        tab.send(Action::CloseSettings);
        assert_eq!((tab.app().state.sheet, tab.history), (None, vec![String::new()]));
    }
}

#[test]
fn every_choice_of_every_setting_outlives_a_reload() {
    let mut tab = Tab::new();
    for setting in Setting::iter() {
        for choice in setting.choices().into_iter().rev() {
            tab.choose(choice);
            tab.reload();
            assert_eq!(tab.profile().preferences.get(setting), choice);
        }
    }
}

#[test]
fn a_reload_keeps_the_sheet_and_the_screen_under_it() {
    for (address, screen) in [("#/help", "help"), ("#/learn/blocking", "lesson"), ("", "play")] {
        let mut tab = Tab::at(address);
        tab.send(Action::OpenSettings);
        for _ in 0..2 {
            tab.reload();
            assert_eq!((tab.app().state.sheet, tab.screen_name()), (Some(Sheet::Settings), screen));
        }
        tab.send(Action::CloseSettings);
        assert_eq!((&tab.history, tab.screen_name()), (&vec![address.to_owned()], screen));
        assert_eq!(Tab::load(&tab.device, tab.own_storage.clone(), "#options").screen_name(), "play");
    }
}
