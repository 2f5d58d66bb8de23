//! How a season ended, and its short review.

use leptos::prelude::*;

use crate::features::club::records::{SavedClub, SavedMatch, season_aim};
use crate::features::club::text::use_text;
use crate::rules::club::{AIM_POINTS, Finish, League, Side, Totals};
use crate::rules::player::{Stat, TOTAL_BOUNDS};
use crate::widgets::text::isolated;
use crate::widgets::{Glyph, Icon};

#[component]
pub fn SeasonEnd(finish: Finish) -> impl IntoView {
    let (headline, sequel) = use_text().finish(finish);
    view! {
        <section class="outcome season-end" data-value=if finish.is_title() { "won" } else { "lost" }>
            {finish.is_title().then(|| view! { <Icon glyph=Glyph::CUP /> })}
            <h2>{headline}</h2>
            <p>{sequel}</p>
        </section>
    }
}

#[component]
pub fn SeasonReview(
    club: SavedClub,
    league: StoredValue<League>,
    first: SavedMatch,
) -> impl IntoView {
    let t = use_text();
    let league = league.read_value();
    let aim = season_aim(&league, &first);
    let verdict = match aim.is_met(&league) {
        true if first.replay.game.team(Side::Home).level() == TOTAL_BOUNDS.max => {
            t.aim_met_at_the_top.to_owned()
        }
        true => (t.aim_met)(AIM_POINTS),
        false => t.aim_missed.to_owned(),
    };
    let player = |totals: &Totals, stats: &[Stat]| {
        let rival = totals.club.rival().map(|rival| isolated(&rival.badge().name));
        let figures =
            t.player.figures_in_words(stats.iter().map(|stat| (*stat, totals.stats[*stat])));
        let parts = [
            Some(isolated(&totals.player.name)),
            rival,
            Some(figures).filter(|words| !words.is_empty()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    let lines = [
        ((t.aims)(aim), Some(verdict)),
        (
            t.player_of_the_season,
            league
                .best_player()
                .map(|best| player(best, &[Stat::Goals, Stat::Assists, Stat::Saves])),
        ),
        (t.top_scorer, league.top_scorers().first().map(|top| player(top, &[Stat::Goals]))),
        (t.record_broken, t.record_of(&club, &league)),
    ];
    let line = |(label, words): (&'static str, Option<String>)| {
        words.map(|words| view! { <div><dt>{label}</dt> <dd>{words}</dd></div> })
    };
    view! { <dl class="panel season-review">{lines.map(line)}</dl> }
}
