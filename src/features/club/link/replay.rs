//! A match in a link: its teams, its seed, its aims and its half-time changes. It carries no score.

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::SharedTeam;
use super::header::Header;
use super::team::{WHOLE_NAMES, push_footballer, push_team, take_footballer, take_team};
use crate::rules::club::{Aiming, Change, Match, Plan, Side, Team};
use crate::rules::shot::{Habit, Keeper};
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
    /// The `id` is also the match's seed. `keeper` is the away side's keeper.
    pub fn new(id: Id, (home, ours): (Id, Team), theirs: Team, keeper: Keeper) -> Self {
        let game = Match::new(id.bits(), ours, theirs).with_aiming(Aiming::against(keeper));
        Self { home, away: None, game, dated: EnumMap::default() }
    }

    pub fn friendly(id: Id, ours: SharedTeam, theirs: SharedTeam) -> Self {
        let keeper = theirs.keeper();
        let dated = EnumMap::from_array([ours.dated, theirs.dated]);
        Self {
            away: Some(theirs.club),
            dated,
            ..Self::new(id, (ours.club, ours.team), theirs.team, keeper)
        }
    }

    /// One side's team as a team link would carry it. `None` for a league rival.
    pub fn shared_team(&self, side: Side) -> Option<SharedTeam> {
        let team = self.game.team(side).clone();
        Some(SharedTeam { club: self.clubs()[side]?, team, dated: self.dated[side] })
    }

    fn header(&self) -> Header<2> {
        Header { model: 1 + u8::from(self.game.aiming().is_some()), dates: self.dated.into_array() }
    }

    pub fn id(&self) -> Id {
        Id::from_bits(self.game.seed())
    }

    /// The code to store, with names at full length.
    pub fn code(&self) -> String {
        self.code_with(WHOLE_NAMES)
    }

    /// The code to send. In model 2, names are cut if it would otherwise be too long.
    pub fn link_code(&self) -> String {
        let fits = |code: &String| code.len() <= LONGEST_CODE || self.game.aiming().is_none();
        let mut codes =
            [WHOLE_NAMES, 40, 30, 24, 20, 16].into_iter().map(|bytes| self.code_with(bytes));
        codes.find(fits).unwrap_or_else(|| self.code_with(12))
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
        Self::checked(Header::unseal(KIND, 2, code)?).ok_or(LinkError::Damaged)
    }

    fn checked((header, mut content): (Header<2>, Content)) -> Option<Self> {
        let seed = content.take(5)?;
        let home = content.take(5)?;
        let away = content.take(5)?;
        let mut game = Match::new(seed, take_team(&mut content)?, take_team(&mut content)?);
        if header.model == 2 {
            game = game.with_aiming(take_aiming(&mut content)?);
        }
        if !content.0.is_empty() {
            game = game.with_changes(take_change(&mut content)?, take_change(&mut content)?)?;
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

fn push_aiming(content: &mut Content, Aiming { keeper, aims }: &Aiming) {
    content.push(keeper.habit as u8 * 2 + u8::from(keeper.bluffs), 1);
    content.push(aims.len() as u64, 1);
    for (minute, aims) in aims {
        content.push(u64::from(minute * AIM_COUNTS) + aims.len() as u64, 1);
        for aim in aims {
            content.push(*aim, 1);
        }
    }
}

fn take_aiming(content: &mut Content) -> Option<Aiming> {
    let keeper = content.take_index()?;
    let mut aiming =
        Aiming::against(Keeper { habit: Habit::from_repr(keeper / 2)?, bluffs: keeper % 2 == 1 });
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

fn take_change(content: &mut Content) -> Option<Change> {
    Some(match content.take(1)? {
        0 => Change::None,
        1 => Change::Plan(Plan::from_repr(content.take_index()?)?),
        2 => Change::Substitute { place: content.take_index()?, player: take_footballer(content)? },
        _ => return None,
    })
}
