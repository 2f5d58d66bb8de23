//! In French.

#![deny(unused_variables)]

use super::ClassText;
use crate::widgets::text::fr::plural;

pub static FRENCH: ClassText = ClassText {
    host_title: "Une partie en groupe",
    your_secret: "Ton secret, si tu veux le choisir",
    start_group: "Lancer",
    draw_secret: "Tirer un secret au sort",
    was_drawn: "Personne ne connaît le secret. Tu peux jouer aussi, tant que tu n’as vu aucun résultat.",
    has_picked: |name| format!("{name} a choisi un secret."),
    pass_the_phone: "Faire passer ce téléphone",
    replies_by_chat: "Des réponses par message",
    paste_replies: "Colle toute la discussion ici",
    full_screen: "Plein écran",
    send_link: "Envoyer le lien",
    add_replies: "Ajouter les réponses",
    no_reply_found: "Il n’y a aucun lien de réponse dans ce texte. Copie les messages avec leurs liens.",
    replies_added: |count| {
        format!("{count} {}", plural(count, "réponse ajoutée", "réponses ajoutées"))
    },
    repeated: |count| format!("{count} en double"),
    set_aside: |count| format!("{count} de côté"),
    for_another_game: |count| format!("{count} pour une autre partie"),
    cut_links: |count| {
        format!("{count} {}", plural(count, "lien coupé ou modifié", "liens coupés ou modifiés"))
    },
    quoted: |start| format!("« {start}… »"),
    ask_again: |messages| {
        format!("Pas compté : {messages}. Colle le message en entier, ou redemande-le.")
    },
    chat_too_long: |thousands| {
        format!(
            "Ce texte est trop long : la limite est de {thousands} 000 caractères. Colle seulement les derniers messages."
        )
    },
    latest_reply: |name| format!("la dernière : {name}"),
    skill_breaks_ties: "À essais égaux, la meilleure stratégie passe devant.",
    hide_names: "Cacher les noms",
    numbered: |name, number| format!("{name} (n° {number})"),
    save_ranking: "Enregistrer pour un tableur",
    ranking_file: "classement",
    columns: ["Place", "Nom", "Numéro", "Essais", "Stratégie"],
    someone: "•••",
    close_ranking: "Finir et voir le secret",
    close_question: "Tout le monde a joué ? Le secret va s’afficher.",
    close_on_guest: |name| {
        format!(
            "{name} n’a pas fini, et ne pourra plus finir une fois le secret affiché. Terminer quand même ?"
        )
    },
    late_replies: "Une réponse qui arrive maintenant attend dans « Corriger le classement ».",
    reopen: "Rouvrir la partie",
    how_many_found: |found, of| {
        format!("{found} sur {of} {}.", plural(found, "a trouvé", "ont trouvé"))
    },
    coach_found: |attempts| format!("Le coach, qui joue parfaitement, trouve en {attempts}."),
    coach_lost: "Même le coach, qui joue parfaitement, ne trouve pas.",
    search_key: "● un élève, ◆ le coach, │ le secret",
    attempt: "Essai",
    numbers_left: "Nombres restants",
    the_class: "Élève type",
    found: "trouvé",
    who_is_next: "Nom de la personne qui joue",
    has_not_finished: |name| format!("{name} n’a pas fini."),
    carry_on: "Reprendre",
    drop_game: "Effacer la partie",
    drop_question: |name| format!("{name} n’aura pas de place au classement. Effacer sa partie ?"),
    fix_ranking: "Corriger le classement",
    how_to_fix: "Quelqu’un y est deux fois ? Coche ses deux lignes et réunis-les : son premier résultat compte.",
    join: "Réunir",
    take_out: "Retirer",
    put_back: "Remettre",
    or_share: "Scanne ce code pour jouer",
    replies_join: "Quand un élève a fini, scanne son code avec l’appareil photo de ce téléphone.",
    host_message: |name| format!("{name} a un nombre mystère pour toi. Sauras-tu le trouver ?"),
    another_secret: "Choisir un autre secret",
    no_such_group: "Cette partie est sur le téléphone qui l’a lancée. Pour y jouer, demande son lien.",
};
