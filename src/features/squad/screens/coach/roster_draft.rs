//! An import that is being prepared. It stays in this tab across a reload, and is never saved: a
//! list may hold dates of birth and addresses.

use leptos::prelude::*;
use rand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::browser::locale::Collator;
use crate::browser::{entropy, locale, session};
use crate::context::{use_saves, use_today};
use crate::features::squad::commands::usual_total;
use crate::features::squad::records::ONE_TOTAL;
use crate::features::squad::roster::workbook::Sheet;
use crate::features::squad::roster::{
    Choices, DateOrder, Entry, KnownCards, RosterError, Spreadsheet, preview,
};
use crate::features::squad::text::{SquadText, use_text};
use crate::rules::number::Bounds;
use crate::rules::player::{ANY_AGE, TOTAL_BOUNDS};
use crate::storage::Records;
use crate::widgets::Refusal;

const MIDDLE_TOTAL: u16 = TOTAL_BOUNDS.min.midpoint(TOTAL_BOUNDS.max);

/// The list, as it was picked or pasted.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct ListText {
    pub text: String,
    pub file_name: Option<String>,
    /// For a file that is not Unicode: a Mac's reading of it or, if `is_mac`, Windows's.
    pub other_reading: Option<String>,
    pub is_mac: bool,
    /// For a workbook: its sheets, and the one that `text` comes from.
    pub sheets: Vec<Sheet>,
    pub sheet: usize,
}

/// What is asked about the new players, as it is typed.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Answers {
    pub age: String,
    pub has_one_total: bool,
    pub total: String,
}

impl Answers {
    /// The age, then the total.
    pub fn checked(&self, t: &SquadText) -> [Result<Option<u16>, Refusal>; 2] {
        let read = |is_wanted: bool, field, bounds: Bounds, typed: &str| {
            let number = is_wanted.then(|| t.common.read_number(bounds, typed)).transpose();
            number.map_err(|error| Refusal {
                field: Some(field),
                message: t.common.number_error(error),
            })
        };
        [
            read(!self.age.trim().is_empty(), "age", ANY_AGE, &self.age),
            read(self.has_one_total, "total", TOTAL_BOUNDS, &self.total),
        ]
    }
}

#[derive(Clone, Copy)]
pub struct RosterDraft {
    list: RwSignal<ListText>,
    /// The text that was last parsed. It is behind `list` while someone is typing.
    parsed: RwSignal<String>,
    read: Memo<Result<Spreadsheet, RosterError>>,
    /// The table that `choices` are about. It outlasts a moment when the text cannot be read.
    decided_on: StoredValue<Spreadsheet>,
    pub choices: RwSignal<Choices>,
    pub answers: RwSignal<Answers>,
    pub table: Memo<Spreadsheet>,
    /// In the order of their rows.
    pub entries: Memo<Vec<Entry>>,
}

/// A signal that starts from what this tab kept under `name`, and keeps each change there.
fn kept<T>(name: &'static str, fresh: impl FnOnce() -> T) -> RwSignal<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let stored = session::get(name).and_then(|text| serde_json::from_str(&text).ok());
    let signal = RwSignal::new(stored.unwrap_or_else(fresh));
    let keep = move |text: &String, _: Option<&String>, _| session::set(name, text);
    Effect::watch(move || serde_json::to_string(&*signal.read()).unwrap_or_default(), keep, false);
    signal
}

impl RosterDraft {
    pub fn open() -> Self {
        let saves = use_saves();
        let today = use_today();
        let t = use_text();
        let list = kept("roster-list", ListText::default);
        let choices = kept("roster-choices", || {
            let is_american = locale::is_spoken_as(t.common.language, &["en", "en-US"]);
            let date_order = if is_american { DateOrder::MonthFirst } else { DateOrder::DayFirst };
            Choices { seed: entropy::rng().next_u64(), date_order, ..Choices::default() }
        });
        let answers = kept("roster-answers", || Answers {
            age: String::new(),
            has_one_total: untrack(|| saves.setting(ONE_TOTAL)).is_some(),
            total: untrack(|| usual_total(&saves)).unwrap_or(MIDDLE_TOTAL).to_string(),
        });
        let parsed = RwSignal::new(list.read_untracked().text.clone());
        let read = Memo::new(move |_| Spreadsheet::read(&parsed.read()));
        let columns = Memo::new(move |_| Choices {
            columns: choices.read().columns.clone(),
            ..Choices::default()
        });
        let table = Memo::new(move |_| columns.read().corrected(read.get().unwrap_or_default()));
        let entries = Memo::new(move |_| {
            let [age, total] = answers.read().checked(t).map(|answer| answer.ok().flatten());
            let collator = Collator::new(t.common.language);
            let choices = Choices { total, age, ..choices.get() };
            let name_key = |name: &str| collator.search_key(name);
            let known = KnownCards::read(&saves, &name_key);
            preview(&table.read(), &choices, &known, &name_key, today.get())
        });
        let decided_on = StoredValue::new(read.get_untracked().unwrap_or_default());
        Self { list, parsed, read, decided_on, choices, answers, table, entries }
    }

    pub fn list(self) -> ListText {
        self.list.get()
    }

    pub fn error(self) -> Option<RosterError> {
        if self.parsed.read().trim().is_empty() {
            return None;
        }
        self.read.read().as_ref().err().copied()
    }

    /// It changes with the list, and not with what is decided about it.
    pub fn rows_read(self) -> Option<Spreadsheet> {
        self.read.get().ok()
    }

    pub fn set_list(self, list: ListText) {
        self.list.set(list);
        self.parse();
    }

    /// Keeps what is being typed. The preview follows at the next [`Self::parse`].
    pub fn set_typed(self, text: String) {
        self.list.set(ListText { text, ..ListText::default() });
    }

    pub fn show_sheet(self, sheet: usize) {
        let list = self.list.get_untracked();
        if let Some(Sheet { text, .. }) = list.sheets.get(sheet).cloned() {
            self.set_list(ListText { text, sheet, ..list });
        }
    }

    pub fn parse(self) {
        let text = self.list.read_untracked().text.clone();
        if text == *self.parsed.read_untracked() {
            return;
        }
        self.parsed.set(text);
        let after = match self.read.get_untracked() {
            Err(RosterError::Empty) => Spreadsheet::default(),
            Err(_) => return,
            Ok(table) => table,
        };
        self.choices.write().carry_over(&self.decided_on.read_value(), &after);
        self.decided_on.set_value(after);
    }

    /// The rows are the same ones, so what was decided about them holds.
    pub fn switch_reading(self) {
        let list = &mut *self.list.write();
        if let Some(other) = &mut list.other_reading {
            std::mem::swap(&mut list.text, other);
            list.is_mac = !list.is_mac;
            self.parsed.set(list.text.clone());
        }
    }
}
