//! What one phone must hold, kept apart from the app's own records.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use sur_cent::features::club::records::{
    Career, ClubQueries, Member, MemberKey, Rivalry, SavedClub, card_of,
};
use sur_cent::features::guess::records::{GuessQueries, ranked_places};
use sur_cent::features::people::records::PeopleQueries;
use sur_cent::features::player::records::{CardCareers, PlayerQueries};
use sur_cent::features::shot::records::{SavedDuel, SavedShootout};
use sur_cent::rules::club::{AIM_POINTS, Earnings, Event, Finish, Formation, Side, Talent};
use sur_cent::rules::player::CareerFigure;
use sur_cent::rules::shot::{Duellist, KeeperKind};
use sur_cent::storage::{Id, Records, Store};

use super::steps::GROUP_GAME;
use crate::support::{contents, id};

/// A name is a letter, which says who it really is, then a number that grows with each renaming.
pub type Human = char;

#[derive(Clone, Default)]
pub struct Ledger {
    /// Each one's name by its number, and the games that they finished.
    pub people: BTreeMap<Human, (u32, BTreeSet<Id>)>,
    /// Each one's best score against each keeper.
    pub ladders: BTreeMap<(Human, KeeperKind), usize>,
    /// The duels by link that each one has seen to their end, with the two scores.
    pub duels: BTreeSet<(Human, Id, [usize; 2])>,
    /// Each save gives a card a name that no other has had.
    pub cards: BTreeSet<String>,
    pub clubs: BTreeMap<Id, Decisions>,
    pub club_on_show: Option<Id>,
    /// The club, the match and how it went.
    pub league_matches: Vec<(Id, Id, Vec<Event>)>,
    pub finishes: Vec<(Id, Vec<Finish>)>,
    /// The club, the friend and the match.
    pub friendlies: BTreeSet<[Id; 3]>,
    /// The club, and the id and name of each recruit that it signed.
    pub recruits: BTreeSet<(Id, Id, String)>,
}

/// Each with the time that it was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Decisions {
    pub name: (u32, String),
    pub formation: (u32, Formation),
}

pub fn same<T: PartialEq + Debug>(what: &str, found: &T, due: &T) -> Result<(), String> {
    if found == due { Ok(()) } else { Err(format!("{what}: {found:?} in place of {due:?}")) }
}

pub fn card_names(store: &Store) -> Vec<String> {
    let mut names: Vec<_> =
        store.players().iter().map(|saved| saved.player.identity().name().to_owned()).collect();
    names.sort();
    names
}

impl Ledger {
    pub fn has_played_with(&self, club: Id) -> bool {
        self.league_matches.iter().any(|(played_by, ..)| *played_by == club)
            || self.friendlies.iter().any(|[played_by, ..]| *played_by == club)
    }

    pub fn note_shootout(&mut self, rung: (Human, KeeperKind), goals: usize) {
        let best = self.ladders.entry(rung).or_default();
        *best = goals.max(*best);
    }

    /// All but the cards and the club on show, which may merge in more than one right way.
    pub fn take_in(&mut self, other: &Self) {
        for (human, (name, games)) in &other.people {
            let ours = self.people.entry(*human).or_default();
            ours.0 = ours.0.max(*name);
            ours.1.extend(games);
        }
        for (rung, goals) in &other.ladders {
            self.note_shootout(*rung, *goals);
        }
        self.duels.extend(&other.duels);
        for (club, theirs) in &other.clubs {
            let ours = self.clubs.entry(*club).or_insert_with(|| theirs.clone());
            if theirs.name.0 > ours.name.0 {
                ours.name = theirs.name.clone();
            }
            if theirs.formation.0 > ours.formation.0 {
                ours.formation = theirs.formation;
            }
        }
        for played in &other.league_matches {
            if !self.league_matches.contains(played) {
                self.league_matches.push(played.clone());
            }
        }
        self.finishes.extend(other.finishes.clone());
        self.finishes.dedup();
        self.friendlies.extend(&other.friendlies);
        self.recruits.extend(other.recruits.clone());
    }

    pub fn check(&self, store: &Store) -> Result<(), String> {
        same("unreadable records", &contents(store).unreadable.len(), &0)?;
        same("cards", &card_names(store), &self.cards.iter().cloned().collect())?;
        self.check_people(store)?;
        self.check_shots(store)?;
        self.check_clubs(store)
    }

    fn check_shots(&self, store: &Store) -> Result<(), String> {
        let mut found = Self::default();
        for person in store.people().iter() {
            let human = person.name.as_str().chars().next().unwrap();
            for saved in
                store.table::<SavedShootout>().iter().filter(|it| it.owner == person.owner())
            {
                found.note_shootout((human, saved.shootout.kind()), saved.shootout.goals());
            }
            for saved in store.table::<SavedDuel>().iter().filter(|it| it.owner == person.owner()) {
                let goals = [Duellist::First, Duellist::Second].map(|who| saved.duel.goals(who));
                found.duels.extend(saved.duel.is_over().then_some((human, saved.id, goals)));
            }
        }
        same("ladders", &found.ladders, &self.ladders)?;
        same("duels", &found.duels, &self.duels)
    }

    fn check_people(&self, store: &Store) -> Result<(), String> {
        let mut found = Vec::new();
        for person in store.people().iter() {
            let mut games: Vec<_> =
                store.outcomes_of(person.owner()).as_slice().iter().map(|game| game.id).collect();
            games.sort();
            found.push((person.name.to_string(), games));
        }
        found.sort();
        let due = self.people.iter().map(|(human, (name, games))| {
            (format!("{human}{name}"), games.iter().copied().collect())
        });
        same("people", &found, &due.collect())?;

        let places = ranked_places(store, id(GROUP_GAME));
        let humans: BTreeSet<_> =
            places.iter().map(|place| place.player.name.as_str().chars().next()).collect();
        same("rows of the ranking", &places.len(), &humans.len())
    }

    fn check_clubs(&self, store: &Store) -> Result<(), String> {
        let clubs = store.table::<SavedClub>();
        let found: Vec<_> = clubs
            .iter()
            .map(|club| (club.id, club.badge.name.to_string(), club.tactics.formation))
            .collect();
        let due = self.clubs.iter().map(|(club, due)| (*club, due.name.1.clone(), due.formation.1));
        same("decisions", &found, &due.collect())?;
        same("the club on show", &store.club().map(|club| club.id), &self.club_on_show)?;

        let squad = store.players();
        for club in clubs.iter() {
            // A card's name starts with that of its first version.
            let line_up = club.line_up(&squad);
            let playing: Vec<_> = line_up.iter().filter_map(|each| squad.find(each.id)).collect();
            let players: BTreeSet<_> = playing
                .iter()
                .map(|saved| saved.player.identity().name().split(' ').next())
                .collect();
            same("players on the pitch", &playing.len(), &players.len())?;
            let keys: BTreeSet<_> = line_up.iter().map(|each| each.key).collect();
            same("different players on the pitch", &keys.len(), &line_up.len())?;
        }

        let mut found = BTreeSet::new();
        for Rivalry { id, matches, .. } in store.table::<Rivalry>().iter() {
            found.extend(matches.iter().map(|game| [id.club, id.friend, game.id]));
        }
        // A club that plays its own link has played, but has no record against itself.
        let due = self.friendlies.iter().filter(|[club, friend, _]| club != friend);
        same("friendlies", &found, &due.copied().collect())
    }

    /// The career that is played on has earned what its own matches give, and spent no more.
    fn check_growth(store: &Store, career: &Career) -> Result<(), String> {
        let club = &career.club;
        let squad = store.players();
        let growth = club.growth_with(&career.played(), &squad);
        let over = career.matches.iter().filter(|saved| saved.is_over());
        let earned: Vec<_> =
            over.clone().flat_map(|saved| Earnings::of_match(&saved.replay.game)).collect();
        let found = |figure| {
            growth.members.values().map(|member| member.earned.figures[figure]).sum::<u16>()
        };
        for figure in [CareerFigure::Matches, CareerFigure::Goals] {
            same(
                "growth: careers",
                &found(figure),
                &earned.iter().map(|each| each.figures[figure]).sum(),
            )?;
        }
        let points: u16 = growth.members.values().map(|member| member.earned.points).sum();
        let players = over.flat_map(|saved| saved.replay.game.players(Side::Home));
        let due: u16 = players
            .zip(&earned)
            .map(|(player, each)| growth.talent_of(player).points(each.points))
            .sum();
        let bonus = Talent::Prospect.points(AIM_POINTS);
        let is_sound = (due..=due + bonus * found(CareerFigure::Seasons)).contains(&points)
            && growth
                .members
                .values()
                .all(|member| member.training.spent() <= member.earned.points);
        same("growth: points", &is_sound, &true)?;
        let on_cards =
            store.get::<CardCareers>(club.id).map(|careers| careers.cards).unwrap_or_default();
        let has_played = |(key, member): (&MemberKey, &Member)| match key {
            MemberKey::Player(id) if member.earned.figures[CareerFigure::Matches] > 0 => {
                Some((*id, member.earned.figures))
            }
            _ => None,
        };
        // A card that has played only in a career that is set aside shows that one.
        let set_aside = store.other_careers(club.id).into_iter().rev().map(|other| other.career);
        let mut due = BTreeMap::new();
        for career in set_aside.chain([career.clone()]) {
            let members = career.club.growth_with(&career.played(), &squad).members;
            due.extend(members.iter().filter_map(has_played));
        }
        same("growth: the cards", &on_cards, &due)
    }

    /// It plays the matches again, which is slow.
    pub fn check_league(&self, store: &Store) -> Result<(), String> {
        for club in self.clubs.keys() {
            let others = store.other_careers(*club).into_iter().map(|other| other.career);
            let careers: Vec<_> = others.chain(Career::current(store, *club)).collect();
            let kept: Vec<_> = careers.iter().flat_map(|career| &career.matches).collect();
            for (_, game, events) in self.league_matches.iter().filter(|(of, ..)| of == club) {
                if !kept
                    .iter()
                    .any(|saved| saved.id() == *game && saved.replay.game.events() == *events)
                {
                    return Err(format!("league: the match {game} is lost"));
                }
            }
            Self::check_growth(store, careers.last().unwrap())?;
            let signed = careers.iter().flat_map(|career| &career.club.growth.recruits);
            let signed = signed.map(|each| (*club, card_of(each).unwrap(), each.name.to_string()));
            let due = self.recruits.iter().filter(|(of, ..)| of == club).cloned();
            same("recruits", &signed.collect::<BTreeSet<_>>(), &due.collect())?;
            let all: Vec<_> = careers.iter().map(Career::finishes).collect();
            for (_, finishes) in self.finishes.iter().filter(|(of, _)| of == club) {
                if !all.iter().any(|kept| kept.starts_with(finishes)) {
                    return Err(format!("league: {finishes:?} is lost"));
                }
            }
        }
        Ok(())
    }
}
