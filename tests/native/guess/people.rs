//! Several people on one phone, and their backups.

use sur_cent::features::backup::merge::{ImportReport, merge_records};
use sur_cent::features::guess::commands::{
    accept_invitation, daily_invitation, play_move, put_game,
};
use sur_cent::features::guess::records::{GameId, GuessQueries, SavedGame, ranked_places};
use sur_cent::features::people::commands::{NameTaken, introduce};
use sur_cent::features::people::records::{GameOwner, LAST_NAME_USED, PeopleQueries, Person};
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::rules::guess::{Daily, Mode};
use sur_cent::rules::name::Name;
use sur_cent::storage::{Id, Records, Store};

use crate::backup::file::export;
use crate::support::{
    Memory, add_person, at, contents, exported, id, import_records, name, read_backup,
    remove_person, rename_person, save_alex, saved_game, switch_to,
};

/// People are numbered apart from games.
pub fn person(number: u32) -> Id {
    id(0x1000 * number)
}

/// A phone with these people, the first of them playing.
pub fn phone_of(people: &[(u32, &str)]) -> Memory {
    let phone = Memory::default();
    for (number, called) in people {
        add_person(&phone.store(), name(called), person(*number), at(0)).unwrap();
    }
    switch_to(&phone.store(), person(people[0].0));
    phone
}

fn win(store: &Store, who: u32, game: u32) {
    switch_to(store, person(who));
    put_game(store, &SavedGame { owner: store.owner(), ..saved_game(game, &[42]) }, at(game));
}

fn win_the_daily(store: &Store) {
    let invitation = daily_invitation(store, at(0).day, at(0).day).unwrap();
    let id = invitation.id;
    let secret = invitation.puzzle.secret();
    accept_invitation(store, invitation, Name::read(&store.setting(LAST_NAME_USED)).ok(), at(0));
    play_move(store, store.owner(), id, at(1), |game| _ = game.guess(secret).unwrap());
}

/// Each person's name and number of results, by name.
fn results(store: &Store) -> Vec<String> {
    let count = |person: Person| {
        switch_to(store, person.id);
        format!("{} {}", person.name, store.outcomes().as_slice().len())
    };
    let mut all: Vec<_> = store.people().iter().cloned().map(count).collect();
    all.sort();
    all
}

fn import(into: &Memory, file: &str) -> ImportReport {
    let records = read_backup(file).unwrap();
    let report = import_records(&into.store(), &records, at(900));
    let once = into.snapshot();
    assert_eq!(import_records(&into.store(), &records, at(901)), ImportReport::default());
    assert_eq!(into.snapshot(), once);
    report
}

#[test]
fn each_person_has_their_own_daily_and_streak_and_the_squad_is_common() {
    let store = phone_of(&[(1, "Sam"), (2, "Zoé")]).store();
    save_alex(&store, 1, "", at(0));
    win_the_daily(&store);
    let streak = || store.outcomes().tally(Mode::Daily, at(0).day).streak;
    switch_to(&store, person(2));
    assert_eq!((store.daily_game(at(0).day), streak(), store.players().len()), (None, 0, 1));
    win_the_daily(&store);
    assert_eq!(store.daily_game(at(0).day).unwrap().name, name("Zoé"));
    switch_to(&store, person(1));
    assert_eq!(streak(), 1);
    let places = ranked_places(&store, Id::of_daily(Daily::on(at(0).day).unwrap()));
    assert_eq!(places.iter().map(|place| place.rank).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn what_version_1_stored_is_the_first_persons_and_is_not_rewritten() {
    let phone = Memory::default();
    *phone.texts() = serde_json::from_str(include_str!("../../fixtures/storage-v1.json")).unwrap();
    let store = phone.store();
    let before = phone.snapshot();
    let outcomes = store.outcomes();
    let current = store.current_game();
    introduce(&store, person(1), at(0));
    add_person(&store, name("Sam"), person(2), at(0)).unwrap();
    let mut records = before.iter().filter(|(key, _)| !key.contains("setting"));
    assert!(records.all(|(key, text)| phone.snapshot()[key] == *text));
    assert_eq!((store.games(), store.current_game()), (vec![], None));
    switch_to(&store, person(1));
    assert_eq!((store.outcomes(), store.current_game()), (outcomes, current));
}

#[test]
fn a_person_is_renamed_or_removed_and_nobody_else_is_touched() {
    let store = phone_of(&[(1, "Sam"), (2, "Zoé")]).store();
    win(&store, 2, 1);
    win(&store, 1, 2);
    assert_eq!(add_person(&store, name("ZOÉ"), person(3), at(0)), Err(NameTaken));
    assert_eq!(rename_person(&store, person(1), name("zoé"), at(0)), Err(NameTaken));
    rename_person(&store, person(1), name("Samuel"), at(0)).unwrap();
    assert_eq!(
        (store.setting(LAST_NAME_USED).as_str(), &store.games()[0].name),
        ("Samuel", &name("Samuel"))
    );

    remove_person(&store, person(1));
    assert_eq!(
        (store.owner(), store.setting(LAST_NAME_USED).as_str()),
        (GameOwner::Other(person(2)), "Zoé")
    );
    let is_owned = |key: &str| key.starts_with("game:") || key.starts_with("results:");
    let keys: Vec<_> = contents(&store).exported.0.into_keys().collect();
    assert!(keys.iter().all(|key| !is_owned(key) || key.contains('@')));
    remove_person(&store, person(2));
    add_person(&store, name("Bo"), person(3), at(0)).unwrap();
    assert_eq!(results(&store), ["Bo 0", "Zoé 1"]);
}

#[test]
fn a_familys_backup_opens_whole_on_a_new_phone() {
    let old = phone_of(&[(1, "Sam"), (2, "Zoé")]).store();
    let new = Memory::default();
    win(&old, 1, 1);
    win(&old, 2, 2);
    win(&old, 2, 3);
    assert_eq!(import(&new, &export(&old)).people.added, 2);
    assert_eq!(new.store().setting(LAST_NAME_USED), "Sam");
    assert_eq!(results(&new.store()), ["Sam 1", "Zoé 2"]);
}

#[test]
fn people_merge_by_name_and_stay_merged_after_a_rename() {
    let tablet = phone_of(&[(1, "Sam"), (2, "Zoé")]);
    let phone = phone_of(&[(3, "zoé"), (4, "Bo")]);
    win(&tablet.store(), 1, 1);
    win(&tablet.store(), 2, 2);
    win(&phone.store(), 3, 3);
    win(&phone.store(), 4, 4);
    assert_eq!(import(&tablet, &export(&phone.store())).people.added, 1);
    assert_eq!(results(&tablet.store()), ["Bo 1", "Sam 1", "Zoé 2"]);

    rename_person(&tablet.store(), person(2), name("Zozo"), at(5)).unwrap();
    win(&phone.store(), 3, 5);
    import(&tablet, &export(&phone.store()));
    import(&phone, &export(&tablet.store()));
    for each in [tablet, phone] {
        assert_eq!(results(&each.store()), ["Bo 1", "Sam 1", "Zozo 3"]);
    }
}

#[test]
fn an_import_never_gives_two_people_one_name() {
    let tablet = phone_of(&[(1, "Sam"), (2, "Alex")]);
    let phone = phone_of(&[(1, "Sam")]).store();
    win(&phone, 1, 1);
    rename_person(&phone, person(1), name("Alex"), at(5)).unwrap();
    import(&tablet, &export(&phone));
    assert_eq!(results(&tablet.store()), ["Alex 0", "Alex 2 1"]);
}

#[test]
fn siblings_who_once_swapped_results_stay_two() {
    let mine = phone_of(&[(1, "Sam")]);
    let theirs = phone_of(&[(2, "Zoé")]).store();
    win(&mine.store(), 1, 1);
    win(&theirs, 2, 1);
    import(&mine, &export(&theirs));
    assert_eq!(results(&mine.store()), ["Sam 1", "Zoé 1"]);
}

#[test]
fn a_friends_backup_does_not_give_away_their_streak() {
    let mine = phone_of(&[(1, "Sam")]);
    let theirs = phone_of(&[(2, "Zoé")]).store();
    win_the_daily(&theirs);
    import(&mine, &export(&theirs));
    assert_eq!(results(&mine.store()), ["Sam 0", "Zoé 1"]);
}

#[test]
fn a_version_1_backup_goes_to_someone_alone_or_else_to_whoever_played_it() {
    let file = include_str!("../../fixtures/backup-v1.json");
    let phone = phone_of(&[(1, "Sam")]);
    let played = import(&phone, file).guess.results;
    add_person(&phone.store(), name("Bo"), person(2), at(0)).unwrap();
    import(&phone, file);
    assert_eq!(results(&phone.store()), ["Bo 0".to_owned(), format!("Sam {played}")]);

    let family = phone_of(&[(1, "Sam"), (2, "Zoé")]);
    import(&family, file);
    assert_eq!(results(&family.store()), ["Sam 0".to_owned(), format!("Zoé {played}")]);
}

#[test]
fn an_older_backup_undoes_no_rename_whatever_the_clocks_say() {
    let phone = phone_of(&[(1, "Sam")]);
    let tablet = Memory::default();
    add_person(&tablet.store(), name("Sam"), person(2), at(500)).unwrap();
    put_game(&tablet.store(), &SavedGame { name: name("Sam"), ..saved_game(1, &[42]) }, at(1));
    rename_person(&phone.store(), person(1), name("Samuel"), at(5)).unwrap();
    import(&phone, &export(&tablet.store()));
    assert_eq!(results(&phone.store()), ["Samuel 1"]);
    assert_eq!(phone.store().games()[0].name, name("Samuel"));
    import(&tablet, &export(&phone.store()));
    assert_eq!(results(&tablet.store()), ["Samuel 1"]);
}

#[test]
fn someone_new_leaves_a_phone_of_version_1_to_whoever_played_it() {
    let store = Memory::default().store();
    put_game(&store, &saved_game(1, &[42]), at(0));
    store.set(LAST_NAME_USED, "Lé".to_owned());
    add_person(&store, name("Léa"), person(1), at(1)).unwrap();
    assert_eq!(results(&store), ["Léa 0", "Zoé 1"]);
}

#[test]
fn a_match_by_name_is_told_as_a_guess_and_can_be_refused() {
    let namesake = phone_of(&[(2, "Sam")]).store();
    win(&namesake, 2, 1);
    let version_1 = Memory::default().store();
    put_game(&version_1, &saved_game(1, &[42]), at(0));
    for (file, apart) in [(export(&namesake), "Sam 2 1"), (export(&version_1), "Zoé 1")] {
        let phone = phone_of(&[(1, "Sam")]);
        let records = read_backup(&file).unwrap();
        let store = phone.store();
        let (report, receipt) =
            store.try_transaction(|store| import_records(store, &records, at(9))).unwrap();
        assert_eq!(report.people.guessed, ["Sam"]);
        assert_eq!(results(&store), ["Sam 1"]);

        store.undo(&receipt);
        assert_eq!(merge_records(&store, &records, false, at(10)).people.guessed, [""; 0]);
        assert_eq!(import(&phone, &file), ImportReport::default());
        assert_eq!(results(&store), ["Sam 0", apart]);
    }
}

#[test]
fn a_game_that_comes_without_its_person_stays_theirs_whoever_is_playing() {
    let phone = phone_of(&[(1, "Léa"), (2, "Tom")]);
    let owner = phone.store().person(person(2)).unwrap().owner();
    let game = SavedGame { owner, ..saved_game(7, &[42]) };
    import_records(&phone.store(), &exported([game]), at(900));
    assert_eq!(results(&phone.store()), ["Léa 0", "Tom 1"]);
}
