//! The coach's remarks on a finished game.

use crate::rules::Keyed;
use crate::rules::guess::{Clue, Remark};
use crate::text::Text;
use crate::ui::prelude::*;

#[component]
pub fn Review(remarks: Vec<Remark>, false_clue: Option<usize>) -> View {
    let t = use_text();
    let row = |(index, remark): (usize, &Remark)| {
        let Remark { guess, hint, judgement, is_wasted, .. } = *remark;
        view! {
            <li class=judgement.key() data-wasted=is_wasted>
                <b data-value=hint.key()>{t.clue(Clue { guess, hint })}</b>
                {(false_clue == Some(index)).then(|| view! { " " <em class="flag">{t.a_lie}</em> })}
                <p>{t.judgements[judgement]}</p>
                <small>{detail(remark, t)}</small>
            </li>
        }
    };
    view! {
        <section class="panel review">
            <h2>{t.coach}</h2>
            <small>{t.sure_win}</small>
            <ol>{remarks.iter().enumerate().map(row).collect::<View>()}</ol>
        </section>
    }
}

fn detail(remark: &Remark, t: &Text) -> String {
    let narrowed = t.fill(t.narrowed, &[&remark.candidates_before, &remark.candidates_after]);
    let coach = if remark.guess == remark.best_guess { t.as_coach } else { t.coach_would };
    let detail = format!("{narrowed} {}", t.fill(coach, &[&remark.best_guess]));
    if remark.is_wasted { format!("{} {detail}", t.wasted) } else { detail }
}
