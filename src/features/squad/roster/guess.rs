//! Finding a list's headings, and what its columns hold where they do not say.

use std::collections::HashSet;

use super::{Column, ColumnQuestion, Row, Spreadsheet, birth, cell};
use crate::rules::number::Bounds;
use crate::rules::player::{NUMBER_BOUNDS, STAT_BOUNDS, TOTAL_BOUNDS};

/// The header is looked for in this many rows, and a column is judged by as many cells.
pub(super) const TOP_ROWS: usize = 30;

fn is_a_figure(text: &str) -> bool {
    text.starts_with(char::is_numeric)
        && (cell::age(text).is_ok()
            || !text.contains(char::is_alphabetic)
            || birth::is_a_date(text))
}

fn is_a_word(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !cell::without_rank(text).starts_with(char::is_numeric)
}

/// The first of the top rows with the most headings, and how many it has.
pub(super) fn find_header(rows: &[Row]) -> Option<(usize, usize)> {
    let known = |at: usize, row: &Row| {
        let mut columns = Column::under(&row.cells);
        // "Joueur" in every row is a value. A header that is printed again comes back whole.
        for (place, column) in columns.iter_mut().enumerate() {
            let repeats =
                |other: &Row| other.cells != row.cells && other.cell(place) == row.cell(place);
            column.take_if(|_| {
                rows.iter()
                    .take(TOP_ROWS)
                    .enumerate()
                    .any(|(index, other)| index.abs_diff(at) == 1 && repeats(other))
                    && row.cells.len() > 1
            });
        }
        let known = || row.cells.iter().zip(&columns).filter(|(_, column)| column.is_some());
        // A player's row has figures, and may have an "A", a "Goal" or an "Attaque".
        let is_sure = |(text, _): &(&String, _)| text.len() > 2 && cell::position(text).is_none();
        let has_figures =
            row.cells.iter().any(|text| text.parse::<u16>().is_ok_and(|value| value < 100));
        let has_name = columns.iter().flatten().any(|column| column.is_name());
        let is_header = if has_figures {
            has_name && known().count() > 1
        } else {
            has_name || known().filter(is_sure).count() > 1
        };
        is_header.then(|| known().count())
    };
    let headers =
        rows.iter().take(TOP_ROWS).enumerate().filter_map(|(at, row)| Some((at, known(at, row)?)));
    headers.rev().max_by_key(|(_, known)| *known).or_else(|| Some((unknown_headings(rows)?, 0)))
}

/// A first row whose headings are in no table, but have a known word or stand over figures.
fn unknown_headings(rows: &[Row]) -> Option<usize> {
    let has_known_words = |row: &Row| {
        let known: Vec<_> =
            row.cells.iter().filter_map(|text| Column::by_inner_word(text)).collect();
        known.iter().any(|column| *column != known[0])
            && !row.cells.iter().any(|text| is_a_figure(text) || cell::position(text).is_some())
    };
    let first = rows.iter().take(TOP_ROWS).position(|row| row.cells.len() > 1)?;
    if has_known_words(&rows[first]) { Some(first) } else { words_over_figures(rows) }
}

/// A first row of words over a column of figures.
fn words_over_figures(rows: &[Row]) -> Option<usize> {
    let (at, first) =
        rows.iter().enumerate().take(TOP_ROWS).find(|(_, row)| row.cells.len() > 1)?;
    let heads_figures = |(column, text): (usize, &String)| {
        let mut below = rows[at + 1..]
            .iter()
            .take(TOP_ROWS)
            .map(|row| row.cell(column))
            .filter(|text| !cell::is_blank(text))
            .peekable();
        is_a_word(text) && below.peek().is_some() && below.all(is_a_figure)
    };
    let is_words = !first.cells.iter().any(|text| is_a_figure(text));
    (is_words && first.cells.iter().enumerate().any(heads_figures)).then_some(at)
}

/// `surname_first` is for names that a comma cut in two: "Varin, Zoé".
pub(super) fn guess_columns(table: &mut Spreadsheet, surname_first: bool) {
    let headings = table.header.as_ref().map(|header| header.cells.clone()).unwrap_or_default();
    let width = table.body().map(|row| row.cells.len()).fold(headings.len(), usize::max);
    if table.header.is_some() {
        table.columns = Column::under(&headings);
    }
    table.columns.resize(width, None);
    for (at, heading) in headings.iter().enumerate() {
        let is_taken =
            |column| (0..width).any(|other| other != at && table.columns[other] == Some(column));
        if table.samples(at).next().is_some()
            && let Some(meanings) = Column::meanings(heading, &is_taken)
        {
            table.questions.push(ColumnQuestion { at, meanings });
            table.columns[at] = None;
        }
    }
    prefer_full_names(table, &headings);
    for (at, heading) in headings.iter().enumerate() {
        if table.columns[at] == Some(Column::Number) && only_counts_rows(table, at, heading) {
            table.columns[at] = None;
        }
    }
    for (at, heading) in headings.iter().enumerate() {
        if table.columns[at].is_none() {
            table.columns[at] = from_inner_word(table, at, heading);
        }
    }
    for at in 0..width {
        let heading = headings.get(at).map_or("", String::as_str);
        table.columns[at] = from_cells(table, at, heading);
        if heading.is_empty()
            && table.columns[at].is_none()
            && is_rest_of_name(table, at, surname_first)
        {
            let [one, other] = [Column::FirstName, Column::LastName];
            let parts = if surname_first { [other, one] } else { [one, other] };
            [table.columns[at - 1], table.columns[at]] = parts.map(Some);
        }
    }
}

/// Of two columns for one part of the name, such as *nom d'usage* and *nom de famille*, one is often empty.
fn prefer_full_names(table: &mut Spreadsheet, headings: &[String]) {
    for (at, heading) in headings.iter().enumerate() {
        let alone =
            Column::under(std::slice::from_ref(heading))[0].filter(|column| column.is_name());
        let rival = table.columns.iter().position(|column| alone.is_some() && *column == alone);
        if table.columns[at].is_none()
            && rival.is_some_and(|rival| table.samples(at).count() > table.samples(rival).count())
        {
            table.set_column(at, alone);
        }
    }
}

fn mostly(table: &Spreadsheet, at: usize, test: &dyn Fn(&str) -> bool) -> bool {
    let samples = || table.samples(at).take(TOP_ROWS);
    2 * samples().filter(|text| test(text)).count() > samples().count()
}

/// Whether a heading says that its numbers are shirts, which "No." does not.
pub(super) fn says_shirts(heading: &str) -> bool {
    let heading = cell::folded(heading);
    let shirt_words = ["shirt", "jersey", "squad", "kit", "uniform", "maillot", "dossard"];
    shirt_words.iter().any(|word| heading.contains(word))
}

/// Whether a column such as "No." holds 1, 2, 3.
fn only_counts_rows(table: &Spreadsheet, at: usize, heading: &str) -> bool {
    if table.is_an_export() || says_shirts(heading) {
        return false;
    }
    let read = |text: &str| cell::number(text, Bounds::new(1, u16::MAX)).ok();
    let numbers: Vec<u16> = table.samples(at).filter_map(read).collect();
    numbers.contains(&2) && cell::counts_rows(&numbers)
}

/// A word inside a heading is only a hint, so the cells must agree with it.
fn from_inner_word(table: &Spreadsheet, at: usize, heading: &str) -> Option<Column> {
    let column = Column::by_inner_word(heading)?;
    let fits = |text: &str| match column {
        Column::Birth => birth::is_a_date(text) || birth::is_a_year(text),
        Column::Age => cell::age(text).is_ok(),
        Column::Position => is_a_word(text) && cell::position(text).is_some(),
        Column::Number => cell::number(text, NUMBER_BOUNDS).is_ok(),
        Column::Stat(_) => cell::number(text, STAT_BOUNDS).is_ok(),
        _ => is_a_word(text) && !cell::is_a_sex(text) && !text.contains('@'),
    };
    let is_taken = |column| table.columns.contains(&Some(column));
    let is_wanted = match column {
        Column::Name if is_taken(Column::LastName) => false,
        // Beside a first name, "Nom officiel" is the rest of the name, and "Joueur suivi par" is not.
        Column::Name if is_taken(Column::FirstName) => is_a_name_heading(heading),
        Column::Number => !only_counts_rows(table, at, heading),
        _ => true,
    };
    (is_wanted && !is_taken(column) && mostly(table, at, &fits)).then_some(column)
}

fn is_a_name_heading(heading: &str) -> bool {
    heading.split(|c: char| !c.is_alphabetic()).any(|word| cell::is_one_of(word, "nom name"))
}

fn from_cells(table: &Spreadsheet, at: usize, heading: &str) -> Option<Column> {
    let lacks = |column| !table.columns.contains(&Some(column));
    let holds = |test: &dyn Fn(&str) -> bool| mostly(table, at, test);
    let is_a_position =
        |text: &str| is_a_word(text) && text.len() > 1 && cell::position(text).is_some();
    let is_an_age =
        |text: &str| text.matches(char::is_alphabetic).count() > 1 && cell::age(text).is_ok();
    let is_a_birth = |text: &str| birth::is_a_date(text) || birth::is_a_year(text);
    match table.columns[at] {
        // "Total" may as well be goals and assists together.
        Some(Column::Total) if !cell::is_one_of(heading, "budget") => {
            holds(&|text| cell::number(text, TOTAL_BOUNDS).is_ok()).then_some(Column::Total)
        }
        // A team's app says "Player" or "Coach" there.
        Some(Column::Position)
            if cell::is_one_of(heading, "role")
                && !holds(&|text| cell::position(text).is_some()) =>
        {
            None
        }
        Some(Column::Age) if lacks(Column::Birth) && holds(&is_a_birth) => Some(Column::Birth),
        None if lacks(Column::Position) && holds(&is_a_position) => Some(Column::Position),
        // Under a heading of its own, a date may be a licence's or a match's.
        None if lacks(Column::Birth) && heading.is_empty() && holds(&is_a_birth) => {
            Some(Column::Birth)
        }
        None if lacks(Column::Birth)
            && cell::is_one_of(heading, "annee year")
            && holds(&birth::is_a_year) =>
        {
            Some(Column::Birth)
        }
        None if lacks(Column::Age) && heading.is_empty() && holds(&is_an_age) => Some(Column::Age),
        None if !table.has_names() && holds(&|text| is_a_word(text) && !cell::is_a_sex(text)) => {
            Some(Column::Name)
        }
        guessed => guessed,
    }
}

/// Words right after a column of first or last names, that differ from child to child as a club's would not.
fn is_rest_of_name(table: &Spreadsheet, at: usize, surname_first: bool) -> bool {
    let names = table.columns.iter().flatten().filter(|column| column.is_name()).count();
    let samples: Vec<_> = table.samples(at).take(TOP_ROWS).collect();
    let kinds: HashSet<_> = samples.iter().collect();
    names == 1
        && at.checked_sub(1).is_some_and(|before| table.columns[before] == Some(Column::Name))
        && mostly(table, at, &|text| {
            is_a_word(text) && !cell::is_a_sex(text) && cell::position(text).is_none()
        })
        && !samples.iter().any(|text| text.contains(|c: char| c == '@' || c.is_numeric()))
        && (surname_first || mostly(table, at - 1, &|text| !cell::without_rank(text).contains(' ')))
        && 2 * kinds.len() > samples.len()
        && 2 * samples.len() > table.body().take(TOP_ROWS).count()
}
