//! Which players are listed, and in what order.

use crate::browser::locale::folded;
use crate::rules::keyed_enum;
use crate::rules::order::sort_by;
use crate::save::SavedPlayer;
use crate::text::Text;

keyed_enum! {
    Order { Recent = "recent", Rating = "rating", Name = "name", Position = "position" }
}

/// The places in `players` of those whose name, position, style or number has every word of
/// `search`.
pub fn listing(players: &[SavedPlayer], search: &str, order: Order, t: &Text) -> Vec<usize> {
    let search = folded(search);
    let mut listed: Vec<(u32, String, usize)> = Vec::new();
    for (place, SavedPlayer { player, saved, .. }) in players.iter().enumerate() {
        let (name, position) = (player.identity.name(), player.build.position());
        if !search.is_empty() {
            let (style, number) = (t.styles[player.style()], player.identity.number());
            let words = folded(&format!("{name} {} {style} {number}", t.positions[position]));
            if !search.split(' ').all(|word| words.contains(word)) {
                continue;
            }
        }
        let best_first = || 1000 - u32::from(player.rating().overall.0);
        listed.push(match order {
            Order::Recent => (u32::MAX - saved, String::new(), place),
            Order::Rating => (best_first(), String::new(), place),
            Order::Name => (0, folded(name), place),
            Order::Position => (position as u32 * 1000 + best_first(), String::new(), place),
        });
    }
    let mut order: Vec<usize> = (0..listed.len()).collect();
    sort_by(&mut order, |one, other| listed[*one] < listed[*other]);
    order.into_iter().map(|index| listed[index].2).collect()
}
