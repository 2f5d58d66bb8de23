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
    intro: "A spreadsheet, or names typed in a message. Only the name is needed.",
    pick_file: "Pick a file",
    paste_cells: "Or paste a list",
    template: "Download a template",
    template_file: "template",
    example_row: "Alex Example,11,9,Forward,3,1,0,0,0,2",
    is_a_workbook: "This workbook is damaged, or is not an .xlsx, .xls or .ods file. Open it, copy its cells and paste them here.",
    locked_workbook: "This workbook has a password. Open it, copy its cells and paste them here.",
    large_workbook: |megabytes| {
        format!(
            "This workbook is over {megabytes} MB once unpacked. Copy the players’ cells and paste them here."
        )
    },
    no_reader: "The reader for workbooks could not be downloaded. Check the connection and pick the file again, or paste its cells.",
    reading: "Reading the file…",
    sheet: "Sheet",
    unseparated: "The columns of this list are separated only by spaces, so they cannot be told apart. Put a semicolon between them: Maël Tessier;11;9.",
    is_a_backup: "This is a Sur Cent backup. To bring it in, go to Settings, then “Import a backup”.",
    not_text: "This is not a spreadsheet. Pick an .xlsx, .xls, .ods or CSV file, or paste the list here.",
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
    restored: "back",
    unchanged: "unchanged",
    faulty: "to mend",
    left_out: "left out",
    new_count: |count| format!("{count} {}", plural(count, "new player", "new players")),
    updated_count: |count| format!("{count} updated"),
    unchanged_count: |count| format!("{count} {}", plural(count, "unchanged", "unchanged")),
    faulty_count: |count| format!("{count} to mend"),
    restored_count: |count| format!("{count} back from the bin"),
    left_out_count: |count| format!("{count} left out"),
    question_count: |count| format!("{count} {}", plural(count, "question", "questions")),
    nobody: "No child was found. Write one name on each line, or say which column has the names.",
    not_players: "Left out: not read as players",
    omissions: |omission| match omission {
        Omission::Title => "a title".to_owned(),
        Omission::Headings => "the headings".to_owned(),
        Omission::Section => "a section or a note".to_owned(),
        Omission::Total => "a total".to_owned(),
        Omission::Nameless => "no name".to_owned(),
        Omission::Unlike => "unlike the other rows".to_owned(),
        Omission::LeftOutBefore => "you left it out last time".to_owned(),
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
    use_name: |name| format!("Use “{name}”"),
    on_card: |name| format!("On the card: {name}"),
    not_used: |text| format!("Not used: {text}"),
    lower_in_list: |columns| format!("Lower in the list: {columns}"),
    take_name: "Give the card this row’s name",
    is_it: |listed, card| format!("Is {listed} the same child as {card}?"),
    is_in_bin: |card| format!("{card} is in “Recently deleted”. Bring that card back?"),
    same_child: "The same child",
    same_child_same_name: "The same child, and keep the card’s name",
    same_child_new_name: "The same child, and rename the card",
    another_child: "Another child",
    bring_back: "Bring it back",
    new_card: "Make a new card",
    by_default: |answer| format!("If you don’t answer: {answer}."),
    lower_figures: |count| {
        format!(
            "{count} {} lower in this list than on the cards. The cards keep theirs unless you tick this.",
            plural(count, "figure is", "figures are")
        )
    },
    take_figures: "Take the list’s figures",
    other_looks: |count| {
        format!(
            "{count} {} another club, kit or number than in this list. The cards keep theirs unless you tick this.",
            plural(count, "card has", "cards have")
        )
    },
    take_looks: "Take the list’s clubs, kits and numbers",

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
            "{count} {} changed or played since the import. What undoing it takes away goes to “Recently deleted”.",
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
    pdf_saved: "The PDF is made. Look for it in your downloads. If no file came, share it, or open this page in your usual browser.",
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
