//! The club between two matches. It has three tabs, and two steps before them when a season ends.

mod badge;
mod careers;
mod clubs;
mod friends;
mod line_up;
mod menu;
mod next_match;
mod panes;
mod recruits;
mod scouting;
mod season_end;
mod table;
mod team_link;
mod training;
mod trophies;

use leptos::prelude::*;

use self::careers::Careers;
pub use self::clubs::NewClub;
use self::clubs::{Founding, Listed, OtherClubs};
use self::friends::Friends;
use self::line_up::LineUp;
pub use self::menu::ClubMenu;
use self::next_match::{KickOff, MatchTab};
use self::panes::{Pane, PaneView, Tabs, use_pane};
use self::recruits::{Recruits, WaitingOffer};
use self::season_end::SeasonEnd;
use self::table::{LeagueTable, RoundResults, TopScorers};
pub use self::team_link::TeamLink;
use self::training::{TrainButton, TrainingSwitch};
use self::trophies::Trophies;
use crate::context::use_saves;
use crate::features::club::records::{ClubQueries, SavedClub, SavedMatch};
use crate::features::club::text::use_text;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;
use crate::rules::club::{Badge, Finish, League};
use crate::storage::Id;
use crate::widgets::{Glyph, Keyed, Link, Screen};

/// The data whose change rebuilds the screen. Tactics, line-up and levels update in place.
#[derive(Clone, PartialEq)]
struct LeagueYear {
    id: Id,
    badge: Badge,
    played: Vec<SavedMatch>,
    finishes: Vec<Finish>,
}

#[component]
pub fn Club() -> impl IntoView {
    let saves = use_saves();
    let season = move || {
        let club = saves.club()?;
        let played = saves.played(&club);
        Some(LeagueYear { id: club.season, badge: club.badge, played, finishes: club.finishes })
    };
    let screen = move |season: Option<LeagueYear>| match season.zip(saves.club()) {
        Some((season, club)) => view! { <Clubhouse club played=season.played /> }.into_any(),
        None => view! { <Founding /> }.into_any(),
    };
    view! { <Keyed value=season children=screen /> }
}

#[component]
fn Clubhouse(club: SavedClub, played: Vec<SavedMatch>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let id = club.id;
    let league = StoredValue::new(club.league(&played));
    let is_season_over = league.read_value().finish().is_some();
    let next = club.next_match(&played)?;
    let pane = use_pane(next.id, if is_season_over { Pane::Outcome } else { Pane::Match });
    let level = move || saves.club().map(|club| club.team(&saves.players()).level().to_string());

    let title = club.badge.name.to_string();
    let subtitle = if is_season_over {
        t.between_seasons.to_owned()
    } else {
        let division = (t.division)(club.pyramid.division().number());
        format!("{division} · {}", (t.season)(club.season_number()))
    };
    let tools = move || view! { <Link to=Route::ClubMenu label=t.menu glyph=Glyph::MENU class="icon-only" /> };
    let outcome = played.first().filter(|_| is_season_over).cloned().map(|first| {
        let club = club.clone();
        view! { <PaneView pane of=Pane::Outcome><SeasonEnd club league first /></PaneView> }
    });
    let match_tab = view! { <MatchTab club=club.clone() league next=next.clone() /> };
    Some(view! {
        <Screen title subtitle=Some(subtitle) tools class="wide club clubhouse">
            <Careers club=id is_new=true />
            <OtherClubs listed=Listed::JustDeleted />
            <Tabs pane />
            {outcome}
            <PaneView pane of=Pane::Recruits><Recruits club=id /></PaneView>
            <PaneView pane of=Pane::Match>{match_tab}</PaneView>
            <PaneView pane of=Pane::Team>
                <LineUp>
                    <WaitingOffer club=id pane />
                    <TrainingSwitch club=id />
                </LineUp>
            </PaneView>
            <PaneView pane of=Pane::League><LeagueTab club league played /></PaneView>
            <p hidden data-testid="club-level" prop:textContent=level></p>
            <div class="actions">
                <KickOff next=next.id pane is_season_over><TrainButton club=id /></KickOff>
            </div>
        </Screen>
    })
}

#[component]
fn LeagueTab(
    club: SavedClub,
    league: StoredValue<League>,
    played: Vec<SavedMatch>,
) -> impl IntoView {
    let SavedClub { id, badge, mut finishes, .. } = club;
    finishes.extend(league.read_value().finish());
    view! {
        <LeagueTable league badge=badge.clone() />
        <div class="stack">
            <RoundResults league badge=badge.clone() played />
            <TopScorers league badge />
            <Trophies finishes />
            <Friends club=id />
        </div>
    }
}
