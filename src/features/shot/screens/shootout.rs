//! Five shots against a keeper.

use leptos::prelude::*;

use super::result::ShootoutResult;
use super::tally::tally;
use super::{Actor, ShotBrief, TakeShot};
use crate::browser::clock;
use crate::context::{Saves, use_saves};
use crate::features::people::records::{Owned, PeopleQueries};
use crate::features::player::records::PlayerQueries;
use crate::features::shot::commands::{accept_shootout, aim_in_shootout, deal_shootout};
use crate::features::shot::link::ShootoutLink;
use crate::features::shot::records::{SavedShootout, ShootoutQueries};
use crate::features::shot::sounds::MuteButton;
use crate::features::shot::text::use_text;
use crate::route::Route;
use crate::rules::colour::Colour;
use crate::rules::face::Face;
use crate::rules::shot::{KeeperKind, SHOOTOUT_SHOTS, Shot, ShotOutcome};
use crate::storage::{Record, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, DeadEnd, Glyph, Keyed, Link, Screen};

/// The kit and the number of a shooter who has no card.
const USUAL_KIT: [Colour; 2] = [Colour::hex(0xc9_f9_4b), Colour::hex(0xff_ff_ff)];
const USUAL_FACE: [u8; 6] = [3, 2, 1, 0, 0, 0];
const USUAL_NUMBER: u16 = 10;

#[component]
pub fn ShootoutScreen(code: Option<String>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let link = match code.as_deref().map(ShootoutLink::read).transpose() {
        Ok(link) => StoredValue::new(link),
        Err(error) => {
            return view! { <DeadEnd title=t.title reason=t.common.link_error(error) /> }
                .into_any();
        }
    };
    let stored = move || match &*link.read_value() {
        Some(link) => saves.get::<SavedShootout>(Owned { owner: saves.owner(), key: link.id }),
        None => saves.own_shootout(),
    };
    // The current person may have no shoot-out, if the turn was changed in another tab.
    let deal = move |_| {
        let id = saves.new_id();
        saves.change(|store| match &*link.read_value() {
            Some(link) => accept_shootout(store, link, id, clock::now()),
            None => deal_shootout(store, id, clock::now()),
        });
    };
    let screen = move |_| {
        match stored() {
        Some(record) => {
            let friend = link.get_value().filter(|link| link.take != record.take);
            view! { <Series record friend /> }.into_any()
        }
        None => view! {
            <Screen title=t.title>
                <div class="actions"><Button label=t.begin class="button primary" on:click=deal /></div>
            </Screen>
        }
        .into_any(),
    }
    };
    let deal_of = move || stored().map(|record| (record.key(), record.shootout.width()));
    view! { <Keyed value=deal_of children=screen /> }.into_any()
}

#[component]
fn Series(record: SavedShootout, friend: Option<ShootoutLink>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let key = record.key();
    // A finished shot stays on screen until the player taps "play on".
    let shown = RwSignal::new(record.shootout.current());
    let record = Memo::new(move |_| saves.get(key).unwrap_or_else(|| record.clone()));
    let screen = move |index: Option<usize>| {
        let Some(index) = index else {
            return view! { <ShootoutResult record=record.get() friend=friend.clone() /> }
                .into_any();
        };
        let opened = record.read().shootout.shots()[index].clone();
        let shot = Memo::new(move |_| {
            record.read().shootout.shots().get(index).unwrap_or(&opened).clone()
        });
        let brief = brief(saves, &record.read(), index, friend.as_ref());
        let on_aim = Callback::new(move |(touch, at)| {
            saves.change(|store| aim_in_shootout(store, key, index, touch, at));
        });
        let on_done = Callback::new(move |()| shown.set(record.read().shootout.current()));
        let playing = saves.playing_on_shared_phone();
        view! {
            <Screen
                title=t.title
                subtitle=playing.map(|person| isolated(&person.name))
                class="shooting"
                tools=move || view! {
                    <Link to=Route::Keepers label=t.keepers glyph=Glyph::LADDER class="icon-only" />
                    <MuteButton />
                }
            >
                {move || tally(record.read().shootout.shots())}
                <TakeShot shot brief on_aim on_done />
            </Screen>
        }
        .into_any()
    };
    view! { <Keyed value=move || shown.get() children=screen /> }
}

fn brief(
    saves: Saves,
    record: &SavedShootout,
    index: usize,
    friend: Option<&ShootoutLink>,
) -> ShotBrief {
    let t = use_text();
    let kind = record.shootout.kind();
    let keeper = Actor::of_ladder(kind, t);
    let card = record.card.and_then(|id| saves.player(id));
    let shooter = Actor {
        name: card
            .as_ref()
            .map(|card| isolated(&card.player.identity().to_name()))
            .unwrap_or_default(),
        face: card.as_ref().map_or(Some(Face::of(USUAL_FACE)), |card| card.look.extras.face),
        kit: card.as_ref().map_or(USUAL_KIT, |card| [card.look.shirt, card.look.trim]),
        number: card.as_ref().map_or(USUAL_NUMBER, |card| card.player.identity().number()),
    };
    let bonus = record.shootout.width().saturating_sub(kind.usual_width());
    let note = match friend {
        Some(friend) => t.friends_score(friend),
        None if index == 0 && kind == KeeperKind::Habit => t.how_to_shoot.to_owned(),
        None if card.is_some() && bonus > 0 => (t.widened_by)(&shooter.name, bonus),
        None => String::new(),
    };
    // Only a habit can be read from the earlier gaps.
    let earlier = if kind == KeeperKind::Habit { &record.shootout.shots()[..index] } else { &[] };
    ShotBrief {
        occasion: (t.shot_against)(index + 1, SHOOTOUT_SHOTS, &keeper.name),
        keeper,
        shooter,
        wanted: ShotOutcome::Goal,
        note,
        earlier: earlier.iter().map(Shot::gap).collect(),
    }
}
