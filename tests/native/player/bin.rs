use sur_cent::features::backup::merge::ImportReport;
use sur_cent::features::guess::records::LIAR_TAUGHT;
use sur_cent::features::player::commands::{
    cancel_photo, delete_for_good, delete_player, put_draft, replace_photo, restore_player,
    save_draft,
};
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::storage::unused_ids;

use crate::backup::file::{half_made, send};
use crate::support::{Memory, alex_with, at, id, report, save_alex, tidy};

const DAY: u32 = 86_400;

fn alex_with_a_photo() -> Memory {
    let phone = Memory::default();
    save_alex(&phone.store(), 1, "", at(0));
    replace_photo(&phone.store(), id(1), Some(id(7)), at(0));
    phone
}

#[test]
fn a_deleted_player_comes_back_whole_for_thirty_days() {
    let phone = alex_with_a_photo();
    let store = phone.store();
    put_draft(&store, &half_made(1, "age=3x"));
    let before = phone.snapshot();
    delete_player(&store, id(1), at(0));
    assert!(store.players().is_empty() && store.drafts().is_empty());
    tidy(&store, at(30 * DAY - 1));
    assert_eq!(unused_ids(&store, vec![id(7)]), []);
    restore_player(&phone.store(), id(1));
    assert_eq!(phone.snapshot(), before);
}

#[test]
fn then_the_player_and_their_photos_go() {
    let phone = alex_with_a_photo();
    let store = phone.store();
    replace_photo(&store, id(1), Some(id(8)), at(0));
    delete_player(&store, id(1), at(0));
    tidy(&store, at(30 * DAY));
    assert!(phone.snapshot().is_empty());
}

#[test]
fn bringing_back_never_overwrites_what_was_saved_since() {
    let store = alex_with_a_photo().store();
    let alex = store.player(id(1)).unwrap();
    delete_player(&store, id(1), at(0));
    store.put(&alex);
    save_alex(&store, 1, "age=30", at(1));
    restore_player(&store, id(1));
    assert_eq!(store.player(id(1)).unwrap().player, alex_with("age=30"));
    assert!(store.players().iter().any(|saved| saved.player == alex_with("")));
}

#[test]
fn full_storage_keeps_a_copy_through_a_deletion_a_return_and_a_save() {
    let phone = alex_with_a_photo();
    let store = phone.store();
    put_draft(&store, &half_made(2, "age=30"));
    let before = phone.snapshot();
    phone.set_full(true);
    store.transaction(|store| delete_player(store, id(1), at(0)));
    assert!(store.transaction(|store| save_draft(store, id(2), at(0))));
    assert_eq!((store.player(id(1)), store.draft(id(2))), (None, None));
    store.transaction(|store| restore_player(store, id(1)));
    assert_eq!((store.players().len(), phone.snapshot()), (2, before));

    phone.set_full(false);
    store.set(LIAR_TAUGHT, true);
    let reloaded = phone.store();
    assert_eq!((reloaded.players(), reloaded.drafts().len()), (store.players(), 0));
}

#[test]
fn deleting_for_good_makes_room_in_full_storage() {
    let phone = alex_with_a_photo();
    let store = phone.store();
    phone.set_full(true);
    store.transaction(|store| delete_player(store, id(1), at(0)));
    store.transaction(|store| delete_for_good(store, id(1)));
    assert!(phone.snapshot().is_empty());
}

#[test]
fn the_bin_travels_in_a_backup_and_deletes_nothing_there() {
    let phone = alex_with_a_photo();
    let twin = alex_with_a_photo();
    let new = Memory::default();
    delete_player(&phone.store(), id(1), at(0));
    assert_eq!(send(&phone, &new), report(|report| { report.players.deleted = 1 }));
    assert_eq!(send(&phone, &twin), ImportReport::default());
    assert_eq!(send(&twin, &phone).players.added, 1);
    assert_eq!(phone.snapshot(), twin.snapshot());
}

#[test]
fn a_photo_that_was_replaced_or_removed_is_kept_for_thirty_days() {
    let store = alex_with_a_photo().store();
    replace_photo(&store, id(1), Some(id(8)), at(0));
    assert_eq!(store.previous_photo(id(1)), Some(id(7)));
    cancel_photo(&store, id(1), Some(id(7)), at(0));
    assert_eq!(unused_ids(&store, vec![id(7), id(8)]), [id(8)]);
    replace_photo(&store, id(1), None, at(0));
    tidy(&store, at(29 * DAY));
    assert_eq!(store.previous_photo(id(1)), Some(id(7)));
    tidy(&store, at(30 * DAY));
    assert_eq!(unused_ids(&store, vec![id(7)]), [id(7)]);
}

#[test]
fn the_original_photo_outlives_the_removal_of_its_replacement() {
    let store = alex_with_a_photo().store();
    replace_photo(&store, id(1), Some(id(8)), at(0));
    replace_photo(&store, id(1), Some(id(9)), at(DAY));
    replace_photo(&store, id(1), None, at(DAY));
    let bring_back = || {
        replace_photo(&store, id(1), store.previous_photo(id(1)), at(DAY));
        store.player(id(1)).unwrap().look.photo.unwrap()
    };
    assert_eq!([bring_back(), bring_back()], [id(9), id(8)]);
    tidy(&store, at(29 * DAY));
    assert_eq!([bring_back(), bring_back()], [id(7), id(9)]);
}
