//! The choice between two careers of a club that diverged on two phones.

use leptos::prelude::*;

use crate::browser::page;
use crate::context::{use_dialog, use_saves};
use crate::features::club::commands::{keep_career, take_up_career};
use crate::features::club::records::{Career, ClubQueries, OtherCareer};
use crate::features::club::text::use_text;
use crate::storage::{Id, Store};
use crate::widgets::{Button, Keyed};

/// The choice of career: at the top of the screen while `is_new`, and lower down afterwards.
#[component]
pub fn Careers(club: Id, is_new: bool) -> impl IntoView {
    let saves = use_saves();
    let others = move || {
        let others = saves.other_careers(club);
        let is_its_turn = !others.is_empty() && others.iter().any(|other| other.is_new) == is_new;
        is_its_turn.then_some(others)
    };
    view! {
        <Keyed value=others let:others>
            {others.map(|others| view! { <CareerChoice club others is_new /> })}
        </Keyed>
    }
}

#[component]
fn CareerChoice(club: Id, others: Vec<OtherCareer>, is_new: bool) -> impl IntoView {
    let saves = use_saves();
    let dialog = use_dialog();
    let t = use_text();
    let choose = move |command: fn(&Store, Id), id| {
        saves.change(|store| command(store, id));
        request_animation_frame(|| _ = page::focus_in_place("h1"));
    };
    let row = move |OtherCareer { id, career, .. }| {
        let delete = move |_| {
            let remove = move || choose(Store::remove::<OtherCareer>, id);
            dialog.confirm(t.delete_career_question, t.common.delete, remove);
        };
        view! {
            <p><b>{t.other_career}</b> " " {t.career(&career)}</p>
            <div class="row">
                {(!is_new).then(|| view! { <Button label=t.common.delete on:click=delete /> })}
                <Button label=t.take_up_career on:click=move |_| choose(take_up_career, id) />
            </div>
        }
    };
    let current = Career::current(&saves, club).map(|career| t.career(&career));
    view! {
        <section class="panel stack">
            <h2>{t.two_careers}</h2>
            <small>{t.two_careers_intro}</small>
            <p><b>{t.this_career}</b> " " {current}</p>
            {is_new.then(|| view! { <Button label=t.keep_career on:click=move |_| choose(keep_career, club) /> })}
            {others.into_iter().map(row).collect_view()}
        </section>
    }
}
