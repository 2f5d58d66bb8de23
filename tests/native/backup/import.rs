//! An import takes nothing away, and reports only what it stored.

use sur_cent::features::backup::merge::{ImportReport, merge_records};
use sur_cent::features::guess::commands::put_game;
use sur_cent::features::guess::records::{GuessQueries, SavedGame};
use sur_cent::features::people::records::{GameOwner, Owned};
use sur_cent::features::player::commands::{delete_player, put_draft, restyle};
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::rules::guess::Mode;
use sur_cent::storage::{StorageFull, Store};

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
        let here = phone_with(saved_game(1, &[42]), 100);
        let there = phone_with(theirs, 0);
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
    let there = Memory::default();
    let here = Memory::default();
    save_alex(&there.store(), 1, "", at(0));
    send(&there, &here);
    restyle(&here.store(), id(1), at(1), |look| look.shirt = look.trim);
    put_draft(&there.store(), &half_made(1, "age=30"));
    assert_eq!(send(&there, &here).players.drafts, 1);
}

#[test]
fn a_game_and_its_result_never_disagree() {
    let there = phone_with(given_up(saved_game(1, &[50])), 0);
    there.store().remove::<SavedGame>(Owned { owner: GameOwner::First, key: id(1) });
    let under_way = phone_with(saved_game(1, &[9]), 0);
    let looked_at = phone_with(saved_game(1, &[]), 0);
    assert_eq!(send(&there, &under_way), ImportReport::default());
    assert_eq!(send(&there, &looked_at).guess.results, 1);
    assert_eq!(looked_at.store().games(), []);
}

#[test]
fn a_draft_that_was_finished_since_does_not_come_back() {
    let there = Memory::default();
    let here = Memory::default();
    put_draft(&there.store(), &half_made(1, "age=2x"));
    save_alex(&there.store(), 2, "", at(0));
    put_draft(&there.store(), &half_made(2, "age=3x"));
    assert_eq!(send(&there, &here).players.drafts, 2);
    save_alex(&here.store(), 1, "age=20", at(1));
    save_alex(&here.store(), 2, "age=30", at(1));
    assert_eq!(send(&there, &here), ImportReport::default());
    delete_player(&here.store(), id(1), at(2));
    assert_eq!(send(&there, &here), ImportReport::default());
}

#[test]
fn twice_the_drafts_cost_twice_the_reads() {
    let reads = |count| {
        let drafts = (0..count).map(|number| half_made(number << 8, &format!("age={number}x")));
        let phone = Memory::default();
        assert_eq!(
            import_records(&phone.store(), &exported(drafts), at(0)).players.drafts,
            count as usize
        );
        phone.take_reads()
    };
    assert_eq!(reads(400) - reads(200), reads(200) - reads(0));
}

#[test]
fn an_import_that_does_not_fit_changes_nothing_and_can_be_made_later() {
    let there = Memory::default();
    let here = Memory::default();
    for number in 0..100 {
        save_alex(&there.store(), number, "", at(number));
    }
    let records = read_backup(&export(&there.store())).unwrap();
    let store = here.store();
    here.set_room(30);
    let import = |store: &Store| merge_records(store, &records, true, at(0));
    assert_eq!(store.try_transaction(import).err(), Some(StorageFull));
    assert!(here.snapshot().is_empty() && store.players().is_empty() && !store.has_unsaved());
    here.set_full(false);
    assert_eq!(
        store.try_transaction(import).unwrap().0,
        report(|report| { report.players.added = 100 })
    );
}
