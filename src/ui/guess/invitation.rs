//! A game whose puzzle comes from the address. If the player's name is known, the router has
//! started it already.

use leptos::prelude::*;

use super::GameScreen;
use super::setup::{NameField, name_or_refusal};
use super::versus::Versus;
use crate::route::Route;
use crate::save::{Invitation, Rival};
use crate::ui::state::{known_name, use_router, use_saves, use_text};
use crate::ui::widgets::{Form, Link, Screen, Submit};

#[component]
pub fn InvitationScreen(title: &'static str, invitation: Invitation) -> impl IntoView {
    let saves = use_saves();
    let id = invitation.id;
    let before_the_game = move || {
        let invitation = invitation.clone();
        let counted = saves.outcomes().of_game(id);
        let name = known_name(&saves.settings());
        match (counted, name) {
            (Some(counted), Ok(name)) => {
                let own = Rival { name, won_in: counted.won_in };
                view! { <AlreadyPlayed title own rival=invitation.rival /> }.into_any()
            }
            _ => view! { <Welcome title invitation /> }.into_any(),
        }
    };
    view! { <GameScreen id=Some(id) fallback=before_the_game /> }
}

/// Gives the rules, and asks for a name.
#[component]
fn Welcome(title: &'static str, invitation: Invitation) -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let enter = move || name_or_refusal(saves, t).map(|_| router.replace(router.route()));
    let greeting = invitation.rival.map(|rival| {
        view! { <h2><bdi>{rival.name.to_string()}</bdi> " " {t.challenged_by}</h2> }
    });
    let setup = invitation.puzzle.setup();
    view! {
        <Screen title>
            <Form on_submit=enter>
                {greeting}
                <p>
                    {(t.puzzle_rules)(setup.max(), setup.attempts())} " "
                    {(t.variant_pitches)(setup.variant())}
                </p>
                <NameField />
                <Submit label=t.play />
            </Form>
        </Screen>
    }
}

/// A game so old that only its result is kept. Its secret is known, so it is not dealt again.
#[component]
fn AlreadyPlayed(title: &'static str, own: Rival, rival: Option<Rival>) -> impl IntoView {
    let t = use_text();
    view! {
        <Screen title>
            <p class="panel">{(t.daily_done)(&t.result(own.won_in))}</p>
            {rival.map(|rival| view! { <Versus own rival /> })}
            <div class="actions"><Link to=Route::Home label=t.home class="button primary" /></div>
        </Screen>
    }
}
