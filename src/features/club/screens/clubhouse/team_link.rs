//! A friend's team, from a link.

use leptos::prelude::*;

use super::badge::{BadgeFields, TypedBadge};
use super::clubs::{Listed, OtherClubs};
use super::line_up::{LineUp, on_the_pitch};
use super::next_match::OurPlan;
use super::scouting::Scouting;
use crate::browser::clock;
use crate::context::{Answer, use_dialog, use_router, use_saves};
use crate::features::club::commands::begin_friendly;
use crate::features::club::link::SharedTeam;
use crate::features::club::records::ClubQueries;
use crate::features::club::screens::mini_card::MiniCard;
use crate::features::club::text::use_text;
use crate::route::Route;
use crate::rules::club::{Side, Team};
use crate::widgets::text::isolated;
use crate::widgets::{DeadEnd, Form, Screen};

#[component]
pub fn TeamLink(code: String) -> impl IntoView {
    let t = use_text();
    match SharedTeam::read(&code) {
        Ok(friend) => view! { <Friendly friend /> }.into_any(),
        Err(error) => {
            view! { <DeadEnd title=t.friends_team reason=t.common.link_error(error) /> }.into_any()
        }
    }
}

#[component]
fn Friendly(friend: SharedTeam) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let dialog = use_dialog();
    let t = use_text();
    let theirs = friend.club;
    let team = StoredValue::new(friend.team.clone());
    let keeper = friend.aiming().keeper;
    let own = Memo::new(move |_| saves.club().map(|club| club.id));
    let unfinished = Memo::new(move |_| saves.unfinished_friendly(own.get()?, theirs));
    // Whether the unfinished match is against exactly this version of the friend's team.
    let has_begun = Memo::new(move |_| {
        unfinished
            .read()
            .as_ref()
            .is_some_and(|saved| *saved.replay.game.team(Side::Away) == *team.read_value())
    });
    let begin = move || {
        let id = saves.new_id();
        saves.change(|store| begin_friendly(store, friend.clone(), id, clock::now()));
        router.go(Route::Match(id));
    };
    let typed = TypedBadge::suggested(saves, t.default_name);
    let kick_off = move || {
        if own.get().is_none() {
            typed.found_club(saves)?;
        }
        match unfinished.get().map(|saved| saved.id()) {
            None => begin(),
            Some(id) if has_begun.get() => router.go(Route::Match(id)),
            Some(id) => dialog.choose(
                t.old_match_question.to_owned(),
                Answer::new(t.new_match, begin.clone()),
                Answer::new(t.finish_old_match, move || router.go(Route::Match(id))),
            ),
        }
        Ok(())
    };
    let label = move || if has_begun.get() { t.resume } else { t.kick_off };
    let history = Memo::new(move |_| match own.get().and_then(|own| saves.rivalry(own, theirs)) {
        _ if own.get() == Some(theirs) => t.own_team.to_owned(),
        Some(rivalry) => (t.record_against)(
            &isolated(&team.read_value().badge.name),
            &t.won_drawn_lost(rivalry.standing()),
        ),
        None => String::new(),
    });

    let playing_as = move || {
        saves.club().map(|club| (t.playing_as)(&isolated(&club.badge.name))).unwrap_or_default()
    };
    let Team { badge, tactics, players } = team.get_value();
    let pitch = on_the_pitch(tactics.formation, &|place| {
        view! { <MiniCard player=players[place].clone() badge=badge.clone() /> }.into_any()
    });
    view! {
        <Screen title=t.friends_team class="wide club">
            <Form on_submit=kick_off>
                <div class="two-sides">
                    <div class="stack">
                        <Scouting occasion=t.friendly team=team.get_value() keeper />
                        {pitch}
                        <p class="centred" prop:textContent=move || history.get()></p>
                    </div>
                    <div class="stack">
                        <h2>{t.first_club}</h2>
                        <OtherClubs listed=Listed::Playing />
                        <Show when=move || own.get().is_none() fallback=|| view! { <OurPlan /> <LineUp /> }>
                            <BadgeFields typed />
                        </Show>
                    </div>
                </div>
                <div class="actions">
                    <b class="centred" hidden=move || own.get().is_none() prop:textContent=playing_as></b>
                    <small class="centred" hidden=move || !has_begun.get()>
                        {t.changes_wait}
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
