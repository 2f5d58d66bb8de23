//! The manager's choices before a match: the plan, the five, and the formation.

use std::cmp::Reverse;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::recruits::MakeCard;
use crate::browser::{clock, page};
use crate::context::use_saves;
use crate::features::club::commands::{
    bench_player, change_club, change_formation, pick_player, swap_places,
};
use crate::features::club::records::{ClubQueries, Origin, Teammate, card_of};
use crate::features::club::screens::crest::Jersey;
use crate::features::club::text::use_text;
use crate::features::player::navigation::use_workshop;
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Formation, Plan, Team, suitability};
use crate::rules::player::Position;
use crate::rules::sort::sort_by_key;
use crate::widgets::text::isolated;
use crate::widgets::{Button, Choice, Glyph, Keyed, aria_flag};

/// The bench shows this many players at first.
const BENCH: usize = 8;

#[component]
pub fn Preparation() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let tactics = Memo::new(move |_| saves.club().map(|club| club.tactics).unwrap_or_default());
    let set_plan = move |plan| {
        saves.change(|store| change_club(store, clock::now(), |club| club.tactics.plan = plan));
    };
    let set_formation =
        move |formation| saves.change(|store| change_formation(store, formation, clock::now()));
    let note = |text: &'static str| view! { <small>{text}</small> }.into_any();
    view! {
        <Choice
            name="plan"
            legend=t.plan
            label=t.plans
            detail=Callback::new(move |plan: Plan| note((t.plan_edges)(plan)))
            value=move || tactics.get().plan
            on_change=set_plan
        />
        <LineUp />
        <Choice
            name="formation"
            legend=t.formation
            label=|formation: Formation| formation.into_str()
            detail=Callback::new(move |formation| note((t.formations)(formation)))
            value=move || tactics.get().formation
            on_change=set_formation
        />
    }
}

/// A team on a pitch, with its goal on the left. `shirt` draws the player in a given place.
pub fn on_the_pitch(formation: Formation, shirt: &dyn Fn(usize) -> AnyView) -> AnyView {
    let line = |role| {
        let places = formation.roles().into_iter().enumerate().filter(|(_, of)| *of == role);
        view! { <div>{places.map(|(place, _)| shirt(place)).collect_view()}</div> }
    };
    view! { <div class="turf line-up">{Position::iter().map(line).collect_view()}</div> }.into_any()
}

#[component]
pub fn Shirt(team: StoredValue<Team>, place: usize) -> impl IntoView {
    let Team { badge, players, .. } = &*team.read_value();
    let name = players[place].name.short();
    let number = players[place].number;
    let colours = [badge.shirt, badge.trim];
    view! {
        <Jersey colours number />
        <bdi prop:textContent=name></bdi>
    }
}

#[component]
fn LineUp() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let team = Memo::new(move |_| Some(saves.club()?.team(&saves.players())));
    let selected = RwSignal::new(None::<usize>);
    let tap = move |place| match selected.get() {
        None => selected.set(Some(place)),
        Some(first) => {
            if first != place {
                saves.change(|store| swap_places(store, first, place, clock::now()));
            }
            settle(selected, place);
        }
    };
    let pitch = move |team: Team| {
        let formation = team.tactics.formation;
        let team = StoredValue::new(team);
        on_the_pitch(formation, &|place| {
            let player = team.read_value().players[place].clone();
            let is_a_reserve = untrack(|| saves.club()?.reserve_index(card_of(&player)?)).is_some();
            let label = (t.common.labelled)(
                (t.player.positions)(formation.roles()[place]),
                player.name.as_str(),
            );
            view! {
                <button
                    type="button"
                    data-place=place.to_string()
                    aria-label=label
                    aria-pressed=move || aria_flag(selected.get() == Some(place))
                    on:click=move |_| tap(place)
                >
                    <Shirt team place />
                    <small>{is_a_reserve.then_some(t.reserve)} " " {player.build.draw().total()}</small>
                </button>
            }
            .into_any()
        })
    };
    let hint = move || if selected.get().is_some() { t.tap_another } else { t.tap_a_shirt };
    view! {
        <section class="team-sheet" aria-label=t.line_up>
            {move || team.get().map(pitch)}
            <small role="status" prop:textContent=hint></small>
            <Keyed value=move || selected.get().zip(team.get()) let:choice>
                {choice.map(|(place, team)| view! { <Bench place team selected /> })}
            </Keyed>
        </section>
    }
}

/// Closes the bench after a change, and returns the focus to the shirt in `place`.
fn settle(selected: RwSignal<Option<usize>>, place: usize) {
    selected.set(None);
    request_animation_frame(move || _ = page::focus(&format!("[data-place='{place}']")));
}

/// Everyone who could play in a place, best first, then the reserves who are not playing.
#[component]
fn Bench(place: usize, team: Team, selected: RwSignal<Option<usize>>) -> impl IntoView {
    let saves = use_saves();
    let workshop = use_workshop();
    let t = use_text();
    let role = team.tactics.formation.roles()[place];
    let fit = move |teammate: &Teammate| suitability(&teammate.footballer.build, role);
    let club = saves.club()?;
    let mut squad = club.teammates(&saves.players());
    sort_by_key(&mut squad, |teammate| (Reverse(fit(teammate)), teammate.id));
    let is_playing = |id| team.players.iter().any(|player| card_of(player) == Some(id));
    squad.extend(club.reserves(role, &[]).into_iter().filter(|reserve| !is_playing(reserve.id)));
    let count = squad.len();
    let shown = RwSignal::new(BENCH);
    let holder = card_of(&team.players[place]);
    let recruit =
        squad.iter().find(|each| each.origin == Origin::Recruit && Some(each.id) == holder);
    let make_card = recruit
        .map(|recruit| view! { <MakeCard club=club.id recruit=recruit.footballer.clone() /> });
    let row = move |teammate: Teammate| {
        let id = teammate.id;
        let pick = move |_| {
            saves.change(|store| pick_player(store, place, id, clock::now()));
            settle(selected, place);
        };
        let position = match teammate.origin {
            Origin::Reserve => t.reserve,
            _ => (t.player.positions)(teammate.shape.position()),
        };
        let note = match saves.player(id) {
            Some(card) if card.shown_rating().is_none() => position.to_owned(),
            _ => [position, &(t.level)(teammate.training.level()), &(t.fit)(fit(&teammate))]
                .join(" · "),
        };
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=aria_flag(holder == Some(id))
                on:click=pick
            >
                <bdi>{teammate.footballer.name.to_string()}</bdi>
                <small>{note}</small>
            </button>
        }
    };
    let rows = move || squad.iter().take(shown.get()).cloned().collect::<Vec<_>>();
    let sit_out = move |_| {
        saves.change(|store| bench_player(store, place, clock::now()));
        settle(selected, place);
    };
    let to_the_bench = (t.to_the_bench)(&isolated(&team.players[place].name));
    let create = move |_| workshop.create_for(role);
    Some(view! {
        <div class="bench" role="group" aria-label=(t.player.positions)(role)>
            <For each=rows key=|teammate| teammate.id children=row />
            <Show when=move || { shown.get() < count }>
                <Button label=t.common.show_more on:click=move |_| *shown.write() += 3 * BENCH />
            </Show>
            <Button label=to_the_bench on:click=sit_out />
            {make_card}
            <Button label=t.player.new_player glyph=Glyph::PLUS on:click=create />
        </div>
    })
}
