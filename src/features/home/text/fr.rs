//! In French.

#![deny(unused_variables)]

use super::HomeText;

pub static FRENCH: HomeText = HomeText {
    common: &crate::widgets::text::FRENCH,

    // Home
    tagline: "Des nombres et du foot, de 0 à 100",
    new_today: "Nouveau",
    guess_pitch: "Trouve-le en un minimum d’essais",
    player_pitch: "Fais ta carte, notée sur 100",
    shot_title: "Tire au but",
    shot_pitch: "Cinq tirs pour battre le gardien",
    waiting: "En attente",
    for_grown_ups: "Coachs et profs",
    cards_for_a_team: "Imprimer les cartes d’une équipe",
    secret_for_a_class: "Un secret pour toute la classe",
    check_creator: "Vérifier un programme : le joueur",
    check_guessing: "Vérifier un programme : le nombre",
    paste_link: "Un lien reçu ? Colle-le ici",
    open: "Ouvrir",
    not_a_link: "Ce n’est pas un lien Sur Cent. Colle-le en entier.",
    club_pitch: "Foot à cinq : mène tes cartes au sommet",
    club_title: "Mon club",

    // The daily puzzle
    daily_pitch: "Gare à l’indice menteur",

    // Statistics
    statistics_short: "Stats",
};
