//! When storage is read and written: a disc is drawn first, and no save is lost for that.

use crate::app::tests::harness::{Device, Tab, after};
use crate::machine::event::DeviceEvent;

fn playing_with_frames_held() -> Tab {
    let mut tab = after(1, 30, 0);
    tab.new_game();
    tab.play("12");
    tab.holds_frames = true;
    tab
}

fn stored_moves(device: &Device) -> String {
    Tab::open(device).moves().to_owned()
}

#[test]
fn a_tap_takes_a_few_reads_and_writes_nothing_until_its_disc_is_drawn() {
    let mut tab = playing_with_frames_held();
    let before = tab.device.state().values.clone();
    tab.device.state().reads = 0;
    tab.tap(1);
    let reads = tab.device.state().reads;
    assert!(reads == 3 && tab.device.state().values == before, "{reads}");
    tab.draw_frame();
    assert_eq!(tab.device.state().reads, 8);
    assert_eq!(stored_moves(&tab.device), "121");
}

#[test]
fn saving_runs_the_app_only_if_there_is_something_to_show() {
    let mut tab = playing_with_frames_held();
    tab.tap(1);
    assert_eq!(tab.save(), None);
    tab.play("2");
    tab.device.fill_up();
    assert_eq!(tab.save(), Some(DeviceEvent::Refresh));
}

#[test]
fn a_page_that_is_hidden_or_left_before_the_frame_saves_then() {
    let mut tab = playing_with_frames_held();
    tab.tap(1);
    tab.send(DeviceEvent::Refresh);
    assert_eq!(stored_moves(&tab.device), "121");
}

#[test]
fn a_result_does_not_wait_for_a_frame() {
    let mut tab = playing_with_frames_held();
    tab.play("12121");
    assert_eq!(
        (tab.device.get("wins").unwrap().as_str(), stored_moves(&tab.device).as_str()),
        ("31", "1212121")
    );
}

#[test]
fn what_another_tab_stores_before_the_frame_is_not_written_over() {
    let mut first = playing_with_frames_held();
    let mut second = Tab::open(&first.device);
    first.tap(3);
    second.tap(5);
    first.draw_frame();
    first.reload();
    second.reload();
    assert_eq!((first.moves(), second.moves()), ("123", "125"));
}
