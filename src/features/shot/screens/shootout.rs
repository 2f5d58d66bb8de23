//! Five shots against a keeper.

use leptos::prelude::*;

use super::result::ShootoutResult;
use super::{ShotBrief, TakeShot};
use crate::browser::clock;
use crate::context::{Saves, use_saves};
use crate::features::people::records::{Owned, PeopleQueries};
use crate::features::player::records::PlayerQueries;
use crate::features::shot::commands::{accept_shootout, aim_in_shootout, deal_shootout};
use crate::features::shot::link::ShootoutLink;
use crate::features::shot::records::{SavedShootout, ShootoutQueries};
use crate::features::shot::sounds::MuteButton;
use crate::features::shot::text::use_text;
use crate::rules::club::Contest;
use crate::rules::colour::Colour;
use crate::rules::shot::{SHOOTOUT_SHOTS, Shootout, Shot, ShotOutcome};
use crate::storage::{Record, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, DeadEnd, Glyph, Icon, Keyed, Screen};

/// The keepers' invented names and shirt colours. A name gives no clue to a keeper's habit.
const KEEPERS: [(&str, Colour); 6] = [
    ("Poulpe", Colour([0xff, 0x5d, 0x8f])),
    ("Gecko", Colour([0x35, 0xb6, 0xff])),
    ("Panda", Colour([0xff, 0xb0, 0x20])),
    ("Kiwi", Colour([0xb3, 0x88, 0xff])),
    ("Yéti", Colour([0xff, 0x6b, 0x3d])),
    ("Koala", Colour([0x2e, 0xe6, 0xc5])),
];

pub(super) fn keeper_of(record: &SavedShootout) -> (&'static str, Colour) {
    KEEPERS[usize::from(record.id.bits().to_le_bytes()[0]) % KEEPERS.len()]
}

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
        let shot = Memo::new(move |_| record.read().shootout.shots()[index].clone());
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
                tools=|| view! { <MuteButton /> }
            >
                {move || view! { <ShotMarks shootout=record.read().shootout.clone() /> }}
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
    let (keeper, keeper_kit) = keeper_of(record);
    let card = record.card.and_then(|id| saves.player(id)).map(|card| card.player);
    let reason = match (&card, friend) {
        (_, Some(friend)) => t.friends_score(friend),
        (Some(card), None) => {
            let name = isolated(&card.identity().to_name());
            (t.common.labelled)(&name, &t.strengths(Contest::Shot, &card.build()))
        }
        (None, None) => String::new(),
    };
    let scorer = card
        .map(|card| card.identity().to_name())
        .or_else(|| saves.person_playing().map(|it| it.name));
    ShotBrief {
        occasion: (t.shot_against)(index + 1, SHOOTOUT_SHOTS, keeper),
        scorer: scorer.map(|name| name.to_string()).unwrap_or_default(),
        reason,
        advice: (index > 0).then(|| (t.find_the_habit)(keeper)),
        keeper_kit,
        earlier: record.shootout.shots()[..index].iter().map(Shot::gap).collect(),
    }
}

/// Shows a tick or a cross for each finished shot.
#[component]
pub(super) fn ShotMarks(shootout: Shootout) -> impl IntoView {
    let t = use_text();
    let [goals, saves] = [ShotOutcome::Goal, ShotOutcome::Saved].map(|each| shootout.count(each));
    let mark = |shot: &Shot| {
        let glyph = shot
            .outcome()
            .map(|outcome| if outcome == ShotOutcome::Goal { Glyph::CHECK } else { Glyph::CLOSE });
        view! { <i data-value=shot.outcome().map(<&str>::from)>{glyph.map(|glyph| view! { <Icon glyph /> })}</i> }
    };
    view! {
        <p class="shot-marks" role="img" aria-label=(t.goals_and_saves)(goals, saves)>
            {shootout.shots().iter().map(mark).collect_view()}
        </p>
    }
}
