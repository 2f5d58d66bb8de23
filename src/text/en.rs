//! English, with British spelling.

// A message that leaves out one of its arguments must not compile.
#![deny(unused_variables)]

use std::cmp::Ordering;

use super::Text;
use crate::rules::guess::{Clue, Difficulty, Fit, Hint, Judgement, Luck, Mode, Variant};
use crate::rules::player::{Attribute, Group, Position, Stat, Tier};
use crate::rules::season::Style;
use crate::save::{Language, Pattern, SquadOrder, Theme};

pub(super) fn plural(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

pub static ENGLISH: Text = Text {
    language: Language::English,
    five_a_side: &super::club::ENGLISH,
    roster: &super::roster::ENGLISH,
    people: &super::people::ENGLISH,

    // Everywhere
    decimal_mark: ".",
    percent: |value| format!("{value}%"),
    labelled: |label, value| format!("{label}: {value}"),
    back: "Back",
    home: "Home",
    cancel: "Cancel",
    next: "Continue",
    copied: "Copied!",
    copy_by_hand: "Select this text to copy it",
    close: "Close",
    undo: "Undo",
    share: "Share",

    // Refusals
    number_empty: "It is empty: type a number first.",
    not_a_number: "That is not a number. Use digits.",
    not_whole: "It must be a whole number, with no decimals.",
    out_of_range: |min, max| format!("Pick a number from {min} to {max}."),
    name_empty: "The name is empty: type one, or a nickname.",
    name_too_long: |length, max| {
        format!("The name is too long: {length} characters, and {max} is the most.")
    },
    over_budget: |points| {
        format!("Over budget: take off {points} {}.", plural(points.into(), "point", "points"))
    },
    fourth_too_high: |points, attribute| {
        format!(
            "{attribute} would pass 100: add {points} {} to the other three.",
            plural(points.into(), "point", "points")
        )
    },

    // Home
    tagline: "Numbers and football, from 0 to 100",
    hello: |name| format!("Hello, {name}!"),
    new_today: "New",
    guess_title: "The secret number",
    guess_pitch: "Find it in as few attempts as you can",
    player_title: "Create a footballer",
    player_pitch: "One budget, 16 attributes, a rating out of 100",
    resume: |what| format!("Carry on · {what}"),
    waiting: "Waiting for you",
    unnamed: "No name yet",
    paste_link: "Got a link? Paste it here",
    open: "Open",
    not_a_link: "That is not a Sur Cent link. Check that you copied all of it.",

    // Settings
    settings: "Settings",
    language_label: "Language",
    theme: "Theme",
    themes: |theme| match theme {
        Theme::System => "Auto",
        Theme::Light => "Light",
        Theme::Dark => "Dark",
    },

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
    run: |first, last| format!("{first} to {last}"),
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
    lesson: "60 is “too high”, then 30 is “too high”. If both are true, the secret is under 30. But one hint, and only one, may lie: it could be between 30 and 60.",
    lie_spent: "One hint has lied. The next ones are true.",
    the_lie: |number, hint| format!("Hint {number} was the lie: “{hint}”."),
    no_lie: "No hint lied.",
    a_lie: "lie",

    // The creator
    step_of: |step, steps| format!("Step {step} of {steps}"),
    identity: "Identity",
    name: "Name",
    age: "Age",
    years: |age| format!("age {age}"),
    number: "Number",
    position: "Position",
    positions: |position| match position {
        Position::Goalkeeper => "Goalkeeper",
        Position::Defender => "Defender",
        Position::Midfielder => "Midfielder",
        Position::Forward => "Forward",
    },
    budget: "Budget",
    budget_drawn: |min, max| format!("points, drawn at random from {min} to {max}"),
    budget_chosen: |min, max| format!("points, chosen by you from {min} to {max}"),
    choose_total: "Choose the total myself",
    total_drawn: "Total drawn",
    total_chosen: "Total chosen",
    load_example: "See an example",
    example_player: "The example player",
    spend_points: "Spend the points",
    fine_tune: "Fine-tune the points",
    to_the_season: "On to the season",
    even_out: "Even out",
    left_after: |points| format!("{points} left"),
    groups: |group| match group {
        Group::Physical => "Physical",
        Group::Technical => "Technical",
        Group::Mental => "Tactical/Mental",
        Group::General => "General",
    },
    groups_short: |group| match group {
        Group::Physical => "PHY",
        Group::Technical => "TEC",
        Group::Mental => "TAC",
        Group::General => "GEN",
    },
    attributes: |attribute| match attribute {
        Attribute::Speed => "Speed",
        Attribute::Stamina => "Stamina",
        Attribute::Strength => "Strength",
        Attribute::Agility => "Agility",
        Attribute::Accuracy => "Accuracy",
        Attribute::Control => "Control",
        Attribute::Dribbling => "Dribbling",
        Attribute::Shooting => "Shooting",
        Attribute::Vision => "Vision",
        Attribute::Defence => "Defence",
        Attribute::Attack => "Attack",
        Attribute::FairPlay => "Fair play",
        Attribute::Positioning => "Positioning",
        Attribute::Pressing => "Pressing",
        Attribute::LongPassing => "Long passing",
        Attribute::Aerial => "Aerial duels",
    },
    confirmed: "confirmed",
    to_redo: "to redo",
    points_to_spend: "points for 4 attributes",
    gets_the_rest: "Gets whatever is left",
    one_less: |attribute| format!("{attribute}: one less"),
    one_more: |attribute| format!("{attribute}: one more"),
    fits_budget: |min, max| format!("{min} to {max}"),
    no_room: "change another",
    confirm_group: "Confirm group",
    season: "Season",
    stats: |stat| match stat {
        Stat::Goals => "Goals",
        Stat::Assists => "Assists",
        Stat::Saves => "Saves",
        Stat::YellowCards => "Yellow cards",
        Stat::RedCards => "Red cards",
        Stat::Offsides => "Offsides",
    },
    season_intro: "Simulate the season, or type its real figures. Beside each is what one does to the rating.",
    see_rating: "See the rating",
    start_over: "Start over",
    start_over_question: "Abandon this player? The budget and your choices will be lost.",
    new_player: "New player",
    save_changes: "Save and see the card",
    discard_changes: "Discard changes",
    discard_changes_question: "Discard your changes? The saved player stays in the squad.",
    not_saved_yet: |changes| format!("Changes not saved yet: {changes}."),
    keep_changes: "Keep them",
    resume_changes: "Resume",
    bring_back_points: "Bring back my points",
    bring_back_figures: "Bring back my figures",

    // The sheet
    sheet: "Player card",
    in_squad: "Saved in your squad",
    mean: "Average",
    scores: "Scores",
    attribute_score: "Attribute score",
    stats_score: "Statistics score",
    malus: "Deductions",
    at_cap: "cap",
    rating: "Rating",
    working: "Show the working",
    own_weights: "The goalkeeper’s weights come from the exercise. Those of the other three positions are this project’s own.",
    all_figures: "All the figures",
    plain_sheet: "The sheet as text",
    edit: "Edit",
    copy_sheet: "Copy as text",

    // The verdict
    verdict: |level, work_on, discipline| format!("{level}; {work_on} to improve{discipline}."),
    verdict_discipline: ", and discipline to mend",
    levels: |position, tier| match (position, tier) {
        (Position::Goalkeeper, Tier::Tough) => "Goalkeeper still finding their gloves",
        (Position::Goalkeeper, Tier::Quiet) => "Promising goalkeeper between the posts",
        (Position::Goalkeeper, Tier::Solid) => "Solid goalkeeper with safe hands",
        (Position::Goalkeeper, Tier::Strong) => "Very good goalkeeper who rules the box",
        (Position::Goalkeeper, Tier::Excellent) => "Excellent goalkeeper on the line",
        (Position::Defender, Tier::Tough) => "Defender still learning to mark",
        (Position::Defender, Tier::Quiet) => "Promising defender in the back line",
        (Position::Defender, Tier::Solid) => "Solid defender in the tackle",
        (Position::Defender, Tier::Strong) => "Very good defender, hard to get past",
        (Position::Defender, Tier::Excellent) => "Excellent defender who leads the back line",
        (Position::Midfielder, Tier::Tough) => "Midfielder still looking for the ball",
        (Position::Midfielder, Tier::Quiet) => "Promising midfielder who keeps it simple",
        (Position::Midfielder, Tier::Solid) => "Solid midfielder who links the team",
        (Position::Midfielder, Tier::Strong) => "Very good midfielder who sets the pace",
        (Position::Midfielder, Tier::Excellent) => "Excellent midfielder who runs the game",
        (Position::Forward, Tier::Tough) => "Forward still looking for the net",
        (Position::Forward, Tier::Quiet) => "Promising forward who makes good runs",
        (Position::Forward, Tier::Solid) => "Solid forward in front of goal",
        (Position::Forward, Tier::Strong) => "Very good forward whom defenders fear",
        (Position::Forward, Tier::Excellent) => "Excellent forward, deadly in the box",
    },
    best_and_weakest: |best, weakest| format!("Best: {best}. Weakest: {weakest}."),
    best_possible: |rating| format!("best possible: {rating}"),
    work_on: |group| match group {
        Group::Physical => "fitness",
        Group::Technical => "technique",
        Group::Mental => "tactics",
        Group::General => "all-round play",
    },

    // The squad
    squad: "Squad",
    squad_empty: "No one yet. Every finished player lands here.",
    delete: "Delete",
    deleted: "Deleted:",
    bin_title: |count| format!("Recently deleted ({count})"),
    bin_note: |days| format!("A deleted player waits here for {days} days, photo included."),
    days_left: |count| format!("{count} {} left", plural(count, "day", "days")),
    restore: "Bring back",
    delete_for_good: "Delete for good",
    delete_for_good_question: "Delete this player and their photo for good? This cannot be undone.",
    search: "Search",
    sort_by: "Sort by",
    orders: |order| match order {
        SquadOrder::Recent => "Date",
        SquadOrder::Rating => "Rating",
        SquadOrder::Name => "Name",
        SquadOrder::Position => "Position",
    },
    player_count: |count| format!("{count} {}", plural(count, "player", "players")),
    show_more: "Show more",
    compare: "Compare",
    compare_hint: "compares two",
    pick_second: "Tap a card to compare with",
    comparison: "Side by side",
    radars: "Both radars overlaid. The table gives their values.",
    player_gone: "One of these players is not in this device’s squad.",
    not_on_this_device: "This player is not in this device’s squad. If a friend sent you this address, it only works on their phone: ask them to tap “Send the link” under the card.",
    shared_sheet: "A shared player",
    add_to_squad: "Add to my squad",
    already_in_squad: "Already in your squad",
    other_version: "Your squad has another version of this player:",
    update_question: "Replace your card with the one in this link? Only your photo is kept.",
    replace_card: "Replace it",
    update_player: "Update my card",
    keep_both: "Keep both",

    // Notices
    not_kept: "Nothing is being kept: storage is blocked or full. You can play, but export a backup before you close this page.",
    only_in_memory: "Done, but only for this visit: this device would not save it.",
    damaged: |count| {
        format!(
            "{count} saved {} damaged and could not be read. Nothing was erased, and the rest is intact.",
            plural(count, "item is", "items are")
        )
    },
    from_newer: |count| {
        format!(
            "{count} saved {} a newer version of the app. Nothing was erased.",
            plural(count, "item needs", "items need")
        )
    },
    update_ready: "A new version is ready. Your games are kept.",
    update: "Update",

    // Backups
    backup: "Backup",
    backup_intro: |megabytes| {
        format!(
            "Everything stays on this device. Export a file to keep it safe or move to another phone. Importing a file (up to {megabytes} MB) only adds: it erases nothing."
        )
    },
    export: "Export everything",
    exported: "Backup downloaded.",
    export_failed: "The browser could not make the file.",
    exporting: |per_cent| format!("Making the file: {per_cent}%…"),
    exported_in_parts: |count| {
        format!("The backup is in {count} files: keep them all, and import each one.")
    },
    photos_left_out: |missing, all| {
        format!(
            "This backup lacks {missing} of your {all} {}: the browser would not open them. Reload the page and export again before you erase anything.",
            plural(all, "photo", "photos")
        )
    },
    backup_ready: "The file is ready. It is not saved until you send it somewhere.",
    send_backup: "Save or send the file",
    backup_sent: "Backup sent.",
    send_failed: "The file could not be sent. Try again.",
    importing: |per_cent| format!("Importing: {per_cent}%…"),
    import: "Import a backup",
    erase: "Erase everything",
    erase_question: "Erase the squad, photos, games, statistics and settings on this device? This cannot be undone.",
    erased: "Everything is erased.",
    erasing: "Erasing…",
    erased_but_photos: "The photos could not be erased: the browser would not open them. The rest is gone. Reload the page and erase again.",
    imported: |what| format!("Imported: {what}."),
    nothing_new: "Nothing new: it was all here already.",
    storage_full: |count| {
        format!(
            "Storage is full or blocked: {count} {} not imported.",
            plural(count, "item was", "items were")
        )
    },
    photos_refused: |count| {
        format!(
            "{count} {} could not be stored. Keep the file, and import it again later.",
            plural(count, "photo", "photos")
        )
    },
    imported_in_part: |what| format!("What did come in: {what}."),
    added_deleted: |count| format!("{count} deleted {}", plural(count, "player", "players")),
    added_players: |count| format!("{count} {}", plural(count, "player", "players")),
    updated_players: |count| format!("{count} {} updated", plural(count, "player", "players")),
    both_versions: |count| {
        format!("{count} {} kept in both versions", plural(count, "player", "players"))
    },
    added_photos: |count| format!("{count} {}", plural(count, "photo", "photos")),
    added_drafts: |count| format!("{count} {}", plural(count, "draft", "drafts")),
    added_games: |count| format!("{count} {} in progress", plural(count, "game", "games")),
    added_results: |count| format!("{count} {}", plural(count, "result", "results")),
    added_people: |count| format!("{count} {}", plural(count, "person", "people")),
    added_rankings: |count| format!("{count} {}", plural(count, "ranking", "rankings")),
    added_clubs: |count| format!("{count} {}", plural(count, "club", "clubs")),
    added_matches: |count| format!("{count} {}", plural(count, "match", "matches")),
    added_rivalries: |count| {
        format!("{count} {}", plural(count, "record against a friend", "records against friends"))
    },
    added_settings: |count| format!("{count} {}", plural(count, "setting", "settings")),
    file_too_large: |megabytes| format!("This file is too large: the limit is {megabytes} MB."),
    records_too_large: |megabytes| {
        format!("This file is too large: the limit is {megabytes} MB without the photos.")
    },
    file_unreadable: "The browser could not open this file.",
    file_empty: "This file is empty.",
    file_cut_short: "This file is cut short or damaged: it is not valid JSON.",
    not_a_backup: "This file is not a Sur Cent backup.",
    is_a_roster: "This is a spreadsheet, not a backup. To add its players, go to Squad, then “Import”.",
    larger_than_any_backup: |megabytes| {
        format!("This file is not a Sur Cent backup: none is over {megabytes} MB.")
    },
    backup_newer: "This backup comes from a newer version: update the app first.",
    bad_field: |place, name, field| {
        format!("Item {place} ({name}): the field “{field}” is missing or breaks the rules.")
    },
    bad_budget: |place, name, group| {
        format!("Item {place} ({name}): the {group} attributes do not fit their budget.")
    },
    bad_photo: |kilobytes| format!("A photo is not a JPEG of at most {kilobytes} kB."),
    nothing_changed: "Nothing was changed.",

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
    how_skill_is_scored: "A guess scores 100 if, whatever the hint, it rules out as much as the coach’s.",
    key_guess: |number| format!("Guess {number} mattered most"),
    every_guess: "Every guess",
    you: "You",
    the_coach: "Coach",
    lost_the_sure_win: |guess, best| {
        format!("With {best} you were sure to win. {guess} let that go.")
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
    well_chosen: |guess| format!("No guess was weak, and {guess} was well chosen."),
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
    daily_title: "The daily puzzle",
    daily_number: |number| format!("Puzzle #{number}"),
    daily_pitch: "Beware: one hint may lie",
    daily_done: |result| format!("Already played: {result}"),
    next_puzzle: "Next puzzle in",
    play_today: "Play today’s puzzle",
    past_puzzles: "Past days",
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
    link: "Link",
    qr_code: "QR code",
    too_long_for_qr: "This link is too long for a QR code. Share it instead.",
    link_damaged: "This link is cut short or altered. Ask for it to be sent again, whole.",
    link_newer: "This link is altered, or comes from a newer version of the app.",

    // Statistics
    statistics: "Statistics",
    statistics_short: "Stats",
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
    day_streak: |count| format!("{} in a row", plural(count, "day", "days")),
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
    other_modes: "Other modes show up here once you have played them.",

    // Styles
    style: "Style",
    pick_a_style: "Pick a style, or spend the points yourself",
    style_pitches: |style| match style {
        Style::ShotStopper => "Lightning reflexes",
        Style::SweeperKeeper => "Rushes out first",
        Style::BoxCommander => "Catches every cross",
        Style::Stopper => "Wins it in the air",
        Style::WingBack => "Races up to cross",
        Style::Libero => "Starts the attacks",
        Style::Playmaker => "Sees the perfect pass",
        Style::BoxToBox => "Runs and shoots",
        Style::BallWinner => "Wins the ball back",
        Style::Poacher => "Scores from close in",
        Style::TargetForward => "Scores headers",
        Style::Winger => "Dribbles past anyone",
    },
    offside_causes: [
        "off too soon",
        "a step ahead of the last defender",
        "caught by the trap",
        "slow to come back",
    ],
    yellow_card_causes: [
        "a late tackle",
        "a shirt pulled",
        "a word too many to the referee",
        "time wasted",
    ],
    red_card_causes: [
        "a foul as last defender",
        "a dangerous tackle",
        "a handball on the line",
        "a lost temper",
    ],
    styles: |style| match style {
        Style::ShotStopper => "Shot-stopper",
        Style::SweeperKeeper => "Sweeper-keeper",
        Style::BoxCommander => "Box commander",
        Style::Stopper => "Stopper",
        Style::WingBack => "Wing-back",
        Style::Libero => "Libero",
        Style::Playmaker => "Playmaker",
        Style::BoxToBox => "Box-to-box",
        Style::BallWinner => "Ball-winner",
        Style::Poacher => "Poacher",
        Style::TargetForward => "Target forward",
        Style::Winger => "Winger",
    },
    moves: |style| match style {
        Style::ShotStopper => [
            "a reflex stop",
            "tipped over the bar",
            "a dive into the bottom corner",
            "a boot stuck out just in time",
        ],
        Style::SweeperKeeper => [
            "a dash off the line",
            "first to the through ball",
            "smothered at the striker’s feet",
            "cleared from outside the box",
        ],
        Style::BoxCommander => [
            "a cross plucked from the air",
            "a corner punched clear",
            "caught above the crowd",
            "a header held on the line",
        ],
        Style::Stopper => [
            "a header from a corner",
            "nodded in at the far post",
            "a free kick met with power",
            "forced home in a scramble",
        ],
        Style::WingBack => [
            "a whipped cross",
            "an overlap and a low ball in",
            "a deep cross to the far post",
            "a sprint down the whole wing",
        ],
        Style::Libero => [
            "a long ball out of defence",
            "a pass through two lines",
            "a run from the back, then a pass",
            "a switch to the other wing",
        ],
        Style::Playmaker => [
            "a perfect through ball",
            "a chip over the defence",
            "a pass without looking",
            "a free kick onto a head",
        ],
        Style::BoxToBox => [
            "a late run and a shot",
            "a rocket from the edge of the box",
            "a one-two, then a finish",
            "a volley from a clearance",
        ],
        Style::BallWinner => [
            "a tackle, then a pass",
            "a pass cut out and played on",
            "a steal in the centre circle",
            "a loose ball won and laid off",
        ],
        Style::Poacher => [
            "a finish from close range",
            "first to the rebound",
            "a flick at the near post",
            "round the keeper and in",
        ],
        Style::TargetForward => [
            "a towering header",
            "a turn and a fierce shot",
            "chested down and volleyed",
            "a diving header",
        ],
        Style::Winger => [
            "a run and a cut-back",
            "two defenders beaten, then a pass",
            "a cross from the goal line",
            "a nutmeg, then a square ball",
        ],
    },

    // The simulated season
    simulate: "Simulate the season",
    skip: "Skip",
    season_typed: "Typed season",
    season_simulated: "Simulated season",
    record: |won, drawn, lost| format!("{won} won, {drawn} drawn, {lost} lost"),
    change_to_replay: "For a different season, change the attributes.",
    what_changed: "Since the last season you saw",
    same_season: "Your changes left this season as it was.",
    matches_won: "Wins",
    matches_drawn: "Draws",
    matches_lost: "Losses",
    result_letters: |result| match result {
        Ordering::Greater => "W",
        Ordering::Equal => "D",
        Ordering::Less => "L",
    },
    tap_a_match: "Tap a match to see its moments.",
    quiet_match: "Nothing to report for you.",
    against: "against",
    moments: |stat| match stat {
        Stat::Goals => "Goal",
        Stat::Assists => "Assist",
        Stat::Saves => "Save",
        Stat::YellowCards => "Yellow card",
        Stat::RedCards => "Red card",
        Stat::Offsides => "Offside",
    },
    opponents: [
        "the Otters",
        "the Herons",
        "the Badgers",
        "the Beavers",
        "the Hares",
        "the Hedgehogs",
        "the Ibexes",
        "the Marmots",
        "the Squirrels",
        "the Lynxes",
    ],

    // The card
    tiers: |tier| match tier {
        Tier::Tough => "Hopeful",
        Tier::Quiet => "Bronze",
        Tier::Solid => "Silver",
        Tier::Strong => "Gold",
        Tier::Excellent => "Legend",
    },
    card_of: |name, details| format!("Card of {name}, {details}."),
    out_of_100: |rating| format!("{rating} out of 100"),
    stat_units: |stat, count| match stat {
        Stat::Goals => plural(count, "goal", "goals"),
        Stat::Assists => plural(count, "assist", "assists"),
        Stat::Saves => plural(count, "save", "saves"),
        Stat::YellowCards => plural(count, "yellow card", "yellow cards"),
        Stat::RedCards => plural(count, "red card", "red cards"),
        Stat::Offsides => plural(count, "offside", "offsides"),
    },
    personalise: "Kit, club and motto",
    pattern: "Pattern",
    patterns: |pattern| match pattern {
        Pattern::Plain => "Plain",
        Pattern::Stripes => "Stripes",
        Pattern::Hoops => "Hoops",
        Pattern::Sash => "Sash",
        Pattern::Halves => "Halves",
    },
    club: "Club",
    motto: "Motto",
    quoted: |words| format!("“{words}”"),
    optional: "optional",
    too_long: |length, max| format!("Too long: {length} characters, and {max} is the most."),
    keepsake: "Keepsake card, with no rating",
    share_link: "Send the link",
    save_image: "Save the image",
    share_image: "Share the image",
    share_failed: "Sharing did not work. Try again.",
    print: "Print",
    shirt: "Shirt",
    trim: "Trim",
    add_photo: "Choose a photo",
    remove_photo: "Remove the photo",
    previous_photo: "Bring back the last photo",
    photo_not_stored: "This photo could not be stored: it will be gone when you close the page. Save the image now to keep the card.",
    pixels_scrambled: "This browser scrambles or blanks pictures, often to stop tracking. Allow “canvas” data for this site, or reload the page, then try again.",
    photo_note: "The photo stays on this device, and is never in a link.",
    not_an_image: "This file is not an image that this browser can read. Try a JPEG or a PNG.",
    image_too_large: |megabytes, megapixels| {
        format!("This image is too large: the limit is {megabytes} MB and {megapixels} megapixels.")
    },
    framing: "The photo as framed",
    zoom: "Zoom",
    across: "Across",
    down: "Down",
    done: "Done",
};
