//! Asks the browser for persistent storage. Safari erases saves after a week without a visit.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::events::listen;
use crate::browser::{page, persistence};
use crate::context::{Saves, use_feature_context, use_saves};
use crate::features::{club, guess, player, shot};
use crate::rules::calendar::Day;
use crate::storage::{Records, Setting};

/// The day on which a backup was last made from this phone.
pub const LAST_BACKUP: Setting<Option<Day>> = Setting::optional("last-backup");
/// Whether the user has closed or followed the advice to add the app to the home screen.
pub const INSTALL_ADVISED: Setting<bool> = Setting::new("install-advised");

#[derive(Clone, Copy)]
pub struct Protection {
    /// Whether storage is persistent. `None` until the browser has answered.
    is_granted: RwSignal<Option<bool>>,
    has_something_to_lose: Memo<bool>,
}

pub fn use_protection() -> Protection {
    use_feature_context(Protection::start)
}

impl Protection {
    fn start() -> Self {
        let saves = use_saves();
        let protection = Self {
            is_granted: RwSignal::new(None),
            // Once true, the memo stops tracking the store, so later saves do not scan the keys.
            has_something_to_lose: Memo::new(move |had: Option<&bool>| {
                had == Some(&true) || has_something_to_lose(saves)
            }),
        };
        Effect::new(move || protection.ask(protection.has_something_to_lose.get()));
        listen(document(), ev::visibilitychange, move |_| {
            if !document().hidden() {
                protection.ask(protection.has_something_to_lose.get_untracked());
            }
        });
        protection
    }

    fn ask(self, has_something_to_lose: bool) {
        let should_request = page::is_installed()
            || (has_something_to_lose && !persistence::request_asks_the_user());
        spawn_local(async move {
            let is_granted = if should_request {
                persistence::request().await
            } else {
                persistence::is_granted().await
            };
            self.is_granted.set(Some(is_granted));
        });
    }

    /// Whether the saves are safe, or `None` until known. Safari never erases an installed app's.
    pub fn is_protected(self) -> Option<bool> {
        Some(self.is_granted.get()? || page::is_installed_on_ios())
    }

    /// Whether the app must be added to the home screen to protect the saves.
    pub fn needs_installing(self) -> bool {
        page::is_ios() && self.is_protected() == Some(false)
    }

    pub fn has_something_to_lose(self) -> bool {
        self.has_something_to_lose.get()
    }
}

fn has_something_to_lose(saves: Saves) -> bool {
    let kinds =
        [guess::WORTH_KEEPING, player::WORTH_KEEPING, shot::WORTH_KEEPING, club::WORTH_KEEPING];
    saves.has_any(&kinds.concat())
}
