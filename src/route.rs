//! Every address of the app. They live after the `#`, because GitHub Pages serves one file.

use enum_map::Enum;
use strum::{EnumCount, EnumIter, IntoStaticStr};

use crate::rules::calendar::{Day, Month};
use crate::rules::player::Step;
use crate::storage::Id;

#[derive(Clone, Debug, PartialEq, Eq, EnumCount)]
pub enum Route {
    Home,
    Guess,
    /// A daily puzzle. `None` is today's.
    Daily(Option<Day>),
    /// A month of past puzzles. `None` is the current month.
    Archive(Option<Month>),
    Statistics,
    /// A challenge link. The screen checks the code, so that it can report a damaged link.
    Challenge(String),
    /// The form that starts a game for a group or, with an id, that game's ranking.
    Host(Option<Id>),
    People,
    /// Without a step, the creator opens where it was left.
    Player(Option<Step>),
    /// The reference player of the exercise.
    Example,
    Squad,
    /// A roster, from a spreadsheet.
    Import,
    SquadSeason,
    SquadKit,
    Print,
    /// A saved player.
    Sheet(Id),
    Compare(Id, Id),
    /// A player in a link.
    SharedPlayer(String),
    /// A shoot-out of five shots. With a code, the shots are those that a friend took.
    Shootout(Option<String>),
    /// The ladder of keepers.
    Keepers,
    /// The list of duels or, with an id, one of them.
    Duel(Option<Id>),
    /// A duel in a link.
    DuelLink(String),
    Club,
    /// The form that founds one more club.
    NewClub,
    /// Renaming and deleting the club, and the other clubs.
    ClubMenu,
    /// One of this phone's matches.
    Match(Id),
    /// A friend's team, in a link.
    Team(String),
    /// A played match, in a link.
    Replay(String),
    /// Marks the output of a pupil's player creator.
    CheckSheet,
    /// Tests a pupil's guessing game.
    CheckGuessing,
    Settings,
}

/// A part of the app's code that holds screens and is downloaded on its own. The chunks are
/// preloaded in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Chunk {
    /// A guessing game in progress.
    Guess,
    /// A finished game's review, past days, statistics and people.
    Results,
    Shootout,
    Creator,
    Sheet,
    Club,
    /// A match of five-a-side, played or watched.
    Matchday,
    Duel,
    Class,
    Settings,
    Squad,
    Check,
}

impl Route {
    /// The chunk that holds the screen. Home needs none.
    ///
    /// `page/download.js` requests a deep link's chunk before any wasm runs, so it has its own
    /// table. Both tables are tested against `tests/fixtures/addresses.json`.
    pub fn chunk(&self) -> Option<Chunk> {
        Some(match self {
            Self::Home => return None,
            Self::Guess | Self::Daily(_) | Self::Challenge(_) => Chunk::Guess,
            Self::Archive(_) | Self::Statistics | Self::People => Chunk::Results,
            Self::Host(_) => Chunk::Class,
            Self::CheckSheet | Self::CheckGuessing => Chunk::Check,
            Self::Settings => Chunk::Settings,
            Self::Player(Some(Step::Sheet))
            | Self::Example
            | Self::Sheet(_)
            | Self::SharedPlayer(_) => Chunk::Sheet,
            Self::Player(_) => Chunk::Creator,
            Self::Shootout(_) | Self::Keepers => Chunk::Shootout,
            Self::Duel(_) | Self::DuelLink(_) => Chunk::Duel,
            Self::Club | Self::NewClub | Self::ClubMenu | Self::Team(_) => Chunk::Club,
            Self::Match(_) | Self::Replay(_) => Chunk::Matchday,
            Self::Squad
            | Self::Import
            | Self::SquadSeason
            | Self::SquadKit
            | Self::Print
            | Self::Compare(..) => Chunk::Squad,
        })
    }

    /// Reads `location.hash`. `None` is an address that leads nowhere.
    ///
    /// ```
    /// use sur_cent::route::Route;
    ///
    /// assert_eq!(Route::parse("#/guess/?utm_source=chat"), Some(Route::Guess));
    /// assert_eq!(Route::parse("#/nowhere"), None);
    /// ```
    pub fn parse(hash: &str) -> Option<Self> {
        let hash = unescaped(hash);
        // Messengers add tracking parameters, and swallow the punctuation that follows a link.
        let in_path = |c: char| c.is_ascii_alphanumeric() || matches!(c, '/' | '-');
        let path = hash.trim_start_matches('#').split(|c| !in_path(c)).next()?;
        if path.is_empty() && hash.len() > 1 {
            return None;
        }
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        Some(match parts[..] {
            [] => Self::Home,
            ["guess"] => Self::Guess,
            ["daily"] => Self::Daily(None),
            ["daily", date] => Self::Daily(Some(date.parse().ok()?)),
            ["archive"] => Self::Archive(None),
            ["archive", month] => Self::Archive(Some(month.parse().ok()?)),
            ["host"] => Self::Host(None),
            ["host", id] => Self::Host(Some(id.parse().ok()?)),
            ["people"] => Self::People,
            ["stats"] => Self::Statistics,
            ["c", ..] => Self::Challenge(code(&parts)),
            ["player"] => Self::Player(None),
            ["player", step] => Self::Player(Some(step.parse().ok()?)),
            ["example"] => Self::Example,
            ["squad"] => Self::Squad,
            ["squad", "import"] => Self::Import,
            ["squad", "season"] => Self::SquadSeason,
            ["squad", "kit"] => Self::SquadKit,
            ["squad", "print"] => Self::Print,
            ["squad", id] => Self::Sheet(id.parse().ok()?),
            ["squad", one, other] => Self::Compare(one.parse().ok()?, other.parse().ok()?),
            ["p", ..] => Self::SharedPlayer(code(&parts)),
            ["shootout"] => Self::Shootout(None),
            ["s", ..] => Self::Shootout(Some(code(&parts))),
            ["shootout", "keepers"] => Self::Keepers,
            ["duel"] => Self::Duel(None),
            ["duel", id] => Self::Duel(Some(id.parse().ok()?)),
            ["d", ..] => Self::DuelLink(code(&parts)),
            ["club"] => Self::Club,
            ["club", "new"] => Self::NewClub,
            ["club", "menu"] => Self::ClubMenu,
            ["match", id] => Self::Match(id.parse().ok()?),
            ["t", ..] => Self::Team(code(&parts)),
            ["m", ..] => Self::Replay(code(&parts)),
            ["check"] => Self::CheckSheet,
            ["check", "guess"] => Self::CheckGuessing,
            ["settings"] => Self::Settings,
            _ => return None,
        })
    }

    /// The route of a link that was pasted, perhaps with the whole message around it.
    pub fn find_in(text: &str) -> Option<Self> {
        Self::all_in(text).pop()
    }

    /// The route of every link in a text, in order.
    pub fn all_in(text: &str) -> Vec<Self> {
        let text = unescaped(text);
        // A link ends where the next one begins, even with no space between them.
        let links = text.split("#/").skip(1);
        links
            .filter_map(|rest| rest.split("https:").next()?.split("http:").next())
            .filter_map(|rest| Self::parse(&format!("#/{rest}")))
            .filter(|route| *route != Self::Home)
            .collect()
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".to_owned(),
            Self::Guess => "#/guess".to_owned(),
            Self::Daily(None) => "#/daily".to_owned(),
            Self::Daily(Some(day)) => format!("#/daily/{day}"),
            Self::Archive(None) => "#/archive".to_owned(),
            Self::Archive(Some(month)) => format!("#/archive/{month}"),
            Self::Host(None) => "#/host".to_owned(),
            Self::Host(Some(id)) => format!("#/host/{id}"),
            Self::People => "#/people".to_owned(),
            Self::Statistics => "#/stats".to_owned(),
            Self::Challenge(code) => format!("#/c/{code}"),
            Self::Player(None) => "#/player".to_owned(),
            Self::Player(Some(step)) => format!("#/player/{}", step.into_str()),
            Self::Example => "#/example".to_owned(),
            Self::Squad => "#/squad".to_owned(),
            Self::Import => "#/squad/import".to_owned(),
            Self::SquadSeason => "#/squad/season".to_owned(),
            Self::SquadKit => "#/squad/kit".to_owned(),
            Self::Print => "#/squad/print".to_owned(),
            Self::Sheet(id) => format!("#/squad/{id}"),
            Self::Compare(one, other) => format!("#/squad/{one}/{other}"),
            Self::SharedPlayer(code) => format!("#/p/{code}"),
            Self::Shootout(None) => "#/shootout".to_owned(),
            Self::Shootout(Some(code)) => format!("#/s/{code}"),
            Self::Keepers => "#/shootout/keepers".to_owned(),
            Self::Duel(None) => "#/duel".to_owned(),
            Self::Duel(Some(id)) => format!("#/duel/{id}"),
            Self::DuelLink(code) => format!("#/d/{code}"),
            Self::Club => "#/club".to_owned(),
            Self::NewClub => "#/club/new".to_owned(),
            Self::ClubMenu => "#/club/menu".to_owned(),
            Self::Match(id) => format!("#/match/{id}"),
            Self::Team(code) => format!("#/t/{code}"),
            Self::Replay(code) => format!("#/m/{code}"),
            Self::CheckSheet => "#/check".to_owned(),
            Self::CheckGuessing => "#/check/guess".to_owned(),
            Self::Settings => "#/settings".to_owned(),
        }
    }
}

/// Lowercases a link and decodes `/` and `#`, since some apps capitalise or escape links.
fn unescaped(text: &str) -> String {
    text.to_ascii_lowercase().replace("%2f", "/").replace("%23", "#")
}

/// A link's code, without any dash that followed it.
fn code(parts: &[&str]) -> String {
    parts.get(1).and_then(|part| part.split('-').next()).unwrap_or("").to_owned()
}
