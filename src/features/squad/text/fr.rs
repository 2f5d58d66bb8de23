//! In French.

#![deny(unused_variables)]

use super::SquadText;
use crate::features::squad::records::SquadOrder;
use crate::widgets::text::fr::plural;

pub static FRENCH: SquadText = SquadText {
    common: &crate::widgets::text::FRENCH,
    player: &crate::features::player::text::FRENCH,
    roster: &super::roster::FRENCH,

    squad_empty: "Crée un joueur, ou importe une équipe : les cartes seront ici.",
    deleted: "Carte supprimée :",
    bin_title: |count| format!("Corbeille ({count})"),
    bin_note: |days| format!("Une carte supprimée attend ici {days} jours, avec sa photo."),
    days_left: |count| format!("encore {count} {}", plural(count, "jour", "jours")),
    restore: "Récupérer",
    delete_for_good: "Supprimer pour de bon",
    delete_for_good_question: "Supprimer ce joueur et sa photo pour de bon ? C’est définitif.",
    search: "Chercher",
    sort_by: "Trier par",
    orders: |order| match order {
        SquadOrder::Recent => "Date",
        SquadOrder::Rating => "Note",
        SquadOrder::Name => "Nom",
        SquadOrder::Position => "Poste",
    },
    player_count: |count| format!("{count} {}", plural(count, "joueur", "joueurs")),
    compare: "Comparer",
    compare_hint: "pour comparer deux cartes",
    pick_second: "Touche une carte à comparer à",
    comparison: "Face à face",
    radars: "Les deux radars superposés. Le tableau donne leurs valeurs.",
    player_gone: "Un de ces joueurs n’est pas dans l’effectif de cet appareil.",
};
