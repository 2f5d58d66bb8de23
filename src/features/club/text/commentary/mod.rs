//! A line for each event of a match. In a wording, `{a}` is the player on the ball, `{b}` their
//! team-mate and `{c}` their opponent.

mod en;
mod fr;

use enum_map::{Enum, EnumMap};
use strum::EnumIter;

use super::ClubText;
use crate::rules::club::{Booking, Contest, ContestOutcome, Event, Match, Side};
use crate::rules::language::Language;
use crate::widgets::text::isolated;

/// The kind of an event, which selects its wordings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter)]
pub enum Incident {
    Pass,
    PassCutOut,
    LongBall,
    LongBallLost,
    Dribble,
    Tackle,
    ThroughBall,
    ThroughBallLost,
    Cross,
    CrossCleared,
    Offside,
    Foul,
    Yellow,
    SecondYellow,
    Red,
    Goal,
    HeadedGoal,
    FreeKickGoal,
    Save,
    Wide,
}

impl Incident {
    fn on(event: &Event) -> Self {
        let (won, lost) = match event.contest {
            Contest::Pass => (Self::Pass, Self::PassCutOut),
            Contest::LongBall => (Self::LongBall, Self::LongBallLost),
            Contest::Dribble => (Self::Dribble, Self::Tackle),
            Contest::ThroughBall => (Self::ThroughBall, Self::ThroughBallLost),
            Contest::Cross => (Self::Cross, Self::CrossCleared),
            Contest::Shot => (Self::Goal, Self::Save),
            Contest::Header => (Self::HeadedGoal, Self::Save),
            Contest::FreeKick => (Self::FreeKickGoal, Self::Save),
        };
        match event.outcome {
            ContestOutcome::Won => won,
            ContestOutcome::Lost => lost,
            ContestOutcome::Wide => Self::Wide,
            ContestOutcome::Offside => Self::Offside,
            ContestOutcome::Fouled(None) => Self::Foul,
            ContestOutcome::Fouled(Some(Booking::Yellow)) => Self::Yellow,
            ContestOutcome::Fouled(Some(Booking::SecondYellow)) => Self::SecondYellow,
            ContestOutcome::Fouled(Some(Booking::Red)) => Self::Red,
        }
    }
}

impl ClubText {
    pub fn wordings(&self, remark: Incident) -> &'static [&'static str] {
        match self.common.language {
            Language::French => fr::wordings(remark),
            Language::English => en::wordings(remark),
        }
    }

    /// A line for each of `events`. A wording is reused only after all the others have been used.
    pub fn commentate(&self, game: &Match, events: &[Event]) -> Vec<String> {
        let first = usize::from(game.seed().to_le_bytes()[0]);
        let mut made = EnumMap::<Incident, usize>::default();
        let line = |event: &Event| {
            let remark = Incident::on(event);
            made[remark] += 1;
            let wordings = self.wordings(remark);
            let line = fill_in(wordings[(first + made[remark]) % wordings.len()], game, event);
            let is_unsaid = event.contest == Contest::FreeKick && remark != Incident::FreeKickGoal;
            if is_unsaid { format!("{} {line}", self.free_kick) } else { line }
        };
        events.iter().map(line).collect()
    }
}

/// Fills in the names in one pass, so that a player called `{b}` keeps their name.
fn fill_in(wording: &str, game: &Match, event: &Event) -> String {
    let name = |side: Side, place| {
        let name = &game.player(side, place, event.minute).name;
        // Add the club if both sides have this name, as two friends' reserves do.
        if game.players(side.other()).any(|opponent| opponent.name == *name) {
            format!("{} ({})", isolated(name), isolated(&game.team(side).badge.name))
        } else {
            isolated(name)
        }
    };
    let piece = |piece: &str| match piece {
        "a" => name(event.side, event.player),
        "b" => name(event.side, event.mate),
        "c" => name(event.side.other(), event.opponent),
        words => words.to_owned(),
    };
    wording.split(['{', '}']).map(piece).collect()
}
