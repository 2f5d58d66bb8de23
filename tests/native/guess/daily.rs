use serde_json::Value;
use sur_cent::features::guess::commands::{current_daily, prune_games, put_game};
use sur_cent::features::guess::records::{GameId, GuessQueries, SavedGame};
use sur_cent::features::people::records::GameOwner;
use sur_cent::rules::calendar::Day;
use sur_cent::rules::guess::{Daily, Mode};
use sur_cent::rules::name::Name;
use sur_cent::storage::{Id, Now, Store};

use crate::backup::file::export;
use crate::support::{Memory, at, day, import_records, read_backup, saved_game};

fn moment(day: Day, minutes: u32) -> Now {
    Now { seconds: day.days_since(Day::EPOCH).unwrap() * 86_400 + minutes * 60, day }
}

fn open(puzzle_day: Day, now: Now) -> SavedGame {
    let daily = Daily::on(puzzle_day).unwrap();
    SavedGame::new(
        GameOwner::First,
        Id::of_daily(daily),
        Name::read("Sam").unwrap(),
        daily.puzzle(),
        now,
    )
}

fn win(store: &Store, mut saved: SavedGame, now: Now) {
    saved.game.guess(saved.game.puzzle().secret()).unwrap();
    put_game(store, &saved.clone(), now);
    prune_games(store, saved.id, now);
}

fn win_on_the_day(store: &Store, dates: &[&str]) {
    for date in dates {
        let noon = moment(day(date), 720);
        win(store, open(noon.day, noon), noon);
    }
}

fn streaks(store: &Store, today: &str) -> (usize, usize) {
    let tally = store.outcomes().tally(Mode::Daily, day(today));
    (tally.streak, tally.best_streak)
}

/// The pins were computed by a separate implementation of docs/formats.md.
#[test]
fn a_date_keeps_its_puzzle_for_ever() {
    let pins: Value = serde_json::from_str(include_str!("../../fixtures/puzzles-v1.json")).unwrap();
    for pin in pins["dailies"].as_array().unwrap() {
        let daily = Daily::on(day(pin["date"].as_str().unwrap())).unwrap();
        let puzzle = daily.puzzle();
        assert!(
            pin["number"] == daily.number()
                && pin["secret"] == puzzle.secret()
                && pin["lie"] == puzzle.lie(),
            "{pin}"
        );
        assert_eq!(puzzle.setup().attempts(), 10);
    }
    assert_eq!(Daily::on(day("2026-11-30")), None);
}

#[test]
fn a_streak_crosses_the_new_year_and_29_february_but_not_a_missed_day() {
    let store = Memory::default().store();
    win_on_the_day(&store, &["2027-12-30", "2027-12-31", "2028-01-01"]);
    assert_eq!(
        ["2028-01-01", "2028-01-02", "2028-01-03"].map(|today| streaks(&store, today)),
        [(3, 3), (3, 3), (0, 3)]
    );
    win_on_the_day(&store, &["2028-02-28", "2028-03-01"]);
    assert_eq!(streaks(&store, "2028-03-01"), (1, 3));
    // The clock goes back a day, as after a flight west.
    win_on_the_day(&store, &["2028-02-29"]);
    assert_eq!(streaks(&store, "2028-02-29"), (3, 3));
}

#[test]
fn a_puzzle_won_with_the_clock_a_year_ahead_does_not_hold_the_streak() {
    let store = Memory::default().store();
    win_on_the_day(&store, &["2027-12-25"]);
    let streak_after = |date| {
        win_on_the_day(&store, &[date]);
        streaks(&store, date).0
    };
    assert_eq!(["2026-12-25", "2026-12-26", "2026-12-27"].map(streak_after), [1, 2, 3]);
}

#[test]
fn nor_does_a_game_lost_then_hold_another_modes_streak() {
    let store = Memory::default().store();
    let ahead = moment(day("2027-12-25"), 0);
    put_game(&store, &SavedGame { began: ahead, ..saved_game(1, &[1; 8]) }, ahead);
    for (number, date) in [(2, "2026-12-25"), (3, "2026-12-26"), (4, "2027-01-05")] {
        let now = moment(day(date), 0);
        put_game(&store, &SavedGame { began: now, ..saved_game(number, &[42]) }, now);
    }
    assert_eq!(store.outcomes().tally(Mode::ClassicEasy, day("2027-01-05")).streak, 3);
}

#[test]
fn tomorrows_puzzle_from_a_friend_never_shortens_the_streak() {
    let store = Memory::default().store();
    win_on_the_day(&store, &["2026-12-22", "2026-12-23", "2026-12-24"]);
    win(&store, open(day("2026-12-26"), at(0)), at(0));
    assert_eq!(streaks(&store, "2026-12-25").0, 3);
    win_on_the_day(&store, &["2026-12-25"]);
    assert_eq!(streaks(&store, "2026-12-25").0, 5);
}

#[test]
fn a_game_counts_for_the_day_it_began() {
    let store = Memory::default().store();
    let late = moment(day("2026-12-31"), 1439);
    let early = moment(day("2027-01-01"), 1);
    let mut saved = open(late.day, late);
    put_game(&store, &saved.clone(), late);
    assert_eq!(current_daily(&store, early), early.day, "it was only looked at");
    saved.game.guess(0).unwrap();
    put_game(&store, &saved.clone(), late);
    assert_eq!(current_daily(&store, early), late.day);
    assert_eq!(current_daily(&store, moment(early.day, 480)), early.day);
    win(&store, saved, early);
    assert_eq!(current_daily(&store, early), early.day);
    win_on_the_day(&store, &["2027-01-01"]);
    assert_eq!(streaks(&store, "2027-01-01"), (2, 2));
}

#[test]
fn a_past_day_neither_mends_nor_breaks_the_streak() {
    let store = Memory::default().store();
    win_on_the_day(&store, &["2026-12-23", "2026-12-25"]);
    win(&store, open(day("2026-12-24"), at(0)), at(0));
    let mut lost = open(day("2026-12-01"), at(0));
    lost.game.guess((lost.game.puzzle().secret() + 1) % 101).unwrap();
    lost.game.give_up();
    put_game(&store, &lost, at(0));
    assert_eq!(streaks(&store, "2026-12-25"), (1, 1));
    assert_eq!(store.outcomes().tally(Mode::PastDaily, at(0).day).played, 2);
}

#[test]
fn a_streak_goes_on_after_an_import_and_a_day_played_twice_counts_once() {
    let old = Memory::default().store();
    let new = Memory::default().store();
    win_on_the_day(&old, &["2026-12-30", "2026-12-31", "2027-01-01"]);
    win_on_the_day(&new, &["2027-01-01", "2027-01-02"]);
    import_records(&new, &read_backup(&export(&old)).unwrap(), at(0));
    assert_eq!((streaks(&new, "2027-01-02"), new.outcomes().as_slice().len()), ((4, 4), 4));
}

#[test]
fn other_modes_count_wins_in_a_row_even_if_the_clock_goes_back() {
    let store = Memory::default().store();
    let games: [&[u16]; 4] = [&[42], &[1, 42], &[1; 8], &[1, 42]];
    for (number, guesses) in (0..).zip(games) {
        put_game(&store, &saved_game(number, guesses), at(100 - number));
    }
    let tally = store.outcomes().tally(Mode::ClassicEasy, at(0).day);
    assert_eq!((tally.played, tally.win_rate(), tally.streak, tally.best_streak), (4, 75, 1, 2));
    assert_eq!(tally.wins_by_attempts[..3], [1, 2, 0]);
}

#[test]
fn ten_years_of_daily_play_stay_small() {
    let phone = Memory::default();
    let store = phone.store();
    for days in 0..3653 {
        let noon = moment(day("2026-12-01").plus(days), 720);
        let mut saved = open(noon.day, noon);
        saved.game.guess(saved.game.puzzle().secret()).unwrap();
        put_game(&store, &saved.clone(), noon);
        if days % 100 == 52 {
            prune_games(&store, saved.id, noon);
        }
    }
    assert_eq!(streaks(&store, "2036-11-30"), (3653, 3653));
    let bytes: usize = phone.snapshot().iter().map(|(key, text)| key.len() + text.len()).sum();
    assert!(bytes < 125_000, "{bytes}");
}

#[test]
fn todays_puzzle_is_not_pruned_by_a_day_of_other_games() {
    let store = Memory::default().store();
    win(&store, open(at(0).day, at(0)), at(0));
    for number in 1..40 {
        win(&store, saved_game(number, &[]), at(number));
    }
    assert!(store.game(Id::of_daily(Daily::on(at(0).day).unwrap())).is_some());
}
