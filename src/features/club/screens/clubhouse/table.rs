//! How the league stands: the table, the results and the top scorers.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::club::records::{SavedMatch, card_of};
use crate::features::club::screens::crest::Crest;
use crate::features::club::text::use_text;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;
use crate::rules::club::{Badge, CLUBS, Entrant, Finish, League, Rival, Standing, Totals};
use crate::rules::player::Stat;
use crate::widgets::Fold;

const SCORERS_SHOWN: usize = 6;

fn badge_of(club: Entrant, own: &Badge) -> Badge {
    club.rival().map_or_else(|| own.clone(), Rival::badge)
}

#[component]
pub fn LeagueTable(league: StoredValue<League>, badge: Badge) -> impl IntoView {
    let t = use_text();
    let league = league.read_value();
    let row = |(rank, standing): (usize, Standing)| {
        let badge = badge_of(standing.club, &badge);
        let finish = Finish { division: league.division(), rank };
        let fate = match finish {
            _ if league.rounds_played() == 0 => None,
            _ if finish.is_promotion() => Some(("▲", t.goes_up)),
            _ if finish.is_relegation() => Some(("▼", t.goes_down)),
            _ => None,
        };
        let difference = match standing.goal_difference() {
            0 => "0".to_owned(),
            goals => format!("{goals:+}").replace('-', "−"),
        };
        view! {
            <tr
                data-testid="table-row"
                aria-current=(standing.club == Entrant::OWN).then_some("true")
            >
                <td>
                    {rank}
                    {fate
                        .map(|(mark, label)| {
                            view! {
                                <i role="img" aria-label=label>
                                    {mark}
                                </i>
                            }
                        })}
                </td>
                <th scope="row">
                    <div>
                        <Crest badge=badge.clone() />
                        <bdi>{badge.name.to_string()}</bdi>
                    </div>
                </th>
                <td>{standing.played()}</td>
                <td>{difference}</td>
                <td>
                    <b>{standing.points()}</b>
                </td>
            </tr>
        }
    };
    let heading = |[short, long]: [&'static str; 2]| {
        view! {
            <th scope="col">
                <abbr title=long>{short}</abbr>
            </th>
        }
    };
    let title = if league.finish().is_some() { t.final_table } else { t.table };
    view! {
        <table class="league">
            <thead>
                <tr>
                    <th scope="col" colspan="2">
                        {title}
                    </th>
                    {t.columns.map(heading).collect_view()}
                </tr>
            </thead>
            <tbody>{(1..).zip(league.table()).map(row).collect_view()}</tbody>
        </table>
    }
}

/// The results, latest round first. The club's own matches link to their reports.
#[component]
pub fn RoundResults(
    league: StoredValue<League>,
    badge: Badge,
    played: Vec<SavedMatch>,
) -> impl IntoView {
    let t = use_text();
    let line = |&(clubs, [home, away]): &([Entrant; 2], [u16; 2])| {
        let [one, other] = clubs.map(|club| badge_of(club, &badge).name.to_string());
        view! {
            <bdi>{one}</bdi>
            <b>{format!("{home}–{away}")}</b>
            <bdi>{other}</bdi>
        }
    };
    let round = |(results, own): (&[_], &SavedMatch)| {
        let others = results.iter().skip(1).map(|result| view! { <p>{line(result)}</p> });
        view! {
            <li>
                <a href=Route::Match(own.id()).href()>{results.first().map(line)}</a>
                {others.collect_view()}
            </li>
        }
    };
    let rounds = league
        .read_value()
        .results()
        .chunks(CLUBS / 2)
        .zip(&played)
        .rev()
        .map(round)
        .collect_view();
    (!played.is_empty()).then(|| {
        view! {
            <Fold title=t.results>
                <ol class="results">{rounds}</ol>
                <small>{t.tie_breaks}</small>
            </Fold>
        }
    })
}

#[component]
pub fn TopScorers(league: StoredValue<League>, badge: Badge) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let league = league.read_value();
    let scorers = league.top_scorers();
    let row = |totals: &&Totals| {
        let badge = badge_of(totals.club, &badge);
        let played_as = totals.player.name.to_string();
        let card = card_of(&totals.player);
        let name = move || {
            let card = card.and_then(|id| saves.player(id));
            card.map_or_else(|| played_as.clone(), |card| card.player.identity().name().to_owned())
        };
        view! {
            <li aria-current=(totals.club == Entrant::OWN).then_some("true")>
                <Crest badge=badge.clone() />
                <p>
                    <bdi prop:textContent=name></bdi>
                    " "
                    <small>
                        <bdi>{badge.name.to_string()}</bdi>
                    </small>
                </p>
                <b>{t.player.figures_in_words([(Stat::Goals, totals.stats[Stat::Goals])])}</b>
            </li>
        }
    };
    let rows = scorers.iter().take(SCORERS_SHOWN).map(row).collect_view();
    (!scorers.is_empty()).then(|| {
        view! {
            <Fold title=t.top_scorers>
                <ol class="crested">{rows}</ol>
            </Fold>
        }
    })
}
