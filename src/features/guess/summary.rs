//! What home shows of the guessing game.

use leptos::prelude::*;

use super::face::GuessSummary;
use super::link::Challenge;
use super::records::{CURRENT_GAME, GameId, GuessQueries, Ranking, Results, SavedGame, Score};
use super::screens::who_is_playing::WhoIsPlaying;
use super::text::{GuessText, use_text};
use crate::browser::clock;
use crate::context::{Saves, use_router, use_saves};
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Mode};
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Glyph, Reminder, Resume};

/// How long a host's game, or a link that someone else opened, stays listed after its last reply.
const LISTED_SECONDS: u32 = 7 * 24 * 3600;
/// How long a pupil's reply stays at hand, for a host who goes round the class.
const LESSON_SECONDS: u32 = 3600;

pub(super) static SUMMARY: GuessSummary = GuessSummary {
    greeting,
    who_is_playing: || view! { <WhoIsPlaying /> }.into_any(),
    game_under_way: |saves| {
        saves.current_game().filter(|record| !record.game.is_over()).map(carry_on)
    },
    daily_progress,
    daily_challenge,
    is_daily_under_way: |saves, day| {
        saves.daily_game(day).is_some_and(|record| record.is_under_way())
    },
    has_played: |saves| has_finished(saves, |_| true),
    has_played_daily: |saves| has_finished(saves, |id| id.daily().is_some()),
    streak: |saves, today| saves.outcomes().tally(Mode::Daily, today).streak,
    reminders,
};

/// On a shared phone, the button that says who is playing stands in its place.
fn greeting(saves: Saves) -> Option<String> {
    let (name, t) = (saves.known_name()?, use_text());
    Some(if saves.is_shared() { String::new() } else { (t.hello)(&isolated(&name)) })
}

fn has_finished(saves: Saves, counts: fn(Id) -> bool) -> bool {
    let (months, owner) = (saves.table::<Results>(), saves.owner());
    months
        .iter()
        .filter(|month| month.owner == owner)
        .flat_map(|month| &month.outcomes)
        .any(|outcome| counts(outcome.id))
}

fn carry_on(record: SavedGame) -> String {
    let t = use_text();
    (t.common.resume)(&(t.attempts_left)(record.game.attempts_left()))
}

fn daily_progress(saves: Saves, day: Day) -> Option<String> {
    let (record, t) = (saves.daily_game(day)?, use_text());
    if record.game.is_over() {
        Some((t.daily_done)(&t.result(record.game.won_in())))
    } else {
        record.is_under_way().then(|| carry_on(record))
    }
}

fn daily_challenge(saves: Saves, day: Day) -> Option<String> {
    let id = Id::of_daily(Daily::on(day)?);
    let sender = match saves.game(id) {
        Some(record) => record.rival?,
        None => saves.ranking(id)?.links.pop()?.sender,
    };
    Some((use_text().people.challenge_from)(&isolated(&sender.name)))
}

fn reminders(saves: Saves, today: Day) -> Vec<Reminder> {
    let (games, rankings, t) = (saves.games(), saves.rankings(), use_text());
    let games = games.iter().filter_map(|record| game_reminder(record, saves, today, t));
    let outcomes = saves.outcomes();
    let is_open = |each: &&Ranking| each.is_hosted || outcomes.of_game(each.id).is_none();
    let links =
        rankings.iter().filter(is_open).filter_map(|each| link_reminder(each, saves, today, t));
    games.chain(links).collect()
}

/// A game under way, a challenge that has not been begun, or a reply to show to a host.
fn game_reminder(record: &SavedGame, saves: Saves, today: Day, t: &GuessText) -> Option<Reminder> {
    let waits = record.is_under_way() || (record.rival.is_some() && !record.game.is_over());
    let host = record.rival.as_ref().filter(|rival| {
        rival.score == Score::Host
            && clock::now().seconds.abs_diff(record.began.seconds) < LESSON_SECONDS
    });
    if !(waits || host.is_some()) || is_todays(record.id, today) {
        return None;
    }
    let kept = || saves.ranking(record.id)?.link_from(record.rival.as_ref()?).cloned();
    let way_back = match (record.id.daily(), kept().or_else(|| Challenge::received(record))) {
        (Some(daily), _) => Resume::Address(Route::Daily(Some(daily.day()))),
        (None, Some(link)) => Resume::Address(Route::Challenge(link.code())),
        (None, None) if saves.setting(CURRENT_GAME) == Some(record.id) => return None,
        (None, None) => Resume::Command(resume_game),
    };
    let title = match &record.rival {
        Some(rival) => (t.people.challenge_from)(&isolated(&rival.name)),
        None => t.game_title(record),
    };
    let label = match host.filter(|_| !waits) {
        Some(host) => (t.people.show_to)(&isolated(&host.name)),
        None => format!("{title} · {}", (t.attempts_left)(record.game.attempts_left())),
    };
    Some(Reminder {
        label,
        glyph: Glyph::TARGET,
        since: record.began.seconds,
        id: record.id,
        way_back,
    })
}

fn resume_game(id: Id) {
    use_saves().set(CURRENT_GAME, Some(id));
    use_router().go(Route::Guess);
}

/// A host's game, or a link that was opened before any name was known or in another's turn.
fn link_reminder(ranking: &Ranking, saves: Saves, today: Day, t: &GuessText) -> Option<Reminder> {
    let (id, since, words) = (ranking.id, ranking.updated, t.people);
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
        let label =
            format!("{} · {state}", (words.group_of)(&isolated(&ranking.host()?.sender.name)));
        return is_recent.then(|| reminder(label, Route::Host(Some(id))));
    }
    let link = if saves.is_shared() {
        let rival =
            saves.people().iter().find_map(|each| saves.game_of(each.owner(), id)?.rival)?;
        ranking.link_from(&rival).filter(|_| is_recent)
    } else {
        ranking.links.last()
    };
    let is_unplayed = saves.game(id).is_none();
    let link = link.filter(|_| is_unplayed && !is_todays(id, today))?;
    let label = (words.challenge_from)(&isolated(&link.sender.name));
    Some(reminder(label, Route::Challenge(link.code())))
}

/// Today's puzzle has a door of its own.
fn is_todays(id: Id, today: Day) -> bool {
    id.daily().is_some_and(|daily| daily.day() == today)
}
