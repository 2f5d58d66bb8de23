//! What the season under way has earned a club's players.

use std::collections::BTreeSet;

use super::{Growth, Member, MemberKey, SavedClub, SavedMatch, Teammate, card_of, feats_of};
use crate::features::player::records::SavedPlayer;
use crate::rules::club::{
    AIM_POINTS, Earnings, Entrant, Footballer, League, PLACES, ROUNDS, SeasonAim, Side,
};
use crate::rules::player::{CareerFigure, Position, add_figures};

/// `place` is the player's index in their match.
fn member_key(player: &Footballer, place: usize, squad: &[SavedPlayer]) -> MemberKey {
    let original = |id| squad.iter().find(|saved| saved.id == id).map_or(id, SavedPlayer::original);
    card_of(player).map_or(MemberKey::Reserve(place), |id| MemberKey::Player(original(id)))
}

/// It is set by the team of the season's first match.
pub fn season_aim(league: &League, first: &SavedMatch) -> SeasonAim {
    SeasonAim::of(league, first.replay.game.team(Side::Home).level())
}

impl SavedClub {
    /// Its growth with the matches `played` this season counted in, and all the season's honours if
    /// it is over. That is what is stored when the next one begins.
    pub fn growth_with(&self, played: &[SavedMatch], squad: &[SavedPlayer]) -> Growth {
        let (mut growth, mut took_part) = (self.growth.clone(), BTreeSet::new());
        for game in played.iter().map(|saved| &saved.replay.game) {
            for (place, (player, earnings)) in
                game.players(Side::Home).zip(Earnings::of_match(game)).enumerate()
            {
                let key = member_key(player, place, squad);
                let newcomer = Member::at_level(player.build.draw().total());
                let earned = &mut growth.members.entry(key).or_insert(newcomer).earned;
                earned.points = earned.points.saturating_add(earnings.points);
                earned.figures = add_figures(earned.figures, earnings.figures);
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
        let cards = winners.into_iter().flatten().filter(|totals| totals.player.card.is_some());
        growth
            .count(cards.map(|totals| member_key(&totals.player, 0, squad)), CareerFigure::Awards);
        if season_aim(&league, &played[0]).is_met(&league) {
            for (_, member) in growth.members.iter_mut().filter(|(key, _)| took_part.contains(key))
            {
                member.earned.points = member.earned.points.saturating_add(AIM_POINTS);
            }
        }
        let feats = feats_of(&league);
        growth.bests = growth.bests.map(|feat, best| best.max(feats[feat]));
    }

    /// Those who have points to spend, and how many: the five, then the bench.
    pub fn trainees(&self, played: &[SavedMatch], squad: &[SavedPlayer]) -> Vec<(Teammate, u16)> {
        let (growth, mut listed) = (self.growth_with(played, squad), BTreeSet::new());
        let substitute = self.reserve(Position::Midfielder, PLACES, &[], &[]);
        let everyone =
            self.line_up(squad, &[]).into_iter().chain(self.teammates(squad)).chain([substitute]);
        let with_points = |teammate: Teammate| {
            let points =
                teammate.training.to_spend(growth.members.get(&teammate.key)?.earned.points);
            (points > 0 && listed.insert(teammate.key)).then_some((teammate, points))
        };
        everyone.filter_map(with_points).collect()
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
