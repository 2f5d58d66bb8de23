//! The scene and the controls of a shot, the shoot-out, and the duel.

mod cast;
mod duel;
mod goal_field;
mod keep_goal;
mod ladder;
mod result;
mod scene;
mod shootout;
mod speech;
mod take_shot;
mod tally;

use leptos::prelude::*;

pub use self::cast::{Actor, ShotBrief};
use self::duel::{DuelElsewhere, DuelList, DuelScreen};
pub use self::keep_goal::KeepGoal;
use self::ladder::KeeperList;
pub use self::scene::ShotScene;
use self::shootout::ShootoutScreen;
pub use self::speech::KeeperSpeech;
pub use self::take_shot::TakeShot;
use crate::route::Route;

pub(super) fn shootout_screen(route: Route) -> AnyView {
    match route {
        Route::Shootout(code) => view! { <ShootoutScreen code /> }.into_any(),
        _ => view! { <KeeperList /> }.into_any(),
    }
}

pub(super) fn duel_screen(route: Route) -> AnyView {
    match route {
        Route::Duel(Some(id)) => view! { <DuelScreen id /> }.into_any(),
        Route::DuelLink(code) => view! { <DuelElsewhere code /> }.into_any(),
        _ => view! { <DuelList /> }.into_any(),
    }
}
