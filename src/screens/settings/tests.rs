//! The sheet, and the settings in it.

use super::machine::Sheet;
use crate::app::tests::harness::Tab;
use crate::model::action::Action;
use crate::model::preferences::Setting;

#[test]
fn closing_the_settings_leaves_no_trace_in_the_history() {
    let mut opened = Tab::new();
    opened.send(Action::OpenSettings);
    for mut tab in [opened, Tab::at("#options")] {
        tab.send(Action::CloseSettings);
        tab.send(Action::CloseSettings);
        assert_eq!((tab.app().sheet, tab.history), (Sheet::Closed, vec![String::new()]));
    }
}

#[test]
fn every_choice_of_every_setting_outlives_a_reload() {
    let mut tab = Tab::new();
    for setting in Setting::ALL {
        for choice in setting.choices().into_iter().rev() {
            tab.choose(choice);
            tab.reload();
            assert_eq!(tab.profile().preferences.get(setting), choice);
        }
    }
}
