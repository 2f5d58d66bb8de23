//! In English.

#![deny(unused_variables)]

use super::ShotText;
use crate::rules::shot::{
    Duellist, Gesture, GoalHint, HOT, Habit, KeeperKind, Rung, SLIDE, SearchStyle, WARM,
};
use crate::widgets::text::en::plural;

pub static ENGLISH: ShotText = ShotText {
    common: &crate::widgets::text::ENGLISH,

    // A shot
    aim: "Aim, from 0 on the left to 100 on the right",
    how_to_shoot: "Drag to aim, then flick up to shoot.",
    aim_left: "Aim further left",
    aim_right: "Aim further right",
    shoot_at: |aim| format!("Shoot at {aim}"),
    ruled_out: |aim| format!("{aim} is ruled out"),
    touches_left: |count| format!("{count} {} left", plural(count, "touch", "touches")),
    gap_width: |width| format!("Find the gap, {width} wide."),
    widened_by: |card, bonus| format!("{card} widens it by {bonus}."),
    hints: |hint| match hint {
        GoalHint::Found => "in the gap",
        GoalHint::TooLow => "go right",
        GoalHint::TooHigh => "go left",
        GoalHint::Hot => "hot",
        GoalHint::Warm => "warm",
        GoalHint::Cold => "cold",
    },
    somewhere: |first, last| format!("The gap is between {first} and {last}."),
    has_slid: |first, last| format!("The gap has just slid: it is between {first} and {last}."),
    missed: "missed",
    in_one_of: |stretches| format!("Still open: {stretches}."),
    if_bluffed: |stretches| format!("If it was a bluff, look in the stripes: {stretches}."),
    bluff_called: "The keeper has bluffed! Aim at the stripes.",
    goal: "Goal!",
    saved: "Saved!",
    gap_was: |first, last| format!("The gap was from {first} to {last}."),
    gestures: |keeper, gesture| match gesture {
        Gesture::Wink => format!("{keeper} winks."),
        Gesture::Tongue => format!("{keeper} sticks their tongue out."),
        Gesture::Whistle => format!("{keeper} whistles."),
    },
    bluffed_at: |aim, gesture| match gesture {
        Some(Gesture::Wink) => format!("Bluff at {aim}, with a wink."),
        Some(Gesture::Tongue) => format!("Bluff at {aim}, tongue out."),
        Some(Gesture::Whistle) => format!("Bluff at {aim}, with a whistle."),
        None => format!("Bluff at {aim}."),
    },
    play_on: "Play on",
    habits: |habit| match habit {
        Habit::Left => "on the left",
        Habit::Right => "on the right",
        Habit::Centre => "in the middle",
        Habit::Posts => "near the posts",
    },
    is_watching: |keeper| format!("{keeper} watches this shot, to guess your next ones."),
    silent_bluff: "Beware of a bluff: one hint may be false. You get one extra touch.",
    hidden_by_hand: "The gap is hidden. Go and find it!",
    net_glows: |stretches| format!("The net glows: {stretches}."),
    wall_covers: |stretch| format!("The wall: {stretch}."),
    crosses_at: |aims| format!("The crosses: {aims}."),
    earlier_gaps: |stretches| format!("Earlier gaps: {stretches}."),

    // Keeping goal
    gap: "Middle of the gap, from 0 on the left to 100 on the right",
    gap_left: "Move the gap left",
    gap_right: "Move the gap right",
    hide_at: |middle| format!("Hide it at {middle}"),
    how_to_hide: "Drag it to where the ball will not go.",
    what_crosses_are: "Drag it. The crosses are their earlier shots.",
    searches: |shooter, style| match style {
        SearchStyle::Even => format!("{shooter} combs the whole goal. Hide between the crosses."),
        SearchStyle::Bunched => {
            format!("{shooter} always forgets a wide part of the goal.")
        }
        SearchStyle::Split => {
            format!("{shooter} aims at two zones, and forgets what lies between.")
        }
    },
    will_try_again: |first, last| format!("Avoid your last hiding place, {first} to {last}."),
    runs_up: |shooter| format!("{shooter} runs up…"),
    mute: "Mute",
    sounds: "Sounds",

    // The keepers
    keeper_names: |kind| match kind {
        KeeperKind::Habit => "Panda",
        KeeperKind::Glow => "Firefly",
        KeeperKind::Wall => "Beaver",
        KeeperKind::Slider => "Crab",
        KeeperKind::HotAndCold => "Chilli",
        KeeperKind::Bluffer => "Fox",
        KeeperKind::Reader => "Owl",
    },
    rules: |keeper, kind| match kind {
        KeeperKind::Habit => format!("{keeper} often leaves the same half of the goal open."),
        KeeperKind::Glow => format!("{keeper} often leaves the gap where the net glows."),
        KeeperKind::Wall => format!("{keeper} never leaves a gap behind the wall."),
        KeeperKind::Slider => {
            format!("When you miss, {keeper} slides the gap {SLIDE} points towards your ball.")
        }
        KeeperKind::HotAndCold => {
            format!("{keeper} only says hot (within {HOT}), warm (within {WARM}) or cold.")
        }
        KeeperKind::Bluffer => {
            format!("{keeper} lies once in each shot. One gesture gives the lie away.")
        }
        KeeperKind::Reader => {
            format!("{keeper} guesses your shots (the crosses), and hides the gap elsewhere.")
        }
    },
    leaves_open: |keeper, part| format!("{keeper} often leaves the gap {part}."),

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
    beaten: |keeper| format!("You beat {keeper}!"),
    keeper_won: |keeper| format!("{keeper} wins"),
    perfect: "A perfect five: a star!",
    goals_to_win: "It takes three goals to go through.",
    best: |goals, of| format!("Your best: {goals} out of {of}."),
    won: "You win!",
    level: "All square",
    friend_won: "Not this time",
    new_best: "A new best!",
    your_friend: "Your friend",
    scored: |who, goals, of| format!("{who} scored {goals} out of {of}."),
    you_scored: |goals| format!("You scored {goals}."),
    challenge: "Challenge a friend",
    send_score: "Send my score",
    message: |goals, of| {
        format!("I scored {goals} out of {of}. Same shots, same keeper: can you do better?")
    },
    again: "Shoot again",
    meet: |keeper| format!("Take on {keeper}"),
    five_shots_against: |keeper| format!("Five shots against {keeper}"),
    keepers: "The keepers",
    ladder_rule: "Three goals open the next keeper. Five earn a star.",
    rungs: |rung| match rung {
        Rung::Locked => "Locked",
        Rung::Next => "To beat",
        Rung::Beaten => "Beaten",
        Rung::Star => "Star",
    },
    someone_else: "Someone else’s turn",
    whole_match: "A whole match",
    added_shootouts: |count| format!("{count} {}", plural(count, "shoot-out", "shoot-outs")),

    // The duel
    duel: "Duel",
    play_a_duel: "Duel for two",
    duel_rule: "One hides the gap, and the other looks for it. Five shots each.",
    same_phone: "Two on this phone",
    by_link: "Challenge a friend by link",
    duellists: |who| match who {
        Duellist::First => "Blue",
        Duellist::Second => "Orange",
    },
    you: "You",
    duel_with: |friend| format!("Duel with {friend}"),
    duel_by_link: "Duel by link",
    duel_here: "Duel on this phone",
    your_turn: "Your turn",
    friends_turn: "Waiting",
    duel_record: |won, drawn, lost| format!("By link: {won} won, {drawn} drawn, {lost} lost"),
    hide_number: |number, of| format!("Hide gap {number} of {of}"),
    shot_number: |number, of| format!("Shot {number} of {of}"),
    no_peeking: |shooter| format!("No peeking, {shooter}!"),
    friend_will_search: "Your friend will have three touches to find it.",
    pass_the_phone: |shooter| format!("Pass the phone to {shooter}"),
    gap_is_hidden: "The gap is hidden.",
    ready: "My turn to shoot",
    gaps_hidden: "Your five gaps are hidden",
    send_and_wait: "Send the link. Your friend shoots, then sends you one back.",
    send_duel: "Send the duel",
    has_hidden_five: |friend| format!("{friend} challenges you to find five gaps."),
    reply_is_owed: "Send this link back: it is your friend’s turn to shoot.",
    send_reply: "Send my reply",
    duel_message: "I have hidden five gaps. Your turn to shoot!",
    send_result: "Send the result",
    result_is_owed: "Send the result: your friend does not know it yet.",
    result_message: "Our duel is over. Come and see the score!",
    wins: |duellist| format!("{duellist} wins!"),
    rematch: "Rematch",
    duel_elsewhere: "This duel did not begin in this browser. If it is in the installed app, copy the link and paste it on the app’s home screen.",
    copy_link: "Copy the link",
    duel_gone: "This duel is not on this device.",
    added_duels: |count| format!("{count} {}", plural(count, "duel", "duels")),
};
