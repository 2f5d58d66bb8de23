//! Which players are listed, and in what order.

use std::cmp::Ordering;

use crate::browser::locale::Collator;
use crate::features::player::records::SavedPlayer;
use crate::features::squad::records::SquadOrder;
use crate::features::squad::text::SquadText;
use crate::rules::name::Name;
use crate::storage::Id;

/// A row of `<For>` is built again only when its key changes, so the key changes with each edit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RowKey {
    pub id: Id,
    saved: u32,
    edited_from: Option<u32>,
}

/// The players whose name, position, style, number or club has every word of `search`.
pub fn listed_rows<'a>(
    players: impl Iterator<Item = &'a SavedPlayer>,
    search: &str,
    order: SquadOrder,
    t: &SquadText,
) -> Vec<RowKey> {
    let collator = Collator::new(t.common.language);
    let search = collator.search_key(search);
    let matches = |SavedPlayer { player, look, .. }: &SavedPlayer| {
        let (name, number) = (player.identity.name(), player.identity.number());
        let (position, style) =
            ((t.player.positions)(player.build.position()), (t.player.styles)(player.style()));
        let club = look.extras.club.as_ref().map_or("", Name::as_str);
        let text = collator.search_key(&format!("{name} {position} {style} {number} {club}"));
        search.split_whitespace().all(|word| has_word(&text, word))
    };
    let mut listed: Vec<&SavedPlayer> =
        players.filter(|saved| search.is_empty() || matches(saved)).collect();
    listed.sort_unstable_by(|one, other| {
        compare(one, other, order, &collator).then(one.id.cmp(&other.id))
    });
    let key = |saved: &SavedPlayer| RowKey {
        id: saved.id,
        saved: saved.saved,
        edited_from: saved.ancestors.last().copied(),
    };
    listed.into_iter().map(key).collect()
}

/// A word may be part of a longer one, but 9 is no part of 19.
fn has_word(text: &str, word: &str) -> bool {
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        text.split(|c: char| !c.is_ascii_digit()).any(|number| number == word)
    } else {
        text.contains(word)
    }
}

fn compare(
    one: &SavedPlayer,
    other: &SavedPlayer,
    order: SquadOrder,
    collator: &Collator,
) -> Ordering {
    let best_first = || other.shown_rating().cmp(&one.shown_rating());
    let position = |saved: &SavedPlayer| saved.player.build.position() as u8;
    let number = |saved: &SavedPlayer| saved.player.identity.number();
    match order {
        SquadOrder::Recent => other.saved.cmp(&one.saved).then(number(one).cmp(&number(other))),
        SquadOrder::Rating => best_first(),
        SquadOrder::Name => {
            collator.compare(one.player.identity.name(), other.player.identity.name())
        }
        SquadOrder::Position => position(one).cmp(&position(other)).then_with(best_first),
    }
}
