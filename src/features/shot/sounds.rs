//! What a shot and a match sound like, and the mute.

use leptos::prelude::*;

use super::records::MUTED;
use super::text::use_text;
use crate::browser::audio::{self, Note, Voice};
use crate::context::{Saves, use_saves};
use crate::storage::Records;
use crate::widgets::{Checkbox, Glyph, Icon, aria_flag};

/// The ball's flight, in seconds, as `shot.css` has it.
const FLIGHT: f64 = 0.3;

const fn note(voice: Voice, start: f64, seconds: f64, volume: f32) -> Note {
    Note { voice, start, seconds, volume }
}

const fn chime(pitch: f32, start: f64, seconds: f64) -> Note {
    note(Voice::Tone(pitch, pitch), FLIGHT + start, seconds, 0.25)
}

pub const KICK: &[Note] =
    &[note(Voice::Tone(260.0, 70.0), 0.0, 0.14, 0.8), note(Voice::Noise(2400.0), 0.0, 0.05, 0.3)];
pub const PARRY: &[Note] = &[note(Voice::Noise(900.0), FLIGHT, 0.14, 0.7)];
pub const GROAN: &[Note] = &[
    note(Voice::Noise(900.0), FLIGHT, 0.14, 0.7),
    note(Voice::Tone(330.0, 165.0), FLIGHT + 0.1, 0.7, 0.25),
];
pub const WHISTLE: &[Note] = &[note(Voice::Tone(2700.0, 2900.0), 0.0, 0.4, 0.1)];
/// The net, the crowd, and a major chord going up.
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

#[component]
pub fn MuteButton() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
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

pub(super) fn sound_setting() -> AnyView {
    let (saves, t) = (use_saves(), use_text());
    let checked = Signal::derive(move || !saves.setting(MUTED));
    let on_change = Callback::new(move |is_on: bool| saves.set(MUTED, !is_on));
    view! { <Checkbox name="sounds" checked on_change>{t.sounds}</Checkbox> }.into_any()
}
