//! The manager's second decision: a new plan, or a substitute.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::figures::Scorers;
use super::scoreboard::{Scoreboard, score_text};
use crate::context::{Saves, use_saves};
use crate::features::club::commands::{
    finish_from_half_time, pick_at_half_time, start_second_half,
};
use crate::features::club::records::{ClubQueries, HalfTimePick, MemberKey, SavedClub, card_of};
use crate::features::club::screens::plans::PlanChoice;
use crate::features::club::screens::player_row::{Candidate, PlayerRow};
use crate::features::club::text::use_text;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;
use crate::rules::club::{Change, Footballer, Match, Side, score, suitability};
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Keyed, Screen};

#[component]
pub fn HalfTime(id: Id, club: Id, game: Match) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let advice = t.advice(&game);
    let goals = score(&game.events());
    let score = score_text(goals);
    let is_ahead = goals[Side::Home] > goals[Side::Away];
    let [ours, theirs] = [Side::Home, Side::Away].map(|side| game.team(side).tactics.plan);
    let game = StoredValue::new(game);
    // Only one change is allowed, so each choice replaces the previous choice.
    let pick = Memo::new(move |_| saves.saved_match(id)?.pick);
    let set_pick =
        Callback::new(move |pick| saves.change(|store| pick_at_half_time(store, id, pick)));
    let change = Memo::new(move |_| change_of(saves, club, &game.read_value(), pick.get()));
    let plan =
        Signal::derive(move || if let Change::Plan(plan) = *change.read() { plan } else { ours });
    let set_plan =
        Callback::new(move |plan| set_pick.run((plan != ours).then_some(HalfTimePick::Plan(plan))));
    let can_substitute = Memo::new(move |_| {
        let is_picked = matches!(*change.read(), Change::Substitute { .. });
        is_picked || has_substitute(saves, club, &game.read_value())
    });
    let kick_off = move |_| saves.change(|store| start_second_half(store, id, change.get()));
    let finish = move |_| saves.change(|store| finish_from_half_time(store, id, change.get()));
    view! {
        <Screen title=t.half_time back=Route::Club class="wide split club half-time">
            <div class="stack">
                <Scoreboard game>
                    <b>{score}</b>
                </Scoreboard>
                <Scorers game />
                <p class="panel team-talk">
                    <b>{advice}</b>
                    " "
                    <small>
                        {(t.their_plan)(theirs)} " " {is_ahead.then_some(t.they_may_change)}
                    </small>
                </p>
            </div>
            <div class="stack">
                <Show when=move || can_substitute.get()><h2>{t.one_change}</h2></Show>
                <PlanChoice value=plan on_change=set_plan caption=t.plan_edges />
                <Show when=move || can_substitute.get()>
                    <Substitution club game change set_pick />
                </Show>
            </div>
            <div class="actions">
                <div class="row">
                    <Button label=t.to_the_end on:click=finish />
                    <Button label=t.second_half class="button primary" attr:data-testid="kick-off" on:click=kick_off />
                </div>
            </div>
        </Screen>
    }
}

/// The change for `pick`. An impossible pick, such as a deleted card, gives no change.
fn change_of(saves: Saves, club: Id, game: &Match, pick: Option<HalfTimePick>) -> Change {
    match pick {
        Some(HalfTimePick::Plan(plan)) => Change::Plan(plan),
        Some(HalfTimePick::Substitute { place, player: id })
            if game.replaceable(Side::Home).contains(&place) =>
        {
            let player = bench(saves, club, game, place)
                .into_iter()
                .find(|player| card_of(player) == Some(id));
            player.map_or(Change::None, |player| Change::Substitute { place, player })
        }
        _ => Change::None,
    }
}

/// Whether the bench has anyone on it: a card, a recruit, or a reserve who has played before.
fn has_substitute(saves: Saves, club: Id, game: &Match) -> bool {
    let Some(club) = saves.get::<SavedClub>(club) else { return false };
    bench(saves, club.id, game, 0).iter().any(|player| {
        let reserve = card_of(player).and_then(|id| club.reserve_index(id));
        reserve.is_none_or(|index| club.growth.members.contains_key(&MemberKey::Reserve(index)))
    })
}

/// The substitutes who could take `place`, best first. A reserve is always available.
fn bench(saves: Saves, club: Id, game: &Match, place: usize) -> Vec<Footballer> {
    let team = game.team(Side::Home);
    let role = team.tactics.formation.roles()[place];
    let Some(club) = saves.get::<SavedClub>(club) else { return Vec::new() };
    let mut teammates = club.teammates(&saves.players());
    teammates.extend(club.reserves(role, &team.players));
    let is_on = |id| team.players.iter().any(|player| card_of(player) == Some(id));
    let playing: Vec<MemberKey> =
        teammates.iter().filter(|each| is_on(each.id)).map(|each| each.key).collect();
    let free = teammates.into_iter().filter(|each| !playing.contains(&each.key));
    let mut bench: Vec<_> = free.map(|each| each.footballer).collect();
    sort_by_key(&mut bench, |player| (Reverse(suitability(&player.build, role)), player.card));
    bench
}

/// The five, then who could replace the player who is tapped. A second tap keeps that player on.
#[component]
fn Substitution(
    club: Id,
    game: StoredValue<Match>,
    change: Memo<Change>,
    set_pick: Callback<Option<HalfTimePick>>,
) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let team = game.read_value().team(Side::Home).clone();
    let roles = team.tactics.formation.roles();
    let places = StoredValue::new(game.read_value().replaceable(Side::Home));
    let leaving = Memo::new(move |_| {
        if let Change::Substitute { place, .. } = *change.read() { Some(place) } else { None }
    });
    let bring_on = move |place, index: usize| {
        let player = bench(saves, club, &game.read_value(), place).into_iter().nth(index);
        let id = player.as_ref().and_then(card_of);
        set_pick.run(id.map(|player| HalfTimePick::Substitute { place, player }));
    };
    let take_off = Callback::new(move |index: usize| {
        let place = places.read_value()[index];
        if leaving.get() == Some(place) { set_pick.run(None) } else { bring_on(place, 0) }
    });
    let playing = |place: usize| Candidate {
        player: team.players[place].clone(),
        role: None,
        is_reserve: false,
    };
    let candidates = places.get_value().into_iter().map(playing).collect();
    let picked = Signal::derive(move || {
        places.read_value().iter().position(|place| Some(*place) == leaving.get())
    });

    let summary = move || match &*change.read() {
        Change::Substitute { place, player } => {
            let off = isolated(&game.read_value().team(Side::Home).players[*place].name);
            (t.comes_on)(&isolated(&player.name), &off)
        }
        _ => String::new(),
    };
    let badge = StoredValue::new(team.badge);
    let substitutes = move |place: usize| {
        let bench = bench(saves, club, &game.read_value(), place);
        let role = Some(roles[place]);
        let candidates = bench
            .iter()
            .cloned()
            .map(|player| Candidate { player, role, is_reserve: false })
            .collect();
        let picked = Signal::derive(move || match &*change.read() {
            Change::Substitute { player, .. } => bench.iter().position(|each| each == player),
            _ => None,
        });
        let on_pick = Callback::new(move |index| bring_on(place, index));
        view! { <PlayerRow title=t.goes_on candidates badge=badge.get_value() on_pick picked /> }
    };
    view! {
        <PlayerRow title=t.comes_off candidates badge=badge.get_value() on_pick=take_off picked />
        <Keyed value=move || leaving.get() let:place>{place.map(substitutes)}</Keyed>
        <p class="status" role="status" prop:textContent=summary></p>
    }
}
