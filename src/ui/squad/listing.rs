//! Which players are listed, and in what order.

use std::cmp::Reverse;

use crate::browser::locale::folded;
use crate::save::{Id, SavedPlayer, SquadOrder};
use crate::text::Text;

/// A row of `<For>` is built again only when its key changes, so the key changes with each edit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RowKey {
    pub id: Id,
    saved: u32,
    edited_from: Option<u32>,
}

/// The players whose name, position, style or number has every word of `search`.
pub fn listing<'a>(
    players: impl Iterator<Item = &'a SavedPlayer>,
    search: &str,
    order: SquadOrder,
    t: &Text,
) -> Vec<RowKey> {
    let search = folded(search);
    let matches = |SavedPlayer { player, .. }: &&SavedPlayer| {
        let (name, number) = (player.identity.name(), player.identity.number());
        let (position, style) =
            ((t.positions)(player.build.position()), (t.styles)(player.style()));
        let words = folded(&format!("{name} {position} {style} {number}"));
        search.split(' ').all(|word| words.contains(word))
    };
    let mut listed: Vec<&SavedPlayer> =
        players.filter(|saved| search.is_empty() || matches(saved)).collect();
    listed.sort_by_cached_key(|SavedPlayer { id, player, saved, .. }| {
        let rating = || u32::from(player.rating().overall.0);
        match order {
            SquadOrder::Recent => (0, Reverse(*saved), String::new(), *id),
            SquadOrder::Rating => (0, Reverse(rating()), String::new(), *id),
            SquadOrder::Name => (0, Reverse(0), folded(player.identity.name()), *id),
            SquadOrder::Position => {
                (player.build.position() as u8, Reverse(rating()), String::new(), *id)
            }
        }
    });
    let key = |saved: &SavedPlayer| RowKey {
        id: saved.id,
        saved: saved.saved,
        edited_from: saved.ancestors.last().copied(),
    };
    listed.into_iter().map(key).collect()
}
