//! The ladder of keepers: a row of faces under a result, and a screen of its own.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::Actor;
use crate::browser::clock;
use crate::context::{Router, Saves, use_router, use_saves};
use crate::features::people::records::PeopleQueries;
use crate::features::player::face::Portrait;
use crate::features::shot::commands::meet_keeper;
use crate::features::shot::records::ShootoutQueries;
use crate::features::shot::text::use_text;
use crate::route::Route;
use crate::rules::shot::{KeeperKind, Ladder, Rung};
use crate::widgets::text::isolated;
use crate::widgets::{Glyph, Icon, Keyed, Link, Screen};

pub fn go_and_meet(saves: Saves, router: Router, kind: KeeperKind) {
    let id = saves.new_id();
    saves.change(|store| meet_keeper(store, kind, id, clock::now()));
    router.return_to(Route::Shootout(None));
}

/// A button for each keeper. With `has_rules`, each shows a name and a rule beside the face.
pub fn ladder_buttons(ladder: Ladder, has_rules: bool) -> AnyView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let button = |kind| {
        let Actor { name, face, kit, .. } = Actor::of_ladder(kind, t);
        let rung = ladder.rung(kind);
        let glyph = match rung {
            Rung::Locked => Glyph::LOCK,
            Rung::Next => Glyph::PLAY,
            Rung::Beaten => Glyph::CHECK,
            Rung::Star => Glyph::STAR,
        };
        let rule = (has_rules && rung != Rung::Locked).then(|| (t.rules)(&name, kind));
        view! {
            <li>
                <button
                    type="button"
                    data-rung={<&str>::from(rung)}
                    disabled=rung == Rung::Locked
                    on:click=move |_| go_and_meet(saves, router, kind)
                >
                    <Portrait face kit /> <Icon glyph />
                    <span class:visually-hidden=!has_rules><b>{name}</b> " " <em>{(t.rungs)(rung)}</em> " " <small>{rule}</small></span>
                </button>
            </li>
        }
    };
    let class = if has_rules { "ladder with-rules" } else { "ladder faces-only" };
    view! { <ol class=class aria-label=t.keepers>{KeeperKind::iter().map(button).collect_view()}</ol> }
        .into_any()
}

#[component]
pub fn KeeperList() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let playing = saves.playing_on_shared_phone().map(|person| isolated(&person.name));
    view! {
        <Screen title=t.keepers subtitle=playing back=Route::Shootout(None)>
            <p class="muted">{t.ladder_rule}</p>
            <Keyed value=move || saves.ladder() children=|ladder| ladder_buttons(ladder, true) />
            <div class="actions">
                <Link to=Route::Duel(None) label=t.play_a_duel glyph=Glyph::COMPARE />
            </div>
        </Screen>
    }
}
