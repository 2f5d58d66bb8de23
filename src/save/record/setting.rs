//! Small things that the app remembers. Each is a record of its own, and holds a text.

use crate::rules::keyed_enum;

keyed_enum! {
    Setting {
        /// As typed, so it may not be a valid name yet.
        Name = "name",
        Language = "language",
        Theme = "theme",
        Difficulty = "difficulty",
        Variant = "variant",
        /// The largest secret of the classic game, as typed.
        Max = "max",
        /// Set once the liar's example has been seen.
        LiarTaught = "liar-taught",
        /// The id of the game at `#/guess`, or nothing.
        Game = "game",
        /// A game's id, then the guess being typed in it.
        Guess = "guess",
        /// The id of the draft or player at `#/player`, or nothing.
        Creator = "creator",
        SquadOrder = "squad-order",
        /// How many unreadable records the player has been told of.
        DamageSeen = "damage-seen",
    }
}

keyed_enum! {
    Language { French = "fr", English = "en" }
}

keyed_enum! {
    Theme { System = "system", Light = "light", Dark = "dark" }
}
