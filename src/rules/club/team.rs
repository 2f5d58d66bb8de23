//! A team at kick-off. The team is a copy, so editing a card later changes no match.

use super::{Attributes, Tactics};
use crate::rules::colour::Colour;
use crate::rules::face::Face;
use crate::rules::name::Name;
use crate::rules::player::{Build, Overall, Player};

/// A goalkeeper, in place 0, and four others.
pub const PLACES: usize = 5;

/// A club's name and colours, from which its crest is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Badge {
    pub name: Name,
    pub shirt: Colour,
    pub trim: Colour,
}

/// A player in a match. A card's statistics are left out, so they cannot affect the match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Footballer {
    pub name: Name,
    pub number: u16,
    pub build: Build,
    /// `None` for a card that has no face.
    pub face: Option<Face>,
    /// The id of the copied card, recruit or reserve. `None` for a rival's or a friend's player.
    pub card: Option<u64>,
}

impl Footballer {
    pub fn of(player: &Player, face: Option<Face>, card: u64) -> Self {
        let identity = player.identity();
        let build = player.build();

        Self {
            name: identity.to_name(),
            number: identity.number(),
            build: build.without_seed(),
            face,
            card: Some(card),
        }
    }

    pub fn overall(&self) -> Overall {
        Overall::of(&self.build)
    }

    /// Whether both are the same player: by card id or, without ids, by name.
    pub fn is(&self, other: &Self) -> bool {
        self.card == other.card && (self.card.is_some() || self.name == other.name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub badge: Badge,
    pub tactics: Tactics,
    /// In the order of [`super::Formation::roles`].
    pub players: [Footballer; PLACES],
}

impl Team {
    pub fn attributes(&self) -> [Attributes; PLACES] {
        self.players.each_ref().map(|player| player.build.values())
    }

    /// The mean of the players' totals, from 720 to 960.
    pub fn level(&self) -> u16 {
        self.players.iter().map(|player| player.build.draw().total()).sum::<u16>() / 5
    }

    pub fn overall(&self) -> Overall {
        Overall::of_level(self.level())
    }

    /// The outfield player with the highest total; the one furthest forward, on a tie.
    pub fn star(&self) -> &Footballer {
        let [keeper, outfield @ ..] = &self.players;
        outfield.iter().max_by_key(|player| player.build.draw().total()).unwrap_or(keeper)
    }
}
