//! In French.

#![deny(unused_variables)]

use super::SheetText;
use crate::rules::face::FacePart;
use crate::widgets::text::fr::plural;

pub static FRENCH: SheetText = SheetText {
    common: &crate::widgets::text::FRENCH,
    player: &crate::features::player::text::FRENCH,

    // The creator
    example_player: "Le joueur d’exemple",
    photo_refused: "Cette photo n’a pas pu être enregistrée : la carte n’a pas changé. Fais de la place sur l’appareil, puis réessaie.",

    // The sheet
    in_squad: "Carte gardée dans ton effectif",
    working: "Voir le calcul",
    own_weights: "Les pourcentages du gardien viennent de l’exercice. Ceux des trois autres postes sont propres à ce projet.",
    more: "Modifier et autres options",
    more_sharing: "Partager autrement",
    copy_sheet: "Copier en texte",
    your_own_program: "Tu as programmé cet exercice ? Vérifie-le :",
    check_creator: "Le joueur",
    check_guessing: "Le nombre mystère",
    play_a_match: "Jouer un match",

    // The verdict
    best_and_weakest: |best, weakest| format!("Point fort : {best}. Point faible : {weakest}."),
    best_possible: |rating| format!("maximum possible : {rating}"),
    overall: "Niveau",
    next_frame: |frame, overall| format!("Carte {frame} à {overall}"),
    turn_over: "Retourner la carte",

    // The squad
    not_on_this_device: "Cette carte est sur un autre téléphone. Demande-la avec le bouton « Envoyer le lien ».",
    shared_sheet: "Carte partagée",
    add_to_squad: "Ajouter à mon effectif",
    already_in_squad: "Déjà dans ton effectif",
    other_version: "Ton effectif a une autre version de ce joueur :",
    update_question: "Remplacer ta carte par celle de ce lien ? Seule ta photo est gardée.",
    replace_card: "La remplacer",
    update_player: "Mettre ma carte à jour",
    keep_both: "Garder les deux",

    // Backups
    added_deleted: |count| format!("{count} {} à la corbeille", plural(count, "joueur", "joueurs")),
    added_players: |count| format!("{count} {}", plural(count, "joueur", "joueurs")),
    updated_players: |count| {
        format!("{count} {} à jour", plural(count, "joueur mis", "joueurs mis"))
    },
    both_versions: |count| {
        format!("{count} {} en deux versions", plural(count, "joueur gardé", "joueurs gardés"))
    },
    added_photos: |count| format!("{count} {}", plural(count, "photo", "photos")),
    added_drafts: |count| format!("{count} {}", plural(count, "brouillon", "brouillons")),

    // The card
    personalise: "Maillot, club et devise",
    optional: "facultatif",
    share_link: "Envoyer le lien",
    save_image: "Enregistrer l’image",
    share_image: "Partager l’image",
    share_failed: "Le partage n’a pas marché. Réessaie.",
    choose_face: "Choisir un visage",
    shuffle: "Au hasard",
    no_face: "Sans visage",
    face_parts: |part| match part {
        FacePart::Skin => "Peau",
        FacePart::Hair => "Coiffure",
        FacePart::HairColour => "Teinte",
        FacePart::Eyes => "Yeux",
        FacePart::Mouth => "Bouche",
        FacePart::Extra => "Accessoire",
    },
    add_photo: "Choisir une photo",
    remove_photo: "Retirer la photo",
    previous_photo: "Remettre la photo d’avant",
    photo_not_stored: "Cette photo n’a pas pu être enregistrée : elle disparaîtra quand tu fermeras la page. Enregistre l’image pour garder la carte.",
    photo_note: "La photo reste sur l’appareil : aucun lien ne la contient.",
    not_an_image: "Ce fichier n’est pas une image que ce navigateur sait lire. Essaie un JPEG ou un PNG.",
    image_too_large: |megabytes, megapixels| {
        format!(
            "Cette image est trop grande : la limite est de {megabytes} Mo et {megapixels} mégapixels."
        )
    },
    framing: "Cadrage de la photo",
    zoom: "Zoom",
    down: "Vertical",
};
