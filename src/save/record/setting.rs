//! Small things that the app remembers. Each is a record of its own, and holds a text.

use crate::rules::keyed_enum;

keyed_enum! {
    Setting {
        /// As typed, so it may not be a valid name yet.
        Name = "name",
        Language = "language",
        Theme = "theme",
        Difficulty = "difficulty",
        /// The id of the game at `#/guess`, or nothing.
        Game = "game",
        /// The id of that guess's game, then the guess being typed.
        Guess = "guess",
        /// The id of the draft or player at `#/player`, or nothing.
        Creator = "creator",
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
