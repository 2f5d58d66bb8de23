//! A friend's team, from a link.

use leptos::prelude::*;

use super::badge::{BadgeFields, TypedBadge};
use super::line_up::{Preparation, Shirt, on_the_pitch};
use super::scouting::Scouting;
use crate::browser::clock;
use crate::route::Route;
use crate::save::Id;
use crate::save::link::SharedTeam;
use crate::text::isolated;
use crate::ui::state::{screen_memo, use_router, use_saves, use_text};
use crate::ui::widgets::{DeadEnd, Form, Keyed, Screen};

#[component]
pub fn TeamLink(code: String) -> impl IntoView {
    let t = use_text();
    match SharedTeam::read(&code) {
        Ok(friend) => view! { <Friendly friend /> }.into_any(),
        Err(error) => {
            view! { <DeadEnd title=t.five_a_side.friends_team reason=t.link_error(error) /> }
                .into_any()
        }
    }
}

#[component]
fn Friendly(friend: SharedTeam) -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let (words, theirs, team) = (t.five_a_side, friend.club, StoredValue::new(friend.team));
    let own = screen_memo(move || saves.club().map(|club| club.id));
    let typed = TypedBadge::suggested(saves, words.default_name);
    let kick_off = move || {
        if own.get().is_none() {
            typed.found_club(saves)?;
        }
        let (friend, new) = (SharedTeam { club: theirs, team: team.get_value() }, saves.new_id());
        if let Some(id) = saves.change(|store| store.kick_off_against(friend, new, clock::now())) {
            router.go(Route::Match(id));
        }
        Ok(())
    };
    let has_begun = screen_memo(move || {
        let is_begun = |own| saves.matches().values().any(|saved| saved.is_under_way(own, theirs));
        own.get().is_some_and(is_begun)
    });
    let label = move || if has_begun.get() { words.resume } else { words.kick_off };
    let history = screen_memo(move || match saves.rivalries().get(&theirs) {
        _ if saves.clubs().contains_key(&theirs) => words.own_team.to_owned(),
        Some(rivalry) => (words.record_against)(
            &isolated(&team.read_value().badge.name),
            &t.won_drawn_lost(rivalry.standing()),
        ),
        None => String::new(),
    });
    let our_side = move |own: Option<Id>| match own {
        Some(_) => view! { <Preparation /> }.into_any(),
        None => view! { <BadgeFields typed /> }.into_any(),
    };
    let formation = team.read_value().tactics.formation;
    view! {
        <Screen title=words.friends_team class="wide club">
            <Form on_submit=kick_off>
                <div class="two-sides">
                    <div class="stack">
                        <Scouting occasion=words.friendly team=team.get_value() />
                        {on_the_pitch(
                            formation,
                            &|place| {
                                view! {
                                    <p>
                                        <Shirt team place />
                                    </p>
                                }
                                    .into_any()
                            },
                        )}
                        <p class="centred" prop:textContent=move || history.get()></p>
                    </div>
                    <div class="stack">
                        <h2>{words.first_club}</h2>
                        <Keyed value=move || own.get() children=our_side />
                    </div>
                </div>
                <div class="actions">
                    <small class="centred" hidden=move || !has_begun.get()>
                        {words.changes_wait}
                    </small>
                    <button
                        type="submit"
                        class="button primary"
                        data-testid="kick-off"
                        prop:textContent=label
                    ></button>
                </div>
            </Form>
        </Screen>
    }
}
