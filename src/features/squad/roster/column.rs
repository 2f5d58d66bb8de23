//! What a column holds, and the headings that say so.

use enum_map::Enum;

use super::cell::folded;
use crate::rules::player::{Attribute, Stat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Column {
    /// The whole name, or whichever part the other two columns leave.
    Name,
    FirstName,
    LastName,
    Age,
    Number,
    Position,
    Stat(Stat),
    Club,
    Motto,
    Shirt,
    Trim,
    Pattern,
    Keepsake,
    Total,
    Attribute(Attribute),
}

impl Column {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::LENGTH).map(Self::from_usize)
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }

    /// Folded, and the surest first.
    fn headings(self) -> &'static str {
        match self {
            Self::Name => {
                "fullname playername nomcomplet nomdujoueur nomdelajoueuse nomprenom prenomnom \
                 nometprenom prenometnom player name nom joueur joueuse joueurjoueuse joueurse \
                 child enfant pupil eleve licencie names noms players joueurs joueuses pseudo"
            }
            Self::FirstName => "firstname prenom prenoms givenname forename first",
            Self::LastName => "lastname surname familyname nomdefamille last",
            Self::Age => "age ages ans",
            Self::Number => {
                "shirtnumber shirtno squadnumber squadno jerseynumber numerodemaillot numeromaillot \
                 nodemaillot nomaillot maillot dossard jersey# shirt# shirt jersey \
                 number numero num no nr n #"
            }
            Self::Position => "position poste postes pos role",
            Self::Stat(stat) => stat_headings(stat),
            Self::Club => "club team equipe",
            Self::Motto => "motto devise",
            Self::Shirt => "shirtcolour shirtcolor couleurdumaillot",
            Self::Trim => "trimcolour trimcolor couleurdesdetails",
            Self::Pattern => "pattern motif",
            Self::Keepsake => "keepsake souvenir cartesouvenir",
            Self::Total => "budget totaldespoints totalpoints total",
            Self::Attribute(attribute) => attribute_headings(attribute),
        }
    }

    /// What each of a row's cells would be the heading of. No two get the same column.
    pub(super) fn under(headings: &[String]) -> Vec<Option<Self>> {
        // "Âge (ans)"
        let bare = |heading: &String| folded(heading.split('(').next().unwrap_or_default());
        let headings: Vec<String> = headings.iter().map(bare).collect();
        let mut columns = vec![None; headings.len()];
        for column in Self::all() {
            let is_at = |word| {
                (0..headings.len()).find(|at| {
                    columns[*at].is_none()
                        && (headings[*at] == word || without_whose(&headings[*at]) == word)
                })
            };
            if let Some(at) = column.headings().split_whitespace().find_map(is_at) {
                columns[at] = Some(column);
            }
        }
        columns
    }
}

/// "Player first name" and "Prénom de l’enfant" are a first name. A parent's is not.
fn without_whose(heading: &str) -> &str {
    let before = ["players", "player", "childs", "child", "pupil"];
    let after = ["dujoueur", "delajoueuse", "delenfant", "deleleve", "joueur", "enfant"];
    let bare = before.iter().find_map(|whose| heading.strip_prefix(whose));
    bare.or_else(|| after.iter().find_map(|whose| heading.strip_suffix(whose))).unwrap_or(heading)
}

/// An "A" is assists or, if those have another column, *arrêts*.
fn stat_headings(stat: Stat) -> &'static str {
    match stat {
        Stat::Goals => {
            "totalgoals totalbuts totaldesbuts goals buts goalsscored butsmarques nbbuts nbdebuts \
             goal but gls g b"
        }
        Stat::Assists => {
            "totalassists totalpasses \
             assists passesdecisives passedecisive passesdec passedec passesd passed assist pd ast \
             asst passes a"
        }
        Stat::Saves => "saves arrets parades save arret arr svs sv s a",
        Stat::YellowCards => {
            "yellowcards cartonsjaunes yellowcard cartonjaune cartonsj cjaunes yellows jaunes yellow \
             jaune yc cj y"
        }
        Stat::RedCards => {
            "redcards cartonsrouges redcard cartonrouge cartonsr crouges reds rouges red rouge rc cr r"
        }
        Stat::Offsides => "offsides horsjeu horsjeux offside off hj os o",
    }
}

fn attribute_headings(attribute: Attribute) -> &'static str {
    match attribute {
        Attribute::Speed => "speed vitesse",
        Attribute::Stamina => "stamina endurance",
        Attribute::Strength => "strength force",
        Attribute::Agility => "agility agilite",
        Attribute::Accuracy => "accuracy precision",
        Attribute::Control => "control controle",
        Attribute::Dribbling => "dribbling dribble",
        Attribute::Shooting => "shooting tir",
        Attribute::Vision => "vision visiondujeu",
        Attribute::Defence => "defence defense",
        Attribute::Attack => "attack attaque",
        Attribute::FairPlay => "fairplay",
        Attribute::Positioning => "positioning placement",
        Attribute::Pressing => "pressing",
        Attribute::LongPassing => "longpassing passelongue passeslongues",
        Attribute::Aerial => "aerialduels aerial duelaerien duelsaeriens",
    }
}
