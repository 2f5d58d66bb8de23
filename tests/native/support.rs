use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use strum::IntoEnumIterator;
use sur_cent::features::backup::format::BackupError;
use sur_cent::features::backup::merge::{ImportReport, merge_records};
use sur_cent::features::backup::{all_kinds, format, upkeep};
use sur_cent::features::club::link::{Replay, SharedTeam};
use sur_cent::features::club::migrate::SharedRivalry;
use sur_cent::features::club::records::{
    Growth, OtherCareer, ReplacedFigures, Rivalry, SavedClub, SavedMatch, reserve_id,
};
use sur_cent::features::club::text::ClubText;
use sur_cent::features::guess::commands::follow_person;
use sur_cent::features::guess::link::Challenge;
use sur_cent::features::guess::records::{Ranking, Results, SavedGame};
use sur_cent::features::guess::text::GuessText;
use sur_cent::features::people::commands as people;
use sur_cent::features::people::commands::NameTaken;
use sur_cent::features::people::records::{GameOwner, Person};
use sur_cent::features::player::commands::{put_draft, save_draft};
use sur_cent::features::player::records::{
    CardCareers, DeletedPlayer, Look, PreviousPhotos, SavedDraft, SavedHistory, SavedPlayer,
};
use sur_cent::features::player::text::PlayerText;
use sur_cent::features::shot::records::SavedShootout;
use sur_cent::features::squad::records::LastImport;
use sur_cent::features::squad::text::SquadText;
use sur_cent::features::{club, guess, shot};
use sur_cent::rules::calendar::Day;
use sur_cent::rules::club::RESERVES;
use sur_cent::rules::guess::{Difficulty, Game, Puzzle, Setup, Variant};
use sur_cent::rules::language::Language;
use sur_cent::rules::name::Name;
use sur_cent::rules::player::{Draft, Draw, Field, Player, Step};
use sur_cent::storage::{
    Backend, CheckedRecord, Contents, Damage, Id, LostWrite, Now, Record, RecordError, SettingText,
    Snapshot, Store, check_record, json, json_of, read_record, record_key, record_text,
    storage_key,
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
    store.transaction(|store| upkeep::tidy(store, now));
}

pub fn read_backup(text: &str) -> Result<Snapshot, BackupError> {
    format::read(text)
}

pub fn import_records(store: &Store, records: &Snapshot, now: Now) -> ImportReport {
    store.transaction(|store| merge_records(store, records, true, now))
}

/// Records' text without what version 4 writes differently from any release: its number, the
/// reserves' ids, the form of links, and the empty growth of a club of version 2.
pub fn as_released(text: &str) -> String {
    let mut plain = text.split('"').map(in_newest_form).collect::<Vec<_>>().join("\"");
    for version in 1..=4 {
        plain = plain.replace(&format!("\"v\":{version},"), "");
        plain = plain.replace(&format!("\"version\":{version},"), "");
    }
    for since in 2..10 {
        plain =
            plain.replace(&format!(",\"growth\":{}", json::to_string(&Growth::since(since))), "");
    }
    for rest in text.split(r#""kind":"club","id":""#).skip(1) {
        let club = rest[..Id::DIGITS].parse().unwrap();
        for index in 0..RESERVES {
            plain = plain.replace(&format!(" {}\"", reserve_id(club, index)), "\"");
            plain = plain.replace(&format!("\"{}\"", reserve_id(club, index)), "null");
        }
    }
    plain
}

/// A link's code as the app writes it today. Any other text stays as it is.
fn in_newest_form(text: &str) -> String {
    let challenge = Challenge::read(text).map(|link| link.code());
    let team = SharedTeam::read(text).map(|link| link.code());
    let replay = Replay::read_begun(text).map(|link| link.code());
    challenge.or(team).or(replay).unwrap_or_else(|_| text.to_owned())
}

/// A phone whose storage is a fixture's.
pub fn phone_from(fixture: &str) -> Memory {
    let phone = Memory::default();
    *phone.texts() = serde_json::from_str(fixture).unwrap();
    phone
}

/// Every record opens, and loses nothing when it is written again.
pub fn assert_opens_whole(phone: &Memory) {
    assert_eq!(contents(&phone.store()).damage(), Damage::default());
    let stored: Vec<_> = phone.snapshot().into_values().collect();
    let written: Vec<_> = stored.iter().map(|text| written_again(text)).collect();
    assert_eq!(as_released(&written.join("\n")), as_released(&stored.join("\n")));
}

/// A record's text, once the app has read it and written it.
pub fn written_again(text: &str) -> String {
    fn again<R: Record>(text: &str) -> Option<String> {
        Some(record_text(&read_record::<R>(json_of(text)).ok()?))
    }
    let kinds = [
        again::<SettingText>,
        again::<Person>,
        again::<SavedGame>,
        again::<Results>,
        again::<Ranking>,
        again::<SavedShootout>,
        again::<SavedPlayer>,
        again::<SavedDraft>,
        again::<SavedHistory>,
        again::<DeletedPlayer>,
        again::<PreviousPhotos>,
        again::<CardCareers>,
        again::<LastImport>,
        again::<SavedClub>,
        again::<OtherCareer>,
        again::<SavedMatch>,
        again::<Rivalry>,
        again::<SharedRivalry>,
        again::<ReplacedFigures>,
    ];
    kinds.iter().find_map(|again| again(text)).unwrap()
}

pub fn read_any(json: &serde_json::Value) -> Result<CheckedRecord, RecordError> {
    check_record(&all_kinds(), json.clone())
}

/// Records as they would come out of a backup.
pub fn exported<R: Record>(records: impl IntoIterator<Item = R>) -> Snapshot {
    let entry = |record: R| (storage_key(R::KIND, &record.key()), record_text(&record));
    Snapshot(records.into_iter().map(entry).collect())
}

/// The report of an import that did only this.
pub fn report(fill: impl FnOnce(&mut ImportReport)) -> ImportReport {
    let mut report = ImportReport::default();
    fill(&mut report);
    report
}

pub fn add_person(store: &Store, name: Name, id: Id, now: Now) -> Result<(), NameTaken> {
    people::add_person(store, name, id, now, follow_person)
}

pub fn rename_person(store: &Store, id: Id, name: Name, now: Now) -> Result<(), NameTaken> {
    people::rename_person(store, id, name, now, follow_person)
}

pub fn remove_person(store: &Store, id: Id) {
    people::remove_person(store, id, follow_person);
}

pub fn switch_to(store: &Store, id: Id) {
    people::switch_to(store, id, follow_person);
}

/// A tab stores `text`, and another, which never saw it, writes over it at the same instant.
pub fn lose_write(phone: &Memory, browser_key: &str, text: &str, now: Now) {
    let tab = phone.store();
    let winner = phone.texts().remove(browser_key).unwrap();
    _ = read_record(json_of(text)).map(|game: SavedGame| tab.put(&game));
    _ = read_record(json_of(text)).map(|ranking: Ranking| tab.put(&ranking));
    _ = read_record(json_of(text)).map(|game: SavedMatch| tab.put(&game));
    phone.set(browser_key, &winner);
    hear(&tab, browser_key, Some(text), now);
}

/// A tab hears that another has written over the text `replaced`.
pub fn hear(store: &Store, browser_key: &str, replaced: Option<&str>, now: Now) {
    let key = record_key(browser_key).unwrap();
    if let Some(write) = replaced.and_then(|text| LostWrite::find(store, key, text)) {
        for recover in [guess::merge::recover, shot::merge::recover, club::merge::recover] {
            recover(store, &write, now);
        }
    }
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
