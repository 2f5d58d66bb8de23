//! In French.

#![deny(unused_variables)]

use super::GuessText;
use crate::rules::guess::{Clue, Difficulty, Fit, Hint, Variant};
use crate::widgets::text::fr::plural;

pub static FRENCH: GuessText = GuessText {
    common: &crate::widgets::text::FRENCH,
    people: &crate::features::people::text::FRENCH,
    together: &super::together::FRENCH,

    // Everywhere

    // The guessing game
    difficulty: "Difficulté",
    difficulties: |difficulty| match difficulty {
        Difficulty::Easy => "Facile",
        Difficulty::Hard => "Difficile",
    },
    attempts: |count| format!("{count} {}", plural(count, "essai", "essais")),
    always_winnable: "En jouant bien, tu gagnes à tous les coups.",
    just_enough: "Juste assez, en jouant très bien.",
    best_chance: |wins, games, per_cent| {
        format!("Au mieux, tu gagnes {wins} fois sur {games} ({per_cent} %).")
    },
    play: "Jouer",
    your_turn: "À toi,",
    attempts_left: |count| format!("{count} {}", plural(count, "essai restant", "essais restants")),
    first_prompt: |max| format!("Le secret est entre 0 et {max}."),
    clue: |Clue { guess, hint }| match hint {
        Hint::TooHigh => format!("{guess}, c’est trop grand"),
        Hint::TooLow => format!("{guess}, c’est trop petit"),
        Hint::Found => format!("{guess}, c’est trouvé !"),
    },
    your_guess: "Ton nombre",
    submit_guess: "Valider",
    erase_digit: "Effacer un chiffre",
    already_ruled_out: |value| format!("{value} est déjà exclu, mais tu peux le jouer."),
    candidates: |count| {
        format!("{count} {}", plural(count, "nombre possible", "nombres possibles"))
    },
    fit_every_hint: |count, others| {
        format!(
            "{count} {} si tout est vrai\n+ {others} si un indice ment",
            plural(count, "nombre", "nombres")
        )
    },
    fits: |fit| match fit {
        Fit::EveryHint => "Possible",
        Fit::IfOneLied => "Si un indice ment",
        Fit::RuledOut => "Exclu",
    },
    guesses_so_far: "Tes essais",
    give_up: "Abandonner",
    give_up_question: "Abandonner cette partie ? Elle comptera comme une défaite.",
    won: |count| format!("Trouvé en {count} {} !", plural(count, "essai", "essais")),
    lost: "Perdu, cette fois",
    gave_up: "Partie abandonnée",
    next_time: "À la prochaine,",
    well_done: "Bravo,",
    good_try: "Bien tenté,",
    secret_was: "Le secret était",
    new_game: "Nouvelle partie",
    variant: "Jeu",
    variants: |variant| match variant {
        Variant::Classic => "Classique",
        Variant::Liar => "Menteur",
    },
    variant_titles: |variant| match variant {
        Variant::Classic => "Le nombre mystère",
        Variant::Liar => "Le menteur",
    },
    variant_pitches: |variant| match variant {
        Variant::Classic => "Les indices sont vrais.",
        Variant::Liar => "Un indice peut mentir.",
    },
    max: "Le plus grand nombre",
    how_it_works: "Comment ça marche",
    lesson: "Un indice, un seul, peut mentir. Si 60 puis 30 sont « trop grands », le secret est sous 30, ou entre 30 et 60 si le second ment.",
    find_the_secret: "Trouve le secret.",
    lie_spent: "Un indice a menti. Les prochains sont vrais.",

    // The coach
    you: "Toi",
    the_coach: "Coach",

    // The daily puzzle
    daily_number: |number| format!("Énigme n° {number}"),
    daily_done: |result| format!("Déjà jouée : {result}"),
    no_such_puzzle: "Pas d’énigme ce jour-là : la première est du 1er décembre 2026, et chacune s’ouvre à sa date. Vérifie aussi la date de l’appareil.",

    // Links
    challenge: "Défi",
    puzzle_rules: |max, attempts| {
        format!(
            "Trouve un nombre mystère entre 0 et {max}, en {attempts} essais. Chaque essai te donne un indice : trop grand ou trop petit."
        )
    },
    no_win: "perdu",
};
