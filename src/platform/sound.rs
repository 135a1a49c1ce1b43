//! Quiet synthesised tones.

use std::cell::OnceCell;

use four_engine::{Cell, Column, Row};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, OscillatorType};

use crate::machine::sound::Sound;
use crate::model::game::lineup::Colour;
use crate::model::game::pace::landing_millis;
use crate::model::game::tally::Ending;

const VOLUME: f32 = 0.12;
/// A note for each row, from the bottom. Steps of a pentatonic scale are easy to tell apart.
const ROW_HERTZ: [f32; 6] = [261.6, 293.7, 329.6, 392.0, 440.0, 523.3];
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
pub(super) fn fall_seconds(row: Row) -> f64 {
    let query = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    let is_still = query.is_some_and(|query| query.matches());
    if is_still { 0.0 } else { f64::from(landing_millis(row)) / 1000.0 }
}

fn perform(audio: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let _ = audio.resume();
    let melody: &[f32] = match sound {
        Sound::Drop(cell, colour) => return knock(audio, cell, colour),
        Sound::End(Ending::Win) => &[523.3, 659.3, 784.0, 1046.5],
        Sound::End(Ending::Draw) => &[440.0, 440.0],
        Sound::End(Ending::Loss) => &[392.0, 329.6, 261.6],
    };
    let voice = Voice { audio, output: &audio.destination(), wave: OscillatorType::Sine };
    let note = |(&hertz, beat): (&f32, u8)| {
        voice.play([hertz; 2], VOLUME, ENDING_DELAY_SECONDS + 0.13 * f64::from(beat), 0.35)
    };
    melody.iter().zip(0..).try_for_each(note)
}

/// A thud and a note, which tell the disc's place: the column from left to right, the row by pitch, and the side by
/// the note's sound.
fn knock(audio: &AudioContext, cell: Cell, colour: Colour) -> Result<(), JsValue> {
    let (output, middle) = (audio.create_stereo_panner()?, Column::CENTRE.index() as f32);
    output.pan().set_value((cell.column.index() as f32 - middle) / middle);
    output.connect_with_audio_node(&audio.destination())?;
    let (fall, hertz) = (fall_seconds(cell.row), ROW_HERTZ[cell.row.index()]);
    let thud = Voice { audio, output: &output, wave: OscillatorType::Sine };
    thud.play([hertz, hertz / 3.0], 1.5 * VOLUME, fall, 0.08)?;
    // A square wave sounds much louder than a sine of the same height.
    let (wave, volume) = match colour {
        Colour::Blue => (OscillatorType::Sine, 1.5 * VOLUME),
        Colour::Yellow => (OscillatorType::Square, VOLUME / 2.0),
    };
    Voice { wave, ..thud }.play([hertz; 2], volume, fall, 0.3)
}

struct Voice<'a> {
    audio: &'a AudioContext,
    output: &'a AudioNode,
    wave: OscillatorType,
}

impl Voice<'_> {
    /// Plays a tone whose pitch slides between two frequencies, in hertz. `delay` and `length` are in seconds.
    fn play(&self, [from, to]: [f32; 2], volume: f32, delay: f64, length: f64) -> Result<(), JsValue> {
        let (oscillator, envelope) = (self.audio.create_oscillator()?, self.audio.create_gain()?);
        let start = self.audio.current_time() + delay;
        oscillator.set_type(self.wave);
        oscillator
            .frequency()
            .set_value_at_time(from, start)?
            .exponential_ramp_to_value_at_time(to, start + length)?;
        envelope
            .gain()
            .set_value_at_time(volume, start)?
            .exponential_ramp_to_value_at_time(0.001, start + length)?;
        oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(self.output)?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(start + length)
    }
}
