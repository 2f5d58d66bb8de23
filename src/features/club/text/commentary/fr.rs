//! In French.
//! No name follows *de* or *que*, which a vowel would have to shorten, and none is given a gender.

use super::Incident;

#[expect(clippy::too_many_lines, reason = "it is one table")]
pub fn wordings(remark: Incident) -> &'static [&'static str] {
    match remark {
        Incident::Pass => &[
            "{a} trouve {b}.",
            "{a} glisse le ballon à {b}.",
            "{a} pour {b}, tout en douceur.",
            "{a} passe, {b} contrôle.",
            "{a} et {b} contournent {c}.",
            "{a} lève la tête et sert {b}.",
        ],
        Incident::PassCutOut => &[
            "{c} coupe la passe !",
            "{c} jaillit sur {a} et récupère.",
            "{a} la donne tout droit à {c}.",
            "{c} a tout lu et intercepte.",
            "{c} passe devant {b}.",
            "{a} rate sa passe, {c} en profite.",
        ],
        Incident::LongBall => &[
            "{a} allonge, {b} est là.",
            "{a} ouvre très loin pour {b}.",
            "{a} envoie le ballon par-dessus {c}.",
            "{b} file sur le long ballon.",
            "{a} lance {b} au loin.",
            "Ça retombe pile sur {b}.",
        ],
        Incident::LongBallLost => &[
            "{a} allonge, mais {c} repousse.",
            "Trop long pour {b}.",
            "{c} gagne la course contre {b}.",
            "{c} amortit le long ballon.",
            "{a} allonge au hasard : facile pour {c}.",
            "{c} attendait ce ballon.",
        ],
        Incident::Dribble => &[
            "{a} efface {c} !",
            "Petit pont ! {a} file au but.",
            "{a} feinte et sème {c}.",
            "{a} tourne, vire et s’échappe.",
            "{c} ne peut pas suivre {a}.",
            "Quel crochet, {a} !",
        ],
        Incident::Tackle => &[
            "{c} chipe le ballon à {a}.",
            "{c} tacle, et c’est propre.",
            "{a} tente le dribble de trop.",
            "On ne passe pas {c}.",
            "{c} tient bon face à {a}.",
            "{a} bute sur {c}.",
        ],
        Incident::ThroughBall => &[
            "{a} lance {b} dans le trou !",
            "{b} part dans le dos de la défense !",
            "Quelle ouverture, {a} !",
            "{a} perce le rideau pour {b}.",
            "{b} fait l’appel, {a} l’a vu.",
            "{a} voit l’espace : {b} file au but.",
        ],
        Incident::ThroughBallLost => &[
            "{c} ferme l’espace.",
            "{a} cherche {b}, mais {c} s’interpose.",
            "{c} avait tout vu venir.",
            "{c} coupe du bout du pied.",
            "Ça n’arrive pas jusqu’à {b}.",
            "{c} ne lâche pas {b}.",
        ],
        Incident::Cross => &[
            "{a} centre pour {b}…",
            "{b} saute au-dessus des autres…",
            "{a} dépose un centre parfait…",
            "{a} cherche le second poteau…",
            "{a} centre fort vers {b}…",
            "{b} se jette sur le centre…",
        ],
        Incident::CrossCleared => &[
            "{c} dégage de la tête.",
            "{c} domine {b} dans les airs.",
            "{a} centre, mais sur {c}.",
            "{c} arrive avant tout le monde.",
            "Un peu trop haut pour {b}.",
            "{c} repousse le centre.",
        ],
        Incident::Offside => &[
            "{b} est hors-jeu.",
            "Le drapeau se lève contre {b}.",
            "{b} part trop tôt.",
            "Hors-jeu ! {c} a bien joué le coup.",
            "{a} trouve {b}, hors-jeu d’un pas.",
            "{b} se fait prendre au piège du hors-jeu.",
        ],
        Incident::Foul => &[
            "{c} accroche {a}.",
            "{c} fait faute.",
            "{c} arrive en retard sur {a}.",
            "{c} tire le maillot, l’arbitre siffle.",
            "{c} fait tomber {a}.",
            "{c} y va trop fort.",
        ],
        Incident::Yellow => &[
            "{c} fait faute : carton jaune.",
            "{c} fauche {a} : carton jaune.",
            "{c} tacle trop tard : carton jaune.",
            "La faute de trop : carton jaune pour {c}.",
            "{c} bouscule {a}, l’arbitre sort le carton jaune.",
            "{c} retient {a} : carton jaune.",
        ],
        Incident::SecondYellow => &[
            "Second jaune, donc carton rouge pour {c} !",
            "Encore {c} ! Deux jaunes : carton rouge.",
        ],
        Incident::Red => {
            &["Carton rouge ! {c} quitte le terrain.", "{c} découpe {a} : carton rouge direct !"]
        }
        Incident::Goal => &[
            "{a} ne tremble pas !",
            "{a} trouve la lucarne !",
            "{a} trompe {c} !",
            "Poteau rentrant pour {a} !",
            "{a} fait trembler les filets !",
            "{a} ajuste et marque !",
        ],
        Incident::HeadedGoal => &[
            "{a} marque de la tête !",
            "Quelle tête, {a} !",
            "{a} bat {c} de la tête !",
            "{a} plonge et marque de la tête !",
            "{a} décroise sa tête, c’est dedans !",
            "{a} lobe {c} de la tête !",
        ],
        Incident::FreeKickGoal => &[
            "{a} enroule le coup franc, dedans !",
            "{a} tire par-dessus le mur et marque !",
            "{a} bat {c} sur coup franc !",
            "Coup franc en pleine lucarne pour {a} !",
            "Sous le mur ! Bien vu, {a} !",
            "{a} tire le coup franc, {c} ne bouge pas !",
        ],
        Incident::Save => &[
            "{c} dit non à {a} !",
            "Quel arrêt, {c} !",
            "{c} détourne du bout des gants.",
            "{a} tente sa chance, {c} capte.",
            "{c} plonge et repousse.",
            "{c} a les mains sûres.",
        ],
        Incident::Wide => &[
            "{a} la met à côté.",
            "{a} l’envoie au-dessus.",
            "{a} touche le poteau !",
            "Tout près pour {a} !",
            "{a} rate le cadre d’un rien.",
            "{c} la regarde passer à côté.",
        ],
    }
}
