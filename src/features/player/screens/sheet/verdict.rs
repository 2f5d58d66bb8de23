//! The rating on its scale, the verdict, and the scores that lead to it.

use leptos::prelude::*;

use crate::features::player::text::sheet_screen::use_text;
use crate::rules::player::{BEST_RATING, Player, Tier};

#[component]
pub fn VerdictPanel(
    player: Player,
    /// Whether the card above already shows the rating, so that only a screen reader needs it here.
    is_on_the_card: bool,
) -> impl IntoView {
    let t = use_text();
    let overall = player.rating().overall;
    let build = &player.build();
    let best = build.best_first().first().map(|best| t.player.attribute_of(build, *best));
    let extremes = (t.best_and_weakest)(
        &best.unwrap_or_default(),
        &t.player.attribute_of(build, build.weakest()),
    );
    let on_scale = u32::from(overall.0) * 100 / u32::from(BEST_RATING.0);
    view! {
        <section class="panel verdict" aria-label=t.player.rating>
            <p class="verdict-words" data-testid="verdict">{t.player.verdict_on(&player)}</p>
            <small>{extremes}</small>
            <div class=if is_on_the_card { "visually-hidden" } else { "gauge" } style:--value=on_scale.to_string()>
                <p>
                    <b data-testid="rating">{t.common.tenths(overall)} <small>" / 100"</small></b>
                    " " {(t.player.tiers)(Tier::of(overall))}
                </p>
                <small>{(t.best_possible)(&t.common.tenths(BEST_RATING))}</small>
            </div>
        </section>
    }
}

#[component]
pub fn Scores(player: Player) -> impl IntoView {
    let t = use_text();
    let rating = player.rating();
    let draw = player.build().draw();
    let score = |test_id: &'static str, value: String, caption: &'static str| {
        view! {
            <p class="figure"><b data-testid=test_id>{value}</b> " " <small>{caption}</small></p>
        }
    };
    view! {
        <section class="panel figures scores" aria-label=t.player.scores>
            {score("budget-total", draw.total().to_string(), t.player.total_label(draw))}
            {score("score-attributes", t.common.tenths(rating.attributes), t.player.attribute_score)}
            {score("score-stats", t.player.score(rating.stats), t.player.stats_score)}
            {score("malus", t.player.score(rating.malus), t.player.malus)}
        </section>
    }
}
