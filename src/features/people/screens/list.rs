//! The screen that lists this phone's people, to switch to, add, rename or remove a person.

use leptos::prelude::*;

use super::name_form::NameForm;
use super::use_typed_name;
use crate::browser::locale::Collator;
use crate::browser::{clock, page};
use crate::context::{use_dialog, use_router, use_saves};
use crate::features::people::commands::{
    OnChange, add_person, remove_person, rename_person, switch_to,
};
use crate::features::people::records::{PeopleQueries, Person};
use crate::features::people::text::use_text;
use crate::route::Route;
use crate::rules::name::Name;
use crate::rules::sort::sort_by;
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, IconButton, Screen, aria_flag};

#[component]
pub fn People(on_change: OnChange) -> impl IntoView {
    let saves = use_saves();
    let typed_name = use_typed_name();
    let t = use_text();
    let collator = StoredValue::new_local(Collator::new(t.common.language));
    let people = move || by_name(&saves.people(), &collator.read_value());
    // A name typed for a game becomes the first person. If a person exists, it prefills the form.
    let typed = untrack(|| {
        if saves.is_shared() { None } else { typed_name.other_than(saves.owner_name().as_ref()) }
    });
    let (first, initial) = match typed {
        Some(name) if untrack(|| saves.people().is_empty()) => (Some(name), String::new()),
        other => (None, other.map(|name| name.to_string()).unwrap_or_default()),
    };
    let first = RwSignal::new(first);
    let to_be_first = move || if saves.people().is_empty() { first.get() } else { None };
    let add = Callback::new(move |name: Name| {
        saves.change(|store| {
            if let Some(first) = to_be_first().filter(|first| !is_the_start_of(first, &name)) {
                add_person(store, first, saves.new_id(), clock::now(), on_change)?;
            }
            add_person(store, name, saves.new_id(), clock::now(), on_change)
        })?;
        typed_name.text.set(None);
        Ok(())
    });
    let intro = move || match to_be_first() {
        Some(name) => (t.first_will_be)(&isolated(&name)),
        None if saves.people().is_empty() => t.you_first.to_owned(),
        None => t.intro.to_owned(),
    };
    let router = use_router();
    let play_as =
        move || saves.owner_name().map(|name| (t.play_as)(&isolated(&name))).unwrap_or_default();
    view! {
        <Screen title=t.title>
            <ul class="people stack">
                <For each=people key=|person| (person.id, person.name.to_string()) let:person>
                    <PersonRow person on_change />
                </For>
            </ul>
            <p class="muted" prop:textContent=intro></p>
            <Show when=move || to_be_first().is_some()>
                <Button
                    label=to_be_first().map(|name| (t.not_a_player)(&isolated(&name))).unwrap_or_default()
                    class="button quiet"
                    on:click=move |_| first.set(None)
                />
            </Show>
            <NameForm field="name" label=t.add_someone submit=t.add initial on_name=add />
            <Show when=move || saves.is_shared()>
                <div class="actions">
                    <button type="button" class="button primary" prop:textContent=play_as on:click=move |_| router.back_or(Route::Home)></button>
                </div>
            </Show>
        </Screen>
    }
}

/// Whether `typed` is the start of `name`, as "Zo" is of "Zoé".
fn is_the_start_of(typed: &Name, name: &Name) -> bool {
    name.as_str().to_lowercase().starts_with(&typed.as_str().to_lowercase())
}

pub fn by_name(people: &[Person], collator: &Collator) -> Vec<Person> {
    let mut people = people.to_vec();
    sort_by(&mut people, |one, other| collator.compare(one.name.as_str(), other.name.as_str()));
    people
}

#[component]
fn PersonRow(person: Person, on_change: OnChange) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let dialog = use_dialog();
    let t = use_text();
    let id = person.id;
    let owner = person.owner();
    let name = isolated(&person.name);
    let is_playing = move || saves.owner() == owner;
    let is_editing = RwSignal::new(false);
    let switch = move |_| {
        saves.change(|store| switch_to(store, id, on_change));
        router.back_or(Route::Home);
    };
    let rename = Callback::new(move |name| {
        saves.change(|store| rename_person(store, id, name, clock::now(), on_change))?;
        is_editing.set(false);
        page::focus_in_place("h1");
        Ok(())
    });
    let question = (t.remove_question)(&name);
    let remove = move |_| {
        dialog.confirm(&question, t.common.delete, move || {
            saves.change(|store| remove_person(store, id, on_change));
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
                label=(t.common.labelled)(t.rename, &name)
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
                    label=t.new_name
                    submit=t.common.done
                    initial=initial.clone()
                    on_name=rename
                />
            </Show>
        </li>
    }
}
