//! Bringing back a card's own figures, which an earlier version let a season replace.

use crate::features::club::records::ReplacedFigures;
use crate::features::player::commands::update_player;
use crate::features::player::records::PlayerQueries;
use crate::rules::player::Player;
use crate::storage::{Id, Now, Records, Store};

pub fn restore_figures(store: &Store, card: Id, now: Now) {
    let Some(replaced) = store.get::<ReplacedFigures>(card) else { return };
    let Some(card) = store.player(card) else { return };
    let identity = card.player.identity().clone();
    // `Player::new` refuses simulated figures if the build has changed since.
    let player = Player::new(identity, card.player.build(), replaced.stats, replaced.simulated)
        .unwrap_or_else(|| card.player.with_stats(replaced.stats));
    update_player(store, card.id, player, card.look, now);
    store.remove::<ReplacedFigures>(card.id);
}
