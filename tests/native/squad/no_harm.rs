//! A coach who taps Import without reading the preview harms no card.

use sur_cent::features::player::commands::{delete_player, restyle};
use sur_cent::features::player::records::{DeletedPlayer, Pattern, PlayerQueries};
use sur_cent::features::squad::commands::{
    add_pending, changed_since_import, restyle_all, save_pending, undo_import,
};
use sur_cent::features::squad::roster::{Choices, Column, Doubt, Fate, Omission, Target};
use sur_cent::rules::language::Language;
use sur_cent::rules::player::Stat;
use sur_cent::storage::Store;

use super::next_month::child;
use super::roster::{CLEAN, all_entries, choices, entries, import, import_with, squad};
use crate::backup::file::{export, send};
use crate::support::{Memory, at, id, name, squad_text};

fn team() -> Store {
    let store = Memory::default().store();
    import(&store, CLEAN);
    store
}

fn goals(store: &Store, number: u16) -> u16 {
    child(store, number).player.stats().values()[Stat::Goals]
}

fn doubts(store: &Store, text: &str) -> Vec<Option<Doubt>> {
    let entries = entries(store, text, &choices()).into_iter();
    entries.map(|entry| entry.question.map(|question| question.doubt)).collect()
}

#[test]
fn last_months_list_lowers_no_figure_unless_the_coach_asks() {
    let store = team();
    add_pending(&store, child(&store, 9).id, Stat::Goals, 2);
    save_pending(&store, at(55));
    let text = "Name,Age,Goals,Assists\nEnzo N’Dala,11,27,6\nLou Adam,10,1,0";
    assert_eq!(
        entries(&store, text, &choices())[0].protected.figures,
        [Column::Age, Column::Stat(Stat::Goals)]
    );
    assert_eq!(import(&store, text), "UN");
    let enzo = child(&store, 9).player;
    assert_eq!(enzo.identity().age(), Some(12));
    assert_eq!(enzo.stats().values().into_array()[..2], [29, 6]);

    import_with(&store, text, &Choices { takes_figures: true, ..choices() });
    assert_eq!((goals(&store, 9), child(&store, 9).player.identity().age()), (27, Some(11)));
}

#[test]
fn a_near_name_is_a_new_child_and_a_question_whatever_the_numbers() {
    for row in
        ["Jane Morel,3", "Jade Morrel,14", "Moerl Jade,", "Jade,", "Jade M,", "Jade Lou Morel,3"]
    {
        let store = team();
        let before = child(&store, 3);
        let text = format!("Name,Number\n{row}");
        assert_eq!(doubts(&store, &text), [Some(Doubt::Similar)], "{row}");
        assert_eq!(import(&store, &text), "N");
        assert_eq!(store.player(before.id), Some(before));
    }
    assert_eq!(doubts(&team(), "Name\nJade Morel\nJane Morel"), [None, None]);
}

#[test]
fn swapped_words_capitals_and_accents_are_the_same_child_and_rename_nothing() {
    for written in ["Roux Maëlle", "MAËLLE ROUX", "Maelle Roux", "\"Roux, Maëlle\""] {
        let store = team();
        let text = format!("Name,Goals\n{written},5");
        assert_eq!((doubts(&store, &text), import(&store, &text)), (vec![None], "U".to_owned()));
        assert_eq!(child(&store, 1).player.identity().name(), "Maëlle Roux");
    }
}

#[test]
fn the_same_name_with_another_number_and_age_is_another_child() {
    let store = team();
    for text in ["Name,Age,Number\nJade Morel,8,15", "Name,Age,Number\nPetit Adam,11,16"] {
        assert_eq!(doubts(&store, text), [Some(Doubt::Similar)]);
        assert_eq!(import(&store, text), "N");
    }
}

#[test]
fn an_old_export_replaces_no_club_or_kit_and_a_newcomer_gets_the_teams() {
    let store = Memory::default().store();
    import(&store, "Name,Team\nAl,U9\nBo,U9\nCy,U9");
    let old = squad_text(Language::English).squad_csv(&squad(&store));
    restyle_all(
        &store,
        &store.players().iter().map(|saved| saved.id).collect::<Vec<_>>(),
        at(55),
        &|look| {
            look.extras.club = Some(name("Les Lynx"));
            look.extras.pattern = Pattern::Hoops;
            look.extras.keepsake = true;
        },
    );
    assert!(entries(&store, &old, &choices())[0].protected.look);
    assert_eq!(import(&store, &old), "===");
    assert_eq!(import(&store, "Name,Team\nAl,U9\nBo,U9\nDi,U9"), "==N");
    assert_eq!(import(&store, "Eve"), "N");
    assert!(squad(&store).iter().all(|saved| saved.look == child(&store, 1).look));

    assert_eq!(import_with(&store, &old, &Choices { takes_looks: true, ..choices() }), "UUU");
    assert_eq!(child(&store, 1).look.extras.club, Some(name("U9")));
}

#[test]
fn a_column_that_counts_rows_or_goals_changes_no_number() {
    for text in [
        "N°;Nom\n1;Enzo N’Dala\n2;Jade Morel",
        "1. Enzo N’Dala\n2. Jade Morel",
        "N°;Nom\n1;Enzo N’Dala\n4;Jade Morel",
        "Buteurs :\nEnzo N’Dala 2\nJade Morel 1",
    ] {
        assert_eq!(import(&team(), text), "==", "{text}");
    }
    assert_eq!(import(&team(), "Maillot;Nom\n1;Enzo N’Dala\n2;Jade Morel"), "UU");
}

#[test]
fn what_the_coach_decided_holds_for_the_next_list_and_on_the_next_phone() {
    let phone = Memory::default();
    let store = phone.store();
    import(&store, CLEAN);
    let list = |goals| {
        format!(
            "Name,Goals\nJade Morrel,{goals}\nPierre Durand,\nMaël Augustin Joseph Tessier-Delacombe,{goals}"
        )
    };
    let mut decided = choices();
    decided.point(2, Target::Saved(child(&store, 3).id));
    decided.row_mut(3).is_left_out = true;
    decided.row_mut(4).mend(Column::Name, "Maël Tessier".to_owned());
    assert_eq!(import_with(&store, &list(5), &decided), "UFN");
    assert_eq!(changed_since_import(&store), 0);
    assert!(!export(&store).contains("Durand"));

    let other = Memory::default();
    send(&phone, &other);
    let next = other.store();
    let left_out = all_entries(&next, &list(6), &choices()).remove(2).fate;
    assert_eq!(left_out, Fate::NotAPlayer(Omission::LeftOutBefore));
    assert_eq!(doubts(&next, &list(6)), [None, None]);
    assert_eq!(import(&next, &list(6)), "UU");
    assert_eq!((child(&next, 3).player.identity().name(), goals(&next, 3)), ("Jade Morel", 6));

    undo_import(&store, at(60));
    assert_eq!(import(&store, &list(5)), "NNF");
}

#[test]
fn a_row_that_was_left_out_for_a_fault_comes_in_once_the_list_mends_it() {
    let store = team();
    let mut decided = choices();
    decided.row_mut(2).is_left_out = true;
    import_with(&store, "Name,Age\nLou,200", &decided);
    assert_eq!(import(&store, "Name,Age\nLou,200"), "");
    assert_eq!(import(&store, "Name,Age\nLou,10"), "N");
}

#[test]
fn a_child_in_the_bin_comes_back_with_their_card_and_an_undo_bins_them_again() {
    let store = team();
    let jade = child(&store, 3).id;
    restyle(&store, jade, at(51), |look| look.photo = Some(id(9)));
    delete_player(&store, jade, at(52));
    assert_eq!(doubts(&store, "Jade Morel"), [Some(Doubt::InBin)]);
    assert_eq!(import(&store, CLEAN), "====R=");
    assert_eq!(store.player(jade).unwrap().look.photo, Some(id(9)));
    undo_import(&store, at(60));
    assert_eq!((store.player(jade), store.keys::<DeletedPlayer>()), (None, vec![jade]));
}

#[test]
fn a_child_who_has_a_card_is_never_taken_for_a_title() {
    let text = "Name,Age,Number\nEnzo N’Dala,12,9\nLina Lecœur,11,7\nJade Morel,,\nFoot Loisir,,";
    assert_eq!(import(&team(), &text.replace("\nFoot Loisir,,", "")), "===");
    assert_eq!(import(&team(), &text.replace("\nJade Morel,,", "")), "==");
}
