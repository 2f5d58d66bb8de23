//! A command that writes several records does all or none.

use sur_cent::features::club::commands::{begin_friendly, start_second_half, watch_match};
use sur_cent::features::club::records::ClubQueries;
use sur_cent::features::guess::records::LIAR_TAUGHT;
use sur_cent::features::people::records::LAST_NAME_USED;
use sur_cent::features::player::commands::{delete_for_good, delete_player};
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::rules::club::{Change, FULL_TIME};
use sur_cent::storage::{Records, Store};

use crate::club::manager::{phone, shared};
use crate::support::{Memory, at, id, save_alex};

#[test]
fn a_friendly_is_stored_as_over_only_along_with_its_count() {
    for refused in 0..2 {
        let ours = phone(1);
        let game = id(77);
        let store = ours.store();
        begin_friendly(&store, shared(&phone(2).store()), game, at(1));
        watch_match(&store, game, FULL_TIME);
        start_second_half(&store, game, Change::None);
        let state = |store: &Store| {
            (store.saved_match(game).unwrap().is_over(), store.rivalries_of(id(1 << 8)).len())
        };

        let before = ours.snapshot();
        ours.refuse_write(Some(refused));
        store.transaction(|store| watch_match(store, game, FULL_TIME));
        assert_eq!(
            (ours.snapshot(), store.has_unsaved(), state(&store)),
            (before, true, (true, 1))
        );

        store.set(LIAR_TAUGHT, true);
        assert_eq!((store.has_unsaved(), state(&ours.store())), (false, (true, 1)));
    }
}

#[test]
fn room_that_is_made_goes_to_what_was_held() {
    let phone = Memory::default();
    let store = phone.store();
    save_alex(&store, 1, "", at(0));
    save_alex(&store, 2, "", at(0));
    phone.set_room(2);
    store.set(LAST_NAME_USED, "Sam".to_owned());
    store.transaction(|store| delete_player(store, id(1), at(1)));
    assert_eq!((store.players().len(), phone.store().players().len()), (1, 2));

    store.transaction(|store| delete_for_good(store, id(1)));
    assert!(!store.has_unsaved());
    assert_eq!(
        (phone.store().players().len(), phone.store().setting(LAST_NAME_USED)),
        (1, "Sam".to_owned())
    );
}

#[test]
fn taking_a_transaction_back_spares_what_has_changed_since() {
    let store = Memory::default().store();
    let both = |store: &Store| [1, 2].map(|number| save_alex(store, number, "", at(0)));
    let (_, receipt) = store.try_transaction(both).unwrap();
    save_alex(&store, 2, "age=30", at(1));
    store.undo(&receipt);
    assert_eq!(
        (store.player(id(1)), store.player(id(2)).unwrap().player.identity().age()),
        (None, Some(30))
    );
}
