//! Which players are listed, and in what order.

use std::cmp::Ordering;

use crate::browser::locale::Collator;
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::features::squad::records::SquadOrder;
use crate::features::squad::text::SquadText;
use crate::rules::name::Name;
use crate::rules::player::{Overall, Tenths};
use crate::rules::sort::sort_by;
use crate::storage::{Id, Records};

/// The key of a row. It changes with each edit, since `<For>` rebuilds a row only on a new key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RowKey {
    pub id: Id,
    saved: u32,
    edited_from: Option<u32>,
}

/// A player, with their [`PlayerQueries::merit_of`].
type Listed<'a> = (&'a SavedPlayer, Option<(Option<Overall>, Tenths)>);

/// The players whose name, position, style, number or club has every word of `search`.
pub fn listed_rows(
    records: &impl Records,
    search: &str,
    order: SquadOrder,
    t: &SquadText,
) -> Vec<RowKey> {
    let collator = Collator::new(t.common.language);
    let search = collator.search_key(search);
    let matches = |SavedPlayer { player, look, .. }: &SavedPlayer| {
        let name = player.identity().name();
        let number = player.identity().number();
        let position = (t.player.positions)(player.build().position());
        let style = (t.player.styles)(player.style());
        let club = look.extras.club.as_ref().map_or("", Name::as_str);
        let text = collator.search_key(&format!("{name} {position} {style} {number} {club}"));
        search.split_whitespace().all(|word| has_word(&text, word))
    };
    let players = records.players();
    let found = players.iter().filter(|saved| search.is_empty() || matches(saved));
    let mut listed: Vec<Listed> = found.map(|saved| (saved, records.merit_of(saved))).collect();
    sort_by(&mut listed, |one, other| {
        compare(*one, *other, order, &collator).then(one.0.id.cmp(&other.0.id))
    });
    let key = |(saved, _): Listed| RowKey {
        id: saved.id,
        saved: saved.saved,
        edited_from: saved.ancestors.last().copied(),
    };
    listed.into_iter().map(key).collect()
}

/// Whether `text` contains `word`. A number must match in full, so 9 does not match 19.
fn has_word(text: &str, word: &str) -> bool {
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        text.split(|c: char| !c.is_ascii_digit()).any(|number| number == word)
    } else {
        text.contains(word)
    }
}

fn compare(
    (one, one_merit): Listed,
    (other, other_merit): Listed,
    order: SquadOrder,
    collator: &Collator,
) -> Ordering {
    let best_first = || other_merit.cmp(&one_merit);
    let position = |saved: &SavedPlayer| saved.player.build().position() as u8;
    let number = |saved: &SavedPlayer| saved.player.identity().number();
    match order {
        SquadOrder::Recent => other.saved.cmp(&one.saved).then(number(one).cmp(&number(other))),
        SquadOrder::Rating => best_first(),
        SquadOrder::Name => {
            collator.compare(one.player.identity().name(), other.player.identity().name())
        }
        SquadOrder::Position => position(one).cmp(&position(other)).then_with(best_first),
    }
}
