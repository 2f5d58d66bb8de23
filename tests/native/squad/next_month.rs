//! A later list, and the children of any age that a list brings.

use sur_cent::features::player::card::Subject;
use sur_cent::features::player::commands::{put_draft, save_draft};
use sur_cent::features::player::link::{player_code, read_player_code};
use sur_cent::features::player::records::{PlayerQueries, SavedPlayer};
use sur_cent::features::squad::commands::usual_total;
use sur_cent::features::squad::roster::Target;
use sur_cent::rules::language::Language;
use sur_cent::rules::player::{Field, Step};
use sur_cent::storage::Store;

use super::roster::{CLEAN, choices, import, import_with, squad};
use crate::backup::file::send;
use crate::support::{Memory, alex_draft, at, squad_text, type_in};

pub fn child(store: &Store, number: u16) -> SavedPlayer {
    squad(store).into_iter().find(|saved| saved.player.identity().number() == number).unwrap()
}

#[test]
fn an_empty_cell_keeps_what_is_stored() {
    let store = Memory::default().store();
    import(&store, CLEAN);
    assert_eq!(import(&store, include_str!("../../fixtures/rosters/empty-cells.csv")), "UU");
    let figures = |number| child(&store, number).player.stats().values().into_array();
    assert_eq!((figures(9), figures(7)), ([27, 5, 0, 1, 0, 19], [11, 3, 0, 0, 0, 2]));
    assert_eq!(import(&store, "Name,Age,Goals\nJade Morel,,-"), "=");
    assert_eq!(import(&store, "Name,Goals\nJade Morel,2"), "U");
}

#[test]
fn a_brother_is_not_taken_for_a_slip() {
    let store = Memory::default().store();
    import(&store, "Name,No\nLéo Martin,4\nLucas 1,5\nTom,6");
    assert_eq!(import(&store, "Name,No\nLéa Martin,7\nLucas 2,\nTim,"), "NNN");
    import(&store, "Name,Age\nNoé Petit,12");
    assert_eq!(import(&store, "Name,Age\nZoé Petit,8"), "N");
}

#[test]
fn a_row_can_be_pointed_at_another_child_or_at_none() {
    let store = Memory::default().store();
    let mut choices = choices();
    import(&store, CLEAN);
    choices.point(2, Target::NewPlayer);
    choices.point(3, Target::Saved(child(&store, 9).id));
    choices.row_mut(3).takes_name = true;
    assert_eq!(
        import_with(&store, "Name,Goals\nJade Morel,2\nZizou,30\nEnzo N’Dala,1", &choices),
        "NUN"
    );
    assert_eq!(child(&store, 9).player.identity().name(), "Zizou");
}

#[test]
fn the_total_that_version_2_gave_to_all_is_found_in_their_cards() {
    let store = Memory::default().store();
    assert_eq!(usual_total(&store), None);
    import(&store, "Name,Budget\nAl,800\nBo,800\nCy,900");
    assert_eq!(usual_total(&store), Some(800));
}

#[test]
fn a_child_of_any_age_or_none_has_a_link_a_backup_an_edit_and_an_export() {
    let phone = Memory::default();
    let other = Memory::default();
    let store = phone.store();
    assert_eq!(import(&store, "Name,Age,No\nAl,4,1\nBo,,2\nCy,99,3\nDi,3,4\nEd,100,5"), "NNNFF");
    send(&phone, &other);
    assert_eq!(other.store().players(), store.players());
    assert_eq!(import(&store, &squad_text(Language::French).squad_csv(&squad(&store))), "===");
    for saved in squad(&store) {
        assert_eq!(
            read_player_code(&player_code(&Subject::of(&saved, &store))),
            Ok(Subject::new(saved.player.clone(), saved.look))
        );
        let mut open = store.open_draft(saved.id).unwrap();
        open.draft.set(Field::Name, "Zed".to_owned());
        put_draft(&store, &open);
        assert!(save_draft(&phone.store(), saved.id, at(60)));
        assert_eq!(
            store.player(saved.id).unwrap().player.identity().age(),
            saved.player.identity().age()
        );
    }
}

#[test]
fn a_new_player_in_the_creator_keeps_to_the_exercises_ages() {
    for age in ["age=9", "age=46", "age="] {
        let mut draft = alex_draft();
        type_in(&mut draft, age);
        assert!(draft.confirm(Step::Identity).is_err(), "{age}");
    }
}
