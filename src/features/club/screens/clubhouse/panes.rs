//! The parts of the club's screen, of which one is on show at a time.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use strum::{EnumString, IntoStaticStr};

use crate::browser::page;
use crate::context::use_router;
use crate::features::club::text::use_text;
use crate::storage::Id;
use crate::widgets::aria_flag;

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pane {
    /// How the season ended.
    Outcome,
    Recruits,
    Match,
    Team,
    League,
}

const TABS: [Pane; 3] = [Pane::Match, Pane::Team, Pane::League];

impl Pane {
    fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_tab(self) -> bool {
        TABS.contains(&self)
    }
}

/// The pane on show. The history entry remembers it through a reload, until `next_match` is played.
pub fn use_pane(next_match: Id, first: Pane) -> RwSignal<Pane> {
    let router = use_router();
    let prefix = format!("{next_match} ");
    let remembered = router.note().strip_prefix(&prefix).and_then(|name| name.parse().ok());
    let pane = RwSignal::new(remembered.unwrap_or(first));
    let remember =
        move |pane: &Pane, _: Option<&Pane>, _| router.set_note(format!("{prefix}{}", pane.name()));
    Effect::watch(move || pane.get(), remember, false);
    pane
}

/// Shows a pane from a button that then disappears, so the focus moves to the pane.
pub fn step_to(pane: RwSignal<Pane>, next: Pane) {
    pane.set(next);
    page::scroll_to(0.0);
    request_animation_frame(move || _ = page::focus_in_place(&format!("#{}-pane", next.name())));
}

#[component]
pub fn Tabs(pane: RwSignal<Pane>) -> impl IntoView {
    let t = use_text();
    let tab = move |(of, label): (Pane, &'static str)| {
        view! {
            <button
                type="button"
                role="tab"
                id=format!("{}-tab", of.name())
                aria-controls=format!("{}-pane", of.name())
                aria-selected=move || aria_flag(pane.get() == of)
                tabindex=move || if pane.get() == of { "0" } else { "-1" }
                on:click=move |_| pane.set(of)
            >
                {label}
            </button>
        }
    };
    let follow_arrows = move |event: KeyboardEvent| {
        let steps = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => TABS.len() - 1,
            _ => return,
        };
        let index = TABS.iter().position(|tab| *tab == pane.get()).unwrap_or(0);
        let next = TABS[(index + steps) % TABS.len()];
        pane.set(next);
        page::focus_in_place(&format!("#{}-tab", next.name()));
    };
    view! {
        <div class="club-tabs" role="tablist" hidden=move || !pane.get().is_tab() on:keydown=follow_arrows>
            {TABS.into_iter().zip(t.tabs).map(tab).collect_view()}
        </div>
    }
}

/// A pane stays in the page while it is hidden, so its hooks do too.
#[component]
pub fn PaneView(pane: RwSignal<Pane>, of: Pane, children: Children) -> impl IntoView {
    view! {
        <div
            id=format!("{}-pane", of.name())
            class="pane"
            role=of.is_tab().then_some("tabpanel")
            aria-labelledby=of.is_tab().then(|| format!("{}-tab", of.name()))
            tabindex="-1"
            hidden=move || pane.get() != of
        >
            {children()}
        </div>
    }
}
