//! In English.

#![deny(unused_variables)]

use super::ShotText;
use crate::rules::shot::Habit;
use crate::widgets::text::en::plural;

pub static ENGLISH: ShotText = ShotText {
    common: &crate::widgets::text::ENGLISH,
    // Only these are taken, so that a shoot-out does not download all the creator's words.
    attributes: crate::features::player::text::ENGLISH.attributes,

    // A shot
    lesson: "Find the hidden gap in the goal: drag to aim, shoot, and read the hint.",
    bluff_lesson: "Find the gap, but beware of a bluff: one hint may be false. You get one extra touch.",
    find_the_habit: |keeper| {
        format!("{keeper} has a habit. The marks under the goal are the earlier gaps.")
    },
    aim: "Aim, from 0 on the left to 100 on the right",
    aim_left: "Aim further left",
    aim_right: "Aim further right",
    shoot_at: |aim| format!("Shoot at {aim}"),
    ruled_out: |aim| format!("{aim} is ruled out"),
    touches_left: |count| format!("{count} {} left", plural(count, "touch", "touches")),
    gap_width: |width| format!("The gap is {width} wide."),
    too_far_left: "too far left",
    too_far_right: "too far right",
    in_the_gap: "in the gap",
    somewhere: |first, last| format!("The gap is between {first} and {last}."),
    unless_bluffed: |first, last| {
        format!("Between {first} and {last}, or in the stripes if there was a bluff.")
    },
    bluff_called: "The keeper has bluffed! Aim at the stripes.",
    goal: "Goal!",
    saved: "Saved!",
    gap_was: |first, last| format!("The gap was from {first} to {last}."),
    bluffed_at: |aim| format!("Bluff at {aim}."),
    play_on: "Play on",
    habits: |habit| match habit {
        Habit::Left => "the left",
        Habit::Right => "the right",
        Habit::Centre => "the middle",
        Habit::Posts => "the corners",
    },
    leaves_open: |keeper, part| {
        format!("Their keeper, {keeper}, often leaves {part} of the goal open.")
    },
    mute: "Mute",
    sounds: "Sounds",

    // The shoot-out
    title: "Shoot-out",
    begin: "Take my five shots",
    shot_against: |number, of, keeper| format!("Shot {number} of {of} against {keeper}"),
    goals_and_saves: |goals, saves| {
        format!(
            "{goals} {}, {saves} {}",
            plural(goals, "goal", "goals"),
            plural(saves, "save", "saves")
        )
    },
    perfect: "A perfect five!",
    won: "You win!",
    level: "All square",
    keeper_won: "The keeper wins",
    friend_won: "Not this time",
    best: |goals, of| format!("Your best: {goals} out of {of}."),
    new_best: "A new best!",
    your_friend: "Your friend",
    scored: |who, goals, of| format!("{who} scored {goals} out of {of}."),
    you_scored: |goals| format!("You scored {goals}."),
    challenge: "Challenge a friend",
    send_score: "Send my score",
    message: |goals, of| {
        format!("I scored {goals} out of {of}. Same keeper, same gaps: can you do better?")
    },
    someone_else: "Someone else’s turn",
    again: "Shoot again",
    whole_match: "Play a whole match",
    added_shootouts: |count| format!("{count} {}", plural(count, "shoot-out", "shoot-outs")),
};
