//! Several people on one phone, and their backups.

use sur_cent::rules::guess::{Daily, Mode};
use sur_cent::rules::name::Name;
use sur_cent::save::{GameOwner, Id, ImportReport, NameTaken, SavedGame, Store, backup};

use crate::backup::export;
use crate::support::{Memory, at, id, name, save_alex, saved_game};

/// People are numbered apart from games.
pub fn person(number: u32) -> Id {
    id(0x1000 * number)
}

/// A phone with these people, the first of them playing.
pub fn phone_of(people: &[(u32, &str)]) -> Memory {
    let phone = Memory::default();
    for (number, called) in people {
        phone.store().add_person(name(called), person(*number), at(0)).unwrap();
    }
    phone.store().switch_to(person(people[0].0));
    phone
}

fn win(store: &Store, who: u32, game: u32) {
    store.switch_to(person(who));
    store.put_game(SavedGame { owner: store.owner(), ..saved_game(game, &[42]) }, at(game));
}

fn win_the_daily(store: &Store) {
    let invitation = store.daily_invitation(at(0).day, at(0).day).unwrap();
    let (id, secret) = (invitation.id, invitation.puzzle.secret());
    store.accept(invitation, Name::read(&store.settings().name).ok(), at(0));
    store.play(store.owner(), id, at(1), |game| _ = game.guess(secret).unwrap());
}

/// Each person's name and number of results, by name.
fn results(store: &Store) -> Vec<String> {
    let count = |person: sur_cent::save::Person| {
        store.switch_to(person.id);
        format!("{} {}", person.name, store.outcomes().as_slice().len())
    };
    let mut all: Vec<_> = store.people().into_iter().map(count).collect();
    all.sort();
    all
}

fn import(into: &Memory, file: &str) -> ImportReport {
    let records = backup::read(file).unwrap();
    let report = into.store().import(&records, at(900));
    let once = into.snapshot();
    assert_eq!(into.store().import(&records, at(901)), ImportReport::default());
    assert_eq!(into.snapshot(), once);
    report
}

#[test]
fn each_person_has_their_own_daily_and_streak_and_the_squad_is_common() {
    let store = phone_of(&[(1, "Sam"), (2, "Zoé")]).store();
    save_alex(&store, 1, "", at(0));
    win_the_daily(&store);
    let streak = || store.outcomes().tally(Mode::Daily, at(0).day).streak;
    store.switch_to(person(2));
    assert_eq!((store.daily_game(at(0).day), streak(), store.players().len()), (None, 0, 1));
    win_the_daily(&store);
    assert_eq!(store.daily_game(at(0).day).unwrap().name, name("Zoé"));
    store.switch_to(person(1));
    assert_eq!(streak(), 1);
    let places = store.places(Id::of_daily(Daily::on(at(0).day).unwrap()));
    assert_eq!(places.iter().map(|place| place.rank).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn what_version_1_stored_is_the_first_persons_and_is_not_rewritten() {
    let phone = Memory::default();
    *phone.texts() = serde_json::from_str(include_str!("../fixtures/storage-v1.json")).unwrap();
    let (store, before) = (phone.store(), phone.snapshot());
    let (outcomes, current) = (store.outcomes(), store.current_game());
    store.introduce(name("Zoé"), || person(1), at(0));
    store.add_person(name("Sam"), person(2), at(0)).unwrap();
    let mut records = before.iter().filter(|(key, _)| !key.contains("setting"));
    assert!(records.all(|(key, text)| phone.snapshot()[key] == *text));
    assert_eq!((store.games(), store.current_game()), (vec![], None));
    store.switch_to(person(1));
    assert_eq!((store.outcomes(), store.current_game()), (outcomes, current));
}

#[test]
fn a_person_is_renamed_or_removed_and_nobody_else_is_touched() {
    let store = phone_of(&[(1, "Sam"), (2, "Zoé")]).store();
    win(&store, 2, 1);
    win(&store, 1, 2);
    assert_eq!(store.add_person(name("ZOÉ"), person(3), at(0)), Err(NameTaken));
    assert_eq!(store.rename_person(person(1), name("zoé"), at(0)), Err(NameTaken));
    store.rename_person(person(1), name("Samuel"), at(0)).unwrap();
    assert_eq!(
        (store.settings().name.as_str(), &store.games()[0].name),
        ("Samuel", &name("Samuel"))
    );

    store.remove_person(person(1));
    assert_eq!(
        (store.owner(), store.settings().name.as_str()),
        (GameOwner::Other(person(2)), "Zoé")
    );
    assert!(
        store.contents().records.iter().all(|each| each.key().owner() != Some(GameOwner::First))
    );
    store.remove_person(person(2));
    store.add_person(name("Bo"), person(3), at(0)).unwrap();
    assert_eq!(results(&store), ["Bo 0", "Zoé 1"]);
}

#[test]
fn a_familys_backup_opens_whole_on_a_new_phone() {
    let (old, new) = (phone_of(&[(1, "Sam"), (2, "Zoé")]).store(), Memory::default());
    win(&old, 1, 1);
    win(&old, 2, 2);
    win(&old, 2, 3);
    assert_eq!(import(&new, &export(&old)).people, 2);
    assert_eq!(new.store().settings().name, "Sam");
    assert_eq!(results(&new.store()), ["Sam 1", "Zoé 2"]);
}

#[test]
fn people_merge_by_name_and_stay_merged_after_a_rename() {
    let (tablet, phone) = (phone_of(&[(1, "Sam"), (2, "Zoé")]), phone_of(&[(3, "zoé"), (4, "Bo")]));
    win(&tablet.store(), 1, 1);
    win(&tablet.store(), 2, 2);
    win(&phone.store(), 3, 3);
    win(&phone.store(), 4, 4);
    assert_eq!(import(&tablet, &export(&phone.store())).people, 1);
    assert_eq!(results(&tablet.store()), ["Bo 1", "Sam 1", "Zoé 2"]);

    tablet.store().rename_person(person(2), name("Zozo"), at(5)).unwrap();
    win(&phone.store(), 3, 5);
    import(&tablet, &export(&phone.store()));
    import(&phone, &export(&tablet.store()));
    for each in [tablet, phone] {
        assert_eq!(results(&each.store()), ["Bo 1", "Sam 1", "Zozo 3"]);
    }
}

#[test]
fn an_import_never_gives_two_people_one_name() {
    let (tablet, phone) = (phone_of(&[(1, "Sam"), (2, "Alex")]), phone_of(&[(1, "Sam")]).store());
    win(&phone, 1, 1);
    phone.rename_person(person(1), name("Alex"), at(5)).unwrap();
    import(&tablet, &export(&phone));
    assert_eq!(results(&tablet.store()), ["Alex 0", "Alex 2 1"]);
}

#[test]
fn siblings_who_once_swapped_results_stay_two() {
    let (mine, theirs) = (phone_of(&[(1, "Sam")]), phone_of(&[(2, "Zoé")]).store());
    win(&mine.store(), 1, 1);
    win(&theirs, 2, 1);
    import(&mine, &export(&theirs));
    assert_eq!(results(&mine.store()), ["Sam 1", "Zoé 1"]);
}

#[test]
fn a_friends_backup_does_not_give_away_their_streak() {
    let (mine, theirs) = (phone_of(&[(1, "Sam")]), phone_of(&[(2, "Zoé")]).store());
    win_the_daily(&theirs);
    import(&mine, &export(&theirs));
    assert_eq!(results(&mine.store()), ["Sam 0", "Zoé 1"]);
}

#[test]
fn a_version_1_backup_goes_to_someone_alone_or_else_to_whoever_played_it() {
    let file = include_str!("../fixtures/backup-v1.json");
    let phone = phone_of(&[(1, "Sam")]);
    let played = import(&phone, file).results;
    phone.store().add_person(name("Bo"), person(2), at(0)).unwrap();
    import(&phone, file);
    assert_eq!(results(&phone.store()), ["Bo 0".to_owned(), format!("Sam {played}")]);

    let family = phone_of(&[(1, "Sam"), (2, "Zoé")]);
    import(&family, file);
    assert_eq!(results(&family.store()), ["Sam 0".to_owned(), format!("Zoé {played}")]);
}
