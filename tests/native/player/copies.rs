//! A card that reaches a phone twice, by its link and by backups, is one player there.

use sur_cent::features::player::commands::{put_draft, restyle, save_draft};
use sur_cent::features::player::records::{Look, PlayerQueries, SavedPlayer};
use sur_cent::storage::Store;

use crate::backup::file::{half_made, send};
use crate::club::manager::{phone, play};
use crate::support::{Memory, alex_with, at, id, save_alex};

/// A phone that has added Alex from his link.
fn with_link_copy() -> Memory {
    let phone = Memory::default();
    phone.store().put(&SavedPlayer::new(id(9), alex_with(""), Look::default(), at(5).seconds));
    phone
}

fn ages(store: &Store) -> Vec<u16> {
    store.players().iter().filter_map(|saved| saved.player.identity().age()).collect()
}

#[test]
fn a_backup_gives_the_copy_its_photo_and_its_career_and_later_edits_follow() {
    let original = phone(1);
    let copy = with_link_copy();
    restyle(&original.store(), id(1), at(2), |look| look.photo = Some(id(7)));
    play(&original.store(), 2);
    send(&original, &copy);
    let store = copy.store();
    let card = store.player(id(9)).unwrap();
    assert_eq!(
        (ages(&store), card.look.photo, store.career_of(&card).into_array()[1]),
        (vec![23], Some(id(7)), 2)
    );

    save_alex(&store, 9, "name=Al age=30", at(20));
    send(&copy, &original);
    assert_eq!(ages(&original.store()), [30]);
}

#[test]
fn an_edit_made_since_the_link_was_sent_stands_on_both_phones() {
    for order in [[0, 1], [1, 0]] {
        let phones = [phone(1), with_link_copy()];
        save_alex(&phones[0].store(), 1, "age=30", at(20));
        for from in order {
            send(&phones[from], &phones[1 - from]);
        }
        assert_eq!(phones.map(|phone| ages(&phone.store())), [[30], [30]]);
    }
}

#[test]
fn two_cards_that_were_both_changed_are_both_kept() {
    let original = phone(1);
    let copy = with_link_copy();
    save_alex(&original.store(), 1, "age=30", at(20));
    save_alex(&copy.store(), 9, "age=40", at(21));
    send(&original, &copy);
    assert_eq!(ages(&copy.store()), [30, 40]);
}

#[test]
fn a_backup_taken_during_an_edit_does_not_double_the_card_once_it_is_finished() {
    let here = phone(1);
    let there = Memory::default();
    put_draft(&here.store(), &half_made(1, "age=30"));
    put_draft(&here.store(), &half_made(2, "name=Sam age=11"));
    send(&here, &there);
    assert!([1, 2].iter().all(|number| save_draft(&here.store(), id(*number), at(9))));
    send(&here, &there);
    assert_eq!((ages(&there.store()), there.store().drafts().len()), (vec![30, 11], 0));
}

#[test]
fn an_edit_under_way_here_carries_over_to_the_version_that_a_backup_brings() {
    let here = phone(1);
    let there = Memory::default();
    send(&here, &there);
    put_draft(&here.store(), &half_made(1, "number=4"));
    save_alex(&there.store(), 1, "age=30", at(9));
    send(&there, &here);
    let edited = here.store().draft(id(1)).unwrap().draft.player();
    assert_eq!((ages(&here.store()), edited), (vec![30], Some(alex_with("age=30 number=4"))));
}
