//! The field for the name under which a game starts. Typing alone never renames or replaces anyone.

use std::sync::Arc;

use leptos::prelude::*;

use super::name_form::read_name;
use super::who_is_playing::WhoIsPlaying;
use crate::browser::{clock, locale};
use crate::context::{
    Answer, Dialog, Saves, on_erasure, use_dialog, use_feature_context, use_saves,
};
use crate::features::people::commands::{
    OnChange, add_person, introduce, rename_person, switch_to,
};
use crate::features::people::records::{LAST_NAME_USED, PeopleQueries};
use crate::features::people::text::{PeopleText, use_text};
use crate::rules::name::Name;
use crate::storage::Store;
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, InputMode, Refusal, TextField};

/// A command that starts a game for the current person.
pub type Start = Arc<dyn Fn(&Store, Name) + Send + Sync>;

/// The text in this tab's name field. The text is not saved until a game is started with it.
#[derive(Clone, Copy, Default)]
pub struct TypedName {
    pub text: RwSignal<Option<String>>,
}

pub fn use_typed_name() -> TypedName {
    use_feature_context(|| {
        let typed = TypedName::default();
        on_erasure(Callback::new(move |()| typed.text.set(None)));
        typed
    })
}

impl TypedName {
    /// Returns the typed name, if it is valid and differs from the `known` name.
    pub fn other_than(self, known: Option<&Name>) -> Option<Name> {
        let typed = Name::read(&locale::normalize_name(&self.text.get()?)).ok()?;
        known.is_none_or(|known| !known.is_like(&typed)).then_some(typed)
    }
}

/// Decides who is about to play, from the name in the field.
#[derive(Clone, Copy)]
pub struct Naming {
    saves: Saves,
    typed: TypedName,
    on_change: OnChange,
    dialog: Dialog,
    t: &'static PeopleText,
}

impl Naming {
    pub fn new(on_change: OnChange) -> Self {
        Self {
            saves: use_saves(),
            typed: use_typed_name(),
            on_change,
            dialog: use_dialog(),
            t: use_text(),
        }
    }

    fn text(self) -> String {
        match self.typed.text.get() {
            Some(typed) if !self.saves.is_shared() => typed,
            _ => self.saves.known_name().map(|name| name.to_string()).unwrap_or_default(),
        }
    }

    pub fn check(self) -> Result<Name, Refusal> {
        read_name("name", &self.text(), self.t)
    }

    /// Runs `start`. If `name` is not the current person's, first asks whether to add or rename.
    pub fn play_as(self, name: Name, start: Start) {
        let t = self.t;
        match self.saves.owner_name() {
            Some(known) if known.is_like(&name) => {
                self.apply(&|store| start(store, known.clone()));
            }
            None => self.apply(&|store| {
                store.set(LAST_NAME_USED, name.to_string());
                start(store, name.clone());
            }),
            Some(known) => {
                let known = isolated(&known);
                let typed = isolated(&name);
                let question = (t.who_is_it)(&known, &typed);
                let answer = |label: String, become_them: fn(Self, &Store, Name)| {
                    let name = name.clone();
                    let start = Arc::clone(&start);
                    Answer::new(label, move || {
                        self.apply(&|store| {
                            become_them(self, store, name.clone());
                            start(store, name.clone());
                        });
                    })
                };
                self.dialog.choose(
                    question,
                    answer((t.is_someone_else)(&typed), Self::add),
                    answer((t.rename_to)(&known, &typed), Self::rename),
                );
            }
        }
    }

    fn apply(self, command: &dyn Fn(&Store)) {
        self.saves.change(command);
        self.typed.text.set(None);
    }

    /// Adds a person, or switches to them if another tab added them while the dialog was open.
    fn add(self, store: &Store, name: Name) {
        match store.people().iter().find(|person| person.is_called(&name)) {
            Some(person) => switch_to(store, person.id, self.on_change),
            None => _ = add_person(store, name, self.saves.new_id(), clock::now(), self.on_change),
        }
    }

    fn rename(self, store: &Store, name: Name) {
        introduce(store, self.saves.new_id(), clock::now());
        if let Some(person) = store.person_playing() {
            _ = rename_person(store, person.id, name, clock::now(), self.on_change);
        }
    }
}

/// The name field. On a shared phone, a link to the list of people replaces the field.
#[component]
pub fn NameField(naming: Naming) -> impl IntoView {
    let Naming { saves, typed, t, .. } = naming;
    let value = Signal::derive(move || naming.text());
    let on_input = Callback::new(move |name| typed.text.set(Some(name)));
    let newcomer = move || typed.other_than(Some(&saves.owner_name()?));
    let add = move |_| {
        if let Some(name) = newcomer() {
            naming.apply(&|store| naming.add(store, name.clone()));
        }
    };
    let not_them = move || saves.owner_name().map(|known| (t.not_them)(&isolated(&known)));
    let is_alone = move || !saves.is_shared();
    view! {
        <Show when=is_alone fallback=WhoIsPlaying>
            <TextField name="name" label=t.your_name value on_input mode=InputMode::Text />
            <Show when=move || newcomer().is_some()>
                <Button label=not_them().unwrap_or_default() glyph=Glyph::PERSON on:click=add />
            </Show>
        </Show>
    }
}
