//! What a column holds, and the headings that say so.

use enum_map::Enum;
use strum::IntoEnumIterator;

use super::cell::{folded, is_one_of, without_brackets};
use crate::rules::player::{Attribute, Stat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Column {
    /// The whole name, or whichever part the other two columns leave.
    Name,
    FirstName,
    LastName,
    Age,
    /// A date or a year.
    Birth,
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
                 nometprenom prenometnom nomsprenoms nomsetprenoms nomprenoms nometprenoms identite \
                 displayname preferredname player name nom joueur joueuse joueurjoueuse joueurse \
                 child enfant pupil eleve student athlete participant member membre adherent \
                 licencie licenciee names noms players joueurs joueuses children enfants pupils \
                 eleves students participants members membres adherents licencies pseudo"
            }
            Self::FirstName => {
                "firstname prenom prenoms prenomusuel prenom1 firstnames givenname forename \
                 forenames preferredforename legalforename first"
            }
            Self::LastName => {
                "lastname surname familyname nomdusage nomdefamille nomdenaissance \
                 preferredsurname legalsurname last"
            }
            Self::Age => "age ages ans years",
            Self::Birth => {
                "dateofbirth datedenaissance datenaissance datenaiss datedenaiss birthdate birthday \
                 dob ddn nele neele nesle naissance dateofbirthage anneedenaissance anneenaissance \
                 yearofbirth birthyear yob born neen neeen birth"
            }
            Self::Number => {
                "shirtnumber shirtno squadnumber squadno jerseynumber jerseyno jerseynum kitnumber \
                 uniformnumber uniform# numerodemaillot numeromaillot nummaillot nodemaillot \
                 nomaillot nodossard maillot dossard jersey# shirt# shirt jersey \
                 number numero num no nr n #"
            }
            Self::Position => {
                "position poste postes positions mainposition primaryposition preferredposition \
                 posteprincipal posteprefere pos role"
            }
            Self::Stat(stat) => stat_headings(stat),
            Self::Club => "club clubname nomduclub team teamname equipe",
            Self::Motto => "motto devise",
            Self::Shirt => "shirtcolour shirtcolor couleurdumaillot",
            Self::Trim => "trimcolour trimcolor couleurdulisere couleurdesdetails",
            Self::Pattern => "pattern motif",
            Self::Keepsake => "keepsake souvenir cartesouvenir",
            Self::Total => "budget totaldespoints totalpoints total",
            Self::Attribute(attribute) => attribute_headings(attribute),
        }
    }

    /// What each of a row's cells would be the heading of. No two get the same column.
    pub(super) fn under(headings: &[String]) -> Vec<Option<Self>> {
        let headings: Vec<String> =
            headings.iter().map(|heading| folded(&without_brackets(heading))).collect();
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

    /// The column that a word inside a heading names, as `buts` does in `buts_marq`.
    pub(super) fn by_inner_word(heading: &str) -> Option<Self> {
        if heading.contains(['%', '/']) {
            return None;
        }
        let words: Vec<String> = heading.split(|c: char| !c.is_alphabetic()).map(folded).collect();
        let has = |some: &str| words.iter().any(|word| is_one_of(word, some));
        // In a sign-up form, "Your name" is the parent's.
        let is_the_parents = has("your votre") && !has("child childs enfant");
        if is_the_parents || has(OTHER_SUBJECTS) {
            return None;
        }
        // Two words together say more than either: "first name", "cartons rouges".
        let pairs = words.windows(2).map(<[String]>::concat);
        let mut phrases: Vec<String> = pairs.chain(words.iter().cloned()).collect();
        phrases.retain(|phrase| phrase.len() > 2);
        let is_named = |column: &Self| {
            column.headings().split_whitespace().any(|known| phrases.iter().any(|it| it == known))
        };
        // A whole name comes last, since "player" or "joueur" may be in any heading.
        let parts = [Self::FirstName, Self::LastName, Self::Birth, Self::Age, Self::Position];
        let stats = Stat::iter().map(Self::Stat);
        parts.into_iter().chain(stats).chain([Self::Number, Self::Name]).find(is_named)
    }

    /// What a heading could mean besides nothing of use, if only the user can tell. `taken` says
    /// which columns have a heading of their own.
    pub(super) fn meanings(heading: &str, taken: &dyn Fn(Self) -> bool) -> Option<&'static [Self]> {
        let (_, meanings) = UNCLEAR.iter().find(|(unclear, _)| *unclear == folded(heading))?;
        (!meanings.iter().copied().any(taken)).then_some(meanings)
    }
}

/// A heading with one of these words is about someone else, or counts something else.
const OTHER_SUBJECTS: &str = "parent parents mere pere mother father guardian responsable contact \
    coach club team equipe licence license phone tel telephone id mail email classe class \
    encaisse encaisses pris contre csc against conceded own par per moyenne average ratio \
    match matchs matches games reussies completed expected rang rank taille size";

/// "G" is goals or games. "A" is assists, *arrêts* or appearances.
const UNCLEAR: [(&str, &[Column]); 2] = [
    ("g", &[Column::Stat(Stat::Goals)]),
    ("a", &[Column::Stat(Stat::Assists), Column::Stat(Stat::Saves)]),
];

/// "Player first name" and "Prénom de l’enfant" are a first name. A parent's is not.
fn without_whose(heading: &str) -> &str {
    let before = [
        "players",
        "player",
        "childs",
        "child",
        "pupil",
        "student",
        "athlete",
        "participant",
        "member",
    ];
    let after = [
        "dujoueur",
        "delajoueuse",
        "delenfant",
        "deleleve",
        "dulicencie",
        "deladherent",
        "joueur",
        "enfant",
        "eleve",
        "licencie",
    ];
    let bare = before.iter().find_map(|whose| heading.strip_prefix(whose));
    bare.or_else(|| after.iter().find_map(|whose| heading.strip_suffix(whose))).unwrap_or(heading)
}

/// An "A" is assists or, if those have another column, *arrêts*.
fn stat_headings(stat: Stat) -> &'static str {
    match stat {
        Stat::Goals => {
            "totalgoals totalbuts totaldesbuts goals buts goalsscored butsmarques nbbuts nbdebuts \
             goal but gls b"
        }
        Stat::Assists => {
            "totalassists totalpasses \
             assists passesdecisives passedecisive passesdec passedec passesd passed assist pd ast \
             asst pdec passes a"
        }
        Stat::Saves => "saves arrets parades save arret arr svs sv s a",
        Stat::YellowCards => {
            "yellowcards cartonsjaunes yellowcard cartonjaune cartonsj cjaunes yellows jaunes yellow \
             jaune avertissements crdy yc cj y"
        }
        Stat::RedCards => {
            "redcards cartonsrouges redcard cartonrouge cartonsr crouges reds rouges red rouge expulsions crdr rc cr r"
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
