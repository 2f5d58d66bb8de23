//! In English.

#![deny(unused_variables)]

use super::RosterText;
use crate::features::squad::roster::{DateOrder, Omission};
use crate::rules::player::Stat;
use crate::widgets::text::en::plural;

pub static ENGLISH: RosterText = RosterText {
    // Picking a roster
    import: "Import a team",
    import_short: "Import",
    intro: "One player to a row. Only the name is needed.",
    pick_file: "Pick a CSV file",
    paste_cells: "Or paste cells from a spreadsheet",
    template: "Download a template",
    template_file: "template",
    example_row: "Alex Example,11,9,Forward,3,1,0,0,0,2",
    is_a_workbook: "This is a workbook, which cannot be read here. Open it, copy its cells and paste them here. Or save it as CSV, and pick that file.",
    is_a_backup: "This is a Sur Cent backup. To bring it in, go to Settings, then “Import a backup”.",
    not_text: "This is not a CSV file. Save the list as CSV, or paste its cells here.",
    too_large: |megabytes| {
        format!("This list is over {megabytes} MB. Keep only the players’ rows and columns.")
    },
    too_many_rows: |rows| format!("This list has over {rows} rows. Import it in parts."),
    too_many_columns: |columns| {
        format!("This list has over {columns} columns. Keep only those you need.")
    },
    open_quote: |row| {
        format!(
            "A quotation mark (\") in row {row} is not closed on its line. Take it out, then try again."
        )
    },
    not_unicode: "This file is not Unicode. Do the accents look wrong?",
    read_as_mac: "Read it as a Mac’s",
    clear_list: "Clear this list",
    no_rows: "There are no players in this list.",

    // Its columns
    columns: "How the columns were read",
    correct_columns: "Correct the columns",
    column_number: |number| format!("Column {number}"),
    ignored: "ignored",
    first_name: "First name",
    last_name: "Last name",
    birth: "Date of birth",
    what_is_column: |heading, samples| {
        format!("What does the column “{heading}” count? It has {samples}.")
    },
    something_else: "Games, or something else",
    answer_first: "Say what the column counts first.",
    date_orders: |order| match order {
        DateOrder::DayFirst => {
            "These dates do not show their order. They are read day first: 02/11 is 2 November."
        }
        DateOrder::MonthFirst => {
            "These dates do not show their order. They are read month first: 02/11 is 11 February."
        }
    },
    other_order: "Swap day and month",
    age_from_year: "A year of birth gives the age reached this year.",
    shirt_colour: "Shirt colour",
    trim_colour: "Trim colour",
    keepsake: "Keepsake",
    yes: "yes",
    no: "no",
    which_names: "Say which column has the names, under “Correct the columns”.",

    // Its rows
    row: |number| format!("row {number}"),
    shirt_number: |number| format!("No. {number}"),
    new: "new",
    updated: "updated",
    unchanged: "unchanged",
    faulty: "to mend",
    left_out: "left out",
    new_count: |count| format!("{count} {}", plural(count, "new player", "new players")),
    updated_count: |count| format!("{count} updated"),
    unchanged_count: |count| format!("{count} {}", plural(count, "unchanged", "unchanged")),
    faulty_count: |count| format!("{count} to mend"),
    nobody: "Nobody to import",
    not_players: "Left out: not read as players",
    omissions: |omission| match omission {
        Omission::Title => "a title".to_owned(),
        Omission::Headings => "the headings".to_owned(),
        Omission::Section => "a section or a note".to_owned(),
        Omission::Total => "a total".to_owned(),
        Omission::Nameless => "no name".to_owned(),
        Omission::Repeat { of_row } => format!("repeats row {of_row}"),
    },
    put_back: "Put back",
    not_a_date: "Write a date of birth like 2015-03-14, or a year.",
    bad_age: |age, min, max| {
        format!("This date gives an age of {age}. A player is {min} to {max}.")
    },
    which_child: "This row is about",
    a_new_player: "A new player",
    no_room: "This device has no room for these players, so nothing was imported. Make room, or import fewer.",
    filled_in: |columns| format!("Filled in for you: {columns}"),
    attributes_change: "attributes spread anew",
    fault: |row, column, cause| format!("Row {row}, column “{column}”. {cause}"),
    not_a_position: "Choose goalkeeper, defender, midfielder or forward.",
    not_a_colour: "Write a colour like #1d4ed8.",
    not_a_pattern: "Write plain, stripes, hoops, sash or halves.",
    not_yes_or_no: "Write yes or no.",
    bad_group: |group, points| {
        format!("The four attributes of “{group}” must add up to {points}, with none over 100.")
    },
    bad_sum: |sum, min, max| {
        format!("The 16 attributes add up to {sum}, and must make {min} to {max}.")
    },
    leave_out: "Leave out",
    leave_faults_out: "Leave out the rows to mend",
    another_child: "No, another child",
    same_child: "Is this the same child? Check what changes. The shirt number tells namesakes apart.",

    // Applying it
    one_total: "The same total for all new players",
    one_total_note: "Nobody outranks another by luck. Otherwise each total is drawn.",
    total: "Total, from 720 to 960",
    usual_age: "Age, for those who have none (optional)",
    apply: "Import",
    pick_first: "Pick a file or paste cells first.",
    mend_first: |count| {
        format!("Mend or leave out {count} {} first.", plural(count, "row", "rows"))
    },
    imported: |what| format!("Imported: {what}."),
    imported_unsaved: |what| format!("Here for this visit only: {what}."),
    undo_import: "Undo the import",
    undo_question: |count| {
        format!(
            "{count} {} changed since the import. Undoing it takes back those changes too.",
            plural(count, "card has", "cards have")
        )
    },
    export: "Export",
    export_file: "squad",

    // The season
    season_title: "The season’s figures",
    season_intro: "Add what happened in the match, then save.",
    stats: |stat| match stat {
        Stat::Goals => "Goals",
        Stat::Assists => "Assists",
        Stat::Saves => "Saves",
        Stat::YellowCards => "Yellows",
        Stat::RedCards => "Reds",
        Stat::Offsides => "Offsides",
    },
    to_save: |count| format!("{count} {}", plural(count, "card to save", "cards to save")),
    figures_waiting: "A match’s figures are not saved yet.",
    save: "Save",
    cards_saved: |count| format!("{count} {}", plural(count, "card saved.", "cards saved.")),
    discard_question: "Drop the figures that are not saved yet?",

    // Many players at once
    chosen: |count, of| format!("Players: {count} of {of}"),
    everyone: "Everyone",
    no_one: "No one",
    choose_someone: "Choose at least one player.",
    kit_title: "Club and kit",
    kit_short: "Kit",
    same_club: "Give them one club",
    same_kit: "Give them one kit",
    keepsake_options: ["Leave as it is", "Hide it: keepsake cards", "Show it"],
    tick_something: "Choose a club, a kit or what to do with the rating.",
    apply_kit: "Apply to their cards",

    // Printing
    print_title: "Print the cards",
    print_advice: "Save the PDF, then print it at 100 % or send it. Each card is 63 × 88 mm.",
    paper: "Paper",
    save_pdf: "Save the PDF",
    share_pdf: "Share the PDF",
    cards_file: "cards",
    making_pdf: "Making the PDF…",
    pdf_saved: "The PDF is in your downloads.",
    pdf_ready: "The PDF is ready. Share it to save or print it.",
    pdf_not_shared: "The PDF could not be shared. Try again.",
    drawing: "Drawing the cards…",
    ready: |cards, pages| {
        format!(
            "{cards} {}, {pages} {}",
            plural(cards, "card", "cards"),
            plural(pages, "page", "pages")
        )
    },
    photos_missing: |count| {
        format!(
            "{count} {}",
            plural(
                count,
                "photo could not be read: its card shows the shirt.",
                "photos could not be read: their cards show the shirt."
            )
        )
    },
    not_drawn_yet: "The cards are not all drawn yet. Go back, and wait for the Print button.",
    print_elsewhere: "To print the cards, use the Print button on the squad’s screen.",
};
