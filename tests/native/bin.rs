use sur_cent::save::{ImportReport, Record};

use crate::backup::{half_made, send};
use crate::support::{Memory, alex_with, at, id, save_alex};

const DAY: u32 = 86_400;

fn alex_with_a_photo() -> Memory {
    let phone = Memory::default();
    save_alex(&phone.store(), 1, "", at(0));
    phone.store().replace_photo(id(1), Some(id(7)), at(0));
    phone
}

#[test]
fn a_deleted_player_comes_back_whole_for_thirty_days() {
    let phone = alex_with_a_photo();
    let store = phone.store();
    store.put_draft(half_made(1, "age=3x"));
    let before = phone.snapshot();
    store.delete_player(id(1), at(0));
    assert!(store.players().is_empty() && store.drafts().is_empty());
    store.expire_bin(at(30 * DAY - 1));
    assert_eq!(store.unused_photos(vec![id(7)]), []);
    phone.store().restore_player(id(1));
    assert_eq!(phone.snapshot(), before);
}

#[test]
fn then_the_player_and_their_photos_go() {
    let phone = alex_with_a_photo();
    let store = phone.store();
    store.replace_photo(id(1), Some(id(8)), at(0));
    store.delete_player(id(1), at(0));
    store.expire_bin(at(30 * DAY));
    assert!(phone.snapshot().is_empty());
}

#[test]
fn bringing_back_never_overwrites_what_was_saved_since() {
    let store = alex_with_a_photo().store();
    let alex = store.player(id(1)).unwrap();
    store.delete_player(id(1), at(0));
    store.put(Record::Player(alex));
    save_alex(&store, 1, "age=30", at(1));
    store.restore_player(id(1));
    assert_eq!(store.player(id(1)).unwrap().player, alex_with("age=30"));
    assert!(store.players().iter().any(|saved| saved.player == alex_with("")));
}

#[test]
fn full_storage_keeps_a_copy_through_a_deletion_a_return_and_a_save() {
    let phone = alex_with_a_photo();
    let store = phone.store();
    store.put_draft(half_made(2, "age=30"));
    let before = phone.snapshot();
    phone.set_full(true);
    store.delete_player(id(1), at(0));
    assert!(store.save_draft(id(2), at(0)));
    assert_eq!((store.player(id(1)), store.draft(id(2))), (None, None));
    store.restore_player(id(1));
    assert_eq!((store.players().len(), phone.snapshot()), (2, before));

    phone.set_full(false);
    store.change_settings(|settings| settings.liar_taught = true);
    let reloaded = phone.store();
    assert_eq!((reloaded.players(), reloaded.drafts()), (store.players(), vec![]));
}

#[test]
fn deleting_for_good_makes_room_in_full_storage() {
    let phone = alex_with_a_photo();
    let store = phone.store();
    phone.set_full(true);
    store.delete_player(id(1), at(0));
    store.delete_for_good(id(1));
    assert!(phone.snapshot().is_empty());
}

#[test]
fn the_bin_travels_in_a_backup_and_deletes_nothing_there() {
    let (phone, twin, new) = (alex_with_a_photo(), alex_with_a_photo(), Memory::default());
    phone.store().delete_player(id(1), at(0));
    assert_eq!(send(&phone, &new), ImportReport { deleted: 1, ..ImportReport::default() });
    assert_eq!(send(&phone, &twin), ImportReport::default());
    assert_eq!(send(&twin, &phone).players, 1);
    assert_eq!(phone.snapshot(), twin.snapshot());
}

#[test]
fn a_photo_that_was_replaced_or_removed_is_kept_for_thirty_days() {
    let store = alex_with_a_photo().store();
    store.replace_photo(id(1), Some(id(8)), at(0));
    assert_eq!(store.previous_photo(id(1)), Some(id(7)));
    store.cancel_photo(id(1), Some(id(7)), None, at(0));
    assert_eq!(store.unused_photos(vec![id(7), id(8)]), [id(8)]);
    store.replace_photo(id(1), None, at(0));
    store.expire_bin(at(29 * DAY));
    assert_eq!(store.previous_photo(id(1)), Some(id(7)));
    store.expire_bin(at(30 * DAY));
    assert_eq!(store.unused_photos(vec![id(7)]), [id(7)]);
}
