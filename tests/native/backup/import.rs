//! An import takes nothing away, and reports only what it stored.

use sur_cent::features::backup::all_kinds;
use sur_cent::features::guess::commands::put_game;
use sur_cent::features::guess::records::{
    GameOwner, GuessQueries, Owned, RESULTS_ADDED, SavedGame,
};
use sur_cent::features::player::commands::{delete_player, put_draft, restyle};
use sur_cent::features::player::records::{DRAFTS_ADDED, PLAYERS_ADDED, PlayerQueries};
use sur_cent::rules::guess::Mode;
use sur_cent::storage::{Import, ImportReport, StorageFull, Store};

use crate::backup::file::{export, half_made, send};
use crate::support::{
    Memory, at, day, exported, hear, id, import_records, read_backup, report, save_alex, saved_game,
};

fn phone_with(game: SavedGame, seconds: u32) -> Memory {
    let phone = Memory::default();
    put_game(&phone.store(), &game, at(seconds));
    phone
}

fn given_up(mut saved: SavedGame) -> SavedGame {
    saved.game.give_up();
    saved
}

#[test]
fn a_result_on_this_phone_stands_even_against_an_earlier_one() {
    let mut last_month = given_up(saved_game(1, &[50]));
    last_month.began.day = day("2026-11-30");
    for theirs in [given_up(saved_game(1, &[50])), last_month] {
        let (here, there) = (phone_with(saved_game(1, &[42]), 100), phone_with(theirs, 0));
        let before = here.snapshot();
        assert_eq!(send(&there, &here), ImportReport::default());
        assert_eq!(here.snapshot(), before);
        assert_eq!(here.store().outcomes().tally(Mode::ClassicEasy, at(0).day).streak, 1);
    }
}

#[test]
fn of_two_unfinished_games_the_one_further_on_stands_and_a_tie_is_ours() {
    let ours = [1, 2, 3, 4, 5];
    let cases: [(&[u16], &[u16]); 3] =
        [(&[9], &ours), (&[9, 8, 7, 6, 10], &ours), (&[9; 6], &[9; 6])];
    for (theirs, expected) in cases {
        let here = phone_with(saved_game(1, &ours), 0);
        send(&phone_with(saved_game(1, theirs), 0), &here);
        assert_eq!(here.store().games(), [saved_game(1, expected)]);
    }
}

#[test]
fn another_tab_does_not_merge_the_game_that_an_import_replaced() {
    let here = phone_with(saved_game(1, &[1, 2, 3, 4]), 0);
    let key = "sur-cent:game:8000000001";
    let replaced = here.snapshot()[key].clone();
    send(&phone_with(saved_game(1, &[5, 6, 7, 8, 9]), 0), &here);
    hear(&here.store(), key, Some(&replaced), at(0));
    assert_eq!(here.store().games(), [saved_game(1, &[5, 6, 7, 8, 9])]);
}

#[test]
fn a_new_shirt_here_does_not_hide_the_other_phones_unsaved_changes() {
    let (there, here) = (Memory::default(), Memory::default());
    save_alex(&there.store(), 1, "", at(0));
    send(&there, &here);
    restyle(&here.store(), id(1), at(1), |look| look.shirt = look.trim);
    put_draft(&there.store(), &half_made(1, "age=30"));
    assert_eq!(send(&there, &here).count(DRAFTS_ADDED), 1);
}

#[test]
fn a_game_and_its_result_never_disagree() {
    let there = phone_with(given_up(saved_game(1, &[50])), 0);
    there.store().remove::<SavedGame>(Owned { owner: GameOwner::First, key: id(1) });
    let (under_way, looked_at) =
        (phone_with(saved_game(1, &[9]), 0), phone_with(saved_game(1, &[]), 0));
    assert_eq!(send(&there, &under_way), ImportReport::default());
    assert_eq!(send(&there, &looked_at).count(RESULTS_ADDED), 1);
    assert_eq!(looked_at.store().games(), []);
}

#[test]
fn a_draft_that_was_finished_since_does_not_come_back() {
    let (there, here) = (Memory::default(), Memory::default());
    put_draft(&there.store(), &half_made(1, "age=2x"));
    save_alex(&there.store(), 2, "", at(0));
    put_draft(&there.store(), &half_made(2, "age=3x"));
    assert_eq!(send(&there, &here).count(DRAFTS_ADDED), 2);
    save_alex(&here.store(), 1, "age=20", at(1));
    save_alex(&here.store(), 2, "age=30", at(1));
    assert_eq!(send(&there, &here), ImportReport::default());
    delete_player(&here.store(), id(1), at(2));
    assert_eq!(send(&there, &here), ImportReport::default());
}

#[test]
fn twice_the_drafts_cost_twice_the_reads() {
    let reads = |count| {
        let drafts =
            (0..count).map(|number| exported(&half_made(number << 8, &format!("age={number}x"))));
        let phone = Memory::default();
        assert_eq!(
            import_records(&phone.store(), &drafts.collect::<Vec<_>>(), at(0)).count(DRAFTS_ADDED),
            count as usize
        );
        phone.take_reads()
    };
    assert_eq!(reads(400) - reads(200), reads(200) - reads(0));
}

#[test]
fn an_import_that_does_not_fit_changes_nothing_and_can_be_made_later() {
    let (there, here) = (Memory::default(), Memory::default());
    for number in 0..100 {
        save_alex(&there.store(), number, "", at(number));
    }
    let records = read_backup(&export(&there.store())).unwrap();
    let store = here.store();
    here.set_room(30);
    let import = |store: &Store| Import::new(&records, at(0)).run(store, &all_kinds());
    assert_eq!(store.try_transaction(import).err(), Some(StorageFull));
    assert!(here.snapshot().is_empty() && store.players().is_empty() && !store.has_unsaved());
    here.set_full(false);
    assert_eq!(store.try_transaction(import).unwrap().0, report(&[(PLAYERS_ADDED, 100)]));
}
