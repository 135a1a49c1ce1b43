//! Quiet synthesised tones.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::machine::sound::Sound;
use crate::model::game::tally::Ending;

const VOLUME: f32 = 0.12;
/// The time that a disc takes to reach the bottom row. It must match the animation in `style/discs.css`.
const LONGEST_FALL_SECONDS: f64 = 0.29;
/// A disc's bounce lasts this fraction of the time of its fall.
const BOUNCE: f64 = 0.43;
/// The sound of a game's ending waits this long, until the last disc lies still.
pub(super) const ENDING_DELAY_SECONDS: f64 = 0.45;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A browser that will not play sound is silent, and the game goes on.
pub(crate) fn play(sound: Sound) {
    AUDIO.with(|audio| {
        audio.get_or_init(|| AudioContext::new().ok()).as_ref().map(|audio| perform(audio, sound))
    });
}

/// The time until a disc lands in this row. It is zero if the player prefers reduced motion.
pub(super) fn fall_seconds(row: usize) -> f64 {
    let query = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    let is_still = query.is_some_and(|query| query.matches());
    if is_still { 0.0 } else { LONGEST_FALL_SECONDS * ((6 - row) as f64 / 6.0).sqrt() }
}

fn perform(audio: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let _ = audio.resume();
    let melody: &[f32] = match sound {
        Sound::Drop(row) => return knock(audio, row),
        Sound::End(Ending::Win) => &[523.3, 659.3, 784.0, 1046.5],
        Sound::End(Ending::Draw) => &[440.0, 440.0],
        Sound::End(Ending::Loss) => &[392.0, 329.6, 261.6],
    };
    let note = |(&hertz, beat): (&f32, u8)| {
        tone(audio, [hertz; 2], VOLUME, ENDING_DELAY_SECONDS + 0.13 * f64::from(beat), 0.35)
    };
    melody.iter().zip(0..).try_for_each(note)
}

/// A pitch that sinks sounds heavy. A longer fall is deeper and louder, and each ends in a small bounce.
fn knock(audio: &AudioContext, row: usize) -> Result<(), JsValue> {
    let (fall, hertz) = (fall_seconds(row), 300.0 + 35.0 * row as f32);
    tone(audio, [hertz, hertz / 3.0], VOLUME * (2.5 - 0.25 * row as f32), fall, 0.13)?;
    tone(audio, [1.3 * hertz, hertz / 2.0], VOLUME / 2.0, fall * (1.0 + BOUNCE), 0.06)
}

/// Plays a tone whose pitch slides between two frequencies, in hertz. `delay` and `length` are in seconds.
fn tone(
    audio: &AudioContext,
    [from, to]: [f32; 2],
    volume: f32,
    delay: f64,
    length: f64,
) -> Result<(), JsValue> {
    let (oscillator, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    let start = audio.current_time() + delay;
    oscillator
        .frequency()
        .set_value_at_time(from, start)?
        .exponential_ramp_to_value_at_time(to, start + length)?;
    envelope
        .gain()
        .set_value_at_time(volume, start)?
        .exponential_ramp_to_value_at_time(0.001, start + length)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
