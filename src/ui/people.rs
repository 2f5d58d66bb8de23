//! The people who share this phone: whose turn it is, and adding, renaming or removing one.

use leptos::prelude::*;

use crate::browser::{clock, page};
use crate::route::Route;
use crate::save::Person;
use crate::text::isolated;
use crate::ui::state::{screen_memo, use_dialog, use_router, use_saves, use_text};
use crate::ui::widgets::{Button, Glyph, IconButton, Keyed, NameForm, Screen, aria_flag};

#[component]
pub fn People() -> impl IntoView {
    let (saves, words) = (use_saves(), use_text().people);
    let people = screen_memo(move || saves.people());
    let add = Callback::new(move |name| {
        let id = saves.new_id();
        saves.change(|store| store.add_person(name, id, clock::now()))
    });
    let intro = move || if people.read().is_empty() { words.you_first } else { words.intro };
    view! {
        <Screen title=words.title>
            <ul class="people stack">
                <Keyed value=move || people.get() let:all>
                    {
                        let is_alone = all.len() == 1;
                        all.into_iter()
                            .map(|person| view! { <PersonRow person is_alone /> })
                            .collect_view()
                    }
                </Keyed>
            </ul>
            <p class="muted" prop:textContent=intro></p>
            <NameForm field="name" label=words.add_someone submit=words.add on_name=add />
        </Screen>
    }
}

#[component]
fn PersonRow(person: Person, is_alone: bool) -> impl IntoView {
    let (saves, router, dialog, t) = (use_saves(), use_router(), use_dialog(), use_text());
    let (words, id, owner, name) = (t.people, person.id, person.owner(), isolated(&person.name));
    let is_playing = screen_memo(move || saves.owner() == owner);
    let is_editing = RwSignal::new(false);
    let switch = move |_| {
        saves.change(|store| store.switch_to(id));
        router.back_or(Route::Home);
    };
    let rename = Callback::new(move |name| {
        saves.change(|store| store.rename_person(id, name, clock::now()))?;
        is_editing.set(false);
        page::focus_in_place("h1");
        Ok(())
    });
    let question = (words.remove_question)(&name);
    let remove = move |_| {
        dialog.confirm(&question, t.delete, move || {
            saves.change(|store| store.remove_person(id));
            page::focus_in_place("h1");
        });
    };
    let form = move |is_editing: bool| {
        let (label, submit, initial) = (words.new_name, t.done, person.name.to_string());
        is_editing
            .then(|| view! { <NameForm field="new_name" label submit initial on_name=rename /> })
    };
    view! {
        <li>
            <Button
                label=name.clone()
                glyph=Glyph::PERSON
                attr:aria-pressed=move || aria_flag(is_playing.get())
                on:click=switch
            />
            <IconButton
                label=(t.labelled)(words.rename, &name)
                glyph=Glyph::EDIT
                attr:aria-expanded=move || aria_flag(is_editing.get())
                on:click=move |_| is_editing.update(|is_editing| *is_editing = !*is_editing)
            />
            <IconButton
                label=(t.labelled)(t.delete, &name)
                glyph=Glyph::DELETE
                attr:hidden=is_alone
                on:click=remove
            />
            <Keyed value=move || is_editing.get() children=form />
        </li>
    }
}
