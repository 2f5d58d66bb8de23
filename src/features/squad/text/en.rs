//! In English.

#![deny(unused_variables)]

use super::SquadText;
use crate::features::squad::records::SquadOrder;
use crate::widgets::text::en::plural;

pub static ENGLISH: SquadText = SquadText {
    common: &crate::widgets::text::ENGLISH,
    player: &crate::features::player::text::ENGLISH,
    roster: &super::roster::ENGLISH,

    squad_empty: "Create a player, or import a team’s list: the cards will be here.",
    deleted: "Deleted:",
    bin_title: |count| format!("Recently deleted ({count})"),
    bin_note: |days| format!("A deleted player waits here for {days} days, photo included."),
    days_left: |count| format!("{count} {} left", plural(count, "day", "days")),
    restore: "Bring back",
    delete_for_good: "Delete for good",
    delete_for_good_question: "Delete this player and their photo for good? This cannot be undone.",
    search: "Search",
    sort_by: "Sort by",
    orders: |order| match order {
        SquadOrder::Recent => "Date",
        SquadOrder::Rating => "Rating",
        SquadOrder::Name => "Name",
        SquadOrder::Position => "Position",
    },
    player_count: |count| format!("{count} {}", plural(count, "player", "players")),
    compare: "Compare",
    compare_hint: "to compare two cards",
    pick_second: "Tap a card to compare with",
    comparison: "Side by side",
    radars: "Both radars overlaid. The table gives their values.",
    player_gone: "One of these players is not in this device’s squad.",
};
