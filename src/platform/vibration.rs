//! Vibration for drops and endings, on a phone whose browser allows it.

use js_sys::{Array, Function};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::dom::{is_gecko, navigator_feature, user_agent_has};
use super::sound::{ENDING_DELAY_SECONDS, fall_seconds};
use super::timing::after;
use crate::machine::sound::Sound;
use crate::model::game::tally::Ending;

/// Desktop browsers and Firefox for Android may have `vibrate`, which then reports success and does nothing. Only the
/// user agent tells them apart from a browser that vibrates.
pub(crate) fn is_available() -> bool {
    navigator_feature::<Function>("vibrate").is_some() && user_agent_has("Android") && !is_gecko()
}

pub(crate) fn play(sound: Sound) {
    if !is_available() {
        return;
    }
    // A pattern alternates between milliseconds of vibration and of pause.
    let (delay, pattern): (_, &[u8]) = match sound {
        Sound::Drop(cell, _) => (fall_seconds(cell.row), &[15]),
        Sound::End(Ending::Win) => (ENDING_DELAY_SECONDS, &[30, 90, 30, 90, 80]),
        Sound::End(Ending::Draw) => (ENDING_DELAY_SECONDS, &[30, 90, 30]),
        Sound::End(Ending::Loss) => (ENDING_DELAY_SECONDS, &[120]),
    };
    after((1000.0 * delay) as u32, move || {
        let pattern: Array = pattern.iter().map(|&millis| JsValue::from(millis)).collect();
        window().navigator().vibrate_with_pattern(&pattern);
    });
}
