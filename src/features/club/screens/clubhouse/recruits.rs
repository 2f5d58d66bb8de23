//! The three recruits on offer after a season.

use leptos::prelude::*;

use super::panes::{Pane, step_to};
use crate::browser::{clock, page};
use crate::context::{Answer, Question, use_dialog, use_router, use_saves};
use crate::features::club::commands::{
    make_recruits_card, recruits_on_offer, replaced_by, sign_recruit,
};
use crate::features::club::records::{ClubQueries, SavedClub, card_of};
use crate::features::club::screens::mini_card::MiniCard;
use crate::features::club::text::use_text;
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::route::Route;
use crate::rules::club::{Badge, Footballer, ROUNDS, Recruit};
use crate::rules::season::Style;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, Keyed};

#[derive(Clone, PartialEq)]
struct Offer {
    badge: Badge,
    /// Each recruit, with the player whom they would replace. Empty after a signing.
    recruits: Vec<(Recruit, Option<Footballer>)>,
    signed: Option<Footballer>,
}

#[component]
pub fn Recruits(club: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let offer = move || {
        let club = saves.get::<SavedClub>(club)?;
        let offer_id = match saves.played(&club).len() {
            ROUNDS => club.offer_id(),
            _ => card_of(&club.growth.offer.first()?.player)?,
        };
        let with_replaced = |recruit| {
            let replaced = replaced_by(&club, &saves.players(), &recruit);
            (recruit, replaced.map(|teammate| teammate.footballer))
        };
        Some(Offer {
            recruits: recruits_on_offer(&saves, &club).into_iter().map(with_replaced).collect(),
            signed: club.growth.signed_from(offer_id).cloned(),
            badge: club.badge,
        })
    };
    let panel = move |Offer { badge, recruits, signed }| {
        if let Some(player) = signed {
            return view! { <Welcome club player badge /> }.into_any();
        }
        let row = |(recruit, replaced)| view! { <RecruitRow club badge=badge.clone() recruit replaced /> };
        view! {
            <section class="recruits">
                <h2>{t.pick_a_recruit} " " <small>{t.offer_stays}</small></h2>
                {recruits.into_iter().map(row).collect_view()}
            </section>
        }
        .into_any()
    };
    view! { <Keyed value=offer let:offer>{offer.map(panel)}</Keyed> }
}

/// A recruit's card, face down until it is tapped, beside the player whom they would replace.
#[component]
fn RecruitRow(
    club: Id,
    badge: Badge,
    recruit: Recruit,
    replaced: Option<Footballer>,
) -> impl IntoView {
    let saves = use_saves();
    let dialog = use_dialog();
    let t = use_text();
    let Recruit { player, talent } = recruit.clone();
    let name = isolated(&player.name);
    let question = match &replaced {
        Some(replaced) => (t.sign_in_place_of)(&name, &isolated(&replaced.name)),
        None => (t.sign_question)(&name),
    };
    let sign = Answer::new(t.sign, move || {
        saves.change(|store| sign_recruit(store, club, &recruit, clock::now()));
        request_animation_frame(|| _ = page::focus_in_place(".signing h2"));
    });
    let is_face_up = RwSignal::new(false);
    let tap = move |_| {
        if is_face_up.get() {
            let text = question.clone();
            dialog.ask(Question {
                text,
                yes: sign.clone(),
                is_dangerous: false,
                alternative: None,
            });
        }
        is_face_up.set(true);
    };
    let build = player.build;
    let style = (t.player.styles)(Style::closest_to(&build));
    let replaced = replaced.map(|player| {
        view! { <span class="replaced"><small>{t.in_place_of}</small> " " <MiniCard player badge=badge.clone() /></span> }
    });
    view! {
        <button type="button" class="panel recruit" data-face-up=move || is_face_up.get() on:click=tap>
            <span class="mini-card back" hidden=move || is_face_up.get() aria-hidden="true"></span>
            <MiniCard player badge attr:hidden=move || !is_face_up.get() /> " "
            <span aria-live="polite">
                <small>{(t.player.positions)(build.position())}</small> " "
                <b hidden=move || is_face_up.get()>{t.turn_over}</b>
                <span hidden=move || !is_face_up.get()>
                    <b>{(t.talents)(talent)}</b> " "
                    <span>{(t.talent_effects)(talent)}</span> " "
                    <small>{style}</small> " "
                    <em>{t.sign}</em>
                </span>
            </span> " "
            {replaced}
        </button>
    }
}

#[component]
fn Welcome(club: Id, player: Footballer, badge: Badge) -> impl IntoView {
    let t = use_text();
    let headline = (t.has_signed)(&isolated(&player.name));
    let make_card = card_of(&player).map(|recruit| view! { <MakeCard club recruit /> });
    view! {
        <section class="outcome signing" data-value="won">
            <MiniCard player badge />
            <h2 tabindex="-1">{headline}</h2>
            {make_card}
        </section>
    }
}

/// The way to an offer that has not been taken.
#[component]
pub fn WaitingOffer(club: Id, pane: RwSignal<Pane>) -> impl IntoView {
    let saves = use_saves();
    let is_waiting =
        move || saves.get(club).is_some_and(|club| !recruits_on_offer(&saves, &club).is_empty());
    view! {
        <Show when=is_waiting>
            <Button label=use_text().offer_waiting glyph=Glyph::STAR class="button offer" on:click=move |_| step_to(pane, Pane::Recruits) />
        </Show>
    }
}

/// The button that makes a recruit's card. Hidden once the card exists.
#[component]
pub fn MakeCard(club: Id, recruit: Id) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let make = move |_| {
        saves.change(|store| make_recruits_card(store, club, recruit, clock::now()));
        router.go(Route::Sheet(recruit));
    };
    let has_card = move || saves.has::<SavedPlayer>(recruit);
    view! { <Button label=use_text().make_card attr:hidden=has_card on:click=make /> }
}
