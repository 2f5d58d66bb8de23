//! How a season ended, and its short review.

use leptos::prelude::*;

use super::trophies::Trophy;
use crate::features::club::records::{SavedClub, SavedMatch, season_aim};
use crate::features::club::screens::crest::Crest;
use crate::features::club::text::use_text;
use crate::rules::club::{League, Side, Totals};
use crate::rules::player::{Stat, TOTAL_BOUNDS};
use crate::widgets::text::isolated;

#[component]
pub fn SeasonEnd(club: SavedClub, league: StoredValue<League>, first: SavedMatch) -> impl IntoView {
    let finish = league.read_value().finish()?;
    let (headline, sequel) = use_text().finish(finish);
    let picture = if finish.is_title() {
        view! { <Trophy division=finish.division /> }.into_any()
    } else {
        view! { <Crest badge=club.badge.clone() /> }.into_any()
    };
    Some(view! {
        <section class="outcome season-end" data-value=if finish.is_title() { "won" } else { "lost" }>
            {picture}
            <h2>{headline}</h2>
            <p>{sequel}</p>
        </section>
        <SeasonReview club league first />
    })
}

#[component]
fn SeasonReview(club: SavedClub, league: StoredValue<League>, first: SavedMatch) -> impl IntoView {
    let t = use_text();
    let league = league.read_value();
    let aim = season_aim(&league, &first);
    let verdict = match aim.is_met(&league) {
        true if first.replay.game.team(Side::Home).level() == TOTAL_BOUNDS.max => {
            t.aim_met_at_the_top
        }
        true => t.aim_met,
        false => t.aim_missed,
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
        ((t.aims)(aim), Some(verdict.to_owned())),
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
