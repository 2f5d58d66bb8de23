//! Lists typed in a chat, and rows that only look like children.

use sur_cent::features::squad::roster::{Column, RosterError, Spreadsheet};

use super::lists::{names, rows};
use super::roster::{choices, entries, read};
use crate::support::Memory;

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/rosters/{name}")).unwrap()
}

/// The rows of a list, each ended by a semicolon.
fn shown(text: &str) -> String {
    rows(text).join("; ")
}

/// Reports every case that fails, and not only the first.
fn check(cases: &[(&str, &str)], read: &dyn Fn(&str) -> String) {
    let wrong = cases.iter().filter(|(text, expected)| read(text) != *expected);
    let wrong: Vec<_> = wrong.map(|(text, _)| format!("{text:?} gives {}", read(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_sample_gives_its_children() {
    let cases = [
        (
            "team-lines.csv",
            "Headings; Section; Maël TESSIER 8 #1 Midfielder; Unlike; Inaya BRUN 8 #2 Midfielder; \
             Section; Alba REY 8 #3 Midfielder",
        ),
        (
            "two-licences.csv",
            "Headings; Maël TESSIER 8 #1 Midfielder; Inaya BRUN 8 #2 Midfielder; Repeat { of_row: 2 }",
        ),
        (
            "names-on-one-line.txt",
            "Maël Tessier - #1 Goalkeeper; Lou Garnier - #2 Goalkeeper; Inaya Brun - #3 Defender; \
             Oscar Vidal - #4 Defender; Nino Perret - #5 Defender; Alba Rey - #6 Forward; \
             Timéo Lacaze - #7 Forward",
        ),
        (
            "number-and-position-in-name.txt",
            "Maël Tessier - #16 Goalkeeper; Inaya Brun - #7 Midfielder; Oscar Vidal - #10 Midfielder",
        ),
        (
            "gradebook.csv",
            "Headings; Unlike; Maël Tessier - #1 Midfielder; Inaya Brun - #2 Midfielder",
        ),
        ("chat-message.txt", "Unlike; Maël - #1 Midfielder; Inaya - #2 Midfielder; Nameless"),
        (
            "space-separated.txt",
            "Headings; Maël Tessier - #4 Defender; Inaya Brun - #9 Forward; Oscar Vidal - #1 Goalkeeper",
        ),
        (
            "two-positions.csv",
            "Headings; Maël Tessier 11 #1 Midfielder; Inaya Brun 12 #2 Defender; \
             Oscar Vidal 11 #3 Goalkeeper",
        ),
        (
            "not-available.csv",
            "Headings; Maël Tessier - #1 Midfielder; Inaya Brun 12 #2 Midfielder; \
             Oscar Vidal 11 #3 Midfielder",
        ),
    ];
    check(&cases, &|name| shown(&sample(name)));
}

#[test]
fn a_chat_list_reads_as_its_table() {
    let table =
        read("Name,Number,Position\nMaël Tessier,16,GK\nInaya Brun,7,DF\nOscar Vidal,10,FW");
    let lists = [
        "16 - Maël Tessier - gardien\n7 - Inaya Brun - défenseure\n10 - Oscar Vidal - attaquant",
        "1. Maël Tessier #16 (G)\n2. Inaya Brun n° 7 (D)\n3. Oscar Vidal #10 (A, cap.)",
        "• Maël Tessier 16 GK\n• Inaya Brun 7 DF\n• Oscar Vidal 10 FW",
        "1. Tessier, Maël, 16, gardien\n2. Brun, Inaya, 7, arrière\n3. Vidal, Oscar, 10, ailier",
        "🧤 *Gardien*\n16 Maël Tessier ✅\n\nDéfense :\n7 Inaya Brun\n\nAttaquants (1)\n10 Oscar Vidal",
        "Gardien : Maël Tessier (16)\nDéfenseurs : Inaya Brun (7)\nAvant : Oscar Vidal (10)\nCoach : Pierre",
        "Bonjour à tous, voici la liste\nRDV : 9h30\n16) Maël Tessier : G\n7) Inaya Brun : D\n10) Oscar Vidal : A\nMerci !",
        "Nom;N°\nGardiens\nMaël Tessier;16\nDéfenseurs\nInaya Brun;7\nAttaquants\nOscar Vidal;10",
        "Nom complet de l’enfant;Numéro porté;Poste occupé\nTessier, Maël;16;G\nBrun, Inaya;7;D/M\nVidal, Oscar;10;Attaquant ou milieu",
    ];
    check(&lists.map(|list| (list, table.as_str())), &read);
}

#[test]
fn a_child_is_kept_whatever_else_is_missing_and_a_title_is_not() {
    let cases = [
        ("Name,Age\nZoé Varin,9\nLéo Roy,8\nLou Adam,", "Zoé Varin, Léo Roy, Lou Adam"),
        ("Name,Goals,Assists\nZoé Varin,9,1\nLéo Roy,8,0\nZizou,,", "Zoé Varin, Léo Roy, Zizou"),
        (
            "Nom;Prénom;Sexe;Classe\nVarin;Zoé;F;6A\nRoy;Léo;M;6A\nAdam;Lou;;",
            "Zoé Varin, Léo Roy, Lou Adam",
        ),
        (
            "Nom;Prénom;Sexe\nPoussins;;\nVarin;Zoé;F\nSection Loisir;;\nRoy;Léo;M",
            "Zoé Varin, Léo Roy",
        ),
        (
            "Student,ID,Login,A1,A2,A3\nPoints Possible,,,9,9,9\n\"Varin, Zoé\",301,zv,5,5,5\n\"Roy, Léo\",302,lr,7,7,7",
            "Zoé Varin, Léo Roy",
        ),
        (
            "Zoé Varin 14/03/2016\nLéo Roy né le 2 mai 2016\nLou Adam",
            "Zoé Varin, Léo Roy, Lou Adam",
        ),
        (
            "Team: Ollie, Jack, Mo and Theo.\nKO 10:30, meet 10\nThanks,\nDave",
            "Ollie, Jack, Mo, Theo",
        ),
        (
            "*DÉFENSEURS*\nLéo - Maël - Tom\n*MILIEUX*\nInès / Jade\nNour & Sam",
            "Léo, Maël, Tom, Inès, Jade, Nour, Sam",
        ),
        ("Nom;Prénom;;Nom;Prénom\nVarin;Zoé;;Adam;Lou\nRoy;Léo", "Zoé Varin, Léo Roy, Lou Adam"),
        (
            "Nom;Fonction\nKarim Ali;Éducateur\nZoé Varin;Joueur\nLéo Roy;Joueur",
            "Zoé Varin, Léo Roy",
        ),
        (
            "Timestamp,Your name,Name of your child\n12/09/2026 10:11,Sue Hill,Tom Hill\n12/09/2026 11:11,John Ray,Ella Ray",
            "Tom Hill, Ella Ray",
        ),
        ("Tournoi de samedi\nZoé\nLéo\ntom", "Zoé, Léo, tom"),
        ("Titulaires : Zoé, Léo et Tom Back\nLieu : Stade Nord, Lyon", "Zoé, Léo, Tom Back"),
        ("Gardiens\nZoé\nJoueurs\nLéo G\nLucas 1\nLucas 2", "Zoé, Léo G, Lucas 1, Lucas 2"),
        ("Gardiens :\nZoé, Léo\nDéfenseurs :\nTom, Lou, Al", "Zoé, Léo, Tom, Lou, Al"),
    ];
    check(&cases, &|text| names(text).join(", "));
}

#[test]
fn a_word_inside_a_heading_counts_unless_it_is_about_something_else() {
    assert_eq!(
        read(&sample("short-stat-headings.csv")),
        read("Name,Goals,Assists\nMaël Tessier,4,1\nInaya Brun,9,3\nOscar Vidal,2,5")
    );
    let text =
        "Nom;Buts encaissés;Numéro de licence;Lieu de naissance;Buts par match\nAl;4;12;Lyon;1";
    let columns = Spreadsheet::read(text).unwrap().columns;
    assert_eq!(columns, [Some(Column::Name), None, None, None, None]);
}

#[test]
fn a_long_name_is_offered_without_its_middle_names() {
    let cases = [
        (&*sample("long-official-name.csv"), "Maël TESSIER-DELACOMBE"),
        ("Nom\nTESSIER-DELACOMBE Maël Augustin Joseph", "TESSIER-DELACOMBE Maël"),
        ("Nom\nMaël Augustin Joseph Baptiste de la Combe", "Maël de la Combe"),
    ];
    check(&cases, &|text| {
        let table = Spreadsheet::read(text).unwrap();
        table.short_name(&table.rows[1]).unwrap().to_string()
    });
}

#[test]
fn text_that_no_column_reads_is_shown_on_its_row() {
    let store = Memory::default().store();
    let unused = |text: &str| entries(&store, text, &choices()).pop().unwrap().unused;
    assert_eq!(unused(&sample("number-and-position-in-name.txt")), "cap.");
    assert_eq!(unused("Name,Age\nAl,9\nBo,8,left-footed"), "left-footed");
}

#[test]
fn columns_that_spaces_cannot_separate_are_refused_with_that_reason() {
    for text in
        ["Maël Tessier 11 4 2\nInaya Brun 12 7 0", "Nom Date de naissance\nAl Roy 14/03/2018"]
    {
        assert_eq!(Spreadsheet::read(text), Err(RosterError::Unseparated), "{text}");
    }
}
