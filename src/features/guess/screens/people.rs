//! The people who share this phone: whose turn it is, and adding, renaming or removing one.

use leptos::prelude::*;

use super::name_form::NameForm;
use crate::browser::{clock, page};
use crate::context::{use_dialog, use_router, use_saves};
use crate::features::guess::commands::{add_person, remove_person, rename_person, switch_to};
use crate::features::guess::records::{GuessQueries, Person};
use crate::features::guess::text::use_text;
use crate::route::Route;
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, IconButton, Screen, aria_flag};

#[component]
pub fn People() -> impl IntoView {
    let (saves, words) = (use_saves(), use_text().people);
    let people = move || saves.people_by_name();
    let add = Callback::new(move |name| {
        let id = saves.new_id();
        saves.change(|store| add_person(store, name, id, clock::now()))
    });
    let intro = move || if saves.people().is_empty() { words.you_first } else { words.intro };
    view! {
        <Screen title=words.title>
            <ul class="people stack">
                <For each=people key=|person| (person.id, person.name.to_string()) let:person>
                    <PersonRow person />
                </For>
            </ul>
            <p class="muted" prop:textContent=intro></p>
            <NameForm field="name" label=words.add_someone submit=words.add on_name=add />
        </Screen>
    }
}

#[component]
fn PersonRow(person: Person) -> impl IntoView {
    let (saves, router, dialog, t) = (use_saves(), use_router(), use_dialog(), use_text());
    let (words, id, owner, name) = (t.people, person.id, person.owner(), isolated(&person.name));
    let is_playing = move || saves.owner() == owner;
    let is_editing = RwSignal::new(false);
    let switch = move |_| {
        saves.change(|store| switch_to(store, id));
        router.back_or(Route::Home);
    };
    let rename = Callback::new(move |name| {
        saves.change(|store| rename_person(store, id, name, clock::now()))?;
        is_editing.set(false);
        page::focus_in_place("h1");
        Ok(())
    });
    let question = (words.remove_question)(&name);
    let remove = move |_| {
        dialog.confirm(&question, t.common.delete, move || {
            saves.change(|store| remove_person(store, id));
            page::focus_in_place("h1");
        });
    };
    let initial = person.name.to_string();
    view! {
        <li>
            <Button
                label=name.clone()
                glyph=Glyph::PERSON
                attr:aria-pressed=move || aria_flag(is_playing())
                on:click=switch
            />
            <IconButton
                label=(t.common.labelled)(words.rename, &name)
                glyph=Glyph::EDIT
                attr:aria-expanded=move || aria_flag(is_editing.get())
                on:click=move |_| is_editing.update(|is_editing| *is_editing = !*is_editing)
            />
            <IconButton
                label=(t.common.labelled)(t.common.delete, &name)
                glyph=Glyph::DELETE
                attr:hidden=move || !saves.is_shared()
                on:click=remove
            />
            <Show when=move || is_editing.get()>
                <NameForm
                    field="new_name"
                    label=words.new_name
                    submit=t.common.done
                    initial=initial.clone()
                    on_name=rename
                />
            </Show>
        </li>
    }
}
