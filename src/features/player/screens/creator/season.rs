//! Step 4: the season's six figures.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::editor::Editor;
use super::group::GroupTabs;
use super::matches::Simulator;
use super::step::{PendingChanges, StepScreen};
use crate::features::player::text::use_text;
use crate::rules::player::{Field, Stat, Step, malus_points, stat_points, worth_of};
use crate::widgets::{Submit, TextField};

#[component]
pub fn SeasonStep(editor: Editor) -> impl IntoView {
    let t = use_text();
    let position = editor.draft.read_untracked().position;
    let label = if untrack(|| editor.is_an_edit()) { t.save_changes } else { t.see_rating };
    let field = move |stat: Stat| {
        let note = match (stat_points(position, stat), malus_points(stat)) {
            (0, 0) => String::new(),
            (0, cost) => format!("−{cost}"),
            (points, _) => format!("+{}", t.common.tenths(worth_of(points))),
        };
        view! {
            <TextField
                name=stat.into_str()
                label=(t.stats)(stat)
                value=editor.text(Field::Stat(stat))
                on_input=editor.setter(Field::Stat(stat))
                note
            />
        }
    };
    view! {
        <StepScreen editor step=Step::Season>
            <GroupTabs editor current=Step::Season />
            <p class="muted season-intro">{t.season_intro}</p>
            <Simulator editor />
            <div class="pairs season-fields">{Stat::iter().map(field).collect_view()}</div>
            <Submit label><PendingChanges editor /></Submit>
        </StepScreen>
    }
}
