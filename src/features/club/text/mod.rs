//! Five-a-side, in French and English.

mod catalogue;
pub mod commentary;
mod en;
mod fr;

pub use self::catalogue::ClubText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use super::records::{Career, Feat, SavedClub, feats_of};
use crate::context::in_language;
use crate::rules::club::{
    CLUBS, Change, Division, Entrant, Finish, HALF_TIME, League, Match, PlayerLine, Rival, Side,
    Standing, Team, Trouble, score,
};
use crate::rules::name::NameError;
use crate::rules::player::Stat;
use crate::widgets::text::isolated;

pub fn use_text() -> &'static ClubText {
    in_language(&FRENCH, &ENGLISH)
}

impl ClubText {
    /// The scouting report: a clue to the plan, which a league rival does not always follow.
    pub fn scouting(&self, team: &Team, rival: Option<&Rival>) -> String {
        let clue = (self.plan_clues)(team.tactics.plan);
        match rival {
            Some(rival) => [(self.characters)(rival.character), clue, self.may_surprise].join(" "),
            None => clue.to_owned(),
        }
    }

    /// The line for a league rival that starts with an unusual plan. Otherwise `None`.
    pub fn surprise(&self, game: &Match) -> Option<String> {
        let Team { badge, tactics, .. } = game.team(Side::Away);
        let is_unusual = Rival::with_badge(badge)?.usual_plan() != tactics.plan;
        is_unusual.then(|| format!("{} {}", self.surprise, (self.their_plan)(tactics.plan)))
    }

    /// Says how many shots were aimed. In a friendly, adds that the away side could not aim.
    pub fn who_aimed(&self, game: &Match, is_friendly: bool) -> Option<String> {
        let [home, away] =
            [Side::Home, Side::Away].map(|side| isolated(&game.team(side).badge.name));
        let chances = game.chances();
        let aimed: Vec<_> =
            chances.iter().filter(|chance| chance.shot.outcome().is_some()).collect();
        let goals = aimed.iter().filter(|chance| chance.event.is_goal()).count();
        let ours = (self.aimed)(&home, aimed.len(), chances.len(), goals);
        match (aimed.is_empty(), is_friendly) {
            (true, true) => Some(self.nobody_aimed.to_owned()),
            (true, false) => None,
            (false, true) => Some(format!("{ours} {}", (self.did_not_aim)(&away))),
            (false, false) => Some(ours),
        }
    }

    /// What the home side's manager is told at half-time.
    pub fn advice(&self, game: &Match) -> String {
        let name = |place: usize| isolated(&game.team(Side::Home).players[place].name);
        match Trouble::of(game, Side::Home) {
            Trouble::SentOff { place } => (self.sent_off)(&name(place)),
            Trouble::Outplanned { theirs } => (self.outplanned)(theirs).to_owned(),
            Trouble::Failing { contest, duels } => {
                (self.failing)((self.contests)(contest), duels.won, duels.tried)
            }
            Trouble::Outdone { contest, duels } => {
                (self.outdone)((self.contests)(contest), duels.won, duels.tried)
            }
            Trouble::Beaten { place, duels } => {
                (self.beaten)(&name(place), duels.lost(), duels.tried)
            }
            Trouble::Tiring { place } => (self.tiring)(&name(place)),
            Trouble::Nothing => self.no_trouble.to_owned(),
        }
    }

    /// The line for a side's half-time change. `None` if it changed nothing.
    pub fn change(&self, game: &Match, side: Side) -> Option<String> {
        match game.change(side)? {
            Change::None => None,
            Change::Plan(plan) => {
                Some((self.new_plan)(&isolated(&game.team(side).badge.name), (self.plans)(*plan)))
            }
            Change::Substitute { place, player } => {
                let off = &game.player(side, *place, HALF_TIME).name;
                Some((self.comes_on)(&isolated(&player.name), &isolated(off)))
            }
        }
    }

    /// The headline for a season's finish, and what the finish means for next season.
    pub fn finish(&self, finish: Finish) -> (String, String) {
        let division = finish.division.number();
        let headline = if finish.is_title() {
            self.champions.to_owned()
        } else {
            (self.finished)(&(self.rank)(finish.rank), CLUBS)
        };
        let sequel = match finish {
            _ if finish.is_promotion() => (self.promoted)(division - 1),
            _ if finish.is_relegation() => (self.relegated)(division + 1),
            _ if finish.is_title() => self.best_of_all.to_owned(),
            Finish { division: Division::TOP, .. } => self.stays_on_top.to_owned(),
            _ => (self.stays)(division),
        };
        (headline, sequel)
    }
}

impl ClubText {
    pub fn club_name_error(&self, error: NameError) -> String {
        match error {
            NameError::Empty => self.club_name_empty.to_owned(),
            NameError::TooLong { .. } => self.common.name_error(error),
        }
    }

    /// The first of the club's records that a finished season broke. A first season breaks none.
    pub fn record_of(&self, club: &SavedClub, league: &League) -> Option<String> {
        let bests = club.growth.bests;
        let height = |finish: &Finish| (finish.division, finish.rank);
        let feat = feats_of(league)
            .into_iter()
            .find(|(feat, figure)| bests[Feat::Goals] > 0 && *figure > bests[*feat]);
        let finish = league.finish()?;
        let is_highest =
            finish.rank <= 3 && height(&finish) < club.finishes.iter().map(height).min()?;
        feat.map(|(feat, figure)| (self.feats)(feat, figure)).or_else(|| {
            is_highest.then(|| (self.best_finish)(finish.rank, finish.division.number()))
        })
    }

    /// What made someone the player of the match.
    pub fn merits(&self, line: &PlayerLine) -> String {
        let feats = [Stat::Goals, Stat::Assists, Stat::Saves].map(|stat| (stat, line.stats[stat]));
        match self.player.figures_in_words(feats) {
            feats if feats.is_empty() => {
                (self.common.labelled)(self.duels_won, &line.duels_won.to_string())
            }
            feats => feats,
        }
    }

    /// A career's summary: "Division 3 · Season 2 · 1 title · 2 wins, 0 draws, 1 defeat".
    pub fn career(&self, career: &Career) -> String {
        let club = &career.club;
        let played = career.played();
        let titles = career.finishes().iter().filter(|finish| finish.is_title()).count();
        let goals = played.iter().map(|saved| score(&saved.replay.game.events()).into_array());
        let parts = [
            Some((self.division)(club.pyramid.division().number())),
            Some((self.season)(club.season_number())),
            (titles > 0).then(|| (self.titles)(titles)),
            (!played.is_empty()).then(|| self.won_drawn_lost(Standing::of(Entrant::OWN, goals))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn match_message_of(&self, game: &Match) -> String {
        let [home, away] =
            [Side::Home, Side::Away].map(|side| isolated(&game.team(side).badge.name));
        (self.match_message)(&home, &away)
    }

    pub fn won_drawn_lost(&self, Standing { won, drawn, lost, .. }: Standing) -> String {
        (self.player.record)(won.into(), drawn.into(), lost.into())
    }
}
