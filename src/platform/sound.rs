//! Quiet synthesised tones.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::model::sound::Sound;
use crate::model::tally::Ending;

const VOLUME: f32 = 0.12;
/// As in `style/discs.css`: the fall to the bottom row, and the shorter ones by the square root.
const LONGEST_FALL_SECONDS: f64 = 0.29;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A browser that will not play sound is silent, and the game goes on.
pub(crate) fn play(sound: Sound) {
    AUDIO.with(|audio| {
        audio.get_or_init(|| AudioContext::new().ok()).as_ref().map(|audio| perform(audio, sound))
    });
}

fn perform(audio: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let _ = audio.resume();
    let melody: &[f32] = match sound {
        Sound::Drop(row) => {
            let fall = LONGEST_FALL_SECONDS * ((6 - row) as f64 / 6.0).sqrt();
            return tone(audio, 190.0 + 24.0 * row as f32, fall, 0.12);
        }
        Sound::End(Ending::Win) => &[523.3, 659.3, 784.0, 1046.5],
        Sound::End(Ending::Draw) => &[440.0, 440.0],
        Sound::End(Ending::Loss) => &[392.0, 329.6, 261.6],
    };
    melody
        .iter()
        .zip(0..)
        .try_for_each(|(&hertz, beat)| tone(audio, hertz, 0.45 + 0.13 * f64::from(beat), 0.35))
}

fn tone(audio: &AudioContext, hertz: f32, delay: f64, length: f64) -> Result<(), JsValue> {
    let (oscillator, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    let start = audio.current_time() + delay;
    oscillator.frequency().set_value(hertz);
    envelope
        .gain()
        .set_value_at_time(VOLUME, start)?
        .exponential_ramp_to_value_at_time(0.001, start + length)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
