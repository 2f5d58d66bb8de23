//! In French.

#![deny(unused_variables)]

use std::cmp::Ordering;

use super::PeopleText;
use crate::features::guess::records::Score;
use crate::widgets::text::fr::plural;

pub static FRENCH: PeopleText = PeopleText {
    // One phone
    title: "Qui joue ?",
    is_playing: |name| format!("{name} joue · Changer"),
    intro: "Chaque personne a ses parties, ses séries et ses statistiques. Les cartes et le club sont à tout le monde.",
    not_them: |name| format!("Tu n’es pas {name} ? Ajoute-toi"),
    who_is_it: |known, typed| {
        format!(
            "Ici, c’est {known} qui joue. {typed}, c’est quelqu’un d’autre ou son nouveau nom ?"
        )
    },
    first_will_be: |name| format!("{name} sera en premier sur la liste. Ajoute les autres ici."),
    went_to: |names| format!("Les parties du fichier sont allées à {names}. C’est bien ça ?"),
    games_are_for: |name| format!("Ici, les parties et la série sont à {name}. C’est bien toi ?"),
    not_a_player: |name| format!("Oublier « {name} »"),
    has_played: |name| {
        format!(
            "{name} a déjà joué cette énigme. Le secret est caché, au cas où ce serait ton tour."
        )
    },
    see_result: "Voir le résultat",
    someone_else: "À quelqu’un d’autre",
    play_as: |name| format!("C’est à {name} de jouer"),
    you_first: "Ajoute d’abord ton nom, puis celui des autres.",
    add_someone: "Nouvelle personne",
    add: "Ajouter",
    rename: "Renommer",
    new_name: "Nouveau nom",
    name_taken: "Quelqu’un a déjà ce nom ici. Ajoute une initiale.",
    remove_question: |name| {
        format!(
            "Supprimer {name}, avec ses parties, ses séries et ses statistiques ? C’est définitif. Les cartes restent."
        )
    },

    // Challenges
    challenges_you: "te lance un défi !",
    to_beat: |score| match score {
        Score::Won(count) => format!("À battre : {count} {}.", plural(count, "essai", "essais")),
        Score::Lost => "Son score : perdu. Trouve pour gagner.".to_owned(),
        Score::Host => "Même secret pour tous.".to_owned(),
    },
    challenge_from: |name| format!("{name} te lance un défi"),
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
    show_to: |host| format!("Montre ton code à {host}"),
    back_to_group: "Retour au groupe",
    reply_count: |count| format!("{count} {}", plural(count, "réponse", "réponses")),
    is_closed: "terminée",
    reply_astray: "Ceci est la réponse d’un élève. Pour la compter, ouvre-la là où la partie a été lancée.",
    group_of: |name| format!("Partie en groupe · {name}"),
};
