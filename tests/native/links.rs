use proptest::prelude::*;
use serde_json::Value;
use sur_cent::features::guess::commands::{challenge_invitation, put_game};
use sur_cent::features::guess::link::Challenge;
use sur_cent::features::guess::records::{Contender, GameId, GuessQueries, Score};
use sur_cent::features::guess::text::review::ENGLISH;
use sur_cent::route::Route;
use sur_cent::rules::guess::{Assessment, Daily, Difficulty, Mode, Puzzle, Setup, Variant};
use sur_cent::rules::name::Name;
use sur_cent::storage::{Id, LinkError};

use crate::support::{Memory, at, day, id, rng, saved_game, seeded};

fn challenge() -> Challenge {
    Challenge::of(&saved_game(1, &[50, 42]), None)
}

/// Every way to cut a code, change one character, add one, drop one or swap two.
pub fn damaged(code: &str) -> Vec<String> {
    let mut forms = Vec::new();
    for at in 0..=code.len() {
        let (before, after) = code.split_at(at);
        let rest = after.get(1..).unwrap_or("");
        forms.extend([before.to_owned(), [before, rest].concat()]);
        if let (Some(first), Some(second)) = (after.get(..1), rest.get(..1)) {
            forms.push([before, second, first, &rest[1..]].concat());
        }
        for other in ('0'..='9').chain('a'..='z').chain(['A', 'K']) {
            forms.extend([format!("{before}{other}{rest}"), format!("{before}{other}{after}")]);
        }
    }
    forms.retain(|form| form != code);
    forms
}

/// The pins were computed by a separate implementation of docs/formats.md.
#[test]
fn a_link_keeps_its_puzzle_for_ever() {
    let pins: Value = serde_json::from_str(include_str!("../fixtures/puzzles-v1.json")).unwrap();
    for pin in pins["challenges"].as_array().unwrap() {
        let Challenge { puzzle, sender, .. } =
            Challenge::read(pin["code"].as_str().unwrap()).unwrap();
        assert!(pin["secret"] == puzzle.secret() && pin["lie"] == puzzle.lie(), "{pin}");
        assert!(
            pin["max"] == puzzle.setup().max() && pin["attempts"] == puzzle.setup().attempts(),
            "{pin}"
        );
        assert_eq!(pin["sender"], sender.name.as_str());
        assert_eq!(
            sender.score.attempts().map(|attempts| attempts as u64),
            pin["won_in"].as_u64().or(Some(0))
        );
    }
    assert_eq!(Challenge::read(pins["challenges"][0]["code"].as_str().unwrap()), Ok(challenge()));
}

#[test]
fn a_cut_or_altered_link_is_never_another_puzzle() {
    for form in damaged(&challenge().code()) {
        assert!(Challenge::read(&form).is_err(), "{form}");
    }
}

#[test]
fn what_a_messenger_adds_is_ignored() {
    let route = Route::Challenge(challenge().code());
    for tail in [
        "",
        ".",
        ")",
        ").",
        "]",
        "%29",
        "!",
        "/",
        "-",
        "?utm_source=chat",
        "&fbclid=Iw-1",
        " see you!",
    ] {
        let message =
            format!("Beat me (https://example.org/sur-cent/?fbclid=1{}{tail}", route.href());
        assert_eq!(Route::find_in(&message).as_ref(), Some(&route), "{tail}");
    }
    assert_eq!(Route::find_in("hello"), None);
}

#[test]
fn a_link_in_capitals_or_with_escaped_marks_opens() {
    let route = Route::Challenge(challenge().code());
    for hash in [route.href().to_uppercase(), route.href().replace('/', "%2F")] {
        assert_eq!(Route::parse(&hash).as_ref(), Some(&route), "{hash}");
        let pasted = format!("https://example.org/{}", hash.replace('#', "%23"));
        assert_eq!(Route::find_in(&pasted).as_ref(), Some(&route), "{pasted}");
    }
}

#[test]
fn a_link_cannot_change_a_daily_puzzle_or_replace_a_game() {
    let forged = Challenge { id: Id::of_daily(Daily::FIRST), ..challenge() };
    assert!(Challenge::read(&forged.code()).is_err());

    let store = Memory::default().store();
    put_game(&store, &saved_game(1, &[50]), at(0));
    assert_eq!(challenge_invitation(&store, challenge()).id, id(1));
    let other = Challenge {
        puzzle: Puzzle::new(challenge().puzzle.setup(), 43, 0).unwrap(),
        ..challenge()
    };
    assert_ne!(challenge_invitation(&store, other).id, id(1));
}

#[test]
fn a_challenge_played_again_months_later_counts_once() {
    let store = Memory::default().store();
    let mut saved = saved_game(1, &[42]);
    saved.rival = Some(challenge().sender);
    put_game(&store, &saved.clone(), at(0));
    saved.began.day = day("2027-03-01");
    put_game(&store, &saved.clone(), at(1));
    assert_eq!(
        store.outcomes().as_slice().iter().map(|outcome| outcome.mode).collect::<Vec<_>>(),
        [Mode::Challenge]
    );
}

#[test]
fn the_summary_holds_no_guess_and_no_direction() {
    let saved = saved_game(1, &[50, 25, 42]);
    let summary = ENGLISH.summary(&saved, &Assessment::of(&saved.game));
    assert_eq!(
        summary,
        "Sur Cent · The secret number 0–100\n█▇▆ 🎯\nMe 3/8 · Coach 7 · Skill 86/100"
    );
}

#[test]
fn the_summary_marks_giving_up() {
    let mut saved = saved_game(1, &[90]);
    saved.game.give_up();
    let summary = ENGLISH.summary(&saved, &Assessment::of(&saved.game));
    assert!(summary.contains("█ 🏳️\nMe X/8"), "{summary}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_challenge_reads_back(seed: u64, liar: bool, max in 10u16..=9999, attempts in 0..=8usize, name in "\\p{L}\\PC{0,29}") {
        let setup = Setup::new(if liar { Variant::Liar } else { Variant::Classic }, Difficulty::Easy);
        let puzzle = Puzzle::draw(setup.up_to(max).unwrap_or(setup), &mut rng(seed));
        let sender = Contender { name: Name::read(&name).unwrap(), score: Score::new(attempts, setup).unwrap() };
        let sender_id = (seed % 2 == 0).then(|| id(7));
        let challenge = Challenge { id: Id::random(&mut rng(seed), at(0)), puzzle, sender, sender_id, named: u32::from(seed % 3 == 0), guesses: Vec::new() };
        prop_assert_eq!(Challenge::read(&challenge.code()), Ok(challenge));
    }

    #[test]
    fn arbitrary_text_is_no_link(code in "1[0-9a-hj-km-np-tv-z]{0,60}|\\PC*") {
        let is_newer = code.starts_with(|c| matches!(c, '5'..='9'));
        let cause = if is_newer { LinkError::UnknownVersion } else { LinkError::Damaged };
        prop_assert_eq!(Challenge::read(&code), Err(cause));
    }
}
