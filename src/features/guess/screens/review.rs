//! The coach's remarks on a finished game: the guess that mattered most, then all of them.

use leptos::prelude::*;

use super::line::KeyLine;
use crate::features::guess::text::review::{ReviewText, use_text};
use crate::rules::guess::{
    Assessment, Candidates, Clue, GOOD_SKILL, Game, Hint, Judgement, Remark,
};
use crate::widgets::Fold;

#[component]
pub fn Review(game: Game, assessment: Assessment) -> impl IntoView {
    let t = use_text();
    let Assessment { guesses, key_guess, .. } = assessment;
    let false_clue = game.false_clue();
    let row = |(index, &(remark, score)): (usize, &(Remark, usize))| {
        let Remark { guess, hint, judgement, is_wasted, .. } = remark;
        view! {
            <li class=judgement.into_str() data-wasted=is_wasted>
                <b data-value=hint.into_str()>{(t.game.clue)(Clue { guess, hint })}</b>
                {(false_clue == Some(index)).then(|| view! { " " <em class="flag">{t.a_lie}</em> })}
                <p>{format!("{score}/100 · {}", (t.judgements)(judgement))}</p>
                <small>{detail(&remark, t)}</small>
            </li>
        }
    };
    let key = guesses.get(key_guess).map(|&(remark, score)| {
        let best_guess = (score < GOOD_SKILL).then_some(remark.best_guess);
        let known = Candidates::new(game.setup(), game.clues()[..key_guess].to_vec());
        // A game that was given up is never praised.
        let words = if game.gave_up() && score >= GOOD_SKILL {
            (t.stopped_with)(game.candidates().count())
        } else {
            lesson(&remark, score, t)
        };
        view! {
            <h2>{(t.key_guess)(key_guess + 1)}</h2>
            <KeyLine candidates=known guess=remark.guess best_guess />
            <p>{words}</p>
        }
    });
    let rows = guesses.iter().enumerate().map(row).collect_view();
    view! {
        <section class="panel stack review">{key}</section>
        <Fold title=t.every_guess class="review">
            <small>{t.how_skill_is_scored} " " {t.sure_win}</small>
            <ol>{rows}</ol>
        </Fold>
    }
}

fn lesson(remark: &Remark, score: usize, t: &ReviewText) -> String {
    let Remark { guess, best_guess, hint, .. } = *remark;
    match remark.judgement {
        Judgement::ThrownAway => (t.lost_the_sure_win)(guess, best_guess),
        Judgement::Lucky => (t.gambled)(guess, best_guess),
        _ if remark.is_wasted => format!("{} {}", t.wasted, (t.coach_would)(best_guess)),
        _ if score >= GOOD_SKILL => (t.well_chosen)(guess),
        _ if hint == Hint::Found => (t.long_shot)(guess, best_guess),
        _ => (t.could_do_better)(guess, best_guess),
    }
}

fn detail(remark: &Remark, t: &ReviewText) -> String {
    let narrowed = (t.narrowed)(remark.candidates_before, remark.candidates_after);
    let best = remark.best_guess;
    let coach = if remark.guess == best { t.as_coach.to_owned() } else { (t.coach_would)(best) };
    let detail = format!("{narrowed} {coach}");
    if remark.is_wasted { format!("{} {detail}", t.wasted) } else { detail }
}
