//! Shoot-outs in storage, in links and in backups.

use strum::IntoEnumIterator;
use sur_cent::features::shot::commands::{
    accept_shootout, aim_in_shootout, deal_shootout, meet_keeper,
};
use sur_cent::features::shot::link::ShootoutLink;
use sur_cent::features::shot::records::{SavedShootout, ShootoutQueries};
use sur_cent::rules::shot::{KeeperKind, Rung, Shot};
use sur_cent::storage::{LinkError, Record, Records, Store};

use crate::backup::file::{export, send};
use crate::support::{
    Memory, add_person, at, id, name, read_backup, remove_person, save_alex, switch_to, tidy,
};

/// Scores the first `goals` shots of the newest shoot-out, and misses the others.
pub fn take_shots(store: &Store, goals: usize) -> SavedShootout {
    let mut saved = store.shootouts().remove(0);
    while let Some(index) = saved.shootout.current() {
        let shot = &saved.shootout.shots()[index];
        let miss = if shot.gap().first() == 0 { 100 } else { 0 };
        let aim = if index < goals { shot.gap().first() } else { miss };
        aim_in_shootout(store, saved.key(), index, shot.aims().len(), aim);
        saved = store.get(saved.key()).unwrap();
    }
    saved
}

fn play_against(store: &Store, kind: KeeperKind, number: u32, goals: usize) -> SavedShootout {
    meet_keeper(store, kind, id(number), at(number));
    take_shots(store, goals)
}

fn play(store: &Store, number: u32, goals: usize) -> SavedShootout {
    play_against(store, KeeperKind::Habit, number, goals)
}

fn best(store: &Store) -> Option<usize> {
    store.ladder().best(KeeperKind::Habit)
}

fn rungs(store: &Store) -> Vec<Rung> {
    KeeperKind::iter().take(4).map(|kind| store.ladder().rung(kind)).collect()
}

#[test]
fn three_goals_open_the_next_keeper_and_five_earn_a_star() {
    let store = Memory::default().store();
    meet_keeper(&store, KeeperKind::Glow, id(1), at(1));
    assert_eq!(store.own_shootout(), None);
    let mut met = Vec::new();
    for (number, goals) in (2..).zip([2, 3, 5]) {
        deal_shootout(&store, id(number), at(number));
        let shootout = take_shots(&store, goals).shootout;
        met.push((shootout.kind(), store.ladder().after(&shootout)));
    }
    let [habit, glow, wall] = [KeeperKind::Habit, KeeperKind::Glow, KeeperKind::Wall];
    assert_eq!(met, [(habit, habit), (habit, glow), (glow, wall)]);
    for number in 10..40 {
        play(&store, number, 0);
    }
    assert_eq!(rungs(&store), [Rung::Beaten, Rung::Star, Rung::Next, Rung::Locked]);
}

#[test]
fn leaving_for_another_keeper_gives_no_touch_back() {
    let store = Memory::default().store();
    play(&store, 1, 3);
    deal_shootout(&store, id(2), at(2));
    aim_in_shootout(&store, store.own_shootout().unwrap().key(), 0, 0, 50);
    play(&store, 3, 1);
    meet_keeper(&store, KeeperKind::Glow, id(4), at(4));
    let resumed = store.own_shootout().unwrap();
    assert_eq!((resumed.id, resumed.shootout.aims()), (id(2), vec![50]));
}

#[test]
fn a_link_sends_its_keeper_and_opens_no_rung_above_an_unbeaten_one() {
    let sender = Memory::default().store();
    let friend = Memory::default().store();
    for (number, kind) in (1..).zip(KeeperKind::iter()) {
        let sent = play_against(&sender, kind, number, 3);
        let link = ShootoutLink::read(&ShootoutLink::of(&sent, None).unwrap().code()).unwrap();
        if kind != KeeperKind::Habit {
            accept_shootout(&friend, &link, id(number + 100), at(number));
            assert_eq!(take_shots(&friend, 3).shootout, sent.shootout);
            assert_eq!(friend.ladder().next(), KeeperKind::Habit);
        }
    }
}

#[test]
fn the_card_that_shoots_best_widens_the_gap_until_the_first_touch() {
    let store = Memory::default().store();
    let dealt = |number| {
        deal_shootout(&store, id(number), at(number));
        let saved = store.own_shootout().unwrap();
        (saved.id, saved.shootout.width(), saved.card)
    };
    assert_eq!(dealt(50), (id(50), 8, None));
    // A goalkeeper's card shoots badly, and still does not narrow the gap.
    save_alex(&store, 2, "", at(1));
    assert_eq!(dealt(53), (id(50), 8, Some(id(2))));
    save_alex(&store, 1, "accuracy=35 control=0 dribbling=0 vision=25 defence=0 attack=100", at(1));
    assert_eq!(dealt(51), (id(50), 10, Some(id(1))));
    aim_in_shootout(&store, store.own_shootout().unwrap().key(), 0, 0, 50);
    save_alex(&store, 1, "", at(3));
    assert_eq!(dealt(52), (id(50), 10, Some(id(1))));
}

#[test]
fn a_stale_tab_spends_no_touch_and_an_old_backup_gives_none_back() {
    let phone = Memory::default();
    let copy = Memory::default();
    deal_shootout(&phone.store(), id(7), at(0));
    send(&phone, &copy);
    let key = phone.store().own_shootout().unwrap().key();
    for (shot, touch, aim) in [(0, 0, 101), (0, 0, 0), (0, 0, 1), (1, 0, 2), (0, 2, 3)] {
        aim_in_shootout(&phone.store(), key, shot, touch, aim);
    }
    send(&copy, &phone);
    send(&phone, &copy);
    assert_eq!(copy.store().own_shootout().unwrap().shootout.aims(), [0]);
    assert_eq!(copy.snapshot(), phone.snapshot());
}

#[test]
fn each_person_keeps_their_best_through_many_games_and_a_backup() {
    let phone = Memory::default();
    let other = Memory::default();
    let store = phone.store();
    add_person(&store, name("Sam"), id(1000), at(0)).unwrap();
    play(&store, 1, 4);
    for number in 2..40 {
        play(&store, number, 2);
    }
    add_person(&store, name("Zoé"), id(2000), at(0)).unwrap();
    assert_eq!(best(&store), None);
    play(&store, 50, 1);
    assert_eq!(store.table::<SavedShootout>().len(), 23);

    add_person(&other.store(), name("Lou"), id(3000), at(0)).unwrap();
    send(&phone, &other);
    for (person, score) in [(3000, None), (1000, Some(4)), (2000, Some(1))] {
        switch_to(&other.store(), id(person));
        assert_eq!(best(&other.store()), score);
    }

    remove_person(&store, id(1000));
    let fresh = Memory::default();
    send(&phone, &fresh);
    assert_eq!(best(&fresh.store()), Some(1));
    tidy(&store, at(99));
    assert_eq!(store.table::<SavedShootout>().len(), 1);
}

#[test]
fn a_friend_faces_the_same_gaps_once_whatever_their_cards() {
    let sender = Memory::default().store();
    let friend = Memory::default().store();
    save_alex(&friend, 1, "", at(0));
    let sent = play(&sender, 9, 3);
    let code = ShootoutLink::of(&sent, Some(name("Zoé"))).unwrap().code();
    let link = ShootoutLink::read(&code).unwrap();
    assert_eq!(ShootoutLink::read("3kj6rqmyhrbs63ntjsj46cvpjhe1r0av5").as_ref(), Ok(&link));
    assert_eq!((link.goals, link.sender.clone()), (3, Some(name("Zoé"))));
    accept_shootout(&friend, &link, id(70), at(1));
    let taken = take_shots(&friend, 5);
    let gaps =
        |saved: &SavedShootout| saved.shootout.shots().iter().map(Shot::gap).collect::<Vec<_>>();
    assert_eq!(gaps(&taken), gaps(&sent));
    for (store, kept) in [(&friend, taken), (&sender, sent)] {
        accept_shootout(store, &link, id(71), at(2));
        assert_eq!(store.shootouts(), [kept]);
    }
    assert_eq!(friend.own_shootout(), None);
    for cut in 0..code.len() {
        assert_eq!(ShootoutLink::read(&code[..cut]), Err(LinkError::Damaged));
    }
}

#[test]
fn a_record_against_the_rules_is_refused() {
    let store = Memory::default().store();
    play(&store, 1, 5);
    let text = export(&store);
    for (good, bad) in
        [("\"width\":8", "\"width\":12"), ("\"aims\":[", "\"aims\":[101,"), ("]}", ",1]}")]
    {
        assert!(text.contains(good) && read_backup(&text.replacen(good, bad, 1)).is_err(), "{bad}");
    }
}
