//! Short sounds, made with Web Audio. A browser that has none stays silent.

use std::cell::OnceCell;

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, AudioScheduledSourceNode, OscillatorType};

use crate::rules::dice::Dice;

#[derive(Clone, Copy)]
pub enum Voice {
    /// It slides from one pitch to the other, in hertz.
    Tone(f32, f32),
    /// Noise below that pitch, as of a crowd or a net.
    Noise(f32),
}

#[derive(Clone, Copy)]
pub struct Note {
    pub voice: Voice,
    /// In seconds from now.
    pub start: f64,
    pub seconds: f64,
    /// From 0 to 1.
    pub volume: f32,
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn play(notes: &[Note]) {
    // Before the first tap a browser would hold the notes back, and play them all later.
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    let was_tapped = activation.and_then(|it| Reflect::get(&it, &"hasBeenActive".into()));
    if was_tapped.is_ok_and(|was_tapped| was_tapped.is_falsy()) {
        return;
    }
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            // A machine with no loudspeaker refuses, which is no error here.
            _ = context.resume().map(wasm_bindgen_futures::JsFuture::from);
            _ = notes.iter().try_for_each(|note| schedule(context, *note));
        }
    });
}

fn schedule(context: &AudioContext, note: Note) -> Result<(), JsValue> {
    let start = context.current_time() + note.start;
    let end = start + note.seconds;
    let (source, output): (AudioScheduledSourceNode, AudioNode) = match note.voice {
        Voice::Tone(from, to) => {
            let tone = context.create_oscillator()?;
            tone.set_type(OscillatorType::Triangle);
            tone.frequency()
                .set_value_at_time(from, start)?
                .exponential_ramp_to_value_at_time(to, end)?;
            (tone.clone().into(), tone.into())
        }
        Voice::Noise(below) => {
            let (noise, filter) = (noise(context)?, context.create_biquad_filter()?);
            filter.frequency().set_value_at_time(below, start)?;
            noise.connect_with_audio_node(&filter)?;
            (noise, filter.into())
        }
    };
    let gain = context.create_gain()?;
    gain.gain()
        .set_value_at_time(0.01, start)?
        .exponential_ramp_to_value_at_time(note.volume, start + note.seconds / 10.0)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    output.connect_with_audio_node(&gain)?.connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}

/// Two seconds of it.
fn noise(context: &AudioContext) -> Result<AudioScheduledSourceNode, JsValue> {
    const RATE: u16 = 8000;
    let mut dice = Dice::new(0);
    let samples: Vec<f32> =
        (0..2 * RATE).map(|_| f32::from(dice.roll(2001)) / 1000.0 - 1.0).collect();
    let buffer = context.create_buffer(1, (2 * RATE).into(), RATE.into())?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    Ok(source.into())
}
