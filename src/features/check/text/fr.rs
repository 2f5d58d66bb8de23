//! In French.

#![deny(unused_variables)]

use super::CheckText;
use crate::rules::check::{Answer, Cause, GameRule, Untried};
use crate::rules::guess::Difficulty;

pub static FRENCH: CheckText = CheckText {
    common: &crate::widgets::text::FRENCH,
    player: &crate::features::player::text::FRENCH,

    title: "Vérifie ton programme",
    creator: "Le joueur",
    guessing: "Le nombre mystère",
    right: "Juste",
    wrong: "Faux",
    unchecked: "Pas vérifié",

    // The pasted output
    paste_output: "Colle ici ce que ton programme affiche",
    paste_note: "Les questions autour et plusieurs fiches ne gênent pas. Rien ne quitte cet appareil.",
    check: "Vérifier",
    like_this: "Une fiche ressemble à ceci :",
    no_sheet: "Aucune fiche à vérifier",
    what_to_paste: "Ce texte ne contient pas de fiche de joueur. Copie-la en entier, du titre à la note.",
    too_long: |thousands| {
        format!(
            "Ce texte dépasse {thousands} 000 caractères. Colle seulement tes dernières fiches."
        )
    },
    all_right: |sheets| {
        if sheets == 1 { "Ta fiche est juste !" } else { "Tes fiches sont justes !" }
    },
    right_but_incomplete: "Aucune erreur, mais la fiche est incomplète",
    has_mistake: "Il y a une erreur",
    sheet_number: |number, of| format!("Fiche {number} sur {of}"),

    // A mistake
    first_mistake: "Première erreur",
    total: "Budget total",
    budgets: "Budgets par groupe",
    attributes: "Attributs",
    stats: "Statistiques",
    out_of_range: |value, min, max| format!("{value} n’est pas un entier de {min} à {max}."),
    wrong_sum: |sum, total| format!("Les quatre budgets font {sum} au lieu de {total}."),
    wrong_shares: |floors| {
        format!("Les budgets attendus sont {floors}, plus les points qui restent.")
    },
    wrong_fourth: |printed, expected| {
        format!("Le quatrième attribut vaut {printed} au lieu de {expected}.")
    },
    wrong_figure: |printed, expected| {
        format!("Ton programme affiche {printed} au lieu de {expected}.")
    },
    not_a_number: |expected| {
        format!("Ton programme n’affiche pas de nombre ici. Il faut {expected}.")
    },
    hint: "Une piste :",
    causes: |cause| match cause {
        Cause::OutOfRange => {
            "une valeur hors limites doit être refusée, puis redemandée. Pour un tirage ou un reste, vérifie les deux bornes."
        }
        Cause::LostPoints => {
            "des points se perdent quand chaque part est arrondie vers le bas. Donne à un groupe ceux qui restent."
        }
        Cause::RoundedUp => {
            "les arrondis ont créé des points. Un des groupes doit prendre ce qui reste."
        }
        Cause::FourthIsNotTheRest => {
            "le quatrième attribut ne se saisit pas : c’est ce qui reste du budget du groupe."
        }
        Cause::WholeDivision => {
            "c’est sans doute une division de nombres entiers, ou une variable entière. Les décimales y disparaissent."
        }
        Cause::Unweighted => {
            "les quatre moyennes ne sont pas pondérées. Chacune compte pour le pourcentage de son groupe."
        }
        Cause::SwappedCoefficients => "deux coefficients semblent inversés.",
        Cause::NoCap => {
            "il manque un plafond. Le score des statistiques s’arrête à 100, le malus à 30 et la note à 100."
        }
        Cause::NoFloor => "il manque un plancher. La note ne descend jamais sous 0.",
        Cause::MalusNotSubtracted => "le malus n’est pas retiré de la note.",
        Cause::MissingTerm => "il semble manquer un des nombres du calcul ci-dessus.",
        Cause::NotANumber => {
            "cherche une division par zéro, ou une variable qui n’a jamais reçu de valeur."
        }
        Cause::OtherPosition(_) => "c’est le calcul d’un autre poste.",
    },
    other_position: |position| format!("c’est le calcul d’un autre poste ({position})."),

    // The lines of a sheet
    follows: "Découle d’une erreur plus haut.",
    missing: |part| format!("Il manque : {part}."),
    lacks_a_line: "Pas vérifié : il manque ce qu’il faut pour le calculer.",
    rounded_otherwise: |exercise| {
        format!(
            "Juste. L’exercice affiche {exercise} : il arrondit chaque étape au dixième, et les moitiés vers le haut."
        )
    },
    spare_points: |exercise| {
        format!(
            "Juste. Sur Cent donne {exercise} : les points qui restent après l’arrondi peuvent aller à n’importe quel groupe."
        )
    },
    weights: |first_three, fourth| {
        format!(
            "Pourcentages retenus pour ce poste, d’après tes budgets : {first_three} et {fourth} %."
        )
    },

    // What to try next
    try_next: "Pas encore essayé",
    all_tried: "Tes fiches ont mis toutes les règles à l’épreuve.",
    try_position: |position, season, score| {
        format!("{position} : avec {season}, le score des statistiques doit faire {score}.")
    },
    suggestions: |rule| match rule {
        Untried::StatsCap => {
            "Le plafond des statistiques : avec 30 buts et 30 arrêts, leur score doit faire 100."
        }
        Untried::WholeMalus => {
            "Tout le malus : avec 2 cartons jaunes, 1 rouge et 3 hors-jeu, il doit faire 15."
        }
        Untried::MalusCap => "Le plafond du malus : avec 4 cartons rouges, il doit faire 30.",
        Untried::SparePoints => {
            "Un total qui tombe mal, comme 787 : les quatre budgets doivent faire 787."
        }
        Untried::DecimalMean => "Une moyenne à virgule : un budget de 135 doit donner 33,8.",
        Untried::Position(_) => "Un autre poste.",
    },

    // The guessing game
    how_it_works: "Je te dis quoi taper dans ton programme, et tu me dis ce qu’il répond. Il faut deux petites parties, où les nombres se répètent exprès.",
    n_max: "La valeur de N_MAX dans ton programme",
    start: "Commencer le test",
    what_is_checked: "Ce qui est vérifié",
    launch: "Lance ton programme et va jusqu’au choix de la difficulté.",
    type_difficulty: "Comme difficulté, tape",
    type_guess: "Propose le nombre",
    new_game: |difficulty| match difficulty {
        Difficulty::Easy => "Commence une nouvelle partie en difficulté 1.",
        Difficulty::Hard => "Commence une nouvelle partie en difficulté 2.",
    },
    game_titles: |difficulty| match difficulty {
        Difficulty::Easy => "Partie en difficulté 1",
        Difficulty::Hard => "Partie en difficulté 2",
    },
    difficulty: "Difficulté",
    what_did_it_answer: "Que répond ton programme ?",
    answers: |answer| match answer {
        Answer::TooLow => "Trop petit (c’est plus)",
        Answer::TooHigh => "Trop grand (c’est moins)",
        Answer::Found => "Gagné",
        Answer::Lost => "Il prend ce nombre, puis : perdu",
        Answer::AlreadyOver => "Impossible : c’était déjà perdu",
        Answer::Refused => "Il refuse ce nombre",
        Answer::Started => "La partie commence",
    },
    take_back: "Revenir en arrière",
    start_again: "Recommencer",
    start_again_question: "Effacer ce test et en commencer un autre ?",
    game_is_right: "Ton programme passe tous les tests !",
    game_is_wrong: "Ton programme ne passe pas tous les tests",
    copy_report: "Copier le résultat pour ton prof",
    game_rules: |rule| match rule {
        GameRule::RefusesOtherDifficulties => "Une difficulté autre que 1 ou 2 est refusée.",
        GameRule::RefusesOutOfRange => "−1 et N_MAX + 1 sont refusés.",
        GameRule::RefusalsAreFree => "Un nombre refusé ne coûte pas d’essai.",
        GameRule::AcceptsTheWholeRange => "Tout nombre de 0 à N_MAX est accepté.",
        GameRule::HardAttempts => "La difficulté 2 donne exactement 4 essais.",
        GameRule::EasyAttempts => "La difficulté 1 donne exactement 8 essais.",
        GameRule::HintsAgree => "Les indices ne se contredisent jamais.",
    },
    game_hints: |rule| match rule {
        GameRule::RefusesOtherDifficulties => {
            "Redemande la difficulté tant qu’elle ne vaut ni 1 ni 2."
        }
        GameRule::RefusesOutOfRange => {
            "Vérifie les deux bornes avant de comparer au secret, puis redemande."
        }
        GameRule::RefusalsAreFree => {
            "La partie a été plus courte à cause des refus. Quand est-ce que ton compteur d’essais bouge ?"
        }
        GameRule::AcceptsTheWholeRange => {
            "Les bornes sont permises, et un nombre déjà proposé aussi."
        }
        GameRule::HardAttempts | GameRule::EasyAttempts => {
            "Compte les essais ci-dessous. Vérifie que les deux difficultés ne sont pas inversées, puis relis la condition de ta boucle."
        }
        GameRule::HintsAgree => {
            "Aucun secret ne donne ces réponses. Est-il tiré une seule fois par partie ? Tes indices sont-ils inversés ?"
        }
    },
};
