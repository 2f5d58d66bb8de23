//! Gathers the features' news. A feature's code is downloaded only if it has something stored.

use enum_map::EnumMap;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::context::{DownloadError, use_saves, use_today};
use crate::features::{club, guess, player, shot};
use crate::route::Chunk;
use crate::storage::Records;
use crate::widgets::{News, ReadNews};

/// Returns the chunks of the features that have news to show.
pub fn chunks_with_news(records: &impl Records) -> Vec<Chunk> {
    let sources = [
        (Chunk::Results, guess::has_news(records)),
        (Chunk::Sheet, player::has_news(records)),
        (Chunk::Shootout, shot::has_news(records)),
        (Chunk::Club, club::has_news(records)),
    ];
    sources.into_iter().filter_map(|(chunk, has_news)| has_news.then_some(chunk)).collect()
}

async fn download(chunk: Chunk) -> Result<ReadNews, DownloadError> {
    match chunk {
        Chunk::Results => guess::news().await,
        Chunk::Sheet => player::news().await,
        Chunk::Shootout => shot::news().await,
        _ => club::news().await,
    }
}

/// Returns a function that combines the news of the features whose code has been downloaded. The
/// function is reactive: it tracks both the downloads and the saves.
pub(super) fn use_news() -> impl Fn() -> News {
    let saves = use_saves();
    let today = use_today();
    let sources = RwSignal::new(EnumMap::<Chunk, Option<ReadNews>>::default());
    Effect::new(move || {
        for chunk in chunks_with_news(&saves) {
            spawn_local(async move {
                if let Ok(read) = download(chunk).await {
                    sources.try_update(|sources| sources[chunk] = Some(read));
                }
            });
        }
    });
    move || {
        let mut all = News::default();
        for news in sources.get().into_values().flatten().map(|read| read(saves, today.get())) {
            all.doors.extend(news.doors);
            all.shortcuts.extend(news.shortcuts);
            all.reminders.extend(news.reminders);
            all.greeting = all.greeting.or(news.greeting);
            all.streak += news.streak;
            all.who_is_playing = all.who_is_playing.or(news.who_is_playing);
            all.best_card = all.best_card.or(news.best_card);
        }
        all
    }
}
