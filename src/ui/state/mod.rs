//! The contexts that `App` provides. Each is small, `Copy`, and has one job.

mod arrival;
mod backups;
mod clock;
mod dialog;
mod language;
mod memo;
mod router;
mod saves;
mod squad_view;

use leptos::prelude::provide_context;

pub use self::arrival::{introduce, known_name};
pub use self::backups::{BackupStatus, Delivery, Exported, use_backups};
pub use self::clock::use_clock;
pub use self::dialog::{Answer, Dialog, Question, use_dialog};
pub use self::language::{use_language, use_text};
pub use self::memo::screen_memo;
pub use self::router::{Router, use_router};
pub use self::saves::{Saves, use_saves};
pub use self::squad_view::{SquadView, use_squad_view};

pub fn provide_all() {
    let (saves, clock, dialog) = (Saves::new(), clock::Clock::new(), Dialog::new());
    let router = Router::new(saves, clock, dialog);
    provide_context(saves);
    provide_context(clock);
    provide_context(dialog);
    provide_context(router);
    provide_context(language::CurrentLanguage::new(saves));
    provide_context(backups::Backups::new(saves, router));
    provide_context(SquadView::remembered(router));
}
