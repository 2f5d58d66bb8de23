//! In French.

#![deny(unused_variables)]

use super::ShotText;
use crate::rules::shot::Habit;
use crate::widgets::text::fr::plural;

pub static FRENCH: ShotText = ShotText {
    common: &crate::widgets::text::FRENCH,
    // Only these are taken, so that a shoot-out does not download all the creator's words.
    attributes: crate::features::player::text::FRENCH.attributes,

    // A shot
    lesson: "Trouve le trou caché dans le but : glisse pour viser, tire, et lis l’indice.",
    bluff_lesson: "Trouve le trou, mais gare au bluff : un indice peut être faux. Tu as un essai de plus.",
    find_the_habit: |keeper| {
        format!("{keeper} a une habitude. Les traits sous le but sont les trous d’avant.")
    },
    aim: "Visée, de 0 à gauche à 100 à droite",
    aim_left: "Viser plus à gauche",
    aim_right: "Viser plus à droite",
    shoot_at: |aim| format!("Tirer sur {aim}"),
    ruled_out: |aim| format!("{aim} est exclu"),
    touches_left: |count| format!("{count} {}", plural(count, "essai restant", "essais restants")),
    gap_width: |width| format!("Le trou fait {width} de large."),
    too_far_left: "trop à gauche",
    too_far_right: "trop à droite",
    in_the_gap: "en plein dedans",
    somewhere: |first, last| format!("Le trou est entre {first} et {last}."),
    unless_bluffed: |first, last| {
        format!("Entre {first} et {last}, ou dans les rayures en cas de bluff.")
    },
    bluff_called: "Le gardien a bluffé ! Vise les rayures.",
    goal: "But !",
    saved: "Arrêt !",
    gap_was: |first, last| format!("Le trou allait de {first} à {last}."),
    bluffed_at: |aim| format!("Bluff sur {aim}."),
    play_on: "Continuer",
    habits: |habit| match habit {
        Habit::Left => "la gauche",
        Habit::Right => "la droite",
        Habit::Centre => "le milieu",
        Habit::Posts => "les coins",
    },
    leaves_open: |keeper, part| format!("Leur gardien, {keeper}, oublie souvent {part} du but."),
    mute: "Couper le son",
    sounds: "Sons",

    // The shoot-out
    title: "Tirs au but",
    begin: "Tirer mes cinq ballons",
    shot_against: |number, of, keeper| format!("Tir {number} sur {of} contre {keeper}"),
    goals_and_saves: |goals, saves| {
        format!(
            "{goals} {}, {saves} {}",
            plural(goals, "but", "buts"),
            plural(saves, "arrêt", "arrêts")
        )
    },
    perfect: "Sans faute !",
    won: "Gagné !",
    level: "Égalité",
    keeper_won: "Le gardien gagne",
    friend_won: "Pas cette fois",
    best: |goals, of| format!("Ton record : {goals} sur {of}."),
    new_best: "Nouveau record !",
    your_friend: "Ton ami",
    scored: |who, goals, of| format!("{who} a fait {goals} sur {of}."),
    you_scored: |goals| format!("Toi, {goals}."),
    challenge: "Défier un ami",
    send_score: "Envoyer mon score",
    message: |goals, of| {
        format!("J’ai fait {goals} sur {of}. Même gardien, mêmes trous : tu fais mieux ?")
    },
    someone_else: "Au tour de quelqu’un d’autre",
    again: "Rejouer",
    whole_match: "Jouer un vrai match",
    added_shootouts: |count| {
        format!("{count} {} de tirs au but", plural(count, "séance", "séances"))
    },
};
