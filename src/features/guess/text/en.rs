//! In English.

#![deny(unused_variables)]

use super::GuessText;
use crate::rules::guess::{Clue, Difficulty, Fit, Hint, Variant};
use crate::widgets::text::en::plural;

pub static ENGLISH: GuessText = GuessText {
    common: &crate::widgets::text::ENGLISH,
    people: &crate::features::people::text::ENGLISH,
    together: &super::together::ENGLISH,

    // Everywhere

    // The guessing game
    difficulty: "Difficulty",
    difficulties: |difficulty| match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Hard => "Hard",
    },
    attempts: |count| format!("{count} {}", plural(count, "attempt", "attempts")),
    always_winnable: "Play well and you win every time.",
    just_enough: "Just enough, if you play very well.",
    best_chance: |wins, games, per_cent| {
        format!("At best you win {wins} times in {games} ({per_cent}%).")
    },
    play: "Play",
    your_turn: "Your turn,",
    attempts_left: |count| format!("{count} {}", plural(count, "attempt left", "attempts left")),
    first_prompt: |max| format!("The secret is from 0 to {max}."),
    clue: |Clue { guess, hint }| match hint {
        Hint::TooHigh => format!("{guess} is too high"),
        Hint::TooLow => format!("{guess} is too low"),
        Hint::Found => format!("{guess} is right!"),
    },
    your_guess: "Your guess",
    submit_guess: "Guess",
    erase_digit: "Delete a digit",
    already_ruled_out: |value| format!("{value} is already ruled out, but you may play it."),
    candidates: |count| format!("{count} {}", plural(count, "number left", "numbers left")),
    fit_every_hint: |count, others| {
        format!("{count} {} every hint\n+ {others} if one lied", plural(count, "fits", "fit"))
    },
    fits: |fit| match fit {
        Fit::EveryHint => "Possible",
        Fit::IfOneLied => "If one hint lied",
        Fit::RuledOut => "Ruled out",
    },
    guesses_so_far: "Your guesses",
    give_up: "Give up",
    give_up_question: "Give up this game? It will count as a loss.",
    won: |count| format!("Found in {count} {}!", plural(count, "attempt", "attempts")),
    lost: "Not this time",
    gave_up: "You gave up",
    next_time: "Next time,",
    well_done: "Well done,",
    good_try: "Good try,",
    secret_was: "The secret was",
    new_game: "New game",
    variant: "Game",
    variants: |variant| match variant {
        Variant::Classic => "Classic",
        Variant::Liar => "Liar",
    },
    variant_titles: |variant| match variant {
        Variant::Classic => "The secret number",
        Variant::Liar => "The liar",
    },
    variant_pitches: |variant| match variant {
        Variant::Classic => "Every hint is true.",
        Variant::Liar => "One hint may be a lie.",
    },
    max: "Highest number",
    how_it_works: "How it works",
    lesson: "One hint may lie. If 60 and then 30 are “too high”, the secret is under 30, or between 30 and 60 if the second hint lied.",
    find_the_secret: "Find the secret.",
    lie_spent: "One hint has lied. The next ones are true.",

    // The coach
    you: "You",
    the_coach: "Coach",

    // The daily puzzle
    daily_number: |number| format!("Puzzle #{number}"),
    daily_done: |result| format!("Already played: {result}"),
    no_such_puzzle: "There is no puzzle for that day: the first is 1 December 2026, and each opens on its own date. Check this device’s date too.",

    // Links
    challenge: "Challenge",
    puzzle_rules: |max, attempts| {
        format!(
            "Find a secret number from 0 to {max}, in {attempts} attempts. Each guess gets a hint: too high or too low."
        )
    },
    no_win: "lost",
};
