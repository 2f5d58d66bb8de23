//! A finished game at a glance: the attempts against the coach's, and the path of the guesses.

use leptos::prelude::*;

use crate::features::guess::text::review::{ReviewText, use_text};
use crate::rules::guess::{Candidates, Clue, Coach, Game, Hint, Variant};
use crate::widgets::{Glyph, Icon};

#[component]
pub fn GuessPath(game: Game) -> impl IntoView {
    let t = use_text();
    let setup = game.setup();
    let clues = game.clues();
    let false_clue = game.false_clue();
    // A row is the number line, lit where the secret could be, with that row's guess on it.
    let row = |(index, clue): (usize, &Clue)| {
        let runs = Candidates::new(setup, clues[..index].to_vec()).runs();
        let lit = runs.into_iter().map(|run| {
            view! { <i class=run.fit.into_str() style:--at=run.first.to_string() style:--length=run.count().to_string()></i> }
        });
        let label = match clue.hint {
            Hint::Found => view! { <Icon glyph=Glyph::CHECK /> }.into_any(),
            _ => clue.guess.to_string().into_any(),
        };
        view! {
            <li style:--row=index.to_string()>
                {lit.collect_view()}
                <b aria-hidden="true" data-value=clue.hint.into_str() data-lie=false_clue == Some(index) style:--at=clue.guess.to_string()>
                    {label}
                </b>
                <span class="visually-hidden">{(t.game.clue)(*clue)}</span>
            </li>
        }
    };
    let attempts = |who: &'static str, won_in| view! { <p><small>{who}</small> " " <b>{t.game.result(won_in)}</b></p> };
    view! {
        <section class="panel path">
            <header>
                {attempts(t.game.you, game.won_in())}
                {attempts(t.game.the_coach, Coach::new().par(game.puzzle()))}
            </header>
            <ol
                aria-label=t.game.guesses_so_far
                style:--span=(setup.max() + 1).to_string()
                style:--secret=game.puzzle().secret().to_string()
            >
                {clues.iter().enumerate().map(row).collect_view()}
            </ol>
            <p class="ends" aria-hidden="true"><span>"0"</span> <span>{setup.max().to_string()}</span></p>
            {the_lie(&game, t).map(|words| view! { <p class="flag">{words}</p> })}
        </section>
    }
}

fn the_lie(game: &Game, t: &ReviewText) -> Option<String> {
    match (game.setup().variant(), game.false_clue()) {
        (Variant::Classic, _) => None,
        (Variant::Liar, None) => Some(t.no_lie.to_owned()),
        (Variant::Liar, Some(index)) => {
            Some((t.the_lie)(index + 1, &(t.game.clue)(game.clues()[index])))
        }
    }
}
