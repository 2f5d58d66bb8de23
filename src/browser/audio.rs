//! Short sounds, made with Web Audio. A browser that has none stays silent.

use std::cell::RefCell;

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AudioContext, AudioContextState, AudioNode, AudioScheduledSourceNode, OscillatorType,
};

use crate::rules::dice::Dice;

#[derive(Clone, Copy)]
pub enum Voice {
    /// A tone that slides from the first pitch to the second, in hertz.
    Tone(f32, f32),
    /// Noise with a low-pass cutoff in hertz, for the sound of a crowd or a net.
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
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// Starts the audio context. WebKit allows this only just after a tap; timers can then play sounds.
pub fn wake() {
    if !was_just_tapped() {
        return;
    }
    CONTEXT.with_borrow_mut(|context| {
        if context.is_none() {
            *context = AudioContext::new().ok();
        }
        // A machine with no loudspeaker refuses, which is no error here.
        _ = context.as_ref().map(|context| context.resume().map(JsFuture::from));
    });
}

/// Closes the context, which WebKit may never resume after a screen lock or a call.
pub fn close() {
    _ = CONTEXT.take().map(|context| context.close().map(JsFuture::from));
}

pub fn play(notes: &[Note]) {
    wake();
    CONTEXT.with_borrow(|context| {
        // A suspended context would queue the notes, and play them all later.
        if let Some(context) = context
            && (context.state() == AudioContextState::Running || was_just_tapped())
        {
            _ = notes.iter().try_for_each(|note| schedule(context, *note));
        }
    });
}

/// Whether the user has just tapped. True if the browser cannot tell.
fn was_just_tapped() -> bool {
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    let is_active = activation.and_then(|activation| Reflect::get(&activation, &"isActive".into()));
    is_active.map_or(true, |is_active| is_active.is_truthy())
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
            let noise = noise(context)?;
            let filter = context.create_biquad_filter()?;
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

/// Two seconds of white noise.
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
