use proptest::prelude::*;
use strum::IntoEnumIterator;
use sur_cent::features::backup::format;
use sur_cent::features::backup::format::BackupError;
use sur_cent::features::player::commands::{put_draft, restyle, save_draft};
use sur_cent::features::player::records::{Pattern, PlayerQueries, SavedPlayer};
use sur_cent::features::squad::commands::{
    add_pending, changed_since_import, import_roster, last_import, save_pending, undo_import,
};
use sur_cent::features::squad::roster::{
    Cause, Choices, Column, Entry, Fate, Fault, KnownCards, RosterError, Spreadsheet, preview,
};
use sur_cent::rules::language::Language;
use sur_cent::rules::number::NumberError;
use sur_cent::rules::player::{ANY_AGE, Attribute, Group, NUMBER_BOUNDS, Position, Stat};
use sur_cent::storage::Store;

use crate::backup::file::{export, half_made};
use crate::support::{Memory, at, id, save_alex, seeded, squad_text};

pub const CLEAN: &str = include_str!("../../fixtures/rosters/clean.csv");

pub fn choices() -> Choices {
    Choices { seed: 1, total: Some(840), ..Choices::default() }
}

pub fn squad(store: &Store) -> Vec<SavedPlayer> {
    let mut squad = store.players().to_vec();
    squad.sort_by_key(|saved| {
        (saved.player.identity().number(), saved.player.identity().name().to_owned())
    });
    squad
}

/// Those of the rows that are read as players.
pub fn entries(store: &Store, text: &str, choices: &Choices) -> Vec<Entry> {
    let mut entries = all_entries(store, text, choices);
    entries.retain(|entry| !matches!(entry.fate, Fate::NotAPlayer(_)));
    entries
}

/// On Christmas Day 2026.
pub fn all_entries(store: &Store, text: &str, choices: &Choices) -> Vec<Entry> {
    let table = choices.corrected(Spreadsheet::read(text).unwrap());
    let name_key = |name: &str| name.to_lowercase().replace(['é', 'ë'], "e");
    preview(&table, choices, &KnownCards::read(store, &name_key), &name_key, at(0).day)
}

/// Gives a letter for each row: New, Updated, Restored, = or Faulty.
pub fn import(store: &Store, text: &str) -> String {
    import_with(store, text, &choices())
}

pub fn import_with(store: &Store, text: &str, choices: &Choices) -> String {
    let entries = entries(store, text, choices);
    let letters = entries.iter().map(|entry| match entry.fate {
        Fate::New { .. } => 'N',
        Fate::Updated { .. } => 'U',
        Fate::Restored { .. } => 'R',
        Fate::Unchanged(_) => '=',
        Fate::Faulty(_) | Fate::LeftOut | Fate::NotAPlayer(_) => 'F',
    });
    let letters = letters.collect();
    import_roster(store, entries, id(0x100), at(50));
    letters
}

/// The squad that a text gives on a new phone.
pub fn read(text: &str) -> String {
    let store = Memory::default().store();
    let mut choices = choices();
    // Each question gets its first answer.
    for question in Spreadsheet::read(text).unwrap().questions {
        choices.set_column(question.at, Some(question.meanings[0]));
    }
    import_with(&store, text, &choices);
    squad_text(Language::English).squad_csv(&squad(&store))
}

#[test]
fn the_samples_give_the_same_six_players() {
    assert!(read(CLEAN).contains(r#""Enzo N’Dala",12,9,"Forward",27,4,0,1,0,19,"#));
    assert_eq!(read(CLEAN).lines().count(), 7);
    assert_eq!(read(include_str!("../../fixtures/rosters/pasted.txt")), read(CLEAN));
}

#[test]
fn a_list_as_people_keep_it_reads_as_a_clean_one() {
    let clean = read(
        "Name,Age,Number,Position,Goals,Assists,Saves\nLéa Roux,11,7,Forward,3,1,0\nTom Da Silva,12,1,Goalkeeper,0,0,9",
    );
    assert_eq!(clean.lines().count(), 3);
    for text in [
        "sep=;\r\nJoueurs\r\n\r\nNOM;Prénom;N°;ÂGE;Poste;B;PD;A;Total\r\nRoux;Léa;7;11;Attaquante;3;1;;4\r\n;;;;\r\nDa Silva;Tom;1;12;gardien de but;-;–;9;0\r\nTOTAL;;;;;3;1;9;4\r\nMis à jour : samedi",
        "#\tFirst name\tSurname\tShirt\tAge (years)\tPos.\tG\tA\tSv\rn\tLéa\tRoux\t#7\t11 years\t4\t3.0\t1\t0\r2\tTom\tDa Silva\t1\t12\t1\t0\t0\t9\r\t\t\t\t\t\t3\t1\t9",
        "\u{feff},,\n,\"Player\",Notes,Age,No.,Role,Goals,Assists,Saves\n,Forwards\n,\" Léa Roux \",\"fast,\nand \"\"keen\"\"\",11,07,Left winger,3,1,0\n,Player,Notes,Age,No.,Role,Goals,Assists,Saves\n,Tom Da Silva,,12,=\"1\",GK,,,9\n",
        "Enfant;Âge;Maillot;Poste;Buts;Passes;Arrêts\nLéa Roux;11,00;n° 7;A;3;1\nTom Da Silva;12 ans;1;G;0;0;9\n;;14",
    ] {
        assert_eq!(read(text), clean, "{text}");
    }
}

#[test]
fn names_alone_are_enough_and_the_rest_is_shown_as_filled_in() {
    let store = Memory::default().store();
    save_alex(&store, 1, "number=1", at(0));
    let found = entries(&store, "Léa\nTom\nLou\n", &Choices { total: None, ..choices() });
    let new = found.iter().map(|entry| match &entry.fate {
        Fate::New { player, filled_in, .. }
            if *filled_in == [Column::Number, Column::Position]
                && player.identity().age().is_none() =>
        {
            player
        }
        other => panic!("{other:?}"),
    });
    let players: Vec<_> = new.collect();
    assert_eq!(
        players.iter().map(|player| player.identity().number()).collect::<Vec<_>>(),
        [2, 3, 4]
    );
    assert_ne!(players[0].build().draw().total(), players[1].build().draw().total());
    assert!(!players[0].build().draw().is_chosen());
}

#[test]
fn a_fault_has_its_row_column_and_cause_and_can_be_mended() {
    let store = Memory::default().store();
    let text =
        format!("\n{}", include_str!("../../fixtures/rosters/faulty.csv").replace(";9;", ";3;"));
    let faults = |choices: &Choices| {
        let entries = entries(&store, &text, choices).into_iter();
        let faulty = entries.filter_map(|entry| {
            if let Fate::Faulty(faults) = entry.fate { Some((entry.row, faults)) } else { None }
        });
        faulty.collect::<Vec<_>>()
    };
    let expected = [
        (4, Column::Age, Cause::Number(NumberError::OutOfRange(ANY_AGE))),
        (5, Column::Number, Cause::Number(NumberError::OutOfRange(NUMBER_BOUNDS))),
        (6, Column::Position, Cause::Position),
        (7, Column::Stat(Stat::Goals), Cause::Number(NumberError::NotWhole)),
    ]
    .map(|(row, column, cause)| (row, vec![Fault { column, cause }]));
    assert_eq!(faults(&choices()), expected);
    let mut mended = choices();
    mended.row_mut(4).mend(Column::Age, "10".to_owned());
    mended.row_mut(5).is_left_out = true;
    assert_eq!(faults(&mended), expected[2..]);
}

#[test]
fn what_is_unclear_is_a_fault_and_never_a_guess() {
    for row in ["Léa;1,000;A", "Léa;-3;A", "Léa;3 ou 4;A", "Léa;1;5", ";1;Milieu"] {
        assert_eq!(
            import(&Memory::default().store(), &format!("Nom;Buts;Poste\n{row}")),
            "F",
            "{row}"
        );
    }
}

#[test]
fn next_months_file_updates_the_same_children_and_keeps_what_is_theirs() {
    let store = Memory::default().store();
    save_alex(&store, 1, "", at(0));
    restyle(&store, id(1), at(1), |look| {
        look.photo = Some(id(9));
        look.extras.pattern = Pattern::Sash;
    });
    let before = store.player(id(1)).unwrap();
    assert_eq!(import(&store, "Name,No,Goals\nALEX,9,4\nLéa Roux,4,1\nLéa Roux,7,2"), "UNN");
    assert_eq!(import(&store, "Name,No,Goals\nRoux Léa,7,5\nLéa Roux,4,1\nAlex,10,4"), "U=U");
    let figures = |saved: &SavedPlayer| {
        (saved.player.identity().number(), saved.player.stats().values()[Stat::Goals])
    };
    assert_eq!(squad(&store).iter().map(figures).collect::<Vec<_>>(), [(4, 1), (7, 5), (10, 4)]);
    let after = store.player(id(1)).unwrap();
    assert_eq!((after.look, after.player.build()), (before.look, before.player.build()));
    assert_eq!(
        (after.player.identity().name(), after.player.stats().values()[Stat::Saves]),
        ("Alex", 18)
    );

    assert_eq!(import(&store, "Name,Position\nAlex,Defender"), "U");
    let moved = store.player(id(1)).unwrap().player.build();
    assert_eq!(
        (moved.draw(), moved.position()),
        (before.player.build().draw(), Position::Defender)
    );
    assert!(moved.value(Attribute::Speed) > moved.value(Attribute::Strength));
}

#[test]
fn long_headings_codes_and_notes_read_as_plain_ones() {
    let clean = read("Name,Age,Position,Goals\nEva Somme,11,Forward,3\nSum Yin,12,Midfielder,0");
    for text in [
        "Nom de l'enfant;Prénom de l'enfant;Nom du parent;Âge;Poste;Buts (sept.);Total buts\nSomme;Eva;Roux;11;AG;1;3\nYin;Sum;Chan;12;MG;0;0\nMoyenne;;;11,5\nMis à jour le 12/10",
        "```\nParent First Name,Player First Name,Player Last Name,Age,Pos,G\nAl,Eva,Somme,11,LW,3\nBo,Sum,Yin,12,CAM,0\n```",
        "Player,Age,Name,Position,Goals\nEva Somme,11,Al Somme,CF,3\nSum Yin,12,Bo Yin,CDM,0",
    ] {
        assert_eq!(read(text), clean, "{text}");
    }
    assert_eq!(read("1. Eva Somme\n2. Sum Yin"), read("Eva Somme\nSum Yin"));
}

#[test]
fn namesakes_keep_their_cards_over_a_birthday_and_an_unsure_match_is_marked() {
    let store = Memory::default().store();
    import(&store, "Nom;Âge;Poste\nLucas;10;Gardien\nLucas;11;Attaquant\nTom;10;Milieu");
    let builds = || squad(&store).iter().map(|saved| saved.player.build()).collect::<Vec<_>>();
    let before = builds();
    let next = "Nom;Âge;Poste\nLucas;11;Gardien\nLucas;12;Attaquant\nTom;11;M";
    let doubts = |text| {
        entries(&store, text, &choices())
            .iter()
            .map(|entry| entry.question.is_some())
            .collect::<Vec<_>>()
    };
    assert_eq!(doubts(next), [true, true, false]);
    assert_eq!(doubts("Nom;Âge;N°\nLucas;11;1\nTom;14;9"), [false, true]);
    assert_eq!(import(&store, next), "UUU");
    assert_eq!(builds(), before);
}

#[test]
fn choices_outlast_an_edit_of_other_rows() {
    let mut choices = choices();
    for row in [2, 3] {
        choices.row_mut(row).is_left_out = true;
    }
    let [before, after] =
        ["Name\nTom\nAl", "Name\nTom\nBo\nAl"].map(|text| Spreadsheet::read(text).unwrap());
    choices.carry_over(&before, &after);
    assert!(choices.rows.len() == 2 && [2, 4].iter().all(|row| choices.rows[row].is_left_out));
}

#[test]
fn attributes_in_the_file_must_spend_their_budget() {
    let store = Memory::default().store();
    assert_eq!(import(&store, "Nom;Poste;Budget;Vitesse;Force\nLéa;A;800;90;31"), "N");
    let build = squad(&store)[0].player.build();
    assert_eq!(Group::Physical.attributes().map(|each| build.value(each)), [90, 40, 31, 39]);
    let found = entries(&store, "Nom;Poste;Vitesse;Force;Endurance\nTom;G;90;90;90", &choices());
    let fault = Fault {
        column: Column::Attribute(Attribute::Strength),
        cause: Cause::Budget(Group::Physical, 168),
    };
    assert_eq!(found[0].fate, Fate::Faulty(vec![fault]));
}

#[test]
fn an_import_is_undone_whole_even_after_a_reload() {
    let phone = Memory::default();
    save_alex(&phone.store(), 1, "", at(0));
    let before = phone.store().player(id(1)).unwrap().player;
    import(&phone.store(), "Name,Goals\nAlex,40\nLéa,1\nTom,2");
    let store = phone.store();
    let tom = squad(&phone.store())[1].id;
    assert!(!export(&store).contains("last-import"));
    assert_eq!(changed_since_import(&store), 0);
    restyle(&store, tom, at(60), |look| look.photo = Some(id(9)));
    assert_eq!(changed_since_import(&store), 1);
    undo_import(&store, at(70));
    assert_eq!(squad(&store).into_iter().map(|saved| saved.player).collect::<Vec<_>>(), [before]);
    assert_eq!(store.deleted_player(tom).unwrap().player.look.photo, Some(id(9)));
    assert_eq!(last_import(&store), None);
}

#[test]
fn a_matchs_figures_wait_until_they_are_saved_and_count_once() {
    let phone = Memory::default();
    let tab = phone.store();
    let other_tab = phone.store();
    save_alex(&tab, 1, "", at(0));
    put_draft(&tab, &half_made(1, "age=30"));
    let stats = || tab.player(id(1)).unwrap().player.stats().values().into_array();
    add_pending(&tab, id(1), Stat::Goals, 1);
    add_pending(&other_tab, id(1), Stat::Goals, 1);
    for _ in 0..3 {
        add_pending(&tab, id(1), Stat::YellowCards, -1);
    }
    assert_eq!(stats(), [3, 5, 18, 1, 0, 2]);
    assert!(!export(&tab).contains("pending"));
    save_pending(&tab, at(1));
    save_pending(&other_tab, at(2));
    assert_eq!(stats(), [5, 5, 18, 0, 0, 2]);
    assert_eq!(tab.draft(id(1)).unwrap().draft.player().unwrap().identity().age(), Some(30));
}

#[test]
fn a_wrong_or_oversized_file_says_which() {
    let rows = |count| format!("Nom;Buts\n{}Total;9", "Léa;1\n".repeat(count));
    assert!(Spreadsheet::read(&rows(2000)).is_ok());
    for (text, error) in [
        (rows(2001), RosterError::TooManyRows),
        ("a".repeat(2_000_001), RosterError::TooLarge),
        ("a,".repeat(300), RosterError::TooManyColumns),
        ("PK\u{3}\u{4}\0".to_owned(), RosterError::Workbook),
        (include_str!("../../fixtures/backup-v1.json").to_owned(), RosterError::Backup),
        ("%PDF-1.7".to_owned(), RosterError::NotText),
        ("Nom;Buts\n;\n".to_owned(), RosterError::Empty),
        ("Nom;Note\nLéa;\"rapide\nTom;calme\n".to_owned(), RosterError::OpenQuote { row: 2 }),
    ] {
        assert_eq!(Spreadsheet::read(&text), Err(error));
    }
    assert_eq!(format::check_start(CLEAN, 300.0), Err(BackupError::Roster));
    assert_eq!(format::check_start("Dear diary", 10.0), Err(BackupError::NotABackup));
}

#[test]
fn the_template_imports_in_each_language() {
    for language in Language::iter() {
        assert!(
            read(&squad_text(language).template_csv()).contains(r#",11,9,"Forward",3,1,0,0,0,2,"#)
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..seeded() })]

    #[test]
    fn an_export_runs_no_formula_and_imports_back_to_the_same_players(
        name in "[-=+@'\"0;,]{0,3}[a-zé0-9 ;,\"=]{0,6}[-a-z\"']|Total|Nom|Milieu|#1|N/A|#REF!|Roux, Al",
        is_french: bool,
    ) {
        let store = Memory::default().store();
        let t = squad_text(if is_french { Language::French } else { Language::English });
        let mut draft = half_made(1, "");
        draft.draft.set(sur_cent::rules::player::Field::Name, name.clone());
        let extras = &mut draft.look.extras;
        extras.club = name.parse().ok();
        extras.motto = name.parse().ok();
        extras.pattern = Pattern::Sash;
        extras.keepsake = true;
        put_draft(&store, &draft);
        prop_assert!(save_draft(&store, id(1), at(0)));
        let text = t.squad_csv(&squad(&store));
        let first_cell = text.lines().nth(1).unwrap().trim_start_matches('"');
        prop_assert!(name.trim().starts_with('"') || !first_cell.starts_with(['=', '+', '-', '@']), "{text}");
        prop_assert_eq!(import(&store, &text), "=");
        prop_assert_eq!(read(&text), squad_text(Language::English).squad_csv(&squad(&store)));
    }

    #[test]
    fn no_text_panics_the_import(text in "(Nom|Buts|Poste|Vitesse|[;,\t\n\r\"']|[0-9]{1,3}|\\PC){0,40}") {
        if Spreadsheet::read(&text).is_ok() {
            let store = Memory::default().store();
            let added = import(&store, &text).matches('N').count();
            prop_assert_eq!(store.players().len(), added);
        }
    }
}
