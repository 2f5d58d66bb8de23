//! The name that a game is started under. Typing one never renames or replaces anyone.

use std::sync::Arc;

use leptos::prelude::*;

use super::name_form::typed_name;
use super::who_is_playing::WhoIsPlaying;
use crate::browser::clock;
use crate::context::{Answer, Dialog, Saves, use_dialog, use_saves};
use crate::features::guess::commands::{add_person, introduce, rename_person, switch_to};
use crate::features::guess::records::{GuessQueries, LAST_NAME_USED};
use crate::features::guess::tab::{GuessTab, use_tab};
use crate::features::guess::text::{GuessText, use_text};
use crate::rules::name::Name;
use crate::storage::Store;
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, InputMode, Refusal, TextField};

/// A command that starts a game for whoever's turn it is.
pub type Start = Arc<dyn Fn(&Store, Name) + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Naming {
    saves: Saves,
    tab: GuessTab,
    dialog: Dialog,
    t: &'static GuessText,
}

impl Naming {
    pub fn new() -> Self {
        Self { saves: use_saves(), tab: use_tab(), dialog: use_dialog(), t: use_text() }
    }

    fn text(self) -> String {
        let known = || self.saves.known_name().map(|name| name.to_string());
        let typed = self.tab.typed_name.get().filter(|_| !self.saves.is_shared());
        typed.or_else(known).unwrap_or_default()
    }

    pub fn check(self) -> Result<Name, Refusal> {
        typed_name("name", &self.text(), self.t)
    }

    /// Runs `start` once it is clear who `name` is.
    pub fn play_as(self, name: Name, start: Start) {
        let words = self.t.people;
        match self.saves.owner_name() {
            Some(known) if known.is_like(&name) => {
                self.settle(&|store| start(store, known.clone()));
            }
            None => self.settle(&|store| {
                store.set(LAST_NAME_USED, name.to_string());
                start(store, name.clone());
            }),
            Some(known) => {
                let question = (words.who_is_it)(&isolated(&known), &isolated(&name));
                let answer = |label, become_them: fn(Self, &Store, Name)| {
                    let (name, start) = (name.clone(), Arc::clone(&start));
                    Answer::new(label, move || {
                        self.settle(&|store| {
                            become_them(self, store, name.clone());
                            start(store, name.clone());
                        });
                    })
                };
                self.dialog.choose(
                    question,
                    answer(words.add_someone, Self::add),
                    answer(words.new_name, Self::rename),
                );
            }
        }
    }

    fn settle(self, command: &dyn Fn(&Store)) {
        self.saves.change(command);
        self.tab.typed_name.set(None);
    }

    /// Another tab may have added them while the question was up.
    fn add(self, store: &Store, name: Name) {
        match store.people().iter().find(|person| person.is_called(&name)) {
            Some(person) => switch_to(store, person.id),
            None => _ = add_person(store, name, self.saves.new_id(), clock::now()),
        }
    }

    fn rename(self, store: &Store, name: Name) {
        introduce(store, self.saves.new_id(), clock::now());
        if let Some(person) = store.person_playing() {
            _ = rename_person(store, person.id, name, clock::now());
        }
    }
}

/// On a shared phone the name is picked, not typed.
#[component]
pub fn NameField(naming: Naming) -> impl IntoView {
    let Naming { saves, tab, t, .. } = naming;
    let value = Signal::derive(move || naming.text());
    let on_input = Callback::new(move |name| tab.typed_name.set(Some(name)));
    let newcomer = move || tab.other_name(Some(&saves.owner_name()?));
    let add = move |_| {
        if let Some(name) = newcomer() {
            naming.settle(&|store| naming.add(store, name.clone()));
        }
    };
    let not_them = move || saves.owner_name().map(|known| (t.people.not_them)(&isolated(&known)));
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
