//! What makes a card the player's own: the kit, the club, the motto and the keepsake option.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;

use crate::browser::events::listen;
use crate::browser::{clock, locale};
use crate::context::{Saves, use_saves};
use crate::features::player::commands::restyle;
use crate::features::player::records::{Look, PlayerQueries};
use crate::features::player::text::sheet_screen::use_text;
use crate::rules::colour::Colour;
use crate::rules::name::{Motto, Name, NameError};
use crate::storage::Id;
use crate::widgets::{
    Checkbox, Choice, ColourButton, Fold, Form, FormState, InputMode, Refusal, TextField,
};

/// A text field is saved after this pause, not at each key: each save adds a player version.
const TYPING_PAUSE_MS: f64 = 700.0;

fn change_look(saves: Saves, id: Id, change: &dyn Fn(&mut Look)) {
    saves.change(|store| restyle(store, id, clock::now(), change));
}

#[component]
pub fn Kit(id: Id, look: Signal<Look>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let picker = move |label: &'static str, part: fn(&mut Look) -> &mut Colour| {
        let value = Signal::derive(move || *part(&mut look.get()));
        let on_pick =
            Callback::new(move |colour| change_look(saves, id, &|look| *part(look) = colour));
        view! { <ColourButton label value on_pick /> }
    };
    let is_keepsake = Signal::derive(move || look.read().extras.keepsake);
    let set_keepsake =
        Callback::new(move |is_on| change_look(saves, id, &|look| look.extras.keepsake = is_on));
    view! {
        <Fold title=t.personalise class="kit">
            <div class="stack">
                <div class="row">
                    {picker(t.player.shirt, |look| &mut look.shirt)}
                    {picker(t.player.trim, |look| &mut look.trim)}
                </div>
                <Choice
                    name="pattern"
                    legend=t.player.pattern
                    label=t.player.patterns
                    value=move || look.read().extras.pattern
                    on_change=move |pattern| {
                        change_look(saves, id, &|look| look.extras.pattern = pattern);
                    }
                />
                <LineField id look line=Line::Club />
                <LineField id look line=Line::Motto />
                <Checkbox name="keepsake" checked=is_keepsake on_change=set_keepsake>
                    {t.player.keepsake}
                </Checkbox>
            </div>
        </Fold>
    }
}

#[derive(Clone, Copy)]
enum Line {
    Club,
    Motto,
}

impl Line {
    fn text(self, look: &Look) -> String {
        match self {
            Self::Club => look.extras.club.as_ref().map_or("", Name::as_str),
            Self::Motto => look.extras.motto.as_ref().map_or("", Motto::as_str),
        }
        .to_owned()
    }

    fn write(self, look: &mut Look, typed: &str) -> Result<(), NameError> {
        let typed = locale::normalize_name(typed);
        match self {
            Self::Club => look.extras.club = Name::read_optional(&typed)?,
            Self::Motto => look.extras.motto = Motto::read_optional(&typed)?,
        }
        Ok(())
    }
}

#[component]
fn LineField(id: Id, look: Signal<Look>, line: Line) -> impl IntoView {
    let saves = use_saves();
    let form = FormState::default();
    let t = use_text();
    let (name, label, max_length) = match line {
        Line::Club => ("club", t.player.club, Name::MAX_LENGTH),
        Line::Motto => ("motto", t.player.motto, Motto::MAX_LENGTH),
    };
    // The text being typed, which the field shows instead of the saved text.
    let typed = RwSignal::new(None::<String>);
    let value = Signal::derive(move || typed.get().unwrap_or_else(|| line.text(&look.read())));
    // Save only new typing: saving the same text again could overwrite another tab's change.
    let is_unsaved = StoredValue::new(false);
    // The saved text from before this typing began. Restored if the new text is too long.
    let before = StoredValue::new(None::<String>);
    let save = move || {
        if is_unsaved.try_get_value() != Some(true) {
            return Ok(());
        }
        let Some(text) = typed.try_get_untracked().flatten() else { return Ok(()) };
        if let Err(NameError::TooLong { length }) = line.write(&mut Look::default(), &text) {
            if let Some(before) = before.write_value().take() {
                change_look(saves, id, &|look| _ = line.write(look, &before));
            }
            return Err(Refusal {
                field: Some(name),
                message: (t.player.too_long)(length, max_length),
            });
        }
        let stored = saves.read(|store| Some(line.text(&store.player(id)?.look)));
        before.update_value(|before| *before = before.take().or(stored));
        change_look(saves, id, &|look| _ = line.write(look, &text));
        is_unsaved.set_value(false);
        Ok(())
    };
    let after_a_pause = use_timeout_fn(move |()| form.show(save()), TYPING_PAUSE_MS).start;
    let on_input = Callback::new(move |text| {
        typed.set(Some(text));
        is_unsaved.set_value(true);
        after_a_pause(());
    });
    // Back and a reload take the field away without a `change` event.
    on_cleanup(move || _ = save());
    listen(window(), ev::pagehide, move |_| _ = save());
    let finish = move |_| {
        let saved = save();
        if saved.is_ok() {
            typed.try_set(None);
            before.try_set_value(None);
        }
        form.show(saved);
    };
    view! {
        <Form state=form on_submit=save class="stack" on:change=finish>
            <TextField name label value on_input mode=InputMode::Text note=t.optional.to_owned() />
        </Form>
    }
}
