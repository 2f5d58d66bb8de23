//! A match in a link: its teams, its seed, its aims and its half-time changes. It carries no score.

use std::collections::BTreeMap;

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::SharedTeam;
use super::header::{Header, VERSION};
use super::team::{WHOLE_NAMES, push_footballer, push_team, take_footballer, take_team};
use crate::rules::club::{Aiming, Change, Match, Plan, Side, Team};
use crate::rules::shot::{Gesture, Habit, Keeper, SearchStyle};
use crate::storage::{Content, Id, LinkError};

const KIND: u8 = b'm';
/// The longest code that keeps a link, with the site's address, under 900 characters.
const LONGEST_CODE: usize = 820;
/// A shot has 0 to 4 aims. One byte holds the shot's minute and its number of aims.
const AIM_COUNTS: u16 = 5;

/// A match, and the clubs that play it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The club that pressed kick-off.
    pub home: Id,
    /// The friend's club, or `None` in a league match.
    pub away: Option<Id>,
    pub game: Match,
    /// In a friendly, each team's [`SharedTeam::dated`].
    pub dated: EnumMap<Side, u32>,
}

impl Replay {
    /// The `id` is also the match's seed.
    pub fn new(id: Id, (home, ours): (Id, Team), theirs: Team, aiming: Aiming) -> Self {
        let game = Match::new(id.bits(), ours, theirs).with_aiming(aiming);
        Self { home, away: None, game, dated: EnumMap::default() }
    }

    pub fn friendly(id: Id, ours: SharedTeam, theirs: SharedTeam) -> Self {
        let aiming = theirs.aiming();
        let dated = EnumMap::from_array([ours.dated, theirs.dated]);
        Self {
            away: Some(theirs.club),
            dated,
            ..Self::new(id, (ours.club, ours.team), theirs.team, aiming)
        }
    }

    /// One side's team as a team link would carry it. `None` for a league rival.
    pub fn shared_team(&self, side: Side) -> Option<SharedTeam> {
        let team = self.game.team(side).clone();
        Some(SharedTeam { club: self.clubs()[side]?, team, dated: self.dated[side] })
    }

    fn header(&self) -> Header<2> {
        Header {
            version: VERSION,
            model: self.game.aiming().map_or(1, Aiming::model),
            dates: self.dated.into_array(),
        }
    }

    pub fn id(&self) -> Id {
        Id::from_bits(self.game.seed())
    }

    /// The code to store, with names at full length.
    pub fn code(&self) -> String {
        self.code_with(WHOLE_NAMES)
    }

    /// The code to send. From model 2 on, names are cut if it would otherwise be too long.
    pub fn link_code(&self) -> String {
        let fits = |code: &String| code.len() <= LONGEST_CODE || self.game.aiming().is_none();
        let mut codes =
            [WHOLE_NAMES, 40, 30, 24, 20, 16, 12].into_iter().map(|bytes| self.code_with(bytes));
        codes.find(fits).unwrap_or_else(|| self.code_with(8))
    }

    fn code_with(&self, name_bytes: usize) -> String {
        let mut content = Content::default();
        for id in [self.game.seed(), self.home.bits(), self.away.map_or(0, Id::bits)] {
            content.push(id, 5);
        }
        for side in Side::iter() {
            push_team(&mut content, self.game.team(side), name_bytes);
        }
        if let Some(aiming) = self.game.aiming() {
            push_aiming(&mut content, aiming);
        }
        for change in Side::iter().filter_map(|side| self.game.change(side)) {
            push_change(&mut content, change, name_bytes);
        }
        self.header().seal(KIND, &content)
    }

    /// Reads a code from a link, which must include the second half.
    pub fn read(code: &str) -> Result<Self, LinkError> {
        let replay = Self::read_begun(code)?;
        replay.game.has_second_half().then_some(replay).ok_or(LinkError::Damaged)
    }

    /// Reads a stored code, which may stop at half-time.
    pub fn read_begun(code: &str) -> Result<Self, LinkError> {
        Self::checked(Header::unseal(KIND, 3, code)?).ok_or(LinkError::Damaged)
    }

    fn checked((header, mut content): (Header<2>, Content)) -> Option<Self> {
        let seed = content.take(5)?;
        let home = content.take(5)?;
        let away = content.take(5)?;
        let ours = take_team(&mut content, header.version)?;
        let theirs = take_team(&mut content, header.version)?;
        let mut game = Match::new(seed, ours, theirs);
        if header.model > 1 {
            game = game.with_aiming(take_aiming(&mut content, header.model)?);
        }
        if !content.0.is_empty() {
            let ours = take_change(&mut content, header.version)?;
            let theirs = take_change(&mut content, header.version)?;
            game = game.with_changes(ours, theirs)?;
        }
        let home = Id::from_bits(home);
        let away = (away > 0).then(|| Id::from_bits(away));
        let is_sound = content.0.is_empty() && game.has_sound_aims();
        is_sound.then_some(Self { home, away, game, dated: EnumMap::from_array(header.dates) })
    }

    pub fn clubs(&self) -> EnumMap<Side, Option<Id>> {
        EnumMap::from_array([Some(self.home), self.away])
    }
}

fn push_aiming(content: &mut Content, Aiming { keeper, shooters, aims }: &Aiming) {
    content.push(keeper_code(*keeper), 1);
    content.0.extend(shooters.map(|style| style as u8));
    content.push(aims.len() as u64, 1);
    for (minute, aims) in aims {
        content.push(u64::from(minute * AIM_COUNTS) + aims.len() as u64, 1);
        for aim in aims {
            content.push(*aim, 1);
        }
    }
}

/// The keepers of model 2 have the codes below 8.
fn keeper_code(keeper: Keeper) -> u8 {
    match keeper {
        Keeper::Habit(habit) => 2 * habit as u8,
        Keeper::SilentBluffer(habit) => 2 * habit as u8 + 1,
        Keeper::Glow => 8,
        Keeper::Wall => 9,
        Keeper::Slider => 10,
        Keeper::HotAndCold => 11,
        Keeper::Reader => 12,
        Keeper::Bluffer(sign) => 13 + sign as u8,
        // No match is played against such a keeper, so this code is never read.
        Keeper::Person => u8::MAX,
    }
}

fn keeper_of(code: usize, model: u8) -> Option<Keeper> {
    Some(match (code, model) {
        (..8, _) if code.is_multiple_of(2) => Keeper::Habit(Habit::from_repr(code / 2)?),
        (..8, 2) => Keeper::SilentBluffer(Habit::from_repr(code / 2)?),
        (8, 3) => Keeper::Glow,
        (9, 3) => Keeper::Wall,
        (10, 3) => Keeper::Slider,
        (11, 3) => Keeper::HotAndCold,
        (12, 3) => Keeper::Reader,
        (13.., 3) => Keeper::Bluffer(Gesture::from_repr(code - 13)?),
        _ => return None,
    })
}

fn take_aiming(content: &mut Content, model: u8) -> Option<Aiming> {
    let keeper = keeper_of(content.take_index()?, model)?;
    let shooters =
        if model == 2 { None } else { Some(SearchStyle::from_repr(content.take_index()?)?) };
    let mut aiming = Aiming { keeper, shooters, aims: BTreeMap::new() };
    for _ in 0..content.take(1)? {
        let packed = content.take_u16(1)?;
        let aims = (0..packed % AIM_COUNTS).map(|_| content.take_u16(1)).collect::<Option<_>>()?;
        aiming.aims.insert(packed / AIM_COUNTS, aims);
    }
    Some(aiming)
}

fn push_change(content: &mut Content, change: &Change, name_bytes: usize) {
    match change {
        Change::None => content.0.push(0),
        Change::Plan(plan) => content.0.extend([1, *plan as u8]),
        Change::Substitute { place, player } => {
            content.0.push(2);
            content.push(*place as u64, 1);
            push_footballer(content, player, name_bytes);
        }
    }
}

fn take_change(content: &mut Content, version: u8) -> Option<Change> {
    Some(match content.take(1)? {
        0 => Change::None,
        1 => Change::Plan(Plan::from_repr(content.take_index()?)?),
        2 => Change::Substitute {
            place: content.take_index()?,
            player: take_footballer(content, version)?,
        },
        _ => return None,
    })
}
