//! The three recruits on offer after a season.

use leptos::prelude::*;

use crate::browser::{clock, page};
use crate::context::{Answer, Question, use_dialog, use_router, use_saves};
use crate::features::club::commands::{
    benched_by, make_recruits_card, recruits_on_offer, sign_recruit,
};
use crate::features::club::records::{ClubQueries, SavedClub, card_of};
use crate::features::club::text::use_text;
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::route::Route;
use crate::rules::club::{Footballer, ROUNDS, suitability};
use crate::rules::season::Style;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, Keyed};

#[component]
pub fn Recruits(club: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let had_offer = StoredValue::new(false);
    let state = move || {
        let club = saves.get::<SavedClub>(club)?;
        let is_season_over = saves.played(&club).len() == ROUNDS;
        let offer_id = if is_season_over {
            Some(club.offer_id())
        } else {
            club.growth.offer.first().and_then(card_of)
        };
        let signed = club.growth.signed_from(offer_id?).cloned();
        let offer = recruits_on_offer(&saves, &club);
        // In mid-season, a signing is announced only if it was made on this screen.
        let is_news = is_season_over || !offer.is_empty() || had_offer.get_value();
        had_offer.set_value(is_news);
        is_news.then_some((signed, offer))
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
        let deadline = (!offer.is_empty()).then(|| view! { <small>{t.offer_stays}</small> });
        let offer = offer.into_iter().map(|recruit| view! { <RecruitButton club recruit /> });
        view! {
            <section class="panel stack recruits">
                <h2>{if welcome.is_some() { t.recruit } else { t.pick_a_recruit }}</h2>
                {welcome}
                {offer.collect_view()}
                {deadline}
            </section>
        }
    };
    view! { <Keyed value=state let:state>{state.map(panel)}</Keyed> }
}

#[component]
fn RecruitButton(club: Id, recruit: Footballer) -> impl IntoView {
    let saves = use_saves();
    let dialog = use_dialog();
    let t = use_text();
    let name = recruit.name.to_string();
    let build = recruit.build;
    let ask = move |_| {
        let benched =
            saves.get(club).and_then(|club| benched_by(&club, &saves.players(), &recruit));
        let name = isolated(&recruit.name);
        let recruit = recruit.clone();
        let sign = move || {
            saves.change(|store| sign_recruit(store, club, &recruit, clock::now()));
            request_animation_frame(|| _ = page::focus_in_place(".recruits p"));
        };
        let text = match benched {
            Some(benched) => (t.sign_in_place_of)(&name, &isolated(&benched.footballer.name)),
            None => (t.sign_question)(&name),
        };
        dialog.ask(Question {
            text,
            yes: Answer::new(t.sign, sign),
            is_dangerous: false,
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

/// The button that makes a recruit's card. Hidden once the card exists.
#[component]
pub fn MakeCard(club: Id, recruit: Footballer) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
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
