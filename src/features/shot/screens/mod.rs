//! The goal, the controls of a shot, and the shoot-out.

mod goal;
mod result;
mod shootout;
mod shot;

use leptos::prelude::*;

pub use self::goal::GoalMouth;
use self::shootout::ShootoutScreen;
pub use self::shot::{ShotBrief, ShotHint, TakeShot};
use crate::route::Route;

pub(super) fn screen(route: Route) -> AnyView {
    let code = if let Route::Shootout(code) = route { code } else { None };
    view! { <ShootoutScreen code /> }.into_any()
}
