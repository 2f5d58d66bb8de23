//! The team's link, and the list of friends with the record and the friendlies against each.

use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::locale::Collator;
use crate::context::{Saves, use_saves};
use crate::features::club::link::SharedTeam;
use crate::features::club::records::{ClubQueries, SavedClub, SavedMatch};
use crate::features::club::screens::crest::Crest;
use crate::features::club::screens::send::SendButton;
use crate::features::club::text::use_text;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;
use crate::rules::club::{Side, score};
use crate::rules::sort::sort_by;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Fold, Keyed, Link, ShareLink};

/// Sent matches listed per friend. Unfinished and unsent matches are always listed.
const SENT_MATCHES_LISTED: usize = 3;

#[component]
pub fn Friends(club: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let link = move || {
        let shared = saves.get::<SavedClub>(club)?.shared_team(&saves.players(), clock::now());
        Some((shared.code(), (t.team_message)(&isolated(&shared.team.badge.name))))
    };
    let share = move |(code, message)| view! { <ShareLink route=Route::Team(code) message label=t.send_team /> };
    let collator = StoredValue::new_local(Collator::new(t.common.language));
    let friends = move || friends_of(saves, club, &collator.read_value());
    view! {
        <Fold title=t.friends><div class="stack">
            <p class="muted">{t.friends_intro}</p>
            <Keyed value=link let:link>{link.map(share)}</Keyed>
            <Show when=move || !friends().is_empty()>
                <ul class="crested friends">
                    <For each=friends key=SharedTeam::code let:friend>
                        <Friend club friend />
                    </For>
                </ul>
            </Show>
        </div></Fold>
    }
}

/// The club's friends by name, including friends whose first match is not over yet.
fn friends_of(saves: Saves, club: Id, collator: &Collator) -> Vec<SharedTeam> {
    let mut friends: Vec<_> =
        saves.rivalries_of(club).into_iter().map(|rivalry| rivalry.friend).collect();
    for friend in
        saves.friendlies_of(club).iter().filter_map(|saved| saved.replay.shared_team(Side::Away))
    {
        if friends.iter().all(|known| known.club != friend.club) {
            friends.push(friend);
        }
    }
    sort_by(&mut friends, |one, other| {
        collator.compare(one.team.badge.name.as_str(), other.team.badge.name.as_str())
    });
    friends
}

#[component]
fn Friend(club: Id, friend: SharedTeam) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let theirs = friend.club;
    let badge = friend.team.badge.clone();
    let record =
        move || saves.rivalry(club, theirs).map(|rivalry| t.won_drawn_lost(rivalry.standing()));
    let matches = move || {
        let mut matches = saves.friendlies_with(club, theirs);
        let mut sent = 0;
        matches.retain(|saved| {
            let is_waiting = !saved.is_over() || saved.is_unsent;
            sent += usize::from(!is_waiting);
            is_waiting || sent <= SENT_MATCHES_LISTED
        });
        matches
    };
    let label = (t.common.labelled)(t.rematch, badge.name.as_str());
    view! {
        <li>
            <Crest badge=badge.clone() />
            <p>
                <bdi>{badge.name.to_string()}</bdi>
                " "
                <small prop:textContent=move || record().unwrap_or_default()></small>
            </p>
            <Link to=Route::Team(friend.code()) label=t.rematch attr:aria-label=label />
            <For each=matches key=|saved| (saved.id(), saved.is_over()) let:saved>
                <FriendlyRow club saved />
            </For>
        </li>
    }
}

#[component]
fn FriendlyRow(club: Id, saved: SavedMatch) -> impl IntoView {
    let t = use_text();
    let to = Route::Match(saved.id());
    if !saved.is_over() {
        return view! { <div class="row"><Link to label=t.resume class="button primary" /></div> }
            .into_any();
    }
    let [home, away] = score(&saved.replay.game.events()).into_array();
    if saved.replay.home != club {
        let label = (t.see_their_match)(&format!("{away}–{home}"));
        return view! { <div class="row"><Link to=Route::Replay(saved.replay.link_code()) label /></div> }
            .into_any();
    }
    view! {
        <div class="row sharing">
            <Link to label=(t.see_match)(&format!("{home}–{away}")) />
            <SendButton replay=saved.replay />
        </div>
    }
    .into_any()
}
