use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use strum::IntoEnumIterator;
use sur_cent::features::backup::format::BackupError;
use sur_cent::features::backup::{all_kinds, format};
use sur_cent::features::club::records::SavedMatch;
use sur_cent::features::club::text::ClubText;
use sur_cent::features::guess::records::{GameOwner, Ranking, SavedGame};
use sur_cent::features::guess::text::GuessText;
use sur_cent::features::player::commands::{put_draft, save_draft};
use sur_cent::features::player::records::{Look, SavedDraft};
use sur_cent::features::player::text::PlayerText;
use sur_cent::features::squad::text::SquadText;
use sur_cent::rules::calendar::Day;
use sur_cent::rules::guess::{Difficulty, Game, Puzzle, Setup, Variant};
use sur_cent::rules::language::Language;
use sur_cent::rules::name::Name;
use sur_cent::rules::player::{Draft, Draw, Field, Player, Step};
use sur_cent::storage::{
    AnyRecord, Backend, Contents, Counter, Id, Import, ImportReport, Now, OpenTables, Record,
    RecordError, Store, json_of, record_key, record_text,
};
use sur_cent::widgets::text::CommonText;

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
    /// How many writes succeed before one is refused.
    writes_left: Rc<Cell<Option<usize>>>,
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

    /// Refuses one write, after that many more.
    pub fn refuse_write(&self, after: Option<usize>) {
        self.writes_left.set(after);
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
        let writes_left =
            self.writes_left.replace(self.writes_left.get().and_then(|left| left.checked_sub(1)));
        let has_room =
            writes_left != Some(0) && self.room.get().is_none_or(|room| self.texts().len() < room);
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
    put_draft(store, &SavedDraft { id: id(number), draft, look: Look::default() });
    assert!(save_draft(store, id(number), now));
}

pub fn contents(store: &Store) -> Contents {
    Contents::read(store, &all_kinds())
}

/// The app's upkeep, when it starts or comes back to the front.
pub fn tidy(store: &Store, now: Now) {
    contents(store).tidy(store, &all_kinds(), now);
}

pub fn read_backup(text: &str) -> Result<Vec<AnyRecord>, BackupError> {
    format::read(text)
}

pub fn import_records(store: &Store, records: &[AnyRecord], now: Now) -> ImportReport {
    store.transaction(|store| Import::new(records, now).run(store, &all_kinds()))
}

pub fn read_any(json: &serde_json::Value) -> Result<AnyRecord, RecordError> {
    AnyRecord::read(&all_kinds(), json)
}

/// A record as it would come out of a backup.
pub fn exported(record: &impl Record) -> AnyRecord {
    read_any(&json_of(&record_text(record))).unwrap()
}

pub fn report(counts: &[(Counter, usize)]) -> ImportReport {
    let mut report = ImportReport::default();
    for (counter, count) in counts {
        report.add(*counter, *count);
    }
    report
}

/// A tab that has played hears that another has written over the text `replaced`.
pub fn hear(store: &Store, browser_key: &str, replaced: Option<&str>, now: Now) {
    let mut tables = OpenTables::default();
    tables.open::<SavedGame>(store);
    tables.open::<Ranking>(store);
    tables.open::<SavedMatch>(store);
    tables.follow_other_tab(store, record_key(browser_key).unwrap(), replaced, now);
}

fn pick<T>(language: Language, french: T, english: T) -> T {
    if language == Language::French { french } else { english }
}

pub fn common_text(language: Language) -> &'static CommonText {
    use sur_cent::widgets::text::{ENGLISH, FRENCH};
    pick(language, &FRENCH, &ENGLISH)
}

pub fn guess_text(language: Language) -> &'static GuessText {
    use sur_cent::features::guess::text::{ENGLISH, FRENCH};
    pick(language, &FRENCH, &ENGLISH)
}

pub fn player_text(language: Language) -> &'static PlayerText {
    use sur_cent::features::player::text::{ENGLISH, FRENCH};
    pick(language, &FRENCH, &ENGLISH)
}

pub fn squad_text(language: Language) -> &'static SquadText {
    use sur_cent::features::squad::text::{ENGLISH, FRENCH};
    pick(language, &FRENCH, &ENGLISH)
}

pub fn club_text(language: Language) -> &'static ClubText {
    use sur_cent::features::club::text::{ENGLISH, FRENCH};
    pick(language, &FRENCH, &ENGLISH)
}
