//! In French.

#![deny(unused_variables)]

use super::PeopleText;
use crate::widgets::text::fr::plural;

pub static FRENCH: PeopleText = PeopleText {
    common: &crate::widgets::text::FRENCH,
    title: "Qui joue ?",
    is_playing: |name| format!("{name} joue · Changer"),
    intro: "Chaque personne a ses parties, ses séries et ses statistiques. Les cartes et le club sont à tout le monde.",
    not_them: |name| format!("Tu n’es pas {name} ? Ajoute-toi"),
    not_you: |name| format!("Pas {name} ?"),
    who_is_it: |known, typed| {
        format!(
            "Ici, c’est {known} qui joue. {typed}, c’est quelqu’un d’autre ou son nouveau nom ?"
        )
    },
    is_someone_else: |typed| format!("{typed} est quelqu’un d’autre"),
    rename_to: |known, typed| format!("Renommer {known} en {typed}"),
    first_will_be: |name| format!("{name} sera en premier sur la liste. Ajoute les autres ici."),
    went_to: |names| format!("Les parties du fichier sont allées à {names}. C’est bien ça ?"),
    games_are_for: |name| format!("Ici, les parties et la série sont à {name}. C’est bien toi ?"),
    not_a_player: |name| format!("Oublier « {name} »"),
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
    your_name: "Ton nom",
    added_people: |count| format!("{count} {}", plural(count, "personne", "personnes")),
};
