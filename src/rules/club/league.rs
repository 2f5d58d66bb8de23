//! A season of the player's division. Only the player's own matches are given: the others are
//! played here, from the season's seed.

use std::cmp::{Ordering, Reverse};

use enum_map::EnumMap;

use super::{
    CLUBS, Division, Entrant, Era, Footballer, Match, MatchReport, Pyramid, ROUNDS, Side, Team,
};
use crate::rules::dice::nth_seed;
use crate::rules::player::Stat;
use crate::rules::sort::sort_by_key;

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub club: Entrant,
    pub won: u16,
    pub drawn: u16,
    pub lost: u16,
    pub scored: u16,
    pub conceded: u16,
}

impl Standing {
    /// `results` are the goals for and against in each match.
    pub fn of(club: Entrant, results: impl IntoIterator<Item = [u16; 2]>) -> Self {
        let mut standing = Self { club, won: 0, drawn: 0, lost: 0, scored: 0, conceded: 0 };
        for [scored, conceded] in results {
            let count = match scored.cmp(&conceded) {
                Ordering::Greater => &mut standing.won,
                Ordering::Equal => &mut standing.drawn,
                Ordering::Less => &mut standing.lost,
            };
            // A head-to-head record against a friend can grow without limit.
            *count = count.saturating_add(1);
            standing.scored = standing.scored.saturating_add(scored);
            standing.conceded = standing.conceded.saturating_add(conceded);
        }
        standing
    }

    pub fn played(self) -> u16 {
        self.won + self.drawn + self.lost
    }

    pub fn points(self) -> u16 {
        3 * self.won + self.drawn
    }

    pub fn goal_difference(self) -> i32 {
        i32::from(self.scored) - i32::from(self.conceded)
    }
}

/// How a season ended for the player's club.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub division: Division,
    /// From 1.
    pub rank: usize,
}

impl Finish {
    pub fn is_title(self) -> bool {
        self.rank == 1
    }

    pub fn is_promotion(self) -> bool {
        self.is_title() && self.division != Division::TOP
    }

    pub fn is_relegation(self) -> bool {
        self.rank == CLUBS && self.division != Division::LOWEST
    }
}

/// A player's figures over the season.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub club: Entrant,
    pub player: Footballer,
    pub stats: EnumMap<Stat, u16>,
    merit: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct League {
    pyramid: Pyramid,
    era: Era,
    seed: u64,
    /// Round by round: the two clubs, and their goals.
    results: Vec<([Entrant; 2], [u16; 2])>,
    totals: Vec<Totals>,
}

impl League {
    /// `own` are the player's finished matches, in the order of the rounds.
    pub fn new<'a>(
        pyramid: Pyramid,
        era: Era,
        seed: u64,
        own: impl IntoIterator<Item = &'a Match>,
    ) -> Self {
        let mut league = Self { pyramid, era, seed, results: Vec::new(), totals: Vec::new() };
        for (round, own) in (0..ROUNDS).zip(own) {
            let [ours, others @ ..] = pyramid.fixtures(round);
            league.count(ours, own);
            for clubs in others {
                if let [Some(home), Some(away)] = clubs.map(|club| league.team(club)) {
                    let seed = nth_seed(seed, league.results.len());
                    league.count(clubs, &Match::new(seed, home, away).left_to_itself());
                }
            }
        }
        league
    }

    fn team(&self, club: Entrant) -> Option<Team> {
        Some(club.rival()?.team(self.pyramid.division(), self.era))
    }

    fn count(&mut self, clubs: [Entrant; 2], game: &Match) {
        let MatchReport { score, lines, .. } = MatchReport::of(game);
        self.results.push((clubs, score.into_array()));
        for line in lines.into_values().flatten() {
            let club = clubs[usize::from(line.side == Side::Away)];
            let is_theirs =
                |totals: &&mut Totals| totals.club == club && totals.player.is(&line.player);
            match self.totals.iter_mut().find(is_theirs) {
                Some(totals) => {
                    totals.stats = totals.stats.map(|stat, count| count + line.stats[stat]);
                    totals.merit += line.merit();
                    totals.player = line.player;
                }
                None => self.totals.push(Totals {
                    club,
                    merit: line.merit(),
                    stats: line.stats,
                    player: line.player,
                }),
            }
        }
    }

    pub fn division(&self) -> Division {
        self.pyramid.division()
    }

    /// The mean of the five rivals' levels.
    pub fn rivals_level(&self) -> u16 {
        let rivals = self.pyramid.entrants().into_iter().filter_map(|club| self.team(club));
        rivals.map(|team| team.level()).sum::<u16>() / 5
    }

    pub fn rounds_played(&self) -> usize {
        self.results.len() / (CLUBS / 2)
    }

    pub fn results(&self) -> &[([Entrant; 2], [u16; 2])] {
        &self.results
    }

    pub fn table(&self) -> [Standing; CLUBS] {
        rank(self.pyramid.entrants(), &self.results)
    }

    pub fn own_standing(&self) -> Standing {
        let own = self.results.iter().filter(|([home, _], _)| *home == Entrant::OWN);
        Standing::of(Entrant::OWN, own.map(|(_, goals)| *goals))
    }

    /// The club's place in the table, from 1.
    pub fn own_rank(&self) -> usize {
        1 + self.table().iter().take_while(|standing| standing.club != Entrant::OWN).count()
    }

    pub fn totals(&self) -> &[Totals] {
        &self.totals
    }

    /// The scorers, sorted by goals and then by assists.
    pub fn top_scorers(&self) -> Vec<&Totals> {
        let mut scorers: Vec<_> =
            self.totals.iter().filter(|totals| totals.stats[Stat::Goals] > 0).collect();
        sort_by_key(&mut scorers, |totals| {
            Reverse([Stat::Goals, Stat::Assists].map(|stat| totals.stats[stat]))
        });
        scorers
    }

    /// The club's player of the season, by the same merit points as the player of the match.
    pub fn best_player(&self) -> Option<&Totals> {
        self.totals
            .iter()
            .filter(|totals| totals.club == Entrant::OWN)
            .max_by_key(|totals| totals.merit)
    }

    /// `None` until the last round is played.
    pub fn finish(&self) -> Option<Finish> {
        (self.rounds_played() == ROUNDS)
            .then(|| Finish { division: self.division(), rank: self.own_rank() })
    }

    /// Next season's divisions, if the table stays as it is.
    pub fn next_pyramid(&self) -> Pyramid {
        self.pyramid.after(self.table().map(|standing| standing.club), self.seed)
    }
}

/// Sorts the table by points, goal difference, goals scored, head-to-head points among the tied
/// clubs, and finally the order of `clubs`, which was drawn at random.
pub fn rank(clubs: [Entrant; CLUBS], results: &[([Entrant; 2], [u16; 2])]) -> [Standing; CLUBS] {
    let against = |club: Entrant, counts: &dyn Fn(Entrant) -> bool| {
        let seen = results.iter().flat_map(|&([home, away], [ours, theirs])| {
            [(home, away, [ours, theirs]), (away, home, [theirs, ours])]
        });
        let own = seen.filter(|(one, other, _)| *one == club && counts(*other));
        Standing::of(club, own.map(|(.., goals)| goals))
    };
    let overall = |club| against(club, &|_| true);
    let merit = |club| {
        let standing = overall(club);
        (standing.points(), standing.goal_difference(), standing.scored)
    };
    let mut table = clubs;
    sort_by_key(&mut table, |&club| {
        Reverse((merit(club), against(club, &|other| merit(other) == merit(club)).points()))
    });
    table.map(overall)
}
