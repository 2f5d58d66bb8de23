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
        Score::Host => "C’est son secret.".to_owned(),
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
    host_title: "Une partie en groupe",
    host_a_game: "En groupe",
    your_secret: "Ou tape ton propre secret",
    start_group: "Lancer",
    draw_secret: "Tirer un secret au sort",
    was_drawn: "Personne ne connaît le secret : tu peux jouer aussi.",
    has_picked: |name| format!("{name} a choisi un secret."),
    pass_the_phone: "Ou fais passer le téléphone",
    paste_replies: "Des réponses par message ? Colle toute la discussion ici",
    add_replies: "Ajouter les réponses",
    no_reply_found: "Il n’y a aucun lien de réponse dans ce texte. Copie les messages avec leurs liens.",
    replies_added: |count| {
        format!("{count} {}", plural(count, "réponse ajoutée", "réponses ajoutées"))
    },
    repeated: |count| format!("{count} en double"),
    for_another_game: |count| format!("{count} pour une autre partie"),
    cut_links: |count| {
        format!("{count} {}", plural(count, "lien coupé ou modifié", "liens coupés ou modifiés"))
    },
    show_to: |host| format!("Montre ce code à {host}"),
    skill_breaks_ties: "À essais égaux, la meilleure stratégie passe devant.",
    hide_names: "Cacher les noms",
    someone: "•••",
    close_ranking: "Terminer et montrer le secret",
    close_question: "Tout le monde a joué ? Le secret va s’afficher.",
    late_replies: "Une réponse qui arrive maintenant attend dans « Corriger le classement ».",
    reopen: "Rouvrir la partie",
    how_many_found: |found, of| {
        format!("{found} sur {of} {}.", plural(found, "a trouvé", "ont trouvé"))
    },
    coach_found: |attempts| format!("Le coach, qui joue parfaitement, trouve en {attempts}."),
    coach_lost: "Même le coach, qui joue parfaitement, ne trouve pas.",
    search_key: "● un essai, ◆ celui du coach, │ le secret. À droite, les nombres encore possibles, pour un joueur moyen et pour le coach.",
    attempt: "Essai",
    the_class: "Classe",
    found: "trouvé",
    who_is_next: "Nom de la personne qui joue",
    next_player: "Au suivant",
    back_to_group: "Retour au groupe",
    has_not_finished: |name| format!("{name} n’a pas fini."),
    carry_on: "Reprendre",
    drop_game: "Effacer la partie",
    drop_question: |name| format!("{name} n’aura pas de place au classement. Effacer sa partie ?"),
    fix_ranking: "Corriger le classement",
    how_to_fix: "Quelqu’un y est deux fois ? Coche ses deux lignes et réunis-les : son premier résultat compte.",
    join: "Réunir",
    take_out: "Retirer",
    put_back: "Remettre",
    or_share: "Invite la classe",
    replies_join: "Montre le code QR, ou envoie le lien. Scanne ensuite le code de chacun avec l’appareil photo de ce téléphone.",
    host_message: |name| format!("{name} a choisi un nombre mystère. Sauras-tu le trouver ?"),
    another_secret: "Choisir un autre secret",
    group_of: |name| format!("Partie en groupe · {name}"),
    no_such_group: "Cette partie est sur le téléphone qui l’a lancée. Pour y jouer, demande son lien.",
};
