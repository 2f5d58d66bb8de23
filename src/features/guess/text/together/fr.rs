//! In French.

#![deny(unused_variables)]

use std::cmp::Ordering;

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
        Score::Lost => "Son score : perdu. Trouve pour gagner.".to_owned(),
        Score::Host => "Même secret pour tous.".to_owned(),
    },
    challenge_from: |name| format!("{name} te lance un défi"),
    decline_question: |name| {
        format!("{name} te lance un défi. Le refuser ? Seul son lien pourra le ramener.")
    },
    decline: "Refuser",
    send_back: "Ton résultat",
    reply: "Renvoyer",
    how_they_learn: |name| format!("Renvoie ton résultat : c’est comme ça que {name} le saura."),
    wins: |name| format!("{name} gagne le duel"),
    tie: "Égalité !",
    ranking: "Classement",
    duels: "Derniers duels",
    duel_results: |result, count| match result {
        Ordering::Less => plural(count, "victoire", "victoires"),
        Ordering::Equal => plural(count, "égalité", "égalités"),
        Ordering::Greater => plural(count, "défaite", "défaites"),
    },

    // A group
    host_a_game: "En groupe",
    show_code: "Montre ce code pour entrer au classement",
    next_player: "Au suivant",
    show_to: |host| format!("Montre ton code à {host}"),
    back_to_group: "Retour au groupe",
    reply_count: |count| format!("{count} {}", plural(count, "réponse", "réponses")),
    is_closed: "terminée",
    reply_astray: |name| {
        format!(
            "{name} a envoyé cette réponse. Elle n’est pas comptée : sa partie a été lancée dans un autre navigateur, ou dans l’appli installée. Ouvre ou colle le lien là-bas."
        )
    },
    play_it_too: "Jouer aussi cette énigme",
    group_of: |name| format!("Partie en groupe · {name}"),
};
