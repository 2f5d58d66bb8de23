//! The card that a row makes, or what it changes in a saved one.

use std::collections::HashSet;

use super::row::Values;
use super::{Cause, Choices, Column, Fate, Fault, Protected, RowChoices};
use crate::features::player::records::{Look, Pattern, SavedPlayer};
use crate::rules::colour::Colour;
use crate::rules::name::{Name, NameError};
use crate::rules::player::{Build, Draw, Identity, Player, Position, Stats};

type Kit = (Colour, Colour, Pattern);

fn kit_of(look: &Look) -> Kit {
    (look.shirt, look.trim, look.extras.pattern)
}

fn has_own_kit(look: &Look) -> bool {
    kit_of(look) != kit_of(&Look::default())
}

fn wear(look: &mut Look, kit: Kit) {
    (look.shirt, look.trim, look.extras.pattern) = kit;
}

/// What most of a team's cards share, and a newcomer gets.
pub(super) struct TeamLook {
    kit: Option<Kit>,
    club: Option<Name>,
    keepsake: bool,
    /// The list's clubs that the team's cards have another name for.
    replaced_clubs: HashSet<String>,
}

impl TeamLook {
    pub fn of(team: &[&SavedPlayer], replaced_clubs: HashSet<String>) -> Self {
        let looks = || team.iter().map(|saved| &saved.look);
        Self {
            kit: majority(&looks().map(kit_of).collect::<Vec<_>>()),
            club: majority(&looks().map(|look| look.extras.club.clone()).collect::<Vec<_>>())
                .flatten(),
            keepsake: majority(&looks().map(|look| look.extras.keepsake).collect::<Vec<_>>())
                == Some(true),
            replaced_clubs,
        }
    }

    /// The row's look, completed with the team's.
    fn complete(&self, mut look: Look) -> Look {
        if !has_own_kit(&look)
            && let Some(kit) = self.kit
        {
            wear(&mut look, kit);
        }
        let club = look.extras.club.as_ref();
        if self.club.is_some()
            && club.is_none_or(|club| self.replaced_clubs.contains(club.as_str()))
        {
            look.extras.club.clone_from(&self.club);
        }
        look.extras.keepsake |= self.keepsake;
        look
    }
}

/// The value that more than half have, and two at least. It is Boyer and Moore's majority vote.
fn majority<T: Clone + PartialEq>(values: &[T]) -> Option<T> {
    let mut leader = values.first()?;
    let mut lead = 0;
    for value in values {
        if lead == 0 {
            leader = value;
        }
        lead += if value == leader { 1 } else { -1 };
    }
    let count = values.iter().filter(|value| *value == leader).count();
    (count >= 2 && 2 * count > values.len()).then(|| leader.clone())
}

/// What a new card gets where its row says nothing.
pub(super) struct Defaults<'a> {
    pub draw: Draw,
    pub age: Option<u16>,
    pub number: u16,
    pub team: &'a TeamLook,
}

pub(super) fn create(values: &Values, defaults: &Defaults) -> Result<Fate, Fault> {
    let age = values.age.or(defaults.age);
    let identity = values.name.clone().and_then(|name| Identity::new(name, age, defaults.number));
    let identity =
        identity.ok_or(Fault { column: Column::Name, cause: Cause::Name(NameError::Empty) })?;
    let position = values.position.unwrap_or(Position::Midfielder);
    let build = values.build(Build::even(position, defaults.draw))?;
    let player = Player::typed(identity, build, values.stats(Stats::default()));
    let given = [
        (Column::Age, age == values.age),
        (Column::Number, values.number.is_some()),
        (Column::Position, values.position.is_some()),
    ];
    let filled_in =
        given.into_iter().filter(|(_, is_given)| !is_given).map(|(column, _)| column).collect();
    Ok(Fate::New { player, look: defaults.team.complete(values.look(Look::default())), filled_in })
}

/// A saved card after its row is applied.
pub(super) struct Update {
    pub player: Player,
    pub look: Look,
    pub protected: Protected,
}

/// Applies a row to a card. Unless the user chooses otherwise, the card loses nothing.
pub(super) fn update(
    saved: &SavedPlayer,
    values: &Values,
    choices: &Choices,
    row: &RowChoices,
) -> Result<Update, Fault> {
    let mut protected = Protected::default();
    let mut figure = |column: Column, on_card: u16, listed: u16| {
        // A figure that was typed in the preview is meant.
        if listed >= on_card || row.mended(column).is_some() {
            return listed;
        }
        protected.figures.push(column);
        if choices.takes_figures { listed } else { on_card }
    };

    let before = saved.player.identity();
    let age = match (before.age(), values.age) {
        (Some(on_card), Some(listed)) => Some(figure(Column::Age, on_card, listed)),
        (on_card, listed) => listed.or(on_card),
    };
    let name = match &values.name {
        Some(name) if row.takes_name => name.clone(),
        _ => before.to_name(),
    };
    let number = values.number.unwrap_or(before.number());
    let identity = Identity::new(name, age, number).unwrap_or_else(|| before.clone());

    let on_card = saved.player.stats();
    let listed = values.stats(on_card).values();
    let stats = listed.map(|stat, count| figure(Column::Stat(stat), on_card.values()[stat], count));
    let build = values.build(saved.player.build())?;
    let player = saved.player.changed_to(identity, build, Stats::new(stats).unwrap_or(on_card));

    let listed = values.look(saved.look.clone());
    let filled_in = filled_in(&saved.look, listed.clone());
    protected.look = filled_in != listed;
    Ok(Update { player, look: if choices.takes_looks { listed } else { filled_in }, protected })
}

/// The `listed` look, with all that was already chosen for the card put back.
fn filled_in(on_card: &Look, mut listed: Look) -> Look {
    if has_own_kit(on_card) {
        wear(&mut listed, kit_of(on_card));
    }
    listed.extras.club = on_card.extras.club.clone().or(listed.extras.club);
    listed.extras.motto = on_card.extras.motto.clone().or(listed.extras.motto);
    listed.extras.keepsake |= on_card.extras.keepsake;
    listed
}
