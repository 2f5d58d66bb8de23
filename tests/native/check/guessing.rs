//! The tester against model programs: one that is right, and one for each fault.

use enum_map::EnumMap;
use rand::RngExt;
use sur_cent::features::check::text::ENGLISH;
use sur_cent::rules::check::{Answer, Finding, GameRule, Progress, Typed, test_guessing};
use sur_cent::rules::guess::Difficulty;

use crate::support::rng;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    /// Not a fault against any rule: the secret is the same in every game.
    SameSecret(i32),
    AnyDifficulty,
    NoLowerBound,
    NoUpperBound,
    QuitsOnRefusal,
    RefusalsCost,
    RefusesZero,
    RefusesTheTop,
    Attempts(i32, i32),
    DrawsEachTurn,
    HintsReversed,
    AlwaysWins,
}

/// Returns the findings, and how many answers they took.
fn run(fault: Fault, n_max: u16, seed: u64) -> (EnumMap<GameRule, Finding>, usize) {
    let top = i32::from(n_max);
    let mut dice = rng(seed);
    let mut draw =
        || if let Fault::SameSecret(secret) = fault { secret } else { dice.random_range(0..=top) };
    let (easy, hard) = if let Fault::Attempts(easy, hard) = fault { (easy, hard) } else { (8, 4) };
    let mut secret = 0;
    let mut left = 0;
    let mut answers = Vec::new();
    loop {
        let prompt = match test_guessing(n_max, &answers) {
            Progress::Asking { prompt, .. } => prompt,
            Progress::Finished(findings) => return (findings, answers.len()),
        };
        if let Some(difficulty) = prompt.new_game {
            secret = draw();
            left = if difficulty == Difficulty::Easy { easy } else { hard };
        }
        let Typed::Guess(guess) = prompt.typed else {
            answers.push(if fault == Fault::AnyDifficulty {
                Answer::Started
            } else {
                Answer::Refused
            });
            continue;
        };
        assert!(left > 0, "a guess was asked for after the game had ended");
        if fault == Fault::DrawsEachTurn {
            secret = draw();
        }
        let allowed = match fault {
            Fault::NoLowerBound => -9..=top,
            Fault::NoUpperBound => 0..=top + 9,
            Fault::RefusesZero => 1..=top,
            Fault::RefusesTheTop => 0..=top - 1,
            _ => 0..=top,
        };
        let is_refused = !allowed.contains(&guess);
        left -= i32::from(!is_refused || fault == Fault::RefusalsCost);
        let answer = match () {
            () if is_refused && fault == Fault::QuitsOnRefusal => Answer::Lost,
            () if is_refused => Answer::Refused,
            () if guess == secret || fault == Fault::AlwaysWins => Answer::Found,
            () if left == 0 => Answer::Lost,
            () if (guess < secret) == (fault != Fault::HintsReversed) => Answer::TooLow,
            () => Answer::TooHigh,
        };
        if matches!(answer, Answer::Found | Answer::Lost) {
            left = 0;
        }
        answers.push(answer);
    }
}

fn failed(findings: &EnumMap<GameRule, Finding>) -> Vec<GameRule> {
    findings
        .iter()
        .filter(|(_, finding)| matches!(finding, Finding::Failed(_)))
        .map(|(rule, _)| rule)
        .collect()
}

#[test]
fn a_right_program_passes_in_sixteen_answers_unless_a_lucky_win_starts_another_game() {
    let mut lengths = Vec::new();
    for n_max in [10, 100, 9999] {
        let fixed = [0, n_max / 2, n_max].map(|secret| (Fault::SameSecret(secret.into()), 0));
        for (fault, seed) in (0..300).map(|seed| (Fault::None, seed)).chain(fixed) {
            let (findings, length) = run(fault, n_max, seed);
            assert!(
                findings.values().all(|each| *each == Finding::Passed),
                "{n_max} {seed} {findings:?}"
            );
            lengths.push(length);
        }
    }
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] == 16 && lengths.last() > Some(&16));
}

#[test]
fn each_fault_fails_its_own_rule_and_no_other() {
    for (fault, rules) in [
        (Fault::AnyDifficulty, &[GameRule::RefusesOtherDifficulties][..]),
        (Fault::NoLowerBound, &[GameRule::RefusesOutOfRange]),
        (Fault::NoUpperBound, &[GameRule::RefusesOutOfRange]),
        (Fault::QuitsOnRefusal, &[GameRule::RefusesOutOfRange]),
        (Fault::RefusalsCost, &[GameRule::RefusalsAreFree]),
        (Fault::RefusesZero, &[GameRule::AcceptsTheWholeRange]),
        (Fault::RefusesTheTop, &[GameRule::AcceptsTheWholeRange]),
        (Fault::Attempts(7, 4), &[GameRule::EasyAttempts]),
        (Fault::Attempts(8, 3), &[GameRule::HardAttempts]),
        (Fault::Attempts(8, 5), &[GameRule::HardAttempts]),
        (Fault::Attempts(4, 8), &[GameRule::HardAttempts, GameRule::EasyAttempts]),
        (Fault::Attempts(999, 999), &[GameRule::HardAttempts, GameRule::EasyAttempts]),
        (Fault::HintsReversed, &[GameRule::HintsAgree]),
    ] {
        for seed in 0..100 {
            assert_eq!(failed(&run(fault, 100, seed).0), rules, "{fault:?} {seed}");
        }
    }
    assert_eq!(run(Fault::AlwaysWins, 100, 0).0[GameRule::EasyAttempts], Finding::Untested);
}

#[test]
fn a_secret_drawn_at_each_turn_is_caught_98_times_in_100() {
    let is_caught =
        |seed: &u64| failed(&run(Fault::DrawsEachTurn, 100, *seed).0) == [GameRule::HintsAgree];
    let caught = (0..1000).filter(is_caught).count();
    assert!(caught >= 980, "{caught}");
}

#[test]
fn the_report_shows_the_exchange_that_proves_a_fault() {
    let report = ENGLISH.game_report(100, &run(Fault::RefusesZero, 100, 1).0);
    let failure = "[Wrong] Every number from 0 to N_MAX is accepted.
    Game at difficulty 2
       -1 → It refuses the number
      101 → It refuses the number
        0 → It refuses the number
[Right] Difficulty 2";
    assert!(report.contains(failure), "{report}");
}

#[test]
fn a_last_hint_before_the_loss_is_not_counted_as_another_attempt() {
    let mut answers = vec![Answer::Refused; 4];
    answers.extend([Answer::TooLow, Answer::TooHigh, Answer::TooLow, Answer::TooLow]);
    answers.push(Answer::AlreadyOver);
    answers.extend([Answer::TooLow; 8]);
    answers.push(Answer::AlreadyOver);
    let Progress::Finished(findings) = test_guessing(100, &answers) else { panic!("unfinished") };
    assert!(findings.values().all(|finding| *finding == Finding::Passed), "{findings:?}");
}
