//! All that a card shows.

use super::{Look, PlayerQueries, SavedPlayer};
use crate::rules::player::{Attribute, Build, CareerFigure, ClubEdition, Group, Player};
use crate::storage::Records;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub player: Player,
    pub look: Look,
    pub edition: Option<ClubEdition>,
    /// Whether a card with a club edition has been turned to the exercise's side.
    pub is_turned: bool,
    /// The group whose attributes are listed in place of the best, while the creator sets them.
    pub featured: Option<Group>,
}

impl Subject {
    /// A player who has not played for a club.
    pub fn new(player: Player, look: Look) -> Self {
        Self { player, look, edition: None, is_turned: false, featured: None }
    }

    pub fn of(saved: &SavedPlayer, records: &impl Records) -> Self {
        let edition = records.edition_of(saved);
        Self { edition, ..Self::new(saved.player.clone(), saved.look.clone()) }
    }

    /// The club edition, if that is the side on show. A keepsake never shows it.
    pub fn club_side(&self) -> Option<ClubEdition> {
        self.edition.filter(|_| !self.is_turned && !self.look.extras.keepsake)
    }

    /// The attributes of the side on show.
    pub fn build(&self) -> Build {
        self.club_side().map_or(self.player.build(), |edition| edition.trained)
    }

    /// The attributes in the order that the card lists them.
    pub fn listed(&self) -> Vec<Attribute> {
        self.featured.map_or_else(|| self.build().best_first(), |group| group.attributes().to_vec())
    }

    /// The titles and the awards, if any. Both sides show them as medals.
    pub fn honours(&self) -> Vec<(CareerFigure, u16)> {
        let career = self.edition.map(|edition| edition.career).unwrap_or_default();
        let won = [CareerFigure::Titles, CareerFigure::Awards].map(|each| (each, career[each]));
        won.into_iter().filter(|(_, count)| *count > 0).collect()
    }
}
