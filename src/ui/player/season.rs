//! Step 4: the season's six figures.

use super::editor::Editor;
use super::matches::Simulation;
use super::step::StepScreen;
use crate::rules::Keyed;
use crate::rules::player::{Field, MALUS_POINTS, Stat, Step, stat_points, worth_of};
use crate::ui::prelude::*;
use crate::ui::widgets::{Submit, TextField};

#[component]
pub fn SeasonStep(editor: Editor) -> View {
    let t = editor.app.text();
    let earned = stat_points(editor.draft().position);
    let field = |stat: Stat| {
        let note = match (earned[stat], MALUS_POINTS[stat]) {
            (0, 0) => String::new(),
            (0, cost) => format!("−{cost}"),
            (points, _) => format!("+{}", t.tenths(worth_of(points))),
        };
        view! {
            <TextField
                name=stat.key()
                label=t.stats[stat]
                typed=editor.typed(Field::Stat(stat))
                note
            />
        }
    };
    let fields = View::from_iter(Stat::ALL.map(field));
    view! {
        <StepScreen editor step=Step::Season title=t.season>
            <p class="muted">{t.season_intro}</p>
            <Simulation editor />
            <div class="pairs season-fields">{fields}</div>
            <Submit label=t.see_rating />
        </StepScreen>
    }
}
