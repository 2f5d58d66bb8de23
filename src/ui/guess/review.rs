//! The coach's remarks on a finished game.

use super::clues::glyph;
use crate::rules::Keyed;
use crate::rules::guess::{Clue, Remark};
use crate::ui::prelude::*;
use crate::ui::widgets::Icon;

#[component]
pub fn Review(remarks: Vec<Remark>, false_clue: Option<usize>) -> View {
    let t = use_text();
    let row = |(index, remark): (usize, &Remark)| {
        let Remark { guess, hint, candidates_before, candidates_after, judgement, best_guess } =
            *remark;
        view! {
            <li class=judgement.key()>
                <b data-value=hint.key()>
                    <span aria-hidden="true">{guess}</span>
                    <Icon glyph=glyph(hint) />
                    <span class="spoken">{t.clue(Clue { guess, hint })}</span>
                    {(false_clue == Some(index)).then(|| view! { <em class="flag">{t.a_lie}</em> })}
                </b>
                <span>{t.judgements[judgement]}</span>
                <small>
                    {t.fill(t.narrowed, &[&candidates_before, &candidates_after, &best_guess])}
                </small>
            </li>
        }
    };
    view! {
        <section class="panel review">
            <h2>{t.coach}</h2>
            <ol>{remarks.iter().enumerate().map(row).collect::<View>()}</ol>
        </section>
    }
}
