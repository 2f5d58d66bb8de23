//! What the season under way has earned a club's players.

use std::collections::BTreeSet;

use super::{Growth, Member, MemberKey, SavedClub, SavedMatch, Teammate, card_of, feats_of};
use crate::features::player::records::SavedPlayer;
use crate::rules::club::{
    AIM_POINTS, Earnings, Entrant, Footballer, League, ROUNDS, SeasonAim, Side,
};
use crate::rules::player::{CareerFigure, Position, add_figures};

/// The season's aim, which depends on the team's level in the `first` match.
pub fn season_aim(league: &League, first: &SavedMatch) -> SeasonAim {
    SeasonAim::of(league, first.replay.game.team(Side::Home).level())
}

impl SavedClub {
    /// The key of a footballer in the club's growth. `None` for a rival's player.
    fn member_key(&self, player: &Footballer, squad: &[SavedPlayer]) -> Option<MemberKey> {
        let id = card_of(player)?;
        let original = squad.iter().find(|saved| saved.id == id).map_or(id, SavedPlayer::original);
        Some(self.reserve_index(id).map_or(MemberKey::Player(original), MemberKey::Reserve))
    }

    /// The club's growth plus the earnings of the matches `played` this season, and the honours if
    /// the season is over. This value is stored when the next season begins.
    pub fn growth_with(&self, played: &[SavedMatch], squad: &[SavedPlayer]) -> Growth {
        let mut growth = self.growth.clone();
        let mut took_part = BTreeSet::new();
        for game in played.iter().map(|saved| &saved.replay.game) {
            for (player, earnings) in game.players(Side::Home).zip(Earnings::of_match(game)) {
                let Some(key) = self.member_key(player, squad) else { continue };
                let newcomer = Member::at_level(player.build.draw().total());
                let member = growth.members.entry(key).or_insert(newcomer);
                member.earn(earnings.points);
                member.earned.figures = add_figures(member.earned.figures, earnings.figures);
                took_part.insert(key);
            }
        }
        growth.count(took_part.iter().copied(), CareerFigure::Seasons);
        if played.len() == ROUNDS {
            self.count_honours(&mut growth, played, &took_part, squad);
        }
        growth
    }

    fn count_honours(
        &self,
        growth: &mut Growth,
        played: &[SavedMatch],
        took_part: &BTreeSet<MemberKey>,
        squad: &[SavedPlayer],
    ) {
        let league = self.league(played);
        match league.table()[0].club {
            Entrant::OWN => growth.count(took_part.iter().copied(), CareerFigure::Titles),
            champions => _ = growth.champions.insert(champions, self.season_number()),
        }
        let winners = [league.best_player(), league.top_scorers().first().copied()];
        let ours = winners.into_iter().filter_map(|totals| self.member_key(&totals?.player, squad));
        growth.count(ours, CareerFigure::Awards);
        if season_aim(&league, &played[0]).is_met(&league) {
            for (_, member) in growth.members.iter_mut().filter(|(key, _)| took_part.contains(key))
            {
                member.earn(AIM_POINTS);
            }
        }
        let feats = feats_of(&league);
        growth.bests = growth.bests.map(|feat, best| best.max(feats[feat]));
    }

    /// The players with points to spend, and their points: the line-up first, then the bench.
    pub fn trainees(&self, played: &[SavedMatch], squad: &[SavedPlayer]) -> Vec<(Teammate, u16)> {
        let growth = self.growth_with(played, squad);
        let mut listed = BTreeSet::new();
        let reserves = self.reserves(Position::Midfielder, &[]);
        let everyone = self.line_up(squad).into_iter().chain(self.teammates(squad)).chain(reserves);
        let with_points = |teammate: Teammate| {
            let points =
                teammate.training.to_spend(growth.members.get(&teammate.key)?.earned.points);
            (points > 0 && listed.insert(teammate.key)).then_some((teammate, points))
        };
        everyone.filter_map(with_points).collect()
    }
}

impl Member {
    fn earn(&mut self, usual_points: u16) {
        self.earned.points = self.earned.points.saturating_add(self.talent.points(usual_points));
    }
}

impl Growth {
    fn count(&mut self, keys: impl Iterator<Item = MemberKey>, figure: CareerFigure) {
        for key in keys {
            if let Some(Member { earned, .. }) = self.members.get_mut(&key) {
                earned.figures[figure] = earned.figures[figure].saturating_add(1);
            }
        }
    }
}
