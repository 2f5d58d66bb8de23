//! The five on the pitch, the bench and the formation. A tap on a player opens their own choices.

use std::cmp::Reverse;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::recruits::MakeCard;
use super::training::DrillChoice;
use crate::browser::{clock, page};
use crate::context::{Saves, use_saves};
use crate::features::club::commands::{bench_player, change_formation, pick_player};
use crate::features::club::records::{ClubQueries, MemberKey, Origin, Teammate};
use crate::features::club::screens::player_row::{Candidate, PlayerButton, PlayerRow};
use crate::features::club::text::use_text;
use crate::features::player::navigation::use_workshop;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;
use crate::rules::club::{Badge, Formation, PLACES, suitability};
use crate::rules::player::Position;
use crate::rules::sort::sort_by_key;
use crate::storage::Id;
use crate::widgets::text::isolated;
use crate::widgets::{Button, Choice, Glyph, IconButton, Keyed, Link, aria_flag};

#[derive(Clone, PartialEq)]
struct TeamSheet {
    club: Id,
    badge: Badge,
    formation: Formation,
    five: [Teammate; PLACES],
    /// The cards and recruits who are not playing, then the reserves who are not.
    bench: Vec<Teammate>,
}

impl TeamSheet {
    fn read(saves: Saves) -> Option<Self> {
        let club = saves.club()?;
        let squad = saves.players();
        let five = club.line_up(&squad);
        let mut bench = club.teammates(&squad);
        sort_by_key(&mut bench, |teammate| Reverse(teammate.training.level()));
        bench.extend(club.reserves(Position::Midfielder, &[]));
        bench.retain(|teammate| five.iter().all(|playing| playing.id != teammate.id));
        Some(Self {
            club: club.id,
            formation: club.tactics.formation,
            badge: club.badge,
            five,
            bench,
        })
    }

    fn place_of(&self, id: Id) -> Option<usize> {
        self.five.iter().position(|teammate| teammate.id == id)
    }

    /// The first of the five who does not suit their place.
    fn misplaced(&self) -> Option<&Teammate> {
        let is_misplaced =
            |(each, role): &(&Teammate, Position)| !candidate((*each).clone(), None).suits(*role);
        self.five.iter().zip(self.formation.roles()).find(is_misplaced).map(|(each, _)| each)
    }

    fn find(&self, id: Id) -> Option<&Teammate> {
        self.five.iter().chain(&self.bench).find(|teammate| teammate.id == id)
    }

    /// Everyone else who could take `place`: cards and recruits first, each group best first.
    fn candidates(&self, place: usize) -> Vec<Teammate> {
        let role = self.formation.roles()[place];
        let others =
            self.bench.iter().chain(&self.five).filter(|each| each.id != self.five[place].id);
        let mut others: Vec<Teammate> = others.cloned().collect();
        sort_by_key(&mut others, |each| {
            (each.origin == Origin::Reserve, Reverse(suitability(&each.footballer.build, role)))
        });
        others
    }
}

/// A team on a pitch, with its goal on the left. `card` draws the player in a given place.
pub fn on_the_pitch(formation: Formation, card: &dyn Fn(usize) -> AnyView) -> AnyView {
    let line = |role| {
        let places = formation.roles().into_iter().enumerate().filter(|(_, of)| *of == role);
        view! { <div>{places.map(|(place, _)| card(place)).collect_view()}</div> }
    };
    view! { <div class="turf line-up">{Position::iter().map(line).collect_view()}</div> }.into_any()
}

/// The `children` go under the formation, while no player is selected.
#[component]
pub fn LineUp(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let sheet = Memo::new(move |_| TeamSheet::read(saves));
    let selected = RwSignal::new(None::<Id>);
    let select = Callback::new(move |id| selected.set((selected.get() != Some(id)).then_some(id)));
    let pitch = move |sheet: Option<TeamSheet>| {
        let TeamSheet { badge, formation, five, .. } = sheet?;
        Some(on_the_pitch(formation, &|place| {
            let teammate = five[place].clone();
            let id = teammate.id;
            let role = Some(formation.roles()[place]);
            view! {
                <PlayerButton
                    candidate=candidate(teammate, role)
                    badge=badge.clone()
                    on:click=move |_| select.run(id)
                    attr:data-place=place.to_string()
                    attr:aria-pressed=move || aria_flag(selected.get() == Some(id))
                />
            }
            .into_any()
        }))
    };
    let bench = move |sheet: Option<TeamSheet>| {
        let TeamSheet { badge, mut bench, .. } = sheet?;
        bench.retain(|each| each.origin != Origin::Reserve || each.training.spent() > 0);
        (!bench.is_empty()).then(
            || view! { <TeammateRow title=t.bench players=bench badge role=None on_pick=select /> },
        )
    };
    let chosen = Memo::new(move |_| {
        let sheet = sheet.get()?;
        Some((sheet.find(selected.get()?)?.clone(), sheet))
    });
    let caption = move || match sheet.read().as_ref().and_then(TeamSheet::misplaced) {
        Some(teammate) => (t.is_misplaced)(&isolated(&teammate.footballer.name)),
        None => t.tap_a_player.to_owned(),
    };
    let formation = move || sheet.read().as_ref().map(|sheet| sheet.formation).unwrap_or_default();
    let set_formation =
        move |formation| saves.change(|store| change_formation(store, formation, clock::now()));
    let note = move |formation| view! { <small>{(t.formations)(formation)}</small> }.into_any();
    view! {
        <section aria-label=t.line_up><Keyed value=move || sheet.get() children=pitch /></section>
        <Keyed value=move || chosen.get() let:chosen>
            {chosen.map(|(teammate, sheet)| view! { <PlayerChoices teammate sheet selected /> })}
        </Keyed>
        <div class="stack" hidden=move || chosen.read().is_some()>
            <small class="centred" prop:textContent=caption></small>
            <Keyed value=move || sheet.get() children=bench />
            <Choice
                name="formation"
                legend=t.formation
                label=|formation: Formation| formation.into_str()
                detail=Callback::new(note)
                value=formation
                on_change=set_formation
            />
            {children.map(|children| children())}
        </div>
    }
}

fn candidate(teammate: Teammate, role: Option<Position>) -> Candidate {
    let is_reserve = matches!(teammate.key, MemberKey::Reserve(_));
    Candidate { player: teammate.footballer, role, is_reserve }
}

#[component]
fn TeammateRow(
    title: &'static str,
    players: Vec<Teammate>,
    badge: Badge,
    role: Option<Position>,
    on_pick: Callback<Id>,
) -> impl IntoView {
    let ids: Vec<Id> = players.iter().map(|teammate| teammate.id).collect();
    let candidates = players.into_iter().map(|teammate| candidate(teammate, role)).collect();
    let on_pick = Callback::new(move |index: usize| on_pick.run(ids[index]));
    view! { <PlayerRow title candidates badge on_pick /> }
}

/// The selected player's drill and, if they are on the pitch, who could take their place.
#[component]
fn PlayerChoices(
    teammate: Teammate,
    sheet: TeamSheet,
    selected: RwSignal<Option<Id>>,
) -> impl IntoView {
    let saves = use_saves();
    let workshop = use_workshop();
    let t = use_text();
    let club = sheet.club;
    let place = sheet.place_of(teammate.id);
    let close = move || {
        selected.set(None);
        let card = format!("[data-place='{}']", place.unwrap_or(0));
        request_animation_frame(move || _ = page::focus_in_place(&card));
    };
    let replacements = place.map(|place| {
        let role = Some(sheet.formation.roles()[place]);
        let on_pick = Callback::new(move |id| {
            saves.change(|store| pick_player(store, place, id, clock::now()));
            close();
        });
        view! { <TeammateRow title=t.replace_with players=sheet.candidates(place) badge=sheet.badge.clone() role on_pick /> }
    });
    let tools = place.map(|place| {
        let role = sheet.formation.roles()[place];
        let sit_out = move |_| {
            saves.change(|store| bench_player(store, place, clock::now()));
            close();
        };
        view! {
            <Button label=t.to_the_bench on:click=sit_out />
            <Button label=t.player.new_player on:click=move |_| workshop.create_for(role) />
        }
    });
    let card = match teammate.origin {
        Origin::Reserve => ().into_any(),
        Origin::Recruit => view! { <MakeCard club recruit=teammate.id /> }.into_any(),
        _ => view! { <Link to=Route::Sheet(teammate.id) label=t.player.see_the_card /> }.into_any(),
    };
    let position = match teammate.origin {
        Origin::Reserve if place.is_none() => t.reserve,
        _ => (t.player.positions)(teammate.shape.position()),
    };
    let name = teammate.footballer.name.to_string();
    request_animation_frame(|| page::reveal(".player-choices header"));
    view! {
        <section class="player-choices">
            <header>
                <h2><bdi>{name}</bdi> " " <small>{position}</small></h2>
                <IconButton label=t.common.close glyph=Glyph::CLOSE on:click=move |_| close() />
            </header>
            <DrillChoice club teammate />
            {replacements}
            <div class="row">{tools} {card}</div>
        </section>
    }
}
