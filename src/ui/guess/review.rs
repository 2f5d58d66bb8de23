//! The coach's remarks on a finished game.

use leptos::prelude::*;

use crate::rules::guess::{Clue, Remark};
use crate::text::Text;
use crate::ui::state::use_text;

#[component]
pub fn Review(remarks: Vec<Remark>, false_clue: Option<usize>) -> impl IntoView {
    let t = use_text();
    let row = |(index, remark): (usize, &Remark)| {
        let Remark { guess, hint, judgement, is_wasted, .. } = *remark;
        view! {
            <li class=judgement.into_str() data-wasted=is_wasted>
                <b data-value=hint.into_str()>{(t.clue)(Clue { guess, hint })}</b>
                {(false_clue == Some(index)).then(|| view! { " " <em class="flag">{t.a_lie}</em> })}
                <p>{(t.judgements)(judgement)}</p>
                <small>{detail(remark, t)}</small>
            </li>
        }
    };
    view! {
        <section class="panel review">
            <h2>{t.coach}</h2>
            <small>{t.sure_win}</small>
            <ol>{remarks.iter().enumerate().map(row).collect_view()}</ol>
        </section>
    }
}

fn detail(remark: &Remark, t: &Text) -> String {
    let narrowed = (t.narrowed)(remark.candidates_before, remark.candidates_after);
    let best = remark.best_guess;
    let coach = if remark.guess == best { t.as_coach.to_owned() } else { (t.coach_would)(best) };
    let detail = format!("{narrowed} {coach}");
    if remark.is_wasted { format!("{} {detail}", t.wasted) } else { detail }
}
