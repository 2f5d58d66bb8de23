//! What a family does with two phones. Each step changes a phone through the app's commands, and
//! its ledger by hand.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use strum::IntoEnumIterator;
use sur_cent::features::backup::merge::{ImportReport, merge_outdated_changes, merge_records};
use sur_cent::features::class::commands::host_game;
use sur_cent::features::club::commands::{
    begin_friendly, begin_league_match, bench_player, change_club, choose_drill, count_friendly,
    found_club, recruits_on_offer, set_manual_training, sign_recruit, swap_places, take_up_career,
    train_team,
};
use sur_cent::features::club::link::Replay;
use sur_cent::features::club::records::{
    CURRENT_CLUB, Career, ClubQueries, Member, MemberKey, card_of,
};
use sur_cent::features::guess::commands::{challenge_invitation, put_game, receive_link};
use sur_cent::features::guess::link::Challenge;
use sur_cent::features::guess::records::{GuessQueries, SavedGame};
use sur_cent::features::people::records::{PeopleQueries, Person};
use sur_cent::features::player::commands::{delete_player, put_draft, save_draft};
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::features::shot::commands::{begin_duel, deal_shootout, receive_duel, remove_expired};
use sur_cent::features::shot::records::{Seat, ShootoutQueries};
use sur_cent::features::squad::commands::{import_roster, last_import, undo_import};
use sur_cent::rules::club::{Change, Drill, Formation, PLACES, Plan};
use sur_cent::rules::player::{CareerFigures, Field};
use sur_cent::rules::shot::KeeperKind;
use sur_cent::storage::{Id, Now, Store};

use super::ledger::{Decisions, Human, Ledger, card_names, same};
use crate::backup::file::{export, half_made};
use crate::club::manager::{badge, finish, shared};
use crate::shot::duel::{link_of, play_own_turns};
use crate::shot::shootout::take_shots;
use crate::squad::roster::{choices, entries};
use crate::support::{
    Memory, add_person, at, id, name, read_backup, remove_person, rename_person, saved_game,
    switch_to,
};

/// The game that the first phone hosts.
pub const GROUP_GAME: u32 = 7;

/// Fewer than the app keeps, so that the ledger can ask for every one.
const LEAGUE_MATCHES: u32 = 20;

pub struct Family {
    pub dice: Xoshiro256PlusPlus,
    phones: [Memory; 2],
    ledgers: [Ledger; 2],
    /// Every backup that was made, with its phone's ledger at the time.
    backups: Vec<(String, Ledger)>,
    /// Links on their way, which may be opened late and more than once.
    replies: Vec<Challenge>,
    matches: Vec<Replay>,
    /// The number in each one's latest name.
    names: BTreeMap<Human, u32>,
    /// Those who were deleted from a phone. They come back only in a backup.
    gone: BTreeSet<Human>,
    /// The name that each card had before its last save.
    parents: BTreeMap<String, String>,
    league_matches: u32,
    clock: u32,
}

type Step = fn(&mut Family, &Store, &mut Ledger);

impl Family {
    pub fn new(dice: Xoshiro256PlusPlus) -> Self {
        let phones = [Memory::default(), Memory::default()];
        host_game(
            &phones[0].store(),
            id(GROUP_GAME),
            name("Host"),
            saved_game(0, &[]).game.puzzle(),
            at(0),
        );
        let ledgers = [0, 1].map(|number| {
            let store = phones[number as usize].store();
            let club = id((number + 1) << 28);
            found_club(&store, club, badge("Club"), at(0));
            let decisions = Decisions {
                name: (0, "Club".to_owned()),
                formation: (0, store.club().unwrap().tactics.formation),
            };
            Ledger {
                clubs: [(club, decisions)].into(),
                club_on_show: Some(club),
                ..Ledger::default()
            }
        });
        Self {
            dice,
            phones,
            ledgers,
            backups: Vec::new(),
            replies: Vec::new(),
            matches: Vec::new(),
            names: BTreeMap::new(),
            gone: BTreeSet::new(),
            parents: BTreeMap::new(),
            league_matches: 0,
            clock: 0,
        }
    }

    /// One thing is done on a phone, whose storage may refuse one of its writes.
    pub fn step(&mut self, phone: usize) -> Result<(), String> {
        const STEPS: [Step; 19] = [
            Family::guess,
            Family::guess,
            Family::rename_or_delete_person,
            Family::reply,
            Family::make_card,
            Family::edit_or_delete_card,
            Family::manage,
            Family::switch_club_or_career,
            Family::play_league,
            Family::play_league,
            Family::train_and_sign,
            Family::play_friend,
            Family::open_match_link,
            Family::move_players,
            Family::import_roster,
            Family::undo_roster,
            Family::climb_ladder,
            Family::duel,
            Family::duel,
        ];
        self.clock += 100;
        if self.dice.random_bool(0.08) {
            return self.hold_a_write(phone);
        }
        let memory = self.phones[phone].clone();
        let store = memory.store();
        let before = memory.snapshot();
        let mut ledger = self.ledgers[phone].clone();
        let shared_before = (self.names.clone(), self.replies.len(), self.matches.len());
        memory.refuse_write(self.dice.random_bool(0.2).then(|| self.dice.random_range(0..3)));

        // One time in four it is an import.
        let step = STEPS.get(self.dice.random_range(0..STEPS.len() + 6));
        let is_stored = if let Some(step) = step {
            store.transaction(|store| step(self, store, &mut ledger));
            !store.has_unsaved()
        } else {
            self.import(phone, &store, &mut ledger)?
        };
        memory.refuse_write(None);

        if is_stored {
            self.ledgers[phone] = ledger;
        } else {
            // The page is closed before any room is made.
            same("after a refused write", &memory.snapshot(), &before)?;
            self.names = shared_before.0;
            self.replies.truncate(shared_before.1);
            self.matches.truncate(shared_before.2);
        }
        let league_in = |texts: BTreeMap<String, String>| {
            let is_league =
                |key: &str| [":club:", ":match:", ":career:"].iter().any(|kind| key.contains(kind));
            texts.into_iter().filter(|(key, _)| is_league(key)).collect::<Vec<_>>()
        };
        if step.is_none() || league_in(before) != league_in(memory.snapshot()) {
            self.ledgers[phone].check_league(&memory.store())?;
        }
        self.ledgers[phone].check(&memory.store())
    }

    /// One tab's write is refused and held. Another tab plays on before the first is shown again.
    fn hold_a_write(&mut self, phone: usize) -> Result<(), String> {
        let memory = self.phones[phone].clone();
        let tab = memory.store();
        let other_tab = memory.store();
        let mut held = self.ledgers[phone].clone();
        let step =
            self.pick([Self::manage as Step, Self::train_and_sign, Self::play_league]).unwrap();
        memory.set_full(true);
        tab.transaction(|store| step(self, store, &mut held));
        memory.set_full(false);

        let mut ledger = self.ledgers[phone].clone();
        other_tab.transaction(|store| self.play_league(store, &mut ledger));
        tab.store_unsaved();
        tab.transaction(|store| merge_outdated_changes(store, self.now()));
        ledger.take_in(&held);
        self.ledgers[phone] = ledger;
        same("after a held write", &tab.has_unsaved(), &false)?;
        self.ledgers[phone].check_league(&other_tab)?;
        self.ledgers[phone].check(&other_tab)
    }

    fn now(&self) -> Now {
        at(self.clock)
    }

    fn new_id(&self, number: u32) -> Id {
        id((self.clock + number) << 8)
    }

    fn pick<T>(&mut self, from: impl IntoIterator<Item = T>) -> Option<T> {
        let mut from: Vec<T> = from.into_iter().collect();
        (!from.is_empty()).then(|| from.swap_remove(self.dice.random_range(0..from.len())))
    }

    /// The other phone's backup of today, or any older one. False if storage refused it.
    fn import(&mut self, phone: usize, store: &Store, ledger: &mut Ledger) -> Result<bool, String> {
        self.backups
            .push((export(&self.phones[1 - phone].store()), self.ledgers[1 - phone].clone()));
        let skipped = if self.dice.random_bool(0.7) { self.backups.len() - 1 } else { 0 };
        let (text, theirs) =
            self.backups[self.dice.random_range(skipped..self.backups.len())].clone();
        let file = read_backup(&text).unwrap();
        let now = self.now();
        let trained: Vec<_> =
            store.clubs().into_iter().map(|club| (club.id, club.growth)).collect();
        let merge = |store: &Store| merge_records(store, &file, true, now);
        let merged = store.try_transaction(merge);
        if merged.is_err() {
            return Ok(false);
        }
        self.phones[phone].refuse_write(None);

        let cards = card_names(store);
        for card in ledger.cards.union(&theirs.cards) {
            let lineage =
                |kept| std::iter::successors(Some(kept), |later| self.parents.get(*later));
            if !cards.iter().flat_map(lineage).any(|version| version == card) {
                return Err(format!("cards: {card} is lost"));
            }
        }
        ledger.cards = ledger
            .cards
            .union(&theirs.cards)
            .filter(|card| cards.contains(card))
            .cloned()
            .collect();
        if !ledger.club_on_show.is_some_and(|club| ledger.has_played_with(club)) {
            ledger.club_on_show = theirs.club_on_show;
        }
        ledger.take_in(&theirs);
        for (club, growth) in trained {
            let career = Career::current(store, club).unwrap();
            let is_kept = |(key, member): (&MemberKey, &Member)| {
                career
                    .club
                    .growth
                    .members
                    .get(key)
                    .is_some_and(|now| now.training >= member.training)
            };
            same("growth: training", &growth.members.iter().all(is_kept), &true)?;
        }

        let once = self.phones[phone].snapshot();
        same("a second import's report", &merge(store), &ImportReport::default())?;
        same("after a second import", &self.phones[phone].snapshot(), &once)?;
        Ok(true)
    }

    fn person(store: &Store, human: Human) -> Option<Person> {
        store.people().iter().find(|person| person.name.as_str().starts_with(human)).cloned()
    }

    /// Someone takes the phone, says who they are, and wins a game: their own, or the group's.
    fn guess(&mut self, store: &Store, ledger: &mut Ledger) {
        let human = self.pick(['A', 'B', 'C']).unwrap();
        if let Some(person) = Self::person(store, human) {
            switch_to(store, person.id);
        } else if self.gone.contains(&human) {
            return;
        } else {
            let number = *self.names.entry(human).or_default();
            let typed = name(&format!("{human}{number}"));
            add_person(store, typed, self.new_id(1), self.now()).unwrap();
            ledger.people.insert(human, (number, BTreeSet::new()));
        }
        // The host's phone does not deal its own game.
        let is_for_the_group =
            store.ranking(id(GROUP_GAME)).is_none() && self.dice.random_bool(0.5);
        let game = if is_for_the_group { id(GROUP_GAME) } else { self.new_id(2) };
        let owner = store.owner();
        let name = store.owner_name().unwrap();
        put_game(
            store,
            &SavedGame { owner, id: game, name, began: self.now(), ..saved_game(0, &[42]) },
            self.now(),
        );
        ledger.people.get_mut(&human).unwrap().1.insert(game);
    }

    fn rename_or_delete_person(&mut self, store: &Store, ledger: &mut Ledger) {
        let Some(human) = self.pick(ledger.people.keys().copied()) else { return };
        let person = Self::person(store, human).unwrap().id;
        if ledger.people.len() > 1 && self.dice.random_bool(0.25) {
            remove_person(store, person);
            remove_expired(store);
            ledger.people.remove(&human);
            ledger.ladders.retain(|(whose, _), _| *whose != human);
            ledger.duels.retain(|(whose, ..)| *whose != human);
            self.gone.insert(human);
        } else {
            let number = self.names[&human] + 1;
            rename_person(store, person, name(&format!("{human}{number}")), self.now()).unwrap();
            self.names.insert(human, number);
            ledger.people.get_mut(&human).unwrap().0 = number;
        }
    }

    /// Those who played the group's game send their result, under today's name, and one is opened.
    fn reply(&mut self, store: &Store, _: &mut Ledger) {
        for person in store.people().iter().filter(|person| person.aliases.is_empty()) {
            let played = store.game_of(person.owner(), id(GROUP_GAME));
            self.replies.extend(played.map(|saved| Challenge::of(&saved, Some(person.id))));
        }
        if let Some(link) =
            self.pick(self.replies.clone()).filter(|_| store.ranking(id(GROUP_GAME)).is_some())
        {
            receive_link(store, &challenge_invitation(store, link), self.now());
        }
    }

    /// Gives the turn to one of the people on the phone.
    fn take_the_phone(&mut self, store: &Store, ledger: &Ledger) -> Option<Human> {
        let human = self.pick(ledger.people.keys().copied())?;
        switch_to(store, Self::person(store, human)?.id);
        Some(human)
    }

    fn climb_ladder(&mut self, store: &Store, ledger: &mut Ledger) {
        let Some(human) = self.take_the_phone(store, ledger) else { return };
        let is_unbeaten = |kind: &KeeperKind| ledger.ladders.get(&(human, *kind)) < Some(&3);
        let Some(due) = KeeperKind::iter().find(is_unbeaten) else { return };
        let goals = self.dice.random_range(2..=5);
        deal_shootout(store, self.new_id(1), self.now());
        assert_eq!(store.own_shootout().unwrap().shootout.kind(), due);
        take_shots(store, goals);
        ledger.note_shootout((human, due), goals);
    }

    /// Someone invites a friend who has another phone. The friend's answer is opened twice, after
    /// anyone at all has taken this phone.
    fn duel(&mut self, store: &Store, ledger: &mut Ledger) {
        let Some(human) = self.take_the_phone(store, ledger) else { return };
        let result = [0; 2].map(|_| self.dice.random_range(0..=5));
        let invitation = begin_duel(store, Seat::First, self.new_id(1), self.now());
        let invitation = link_of(&play_own_turns(store, invitation, 0));
        let friend = Memory::default().store();
        let id = receive_duel(&friend, &invitation, self.new_id(2), self.now()).unwrap();
        let reply = link_of(&play_own_turns(&friend, id, result[1]));
        for goals in [result[0], 5 - result[0]] {
            self.take_the_phone(store, ledger);
            assert_eq!(receive_duel(store, &reply, self.new_id(3), self.now()), Some(id));
            play_own_turns(store, id, goals);
        }
        ledger.duels.insert((human, id, result));
    }

    fn make_card(&mut self, store: &Store, ledger: &mut Ledger) {
        let card = format!("P{}", self.clock);
        let mut draft = half_made(0, "");
        draft.id = self.new_id(1);
        draft.draft.set(Field::Name, card.clone());
        put_draft(store, &draft);
        assert!(save_draft(store, draft.id, self.now()));
        ledger.cards.insert(card);
    }

    /// An edit may be left unsaved.
    fn edit_or_delete_card(&mut self, store: &Store, ledger: &mut Ledger) {
        let Some(saved) = self.pick(store.players().to_vec()) else { return };
        let before = saved.player.identity().name().to_owned();
        if self.dice.random_bool(0.2) {
            delete_player(store, saved.id, self.now());
            ledger.cards.remove(&before);
            return;
        }
        let after = format!("{} {}", before.split(' ').next().unwrap(), self.clock);
        let mut open = store.open_draft(saved.id).unwrap();
        open.draft.set(Field::Name, after.clone());
        put_draft(store, &open);
        if self.dice.random_bool(0.8) {
            assert!(save_draft(store, saved.id, self.now()));
            ledger.cards.remove(&before);
            ledger.cards.insert(after.clone());
            self.parents.insert(after, before);
        }
    }

    fn manage(&mut self, store: &Store, ledger: &mut Ledger) {
        let due = ledger.clubs.get_mut(&ledger.club_on_show.unwrap()).unwrap();
        if self.dice.random_bool(0.5) {
            due.name = (self.clock, format!("Club {}", self.clock));
            change_club(store, self.now(), |club| club.badge.name = name(&due.name.1));
        } else {
            let other = self.pick(Formation::iter().filter(|other| *other != due.formation.1));
            due.formation = (self.clock, other.unwrap());
            change_club(store, self.now(), |club| club.tactics.formation = due.formation.1);
        }
    }

    fn switch_club_or_career(&mut self, store: &Store, ledger: &mut Ledger) {
        ledger.club_on_show = self.pick(ledger.clubs.keys().copied());
        store.set(CURRENT_CLUB, ledger.club_on_show);
        if let Some(other) = self.pick(store.other_careers(ledger.club_on_show.unwrap())) {
            take_up_career(store, other.id);
        }
    }

    fn play_league(&mut self, store: &Store, ledger: &mut Ledger) {
        let club = ledger.club_on_show.unwrap();
        for _ in 0..self.dice.random_range(1..=4).min(LEAGUE_MATCHES - self.league_matches) {
            self.league_matches += 1;
            let game = begin_league_match(store, self.now()).unwrap();
            let played = finish(store, game, Change::Plan(self.pick(Plan::iter()).unwrap()));
            ledger.league_matches.push((club, game, played.replay.game.events()));
        }
        ledger.finishes.push((club, Career::current(store, club).unwrap().finishes()));
    }

    /// Nobody's level depends on where they play.
    fn move_players(&mut self, store: &Store, _: &mut Ledger) {
        let five = || {
            let line_up = store.club().unwrap().line_up(&store.players());
            line_up
                .into_iter()
                .map(|each| (each.id, each.training.level()))
                .collect::<BTreeSet<_>>()
        };
        let before = five();
        let [one, other] = [0; 2].map(|_| self.dice.random_range(0..PLACES));
        swap_places(store, one, other, self.now());
        assert_eq!(five(), before);
        if self.dice.random_bool(0.3) {
            bench_player(store, one, self.now());
        }
    }

    fn import_roster(&mut self, store: &Store, ledger: &mut Ledger) {
        let card = format!("R{}", self.clock);
        let entries = entries(store, &format!("Name\n{card}"), &choices());
        import_roster(store, entries, self.new_id(1), self.now());
        ledger.cards.insert(card);
    }

    /// A card that has played or changed must be in the bin afterwards.
    fn undo_roster(&mut self, store: &Store, ledger: &mut Ledger) {
        let Some(card) = last_import(store).and_then(|import| store.player(import.written[0].0))
        else {
            return;
        };
        let has_work =
            !card.ancestors.is_empty() || store.career_of(&card) != CareerFigures::default();
        undo_import(store, self.now());
        assert!(!has_work || store.deleted_player(card.id).is_some());
        ledger.cards.remove(card.player.identity().name());
    }

    fn train_and_sign(&mut self, store: &Store, ledger: &mut Ledger) {
        let club = store.club().unwrap();
        if let Some(recruit) = self.pick(recruits_on_offer(store, &club)) {
            sign_recruit(store, club.id, &recruit, self.now());
            ledger.recruits.insert((
                club.id,
                card_of(&recruit.player).unwrap(),
                recruit.player.name.to_string(),
            ));
        }
        let player = self.pick(club.line_up(&store.players())).unwrap().key;
        choose_drill(store, club.id, player, self.pick(Drill::iter()), self.now());
        set_manual_training(store, club.id, self.dice.random_bool(0.5), self.now());
        train_team(store, club.id);
    }

    fn play_friend(&mut self, store: &Store, ledger: &mut Ledger) {
        let friend = self.pick(self.phones.clone()).unwrap();
        begin_friendly(store, shared(&friend.store()), self.new_id(1), self.now());
        let replay = finish(store, self.new_id(1), Change::None).replay;
        Self::note_friendly(ledger, &replay);
        if replay.away != Some(replay.home) {
            self.matches.push(Replay::read(&replay.code()).unwrap());
        }
    }

    fn open_match_link(&mut self, store: &Store, ledger: &mut Ledger) {
        if let Some(replay) = self.pick(self.matches.clone()) {
            count_friendly(store, &replay);
            Self::note_friendly(ledger, &replay);
        }
    }

    fn note_friendly(ledger: &mut Ledger, replay: &Replay) {
        let home = replay.home;
        let away = replay.away.unwrap();
        for [club, friend] in [[home, away], [away, home]] {
            if ledger.clubs.contains_key(&club) {
                ledger.friendlies.insert([club, friend, replay.id()]);
            }
        }
    }
}
