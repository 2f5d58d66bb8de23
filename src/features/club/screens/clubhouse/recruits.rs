//! The three recruits on offer between two seasons.

use leptos::prelude::*;

use crate::browser::{clock, page};
use crate::context::{Answer, Question, use_dialog, use_router, use_saves};
use crate::features::club::commands::{
    make_recruits_card, recruit_to_release, recruits_on_offer, sign_recruit,
};
use crate::features::club::records::{SavedClub, card_of};
use crate::features::club::text::use_text;
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::route::Route;
use crate::rules::club::{Footballer, suitability};
use crate::rules::season::Style;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, Keyed};

#[component]
pub fn Recruits(club: Id) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let state = move || {
        let club = saves.get::<SavedClub>(club)?;
        let signed =
            club.growth.recruits.iter().find(|each| card_of(each) == Some(club.recruit_id()));
        Some((signed.cloned(), recruits_on_offer(&saves, &club)))
    };
    let panel = move |(signed, offer): (Option<Footballer>, Vec<Footballer>)| {
        let welcome = signed.map(|recruit| {
            let plays = saves
                .get::<SavedClub>(club)
                .is_some_and(|club| club.picks.contains(&card_of(&recruit)));
            view! {
                <p tabindex="-1">{(t.has_signed)(&isolated(&recruit.name), plays)}</p>
                <MakeCard club recruit />
            }
        });
        let offer = offer.into_iter().map(|recruit| view! { <RecruitButton club recruit /> });
        view! {
            <section class="panel stack recruits">
                <h2>{if welcome.is_some() { t.recruit } else { t.pick_a_recruit }}</h2>
                {welcome}
                {offer.collect_view()}
            </section>
        }
    };
    view! { <Keyed value=state let:state>{state.map(panel)}</Keyed> }
}

#[component]
fn RecruitButton(club: Id, recruit: Footballer) -> impl IntoView {
    let (saves, dialog, t) = (use_saves(), use_dialog(), use_text());
    let (name, build) = (recruit.name.to_string(), recruit.build);
    let ask = move |_| {
        let leaving = saves.get(club).and_then(|club| recruit_to_release(&club, &saves.players()));
        let (name, recruit) = (isolated(&recruit.name), recruit.clone());
        let sign = move || {
            saves.change(|store| sign_recruit(store, club, &recruit, clock::now()));
            request_animation_frame(|| _ = page::focus_in_place(".recruits p"));
        };
        let text = match &leaving {
            Some(leaving) => (t.sign_in_place_of)(&name, &isolated(&leaving.footballer.name)),
            None => (t.sign_question)(&name),
        };
        dialog.ask(Question {
            text,
            yes: Answer::new(t.sign, sign),
            is_dangerous: leaving.is_some(),
            alternative: None,
        });
    };
    let fit = (t.fit)(suitability(&build, build.position()));
    let style = (t.player.styles)(Style::closest_to(&build));
    let details = [style, &(t.level)(build.draw().total()), &fit].join(" · ");
    view! {
        <button type="button" class="button" on:click=ask>
            <b>{name} " · " {(t.player.positions)(build.position())}</b> " "
            <small>{details}</small>
        </button>
    }
}

/// It is there for as long as the recruit has no card.
#[component]
pub fn MakeCard(club: Id, recruit: Footballer) -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let label = (t.make_card)(&isolated(&recruit.name));
    card_of(&recruit).map(|id| {
        let make = move |_| {
            saves.change(|store| make_recruits_card(store, club, id, clock::now()));
            router.go(Route::Sheet(id));
        };
        let has_card = move || saves.has::<SavedPlayer>(id);
        view! { <Button label glyph=Glyph::SQUAD attr:hidden=has_card on:click=make /> }
    })
}
