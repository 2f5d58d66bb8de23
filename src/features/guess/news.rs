//! The guessing game's news on the home screen.

use leptos::prelude::*;

use super::link::Challenge;
use super::records::{CURRENT_GAME, GameId, GuessQueries, Outcomes, Ranking, SavedGame, Score};
use super::screens::seen_note;
use super::tab::use_tab;
use super::text::review::{ReviewText, use_text};
use crate::browser::clock;
use crate::context::{Saves, use_router, use_saves};
use crate::features::people::records::PeopleQueries;
use crate::features::people::screens::WhoIsPlaying;
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Mode};
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{DoorNews, Glyph, Interest, News, Reminder, Resume};

/// How long a hosted game, or a link that someone else opened, stays listed after its last reply.
const LISTED_SECONDS: u32 = 7 * 24 * 3600;
/// How long a pupil's reply stays on the home screen, to be shown to the host.
const LESSON_SECONDS: u32 = 3600;

pub(super) fn gather(saves: Saves, today: Day) -> News {
    let outcomes = saves.outcomes();
    let has_played = !outcomes.as_slice().is_empty();
    let has_played_daily = outcomes.as_slice().iter().any(|outcome| outcome.id.daily().is_some());
    let under_way = saves.current_game().filter(|saved| !saved.game.is_over()).map(carry_on);
    let mut shortcuts = Vec::new();
    if has_played {
        shortcuts.push(Route::Statistics);
    }
    if has_played_daily {
        shortcuts.push(Route::Archive(None));
    }
    News {
        doors: vec![
            DoorNews::of_game(Route::Guess, under_way, has_played),
            daily_door(saves, today, has_played_daily),
        ],
        shortcuts,
        reminders: reminders(saves, today, &outcomes),
        greeting: greeting(saves),
        streak: outcomes.tally(Mode::Daily, today).streak,
        who_is_playing: Some(|| view! { <WhoIsPlaying /> }.into_any()),
        best_card: None,
    }
}

/// Greets the player by name. The text is empty on a shared phone, where a button names the player.
fn greeting(saves: Saves) -> Option<String> {
    let name = saves.known_name()?;
    let t = use_text();
    Some(if saves.is_shared() { String::new() } else { (t.hello)(&isolated(&name)) })
}

fn carry_on(record: SavedGame) -> String {
    let t = use_text();
    (t.common.resume)(&(t.game.attempts_left)(record.game.attempts_left()))
}

fn daily_door(saves: Saves, today: Day, has_played_daily: bool) -> DoorNews {
    let t = use_text();
    let (interest, caption) = match saves.daily_game(today) {
        Some(record) if record.game.is_over() => {
            (Interest::Used, Some((t.game.daily_done)(&t.game.result(record.game.won_in()))))
        }
        Some(record) if record.is_under_way() => (Interest::UnderWay, Some(carry_on(record))),
        _ => {
            let challenge = daily_challenge(saves, today);
            let is_due = has_played_daily || challenge.is_some();
            (if is_due { Interest::DailyDue } else { Interest::New }, challenge)
        }
    };
    DoorNews::new(Route::Daily(None), interest, caption)
}

/// Says who has sent a day's puzzle as a challenge.
fn daily_challenge(saves: Saves, day: Day) -> Option<String> {
    let id = Id::of_daily(Daily::on(day)?);
    let sender = match saves.game(id) {
        Some(record) => record.rival?,
        None => saves.ranking(id)?.links.pop()?.sender,
    };
    Some((use_text().challenge_from)(&isolated(&sender.name)))
}

fn reminders(saves: Saves, today: Day, outcomes: &Outcomes) -> Vec<Reminder> {
    let games = saves.games();
    let rankings = saves.rankings();
    let t = use_text();
    let games = games.iter().filter_map(|record| game_reminder(record, saves, today, t));
    let is_open = |each: &&Ranking| each.is_hosted || outcomes.of_game(each.id).is_none();
    let links =
        rankings.iter().filter(is_open).filter_map(|each| link_reminder(each, saves, today, t));
    games.chain(links).collect()
}

/// Returns a reminder for a game under way, an unplayed challenge, or a reply to show to a host.
fn game_reminder(record: &SavedGame, saves: Saves, today: Day, t: &ReviewText) -> Option<Reminder> {
    let waits = record.is_under_way() || (record.rival.is_some() && !record.game.is_over());
    let host = record.rival.as_ref().filter(|rival| {
        rival.score == Score::Host
            && clock::now().seconds.abs_diff(record.began.seconds) < LESSON_SECONDS
    });
    if !(waits || host.is_some()) || is_todays(record.id, today) {
        return None;
    }
    let way_back = match (record.id.daily(), link_of(saves, record)) {
        (Some(daily), _) => Resume::Address(Route::Daily(Some(daily.day()))),
        (None, Some(_)) if !waits && use_tab().played.get_value() == Some(record.id) => {
            Resume::Command(show_reply)
        }
        (None, Some(link)) => Resume::Address(Route::Challenge(link.code())),
        (None, None) if saves.setting(CURRENT_GAME) == Some(record.id) => return None,
        (None, None) => Resume::Command(resume_game),
    };
    let title = match &record.rival {
        Some(rival) => (t.challenge_from)(&isolated(&rival.name)),
        None => t.game.game_title(record),
    };
    let label = match host {
        Some(host) if !waits => (t.show_to)(&isolated(&host.name)),
        _ => format!("{title} · {}", (t.game.attempts_left)(record.game.attempts_left())),
    };
    Some(Reminder {
        label,
        glyph: Glyph::TARGET,
        since: record.began.seconds,
        id: record.id,
        way_back,
    })
}

/// Returns the challenge link that started a game.
fn link_of(saves: Saves, record: &SavedGame) -> Option<Challenge> {
    let kept = || saves.ranking(record.id)?.link_from(record.rival.as_ref()?).cloned();
    kept().or_else(|| Challenge::received(record))
}

/// Opens the result of a game that was played in this tab, without the cover that hides it.
fn show_reply(id: Id) {
    let saves = use_saves();
    if let Some(link) = saves.game(id).and_then(|record| link_of(saves, &record)) {
        use_router().go_with_note(Route::Challenge(link.code()), seen_note());
    }
}

fn resume_game(id: Id) {
    use_saves().set(CURRENT_GAME, Some(id));
    use_router().go(Route::Guess);
}

/// Returns a reminder for a hosted game, or for a link that the current person has no game for.
fn link_reminder(ranking: &Ranking, saves: Saves, today: Day, t: &ReviewText) -> Option<Reminder> {
    let id = ranking.id;
    let since = ranking.updated;
    let words = t.game.together;
    let reminder = |label, to| Reminder {
        label,
        glyph: Glyph::TARGET,
        since,
        id,
        way_back: Resume::Address(to),
    };
    let is_recent = clock::now().seconds.saturating_sub(since) < LISTED_SECONDS;
    if ranking.is_hosted {
        let state = if ranking.is_closed() {
            words.is_closed.to_owned()
        } else {
            (words.reply_count)(ranking.replies(&saves.people()).len())
        };
        let label = format!("{} · {state}", (t.group_of)(&isolated(&ranking.host()?.sender.name)));
        return is_recent.then(|| reminder(label, Route::Host(Some(id))));
    }
    let link = if saves.is_shared() {
        let rival =
            saves.people().iter().find_map(|each| saves.game_of(each.owner(), id)?.rival)?;
        if is_recent { ranking.link_from(&rival) } else { None }
    } else {
        ranking.links.last()
    };
    if saves.game(id).is_some() || is_todays(id, today) {
        return None;
    }
    let link = link?;
    let label = (t.challenge_from)(&isolated(&link.sender.name));
    Some(reminder(label, Route::Challenge(link.code())))
}

/// Whether `id` is today's puzzle, which has its own door and so needs no reminder.
fn is_todays(id: Id, today: Day) -> bool {
    id.daily().is_some_and(|daily| daily.day() == today)
}
