//! The sounds of a shot and of a match, and the controls that mute them.

use leptos::ev;
use leptos::prelude::*;

use super::records::MUTED;
use super::text::use_text;
use crate::browser::audio::{self, Note, Voice};
use crate::browser::events::listen;
use crate::browser::page;
use crate::context::{Saves, start_once, use_saves};
use crate::rules::shot::ShotOutcome;
use crate::storage::Records;
use crate::widgets::{Checkbox, Glyph, Icon, aria_flag};

/// The duration of the ball's flight, in seconds. It must match `scene.css`.
const FLIGHT: f64 = 0.4;

const fn note(voice: Voice, start: f64, seconds: f64, volume: f32) -> Note {
    Note { voice, start, seconds, volume }
}

const fn chime(pitch: f32, start: f64, seconds: f64) -> Note {
    note(Voice::Tone(pitch, pitch), FLIGHT + start, seconds, 0.25)
}

const KICK: &[Note] =
    &[note(Voice::Tone(260.0, 70.0), 0.0, 0.14, 0.8), note(Voice::Noise(2400.0), 0.0, 0.05, 0.3)];
const PARRY: &[Note] = &[note(Voice::Noise(900.0), FLIGHT, 0.14, 0.7)];
const GROAN: &[Note] = &[
    note(Voice::Noise(900.0), FLIGHT, 0.14, 0.7),
    note(Voice::Tone(330.0, 165.0), FLIGHT + 0.1, 0.7, 0.25),
];
pub const WHISTLE: &[Note] = &[note(Voice::Tone(2700.0, 2900.0), 0.0, 0.4, 0.1)];
/// The sound of a goal: the net, the crowd and a rising major chord.
pub const CHEER: &[Note] = &[
    note(Voice::Noise(3600.0), FLIGHT, 0.25, 0.4),
    note(Voice::Noise(1300.0), FLIGHT, 2.0, 0.5),
    chime(523.0, 0.05, 0.25),
    chime(659.0, 0.15, 0.25),
    chime(784.0, 0.25, 0.25),
    chime(1047.0, 0.35, 0.9),
];

pub fn play(saves: Saves, sound: &[Note]) {
    if !untrack(|| saves.setting(MUTED)) {
        audio::play(sound);
    }
}

/// Sounds and vibrates for one touch. The crowd cheers if the shot ends on the `wanted` outcome.
pub fn play_touch(saves: Saves, outcome: Option<ShotOutcome>, wanted: ShotOutcome) {
    let (sound, vibration) = match outcome {
        None => (PARRY, 15),
        Some(outcome) if outcome == wanted => (CHEER, 250),
        Some(_) => (GROAN, 40),
    };
    play(saves, &[KICK, sound].concat());
    page::vibrate(vibration);
}

/// Wakes the audio now and on every tap, and closes the audio when the tab is hidden.
fn keep_sound_ready(saves: Saves) {
    start_once("sounds", || {
        listen(document(), ev::visibilitychange, |_| {
            if document().hidden() {
                audio::close();
            }
        });
    });
    let wake = move || {
        if !untrack(|| saves.setting(MUTED)) {
            audio::wake();
        }
    };
    wake();
    listen(window(), ev::click, move |_| wake());
}

/// The mute button. Every screen with sound needs it, since it also keeps the audio awake.
#[component]
pub fn MuteButton() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    keep_sound_ready(saves);
    let is_muted = Memo::new(move |_| saves.setting(MUTED));
    view! {
        <button
            type="button"
            class="icon-only mute"
            aria-pressed=move || aria_flag(is_muted.get())
            on:click=move |_| saves.set(MUTED, !is_muted.get())
        >
            <Icon glyph=Glyph::SOUND />
            <Icon glyph=Glyph::MUTED />
            <span>{t.mute}</span>
        </button>
    }
}

/// The checkbox for sounds on the settings screen.
pub fn sound_setting() -> AnyView {
    let saves = use_saves();
    let t = use_text();
    let checked = Signal::derive(move || !saves.setting(MUTED));
    let on_change = Callback::new(move |is_on: bool| saves.set(MUTED, !is_on));
    view! { <Checkbox name="sounds" checked on_change>{t.sounds}</Checkbox> }.into_any()
}
