//! In English.

#![deny(unused_variables)]

use super::GuessText;
use crate::rules::guess::{Clue, Difficulty, Fit, Hint, Judgement, Luck, Mode, Variant};
use crate::widgets::text::en::plural;

pub static ENGLISH: GuessText = GuessText {
    common: &crate::widgets::text::ENGLISH,
    people: &super::people::ENGLISH,

    // Everywhere
    share: "Share",

    // Home
    hello: |name| format!("Hello, {name}!"),

    // The guessing game
    your_name: "Your name",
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
    example: "An example.",
    lesson: "60 is “too high”, then 30 is “too high”. If both are true, the secret is under 30. But one hint, and only one, may lie: the secret could be between 30 and 60.",
    lie_spent: "One hint has lied. The next ones are true.",
    the_lie: |number, hint| format!("Hint {number} was the lie: “{hint}”."),
    no_lie: "No hint lied.",
    a_lie: "lie",

    // Backups
    added_games: |count| format!("{count} {} in progress", plural(count, "game", "games")),
    added_results: |count| format!("{count} {}", plural(count, "result", "results")),
    added_people: |count| format!("{count} {}", plural(count, "person", "people")),
    added_rankings: |count| format!("{count} {}", plural(count, "ranking", "rankings")),

    // The coach
    sure_win: "A win is sure while good play can still find any secret in time.",
    skill: "Skill",
    luck: |luck| match luck {
        Luck::Good => "Luck was on your side",
        Luck::Even => "Neither lucky nor unlucky",
        Luck::Bad => "Luck was against you",
    },
    luck_in_brief: |luck| match luck {
        Luck::Good => "lucky",
        Luck::Even => "average luck",
        Luck::Bad => "unlucky",
    },
    how_skill_is_scored: "A guess is worth 100 if it rules out as much as it can, whatever the hint, or is the coach’s own.",
    key_guess: |number| format!("Guess {number} mattered most"),
    every_guess: "Every guess",
    you: "You",
    the_coach: "Coach",
    lost_the_sure_win: |guess, best| {
        format!("{best} made a win certain. After {guess} you needed luck.")
    },
    gambled: |guess, best| {
        format!("{guess} was a gamble, and it paid off. With {best} you needed no luck.")
    },
    could_do_better: |guess, best| {
        format!("{guess} could leave too many numbers. {best} splits them better.")
    },
    long_shot: |guess, best| {
        format!("{guess} was a long shot that hit. The coach would play {best}.")
    },
    well_chosen: |guess| format!("All your guesses were good, and {guess} was well chosen!"),
    coach_needs: |count| format!("{} for the coach", plural(count, "attempt", "attempts")),
    judgements: |judgement| match judgement {
        Judgement::Kept => "Sure win kept",
        Judgement::Lucky => "Risky, but luck was on your side",
        Judgement::ThrownAway => "This guess let the sure win go",
        Judgement::NoneToKeep => "No sure win here: it takes luck",
    },
    narrowed: |before, after| {
        format!("{before} {} left, then {after}.", plural(before, "number", "numbers"))
    },
    coach_would: |guess| format!("The coach would play {guess}."),
    as_coach: "The coach’s pick too.",
    wasted: "Wasted: it ruled nothing out.",

    // The daily puzzle
    daily_number: |number| format!("Puzzle #{number}"),
    daily_done: |result| format!("Already played: {result}"),
    next_puzzle: "Next puzzle in",
    play_today: "Play today’s puzzle",
    past_note: "Only a puzzle begun on its own day counts for your streak.",
    weekdays: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
    day_won: "won",
    day_won_late: "won late",
    day_begun: "begun",
    earlier: "Previous month",
    later: "Next month",
    no_such_puzzle: "There is no puzzle for that day: the first is 1 December 2026, and each opens on its own date. Check this device’s date too.",

    // Links
    challenge: "Challenge",
    puzzle_rules: |max, attempts| {
        format!(
            "Find a secret number from 0 to {max}, in {attempts} attempts. Each guess gets a hint: too high or too low."
        )
    },
    no_win: "lost",
    challenge_a_friend: "Challenge a friend",

    // Statistics
    statistics: "Statistics",
    no_statistics: "Finish a game, and your figures will be here.",
    modes: |mode| match mode {
        Mode::Daily => "Daily puzzle",
        Mode::ClassicEasy => "Classic, easy",
        Mode::ClassicHard => "Classic, hard",
        Mode::LiarEasy => "Liar, easy",
        Mode::LiarHard => "Liar, hard",
        Mode::OwnRangeEasy => "Own range, easy",
        Mode::OwnRangeHard => "Own range, hard",
        Mode::Challenge => "Challenges",
        Mode::PastDaily => "Past days",
    },
    played: |_| "played".to_owned(),
    win_rate: "found",
    streak: "current streak",
    best_streak: "best streak",
    attempts_chart: "Secrets found, by attempts used",
    skill_trend: "Your skill, out of 100",
    skill_chart: "Game by game, up to the latest",
    latest_games: |count| match count {
        1 => "in your last game".to_owned(),
        _ => format!("on average in your last {count}"),
    },
    games_before: |count| match count {
        1 => "in the game before".to_owned(),
        _ => format!("in {count} earlier games"),
    },
};
