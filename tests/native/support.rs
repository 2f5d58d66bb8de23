use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use strum::IntoEnumIterator;
use sur_cent::rules::calendar::Day;
use sur_cent::rules::guess::{Difficulty, Game, Puzzle, Setup, Variant};
use sur_cent::rules::name::Name;
use sur_cent::rules::player::{Draft, Draw, Field, Player, Step};
use sur_cent::save::{Backend, GameOwner, Id, Look, Now, SavedDraft, SavedGame, Store};

/// The same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(100), failure_persistence: None, ..Config::default() }
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn game(setup: Setup, secret: u16, lie: u16, guesses: &[u16]) -> Game {
    let mut game = Game::new(Puzzle::new(setup, secret, lie).unwrap());
    for guess in guesses {
        game.guess(*guess).unwrap();
    }
    game
}

/// Types `key=value` pairs into a draft.
pub fn type_in(draft: &mut Draft, pairs: &str) {
    for pair in pairs.split_whitespace() {
        let (key, value) = pair.split_once('=').unwrap();
        let field = Field::all().find(|field| field.into_str() == key).unwrap();
        draft.set(field, value.to_owned());
    }
}

/// The reference player of docs/rules.md, with every step confirmed.
pub fn alex_draft() -> Draft {
    let mut draft = Draft::new(Draw::new(900, 7).unwrap());
    type_in(
        &mut draft,
        "name=Alex age=23 number=9
         speed=70 stamina=50 strength=30 accuracy=50 control=40 dribbling=35
         vision=60 defence=55 attack=60 positioning=90 pressing=85 long_passing=95
         goals=3 assists=5 saves=18 yellow_cards=1 red_cards=0 offsides=2",
    );
    for step in Step::iter() {
        draft.confirm(step).unwrap();
    }
    draft
}

/// Alex, with some fields typed otherwise.
pub fn alex_with(pairs: &str) -> Player {
    let mut draft = alex_draft();
    type_in(&mut draft, pairs);
    draft.player().unwrap()
}

/// A phone's storage. Its clones are the same storage, as two tabs have.
#[derive(Clone, Default)]
pub struct Memory {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many keys fit. `None` is no limit.
    room: Rc<Cell<Option<usize>>>,
    reads: Rc<Cell<usize>>,
}

impl Memory {
    pub fn store(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    pub fn texts(&self) -> RefMut<'_, BTreeMap<String, String>> {
        self.texts.borrow_mut()
    }

    pub fn set_full(&self, full: bool) {
        self.room.set(full.then_some(0));
    }

    pub fn set_room(&self, keys: usize) {
        self.room.set(Some(keys));
    }

    /// How many texts were read since the last call.
    pub fn take_reads(&self) -> usize {
        self.reads.take()
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.texts().clone()
    }
}

impl Backend for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.texts().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let has_room = self.room.get().is_none_or(|room| self.texts().len() < room);
        if has_room {
            self.texts().insert(key.to_owned(), text.to_owned());
        }
        has_room
    }

    fn remove(&self, key: &str) {
        self.texts().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts().keys().cloned().collect()
    }
}

pub fn day(date: &str) -> Day {
    date.parse::<Day>().unwrap()
}

/// Some seconds into Christmas Day 2026.
pub fn at(seconds: u32) -> Now {
    Now { seconds: 1_798_156_800 + seconds, day: day("2026-12-25") }
}

pub fn name(text: &str) -> Name {
    Name::read(text).unwrap()
}

pub fn id(number: u32) -> Id {
    format!("80{number:08x}").parse::<Id>().unwrap()
}

/// An easy classic game whose secret is 42.
pub fn saved_game(number: u32, guesses: &[u16]) -> SavedGame {
    let game = game(Setup::new(Variant::Classic, Difficulty::Easy), 42, 0, guesses);
    let fresh =
        SavedGame::new(GameOwner::First, id(number), name("Zoé"), game.puzzle(), at(number));
    SavedGame { game, ..fresh }
}

/// Saves Alex, with some fields typed otherwise, as the creator would.
pub fn save_alex(store: &Store, number: u32, pairs: &str, now: Now) {
    let draft = Draft::of(&alex_with(pairs));
    store.put_draft(SavedDraft { id: id(number), draft, look: Look::default() });
    assert!(store.save_draft(id(number), now));
}
