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
use crate::features::club::screens::mini_card::{MiniCard, shown_overall};
use crate::features::club::text::use_text;
use crate::features::player::navigation::use_workshop;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;
use crate::rules::club::{Badge, Formation, PLACES, suitability, suits};
use crate::rules::player::Position;
use crate::rules::sort::sort_by_key;
use crate::storage::Id;
use crate::widgets::{Button, Choice, Glyph, Icon, IconButton, Keyed, Link, aria_flag};

/// A row of players shows this many at first.
const ROW: usize = 8;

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
                    teammate
                    badge=badge.clone()
                    role
                    on_pick=select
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
            || view! { <PlayerRow title=t.bench players=bench badge role=None on_pick=select /> },
        )
    };
    let chosen = Memo::new(move |_| {
        let sheet = sheet.get()?;
        Some((sheet.find(selected.get()?)?.clone(), sheet))
    });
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
            <small class="centred">{t.tap_a_player}</small>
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

/// A player's small card. With a `role`, a mark says whether they suit it.
#[component]
fn PlayerButton(
    teammate: Teammate,
    badge: Badge,
    role: Option<Position>,
    on_pick: Callback<Id>,
) -> impl IntoView {
    let t = use_text();
    let Teammate { id, key, footballer: player, .. } = teammate;
    // A reserve adapts to any place.
    let is_suited =
        role.map(|role| matches!(key, MemberKey::Reserve(_)) || suits(&player.build, role));
    let parts = [
        role.map(|role| (t.player.positions)(role).to_owned()),
        Some(player.name.to_string()),
        shown_overall(use_saves(), &player).map(t.player.overall_of),
        is_suited.map(|is_suited| if is_suited { t.suits } else { t.out_of_position }.to_owned()),
    ];
    let label = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let mark = is_suited.map(|is_suited| {
        let glyph = if is_suited { Glyph::CHECK } else { Glyph::WARNING };
        view! { <i class="fit" data-suits=is_suited><Icon glyph /></i> }
    });
    view! {
        <button type="button" aria-label=label on:click=move |_| on_pick.run(id)>
            <MiniCard player badge>{mark}</MiniCard>
        </button>
    }
}

#[component]
fn PlayerRow(
    title: &'static str,
    players: Vec<Teammate>,
    badge: Badge,
    role: Option<Position>,
    on_pick: Callback<Id>,
) -> impl IntoView {
    let t = use_text();
    let count = players.len();
    let shown = RwSignal::new(ROW);
    let first = move || players.iter().take(shown.get()).cloned().collect::<Vec<_>>();
    view! {
        <fieldset class="bench">
            <legend>{title}</legend>
            <div>
                <For each=first key=|teammate| teammate.id let:teammate>
                    <PlayerButton teammate badge=badge.clone() role on_pick />
                </For>
                <Show when=move || { shown.get() < count }>
                    <Button label=t.common.show_more on:click=move |_| *shown.write() += 3 * ROW />
                </Show>
            </div>
        </fieldset>
    }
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
        view! { <PlayerRow title=t.replace_with players=sheet.candidates(place) badge=sheet.badge.clone() role on_pick /> }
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
        Origin::Reserve => t.reserve,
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
