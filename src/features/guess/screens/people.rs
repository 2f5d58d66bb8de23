//! The people who share this phone: whose turn it is, and adding, renaming or removing one.

use leptos::prelude::*;

use super::name_form::NameForm;
use crate::browser::locale::Collator;
use crate::browser::{clock, page};
use crate::context::{use_dialog, use_router, use_saves};
use crate::features::guess::commands::{add_person, remove_person, rename_person, switch_to};
use crate::features::guess::records::{GuessQueries, Person};
use crate::features::guess::tab::use_tab;
use crate::features::guess::text::use_text;
use crate::route::Route;
use crate::rules::name::Name;
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, IconButton, Screen, aria_flag};

#[component]
pub fn People() -> impl IntoView {
    let (saves, tab, words) = (use_saves(), use_tab(), use_text().people);
    let collator = StoredValue::new_local(Collator::new(use_text().common.language));
    let people = move || by_name(&saves.people(), &collator.read_value());
    // A name that was typed for a game is the first person, or else is offered as the next.
    let typed =
        untrack(|| tab.other_name(saves.owner_name().as_ref()).filter(|_| !saves.is_shared()));
    let (first, initial) = match typed {
        Some(name) if untrack(|| saves.people().is_empty()) => (Some(name), String::new()),
        other => (None, other.map(|name| name.to_string()).unwrap_or_default()),
    };
    let first = RwSignal::new(first);
    let to_be_first = move || first.get().filter(|_| saves.people().is_empty());
    let add = Callback::new(move |name: Name| {
        saves.change(|store| {
            if let Some(first) = to_be_first().filter(|first| !is_the_start_of(first, &name)) {
                add_person(store, first, saves.new_id(), clock::now())?;
            }
            add_person(store, name, saves.new_id(), clock::now())
        })?;
        tab.typed_name.set(None);
        Ok(())
    });
    let intro = move || match to_be_first() {
        Some(name) => (words.first_will_be)(&isolated(&name)),
        None if saves.people().is_empty() => words.you_first.to_owned(),
        None => words.intro.to_owned(),
    };
    let router = use_router();
    let play_as = move || {
        saves.owner_name().map(|name| (words.play_as)(&isolated(&name))).unwrap_or_default()
    };
    view! {
        <Screen title=words.title>
            <ul class="people stack">
                <For each=people key=|person| (person.id, person.name.to_string()) let:person>
                    <PersonRow person />
                </For>
            </ul>
            <p class="muted" prop:textContent=intro></p>
            <Show when=move || to_be_first().is_some()>
                <Button
                    label=to_be_first().map(|name| (words.not_a_player)(&isolated(&name))).unwrap_or_default()
                    class="button quiet"
                    on:click=move |_| first.set(None)
                />
            </Show>
            <NameForm field="name" label=words.add_someone submit=words.add initial on_name=add />
            <Show when=move || saves.is_shared()>
                <div class="actions">
                    <button type="button" class="button primary" prop:textContent=play_as on:click=move |_| router.back_or(Route::Home)></button>
                </div>
            </Show>
        </Screen>
    }
}

/// "Zo" was on its way to "Zoé".
fn is_the_start_of(typed: &Name, name: &Name) -> bool {
    name.as_str().to_lowercase().starts_with(&typed.as_str().to_lowercase())
}

pub fn by_name(people: &[Person], collator: &Collator) -> Vec<Person> {
    let mut people = people.to_vec();
    people.sort_by(|one, other| collator.compare(one.name.as_str(), other.name.as_str()));
    people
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
