//! In English.

#![deny(unused_variables)]

use std::cmp::Ordering;

use super::ReviewText;
use crate::rules::guess::{Judgement, Mode};
use crate::widgets::text::en::plural;

pub static ENGLISH: ReviewText = ReviewText {
    common: &crate::widgets::text::ENGLISH,
    game: &crate::features::guess::text::ENGLISH,

    // Home
    hello: |name| format!("Hello, {name}!"),

    // The guessing game
    a_lie: "lie",

    // A result, and the games with others that follow it
    share: "Share",
    the_lie: |number, hint| format!("Hint {number} was the lie: “{hint}”."),
    no_lie: "No hint lied.",
    challenge_from: |name| format!("{name} challenges you"),
    send_back: "Your result",
    reply: "Send it back",
    how_they_learn: |name| format!("Send your result back: that is how {name} finds out."),
    duels: "Recent duels",
    duel_results: |result, count| match result {
        Ordering::Less => plural(count, "win", "wins"),
        Ordering::Equal => plural(count, "tie", "ties"),
        Ordering::Greater => plural(count, "defeat", "defeats"),
    },
    show_code: "Show this code to join the ranking",
    show_to: |host| format!("Show your code to {host}"),
    full_screen: "Full screen",
    at_most: "at most",
    group_of: |name| format!("Group game · {name}"),

    // Backups
    added_games: |count| format!("{count} {} in progress", plural(count, "game", "games")),
    added_results: |count| format!("{count} {}", plural(count, "result", "results")),
    added_rankings: |count| format!("{count} {}", plural(count, "ranking", "rankings")),

    // The coach
    sure_win: "A sure win means that good play finds the secret in time, whatever it is.",
    skill: "Skill",
    how_skill_is_scored: "A guess scores 100 if it splits the numbers left as well as it can, or matches the coach’s.",
    key_guess: |number| format!("Guess {number} mattered most"),
    every_guess: "Every guess",
    lost_the_sure_win: |guess, best| {
        format!("{best} would have made a win certain. After {guess} you needed luck.")
    },
    gambled: |guess, best| {
        format!("{guess} was a gamble, and it paid off. {best} would have needed no luck.")
    },
    could_do_better: |guess, best| {
        format!("{guess} risked ruling out few numbers. {best} would have split them better.")
    },
    long_shot: |guess, best| {
        format!("{guess} was a long shot that hit. The coach would have played {best}.")
    },
    well_chosen: |guess| format!("All your guesses were good, and {guess} was well chosen!"),
    stopped_with: |count| {
        format!("You stopped with {count} {} left.", plural(count, "number", "numbers"))
    },
    in_a_summary: "Me",
    this_week: "The last seven days",
    what_is_shared: "What you share",
    day_not_played: "not played",
    judgements: |judgement| match judgement {
        Judgement::Kept => "Sure win kept",
        Judgement::Lucky => "Risky, but luck was on your side",
        Judgement::ThrownAway => "This guess let the sure win go",
        Judgement::NoneToKeep => "No sure win here: it takes luck",
    },
    narrowed: |before, after| {
        format!("{before} {} left, then {after}.", plural(before, "number", "numbers"))
    },
    coach_would: |guess| format!("The coach would have played {guess}."),
    as_coach: "The coach’s pick too.",
    wasted: "Wasted: it ruled nothing out.",

    // The daily puzzle
    next_puzzle: "Next puzzle in",
    play_today: "Play today’s puzzle",
    past_note: "Only a puzzle begun on its own day counts for your streak.",
    weekdays: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
    day_won: "won",
    day_won_late: "won late",
    day_begun: "begun",
    earlier: "Previous month",
    later: "Next month",

    // Links
    challenge_a_friend: "Challenge a friend",
    your_number: |number| format!("Your number: {number}"),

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
