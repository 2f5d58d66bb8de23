//! In English.

#![deny(unused_variables)]

use std::cmp::Ordering;

use super::ClubText;
use crate::features::club::records::Feat;
use crate::rules::club::{Character, Contest, Drill, Formation, Plan, SeasonAim, Talent};
use crate::rules::player::Stat;
use crate::widgets::text::en::plural;

pub static ENGLISH: ClubText = ClubText {
    common: &crate::widgets::text::ENGLISH,
    player: &crate::features::player::text::ENGLISH,
    shot: &crate::features::shot::text::ENGLISH,

    // The club
    title: "My club",
    tabs: ["Match", "Team", "League"],
    menu: "Club options",
    carry_on: "Continue",
    intro: "Five-a-side, with four divisions to climb. In a club every player starts small, and grows by playing.",
    club_name: "Club name",
    found: "Start the club",
    name_and_colours: "Name and colours",
    restore_figures: |card| format!("Bring back the old figures of {card}"),
    restore_figures_question: "This card’s six statistics will go back to what they were before the season.",
    restore: "Bring them back",
    save: "Save",
    club_name_empty: "Give your club a name.",
    rivals_name: "A club in the league has that name. Pick another.",
    new_club: "Start another club",
    switch_to: |club| format!("Switch to {club}"),
    new_club_intro: "It starts in division 4, with levels and seasons of its own. Your other club stays as it is.",
    delete_club: "Delete the club",
    delete_club_question: |club, days| {
        format!("Delete {club}? You can bring it back for {days} days. The cards stay.")
    },
    restore_club: |club, days| {
        format!("Bring back {club} ({days} {} left)", plural(days, "day", "days"))
    },
    two_careers: "Two stories for one club",
    two_careers_intro: "This club has played on two phones. Choose which story goes on. The other is kept.",
    this_career: "This one:",
    other_career: "The other:",
    keep_career: "Go on with this one",
    take_up_career: "Switch to the other",
    delete_career_question: "Delete the other story, with its matches and titles? This cannot be undone.",
    division: |number| format!("Division {number}"),
    season: |number| format!("Season {number}"),
    round: |number, of| format!("Match {number} of {of}"),
    next_up: |opponent| format!("Next match: {opponent}"),
    under_way: |opponent| format!("Match under way: {opponent}"),

    // Before a match
    characters: |character| match character {
        Character::Bruisers => "Strong, rough, and often booked.",
        Character::Hunters => "They never stop running.",
        Character::Snipers => "They shoot on sight.",
        Character::Fortress => "A wall at the back.",
        Character::Passers => "They never miss a pass.",
        Character::Artists => "They love a dribble.",
        Character::Giants => "They win everything in the air.",
        Character::Foxes => "Clever, and always well placed.",
        Character::Sprinters => "Quick as lightning.",
    },
    their_plan: |plan| match plan {
        Plan::Press => "They press high.",
        Plan::KeepBall => "They keep the ball.",
        Plan::Counter => "They play on the counter.",
    },
    plan_clues: |plan| match plan {
        Plan::Press => "They rush at the ball and leave space behind them.",
        Plan::KeepBall => "They pass it around at the back, in no hurry.",
        Plan::Counter => "They wait for you to overreach, then break away.",
    },
    may_surprise: "But they may change their plan.",
    in_their_goal: "In their goal:",
    tap_a_player: "Tap a player to train or replace them.",
    is_misplaced: |name| format!("{name} is out of position. Tap their card."),
    between_seasons: "Between two seasons",
    bench: "On the bench",
    replace_with: "Replace with",
    line_up: "Line-up",
    to_the_bench: "To the bench",
    suits: "suits this place",
    out_of_position: "out of position",
    plan_ideas: |plan| match plan {
        Plan::Press => "win the ball near their goal",
        Plan::KeepBall => "keep the ball and take no risks",
        Plan::Counter => "race into open space",
    },
    reserve: "Reserve",
    formation: "Formation",
    formations: |formation| match formation {
        Formation::Wall => "stops attacks",
        Formation::Diamond => "wins the midfield",
        Formation::Fork => "makes chances",
    },
    plan: "Plan",
    plans: |plan| match plan {
        Plan::Press => "Press",
        Plan::KeepBall => "Possession",
        Plan::Counter => "Counter",
    },
    plan_edges: |plan| match plan {
        Plan::Press => "beats possession",
        Plan::KeepBall => "beats the counter",
        Plan::Counter => "beats the press",
    },
    kick_off: "Kick off",
    resume: "Back to the match",
    changes_wait: "Changes count from the next match.",

    // Growing
    training: "Training",
    trains_itself: "Train after every match",
    train_team: "Train",
    points_waiting: "Training is waiting for you at the club.",
    drills: |drill| match drill {
        Some(Drill::Finishing) => "Finishing",
        Some(Drill::Passing) => "Passing",
        Some(Drill::Defending) => "Defending",
        Some(Drill::Fitness) => "Energy",
        None => "All-round",
    },
    drill_effects: |drill| match drill {
        Some(Drill::Finishing) => "A wider gap to shoot at.",
        Some(Drill::Passing) => "More passes get through.",
        Some(Drill::Defending) => "More tackles and more saves.",
        Some(Drill::Fitness) => "Fresher legs and fewer fouls.",
        None => "A bit of everything, with no speciality.",
    },
    team_trained: |overall| format!("Training is done. Your team’s overall is {overall}."),
    new_frame: |frame| format!("{frame} card!"),
    share_card: "Share",
    aims: |aim| match aim {
        SeasonAim::Title => "Target: win the title",
        SeasonAim::TopThree => "Target: finish in the top three",
        SeasonAim::StayUp => "Target: stay up",
        SeasonAim::TwoWins => "Target: win two matches",
    },
    aim_met: "Done! Your players earn extra training.",
    aim_missed: "Missed this time.",
    grudge: |season| format!("They beat you to the title in season {season}."),
    player_of_the_season: "Your star of the season",
    top_scorer: "The division’s top scorer",
    record_broken: "A club record",
    best_finish: |rank, division| format!("Its highest finish: no. {rank} in division {division}"),
    aim_met_at_the_top: "Done!",
    feats: |feat, figure| match feat {
        Feat::Points => format!("{figure} points in a season"),
        Feat::Goals => format!("{figure} goals in a season"),
        Feat::Margin => format!("A win by {figure} {}", plural(figure.into(), "goal", "goals")),
    },
    pick_a_recruit: "Pick one recruit",
    offer_stays: "Or later, on the Team tab.",
    offer_waiting: "Three recruits are waiting",
    turn_over: "Turn the card over",
    in_place_of: "replaces",
    talents: |talent| match talent {
        Talent::Specialist => "Specialist",
        Talent::Prospect => "Wonderkid",
        Talent::Veteran => "Old hand",
    },
    talent_effects: |talent| match talent {
        Talent::Specialist => "Made for this position.",
        Talent::Prospect => "Learns faster than the others.",
        Talent::Veteran => "Strong, but has stopped growing.",
    },
    sign: "Sign",
    sign_question: |recruit| format!("Sign {recruit}? You get one recruit a season."),
    sign_in_place_of: |recruit, benched| {
        format!("Sign {recruit}? You get one recruit a season. {benched} will go to the bench.")
    },
    has_signed: |recruit| format!("{recruit} joins your team!"),
    make_card: "Make their card",

    // The league
    table: "Table",
    rank: |rank| match rank {
        1 => "1st".to_owned(),
        2 => "2nd".to_owned(),
        3 => "3rd".to_owned(),
        _ => format!("{rank}th"),
    },
    in_the_table: |rank| format!("{rank} in the table"),
    table_move: |direction, rank| match direction {
        Some(Ordering::Greater) => format!("You climb to {rank}"),
        Some(Ordering::Less) => format!("You drop to {rank}"),
        Some(Ordering::Equal) => format!("You stay {rank}"),
        None => format!("You are {rank}"),
    },
    final_table: "Final table",
    columns: [["P", "Played"], ["+/−", "Goal difference"], ["Pts", "Points"]],
    goes_up: "Promotion",
    goes_down: "Relegation",
    tie_breaks: "Level on points? Goal difference decides, then goals scored, then the matches between those clubs.",
    results: "Results",
    top_scorers: "Top scorers",
    trophies: "Trophy cabinet",
    no_trophy: "Finish first to put a cup in it.",
    titles: |count| format!("{count} {}", plural(count, "title", "titles")),
    champions: "Champions!",
    promoted: |division| format!("You go up to division {division}."),
    best_of_all: "Your club is the best in the land!",
    finished: |rank, of| format!("You finish {rank} of {of}"),
    relegated: |division| format!("Down to division {division}. Bounce back!"),
    stays: |division| format!("Another season in division {division}. First place goes up."),
    stays_on_top: "You stay in the top division. Go for the title!",

    // Watching
    a_match: "Match",
    friendly: "Friendly",
    replay: "Replay",
    faster: "Faster",
    aim_shots: "Aim",
    aim_in_matches: "Aim my own shots in a match",
    takes: |contest, player| match contest {
        Contest::Header => format!("Header for {player}"),
        Contest::FreeKick => format!("Free kick for {player}"),
        _ => format!("Shot for {player}"),
    },
    in_goal: |keeper, shooter| format!("Keep goal with {keeper}! {shooter} shoots"),
    surprise: "A surprise!",
    pause: "Pause",
    to_half_time: "Skip to half-time",
    to_the_end: "Skip to the end",
    goal: "Goal!",
    whistle: "The whistle blows.",
    half_time_whistle: "The referee blows for half-time.",
    final_whistle: "And that is the final whistle!",
    free_kick: "Free kick.",
    commentary: "Commentary",
    comes_on: |on, off| format!("{on} comes on for {off}."),
    new_plan: |club, plan| format!("New plan for {club}: {plan}."),
    match_gone: "This match is not on this device. Its link will replay it.",

    // Half-time
    half_time: "Half-time",
    sent_off: |player| format!("{player} got a red card: your team is a player short."),
    outplanned: |plan| match plan {
        Plan::Press => "Their pressing is smothering your passes.",
        Plan::KeepBall => "They keep the ball, and leave you nothing to counter.",
        Plan::Counter => "Your pressing leaves room for their counters.",
    },
    failing: |contests, won, tried| {
        format!("Your {contests} are not coming off: {won} out of {tried}.")
    },
    outdone: |contests, won, tried| {
        format!("Their {contests} are hurting you: {won} out of {tried} came off.")
    },
    beaten: |player, lost, tried| {
        format!("{player} has lost {lost} duels out of {tried} in defence.")
    },
    tiring: |player| format!("{player} has little stamina, and will fade late on."),
    no_trouble: "Nothing is going badly wrong. Keep at it!",
    they_may_change: "They are behind, so they will change their plan to beat yours.",
    contests: |contest| match contest {
        Contest::Pass => "short passes",
        Contest::LongBall => "long balls",
        Contest::Dribble => "dribbles",
        Contest::ThroughBall => "through balls",
        Contest::Cross => "crosses",
        Contest::Shot | Contest::Header | Contest::FreeKick => "shots",
    },
    one_change: "One change only: the plan, or a player",
    comes_off: "Who comes off",
    goes_on: "Who comes on",
    second_half: "Second half",

    // Full time
    victory: "You win!",
    draw: "A draw",
    defeat: "You lose",
    winner: |club| format!("{club} win"),
    aimed: |club, aimed, shots, goals| {
        format!(
            "{club} aimed {aimed} of {shots} {} and scored {goals}.",
            plural(shots, "shot", "shots")
        )
    },
    did_not_aim: |club| format!("{club} did not aim."),
    nobody_aimed: "Nobody aimed in this match.",
    player_of_the_match: "Player of the match",
    decided_by: |contests| format!("It came down to the {contests}"),
    widest_gap: |contests| format!("The widest gap was in the {contests}"),
    out_of: |won, tried| format!("{won} out of {tried}"),
    figures: "The match in figures",
    duels_won: "Duels won",
    stat_letters: |stat| match stat {
        Stat::Goals => "G",
        Stat::Assists => "A",
        Stat::Saves => "S",
        Stat::YellowCards => "YC",
        Stat::RedCards => "RC",
        Stat::Offsides => "O",
    },
    next_match: "Next match",
    end_of_season: "End of the season",
    watch_again: "Watch again",
    watch: "Watch the match",

    // Friends
    friends: "Play a friend",
    friends_intro: "Send your team. Your friend plays it, then sends you the match to watch.",
    send_team: "Send my team",
    team_message: |club| format!("Can you beat {club}?"),
    friends_team: "A friend’s team",
    own_team: "This is your own team. Send the link to a friend, or play it for practice.",
    first_club: "Your team",
    playing_as: |club| format!("You play with {club}."),
    default_name: "My team",
    send_match: "Send the match",
    send_it_back: "Send the match to your friend, so that they see the result.",
    match_message: |home, away| format!("{home} against {away}: watch the match!"),
    record_against: |club, record| format!("Against {club}: {record}"),
    send_back: "Send it back",
    to_send: |opponent| format!("Match to send to {opponent}"),
    see_match: |score| format!("Match {score}"),
    see_their_match: |score| format!("Match received {score}"),
    old_match_question: "Your last match against this club is not over. Their team has changed since.",
    finish_old_match: "Finish that match",
    new_match: "Play the new team",
    counts_for_nobody: "Neither club is in this browser, so this match counts for nobody here. Is yours in the installed app? Copy the link, and paste it on the app’s home screen.",
    copy_link: "Copy the link",
    rematch: "Rematch",
    play_them: "Play this team",

    // Backups
    added_clubs: |count| format!("{count} {}", plural(count, "club", "clubs")),
    club_was_added: |club| format!("The club {club} is now on this phone."),
    added_career: |club| format!("another story for {club}"),
    choose_at_the_club: "This club has another story on the other phone. Both stories are kept: choose one at the club.",
    added_matches: |count| format!("{count} {}", plural(count, "match", "matches")),
    added_rivalries: |count| {
        format!("{count} {}", plural(count, "record against a friend", "records against friends"))
    },
};
