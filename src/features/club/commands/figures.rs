//! Putting a season's six figures on a card, and taking them off again.

use crate::features::club::records::{ClubQueries, ReplacedFigures, SavedClub, card_of};
use crate::features::player::commands::update_player;
use crate::features::player::records::PlayerQueries;
use crate::rules::club::Entrant;
use crate::rules::player::{Player, Stats};
use crate::storage::{Id, Now, Records, Store};

/// Gives each of `cards` the figures of the season that has just ended, if one has.
pub fn put_season_on_cards(store: &Store, club: Id, cards: &[Id], now: Now) {
    let Some(club) = store.get::<SavedClub>(club) else { return };
    for (id, stats) in season_figures(store, &club).into_iter().filter(|(id, _)| cards.contains(id))
    {
        if let Some(card) = store.player(id).filter(|card| card.player.stats() != stats) {
            // If the card still shows another club's season, keep its own figures for the undo.
            let is_still_on = |earlier: &ReplacedFigures| {
                let clubs = store.table::<SavedClub>();
                let club = clubs.iter().find(|club| club.season == earlier.season);
                club.is_some_and(|club| {
                    season_figures(store, club).contains(&(id, card.player.stats()))
                })
            };
            let own = store
                .get::<ReplacedFigures>(card.id)
                .filter(is_still_on)
                .map(|earlier| (earlier.stats, earlier.simulated));
            let (before, simulated) = own.unwrap_or((card.player.stats(), card.player.simulated()));
            store.put(&ReplacedFigures {
                card: card.id,
                season: club.season,
                stats: before,
                simulated,
            });
            update_player(store, card.id, card.player.with_stats(stats), card.look, now);
        }
    }
}

/// The season's figures for each of the club's players. Empty until the season is over.
fn season_figures(store: &Store, club: &SavedClub) -> Vec<(Id, Stats)> {
    let league = club.league(&store.played(club));
    let totals = league.totals();
    let own =
        totals.iter().filter(|totals| totals.club == Entrant::OWN && league.finish().is_some());
    own.filter_map(|totals| Some((card_of(&totals.player)?, Stats::new(totals.stats).ok()?)))
        .collect()
}

/// Gives `cards` back the figures that a season replaced.
pub fn take_season_off_cards(store: &Store, cards: &[Id], now: Now) {
    for replaced in cards.iter().filter_map(|card| store.get::<ReplacedFigures>(*card)) {
        let Some(card) = store.player(replaced.card) else { continue };
        let identity = card.player.identity().clone();
        // `Player::new` refuses simulated figures if the build has changed since.
        let player = Player::new(identity, card.player.build(), replaced.stats, replaced.simulated);
        update_player(
            store,
            card.id,
            player.unwrap_or_else(|| card.player.with_stats(replaced.stats)),
            card.look,
            now,
        );
        store.remove::<ReplacedFigures>(card.id);
    }
}

pub(super) fn forget_replaced_figures(store: &Store, season: Id) {
    for replaced in
        store.table::<ReplacedFigures>().iter().filter(|replaced| replaced.season == season)
    {
        store.remove::<ReplacedFigures>(replaced.card);
    }
}
