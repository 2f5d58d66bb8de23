//! In English.

#![deny(unused_variables)]

use super::SheetText;
use crate::rules::face::FacePart;
use crate::widgets::text::en::plural;

pub static ENGLISH: SheetText = SheetText {
    common: &crate::widgets::text::ENGLISH,
    player: &crate::features::player::text::ENGLISH,

    // The creator
    example_player: "The example player",
    photo_refused: "This photo could not be stored, so the card is as it was. Make room on this device, then try again.",

    // The sheet
    in_squad: "Saved in your squad",
    working: "Show the working",
    own_weights: "The goalkeeper’s weights come from the exercise. Those of the other three positions are this project’s own.",
    more: "Edit and other options",
    more_sharing: "Other ways to share",
    copy_sheet: "Copy as text",
    your_own_program: "Did you write a program for this exercise? Check it:",
    check_creator: "The player",
    check_guessing: "The secret number",
    play_a_match: "Play a match",

    // The verdict
    best_and_weakest: |best, weakest| format!("Best: {best}. Weakest: {weakest}."),
    best_possible: |rating| format!("best possible: {rating}"),
    overall: "Overall",
    next_frame: |frame, overall| format!("{frame} card at {overall}"),
    turn_over: "Turn the card over",

    // The squad
    not_on_this_device: "This card is on another phone. Ask for it with the button “Send the link”.",
    shared_sheet: "A shared player",
    add_to_squad: "Add to my squad",
    already_in_squad: "Already in your squad",
    other_version: "Your squad has another version of this player:",
    update_question: "Replace your card with the one in this link? Only your photo is kept.",
    replace_card: "Replace it",
    update_player: "Update my card",
    keep_both: "Keep both",

    // Backups
    added_deleted: |count| format!("{count} deleted {}", plural(count, "player", "players")),
    added_players: |count| format!("{count} {}", plural(count, "player", "players")),
    updated_players: |count| format!("{count} {} updated", plural(count, "player", "players")),
    both_versions: |count| {
        format!("{count} {} kept in both versions", plural(count, "player", "players"))
    },
    added_photos: |count| format!("{count} {}", plural(count, "photo", "photos")),
    added_drafts: |count| format!("{count} {}", plural(count, "draft", "drafts")),

    // The card
    personalise: "Kit, club and motto",
    optional: "optional",
    share_link: "Send the link",
    save_image: "Save the image",
    share_image: "Share the image",
    share_failed: "Sharing did not work. Try again.",
    choose_face: "Choose a face",
    shuffle: "Shuffle",
    no_face: "No face",
    face_parts: |part| match part {
        FacePart::Skin => "Skin",
        FacePart::Hair => "Hair",
        FacePart::HairColour => "Colour",
        FacePart::Eyes => "Eyes",
        FacePart::Mouth => "Mouth",
        FacePart::Extra => "Extra",
    },
    add_photo: "Choose a photo",
    remove_photo: "Remove the photo",
    previous_photo: "Bring back the last photo",
    photo_not_stored: "This photo could not be stored: it will be gone when you close the page. Save the image now to keep the card.",
    photo_note: "The photo stays on this device, and is never in a link.",
    not_an_image: "This file is not an image that this browser can read. Try a JPEG or a PNG.",
    image_too_large: |megabytes, megapixels| {
        format!("This image is too large: the limit is {megabytes} MB and {megapixels} megapixels.")
    },
    framing: "The photo as framed",
    zoom: "Zoom",
    down: "Down",
};
