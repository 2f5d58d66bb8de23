//! In French.

#![deny(unused_variables)]

use super::TogetherText;
use crate::features::guess::records::Score;
use crate::widgets::text::fr::plural;

pub static FRENCH: TogetherText = TogetherText {
    // A puzzle that someone has played
    has_played: |name| {
        format!(
            "{name} a déjà joué cette énigme. Le secret est caché, au cas où ce serait ton tour."
        )
    },
    see_result: "Voir le résultat",

    // Challenges
    challenges_you: "te lance un défi !",
    to_beat: |score| match score {
        Score::Won(count) => format!("À battre : {count} {}.", plural(count, "essai", "essais")),
        Score::Lost => "Son score : perdu. Trouve le secret pour gagner.".to_owned(),
        Score::Host => "Même secret pour tous.".to_owned(),
    },
    decline_question: |name| {
        format!(
            "{name} te lance un défi. Le refuser ? Pour le retrouver, il faudra rouvrir le lien."
        )
    },
    decline: "Refuser",
    wins: |name| format!("{name} gagne le duel"),
    tie: "Égalité !",
    ranking: "Classement",

    // A group
    host_a_game: "En groupe",
    next_player: "Au suivant",
    back_to_group: "Retour au groupe",
    reply_count: |count| format!("{count} {}", plural(count, "réponse", "réponses")),
    is_closed: "terminée",
    reply_astray: |name| {
        format!(
            "{name} a envoyé cette réponse. Elle n’est pas comptée : sa partie a été lancée dans un autre navigateur, ou dans l’appli installée. Ouvre ou colle le lien là-bas."
        )
    },
    play_it_too: "Jouer aussi cette énigme",
};
