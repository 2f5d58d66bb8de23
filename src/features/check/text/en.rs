//! In English.

#![deny(unused_variables)]

use super::CheckText;
use crate::rules::check::{Answer, Cause, GameRule, Untried};
use crate::rules::guess::Difficulty;

pub static ENGLISH: CheckText = CheckText {
    common: &crate::widgets::text::ENGLISH,
    player: &crate::features::player::text::ENGLISH,

    title: "Check your program",
    creator: "The player",
    guessing: "The secret number",
    right: "Right",
    wrong: "Wrong",
    unchecked: "Not checked",

    // The pasted output
    paste_output: "Paste what your program printed",
    paste_note: "Prompts around it and several sheets are fine. Nothing leaves this device.",
    check: "Check",
    like_this: "A sheet looks like this:",
    no_sheet: "No sheet to check",
    what_to_paste: "This text has no player’s sheet in it. Copy all of one, from its title to its rating.",
    too_long: |thousands| {
        format!("This text has more than {thousands},000 characters. Paste only your last sheets.")
    },
    all_right: |sheets| if sheets == 1 { "Your sheet is right!" } else { "Your sheets are right!" },
    right_but_incomplete: "No mistake, but the sheet is incomplete",
    has_mistake: "There is a mistake",
    sheet_number: |number, of| format!("Sheet {number} of {of}"),

    // A mistake
    first_mistake: "First mistake",
    total: "Total budget",
    budgets: "Budgets by group",
    attributes: "Attributes",
    stats: "Statistics",
    out_of_range: |value, min, max| format!("{value} is not a whole number from {min} to {max}."),
    wrong_sum: |sum, total| format!("The four budgets add up to {sum}, not {total}."),
    wrong_shares: |floors| format!("The budgets should be {floors}, plus any spare points."),
    wrong_fourth: |printed, expected| {
        format!("The fourth attribute is {printed}, and should be {expected}.")
    },
    wrong_figure: |printed, expected| {
        format!("Your program prints {printed}, and should print {expected}.")
    },
    not_a_number: |expected| {
        format!("Your program prints no number here, and should print {expected}.")
    },
    hint: "A hint:",
    causes: |cause| match cause {
        Cause::OutOfRange => {
            "a value out of range must be refused and asked for again. For a draw or a remainder, check both bounds."
        }
        Cause::LostPoints => {
            "points are lost when each share is rounded down. Give the spare points to a group."
        }
        Cause::RoundedUp => {
            "rounding has made up points. One of the groups must take what is left."
        }
        Cause::FourthIsNotTheRest => {
            "the fourth attribute is not typed: it is what remains of the group’s budget."
        }
        Cause::WholeDivision => {
            "this is probably a division of whole numbers, or a whole-number variable. Either drops the decimals."
        }
        Cause::Unweighted => {
            "the four means are not weighted. Each counts for its group’s percentage."
        }
        Cause::SwappedCoefficients => "two coefficients seem to be swapped.",
        Cause::NoCap => {
            "a cap is missing. The statistics score stops at 100, the malus at 30 and the rating at 100."
        }
        Cause::NoFloor => "a floor is missing. The rating never goes below 0.",
        Cause::MalusNotSubtracted => "the malus is not taken off the rating.",
        Cause::MissingTerm => "one of the figures in the working above seems to be left out.",
        Cause::NotANumber => {
            "look for a division by zero, or a variable that was never given a value."
        }
        Cause::OtherPosition(_) => "this is another position’s formula.",
    },
    other_position: |position| format!("this is the formula of another position ({position})."),

    // The lines of a sheet
    follows: "Follows from an earlier mistake.",
    missing: |part| format!("Missing: {part}."),
    lacks_a_line: "Not checked: what it is worked out from is missing.",
    rounded_otherwise: |exercise| {
        format!(
            "Right. The exercise prints {exercise}: it rounds each step to a tenth, with halves going up."
        )
    },
    spare_points: |exercise| {
        format!(
            "Right. Sur Cent gives {exercise}: the spare points from rounding may go to any group."
        )
    },
    weights: |first_three, fourth| {
        format!(
            "The weights for this position, as read from your budgets: {first_three} and {fourth} %."
        )
    },

    // What to try next
    try_next: "Not tried yet",
    all_tried: "Your sheets have put every rule to the test.",
    try_position: |position, season, score| {
        format!("{position}: with {season}, the statistics score should be {score}.")
    },
    suggestions: |rule| match rule {
        Untried::StatsCap => {
            "The cap on statistics: with 30 goals and 30 saves, their score should be 100."
        }
        Untried::WholeMalus => {
            "The whole malus: with 2 yellow cards, 1 red and 3 offsides, it should be 15."
        }
        Untried::MalusCap => "The cap on the malus: with 4 red cards, it should be 30.",
        Untried::SparePoints => {
            "A total that does not split evenly, such as 787: the four budgets should add up to 787."
        }
        Untried::DecimalMean => "A mean with decimals: a budget of 135 should give 33.8.",
        Untried::Position(_) => "Another position.",
    },

    // The guessing game
    how_it_works: "I tell you what to type into your program, and you tell me what it answers. It takes two short games.",
    n_max: "The value of N_MAX in your program",
    start: "Start the test",
    what_is_checked: "What is checked",
    launch: "Run your program until it asks for the difficulty.",
    type_difficulty: "As the difficulty, type",
    type_guess: "Guess the number",
    new_game: |difficulty| match difficulty {
        Difficulty::Easy => "Start a new game at difficulty 1.",
        Difficulty::Hard => "Start a new game at difficulty 2.",
    },
    game_titles: |difficulty| match difficulty {
        Difficulty::Easy => "Game at difficulty 1",
        Difficulty::Hard => "Game at difficulty 2",
    },
    difficulty: "Difficulty",
    what_did_it_answer: "What does your program answer?",
    answers: |answer| match answer {
        Answer::TooLow => "Too low (go higher)",
        Answer::TooHigh => "Too high (go lower)",
        Answer::Found => "Won",
        Answer::Lost => "It takes the number, then: lost",
        Answer::AlreadyOver => "I can’t: the game was already lost",
        Answer::Refused => "It refuses the number",
        Answer::Started => "The game starts",
    },
    take_back: "Take it back",
    start_again: "Start again",
    start_again_question: "Clear this test and start another?",
    game_is_right: "Your program passes every test!",
    game_is_wrong: "Your program does not pass every test",
    copy_report: "Copy the result for your teacher",
    game_rules: |rule| match rule {
        GameRule::RefusesOtherDifficulties => "A difficulty other than 1 or 2 is refused.",
        GameRule::RefusesOutOfRange => "−1 and N_MAX + 1 are refused.",
        GameRule::RefusalsAreFree => "A refused number costs no attempt.",
        GameRule::AcceptsTheWholeRange => "Every number from 0 to N_MAX is accepted.",
        GameRule::HardAttempts => "Difficulty 2 gives exactly 4 attempts.",
        GameRule::EasyAttempts => "Difficulty 1 gives exactly 8 attempts.",
        GameRule::HintsAgree => "The hints never contradict one another.",
    },
    game_hints: |rule| match rule {
        GameRule::RefusesOtherDifficulties => {
            "Ask again for as long as the difficulty is neither 1 nor 2."
        }
        GameRule::RefusesOutOfRange => {
            "Check both bounds before comparing with the secret, then ask again."
        }
        GameRule::RefusalsAreFree => {
            "The refusals made the game shorter. When does your count of attempts change?"
        }
        GameRule::AcceptsTheWholeRange => {
            "The bounds are allowed, and so is a number that was tried before."
        }
        GameRule::HardAttempts | GameRule::EasyAttempts => {
            "Count the attempts below. Check that the two difficulties are not swapped, then read your loop’s condition again."
        }
        GameRule::HintsAgree => {
            "No secret gives these answers. Is it drawn only once a game? Are your hints the wrong way round?"
        }
    },
};
