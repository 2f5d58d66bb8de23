//! In French.

#![deny(unused_variables)]

use super::ClubText;
use crate::features::club::records::Feat;
use crate::rules::club::{Character, Contest, Drill, Formation, Plan, SeasonAim};
use crate::rules::player::Stat;
use crate::widgets::text::fr::plural;

pub static FRENCH: ClubText = ClubText {
    common: &crate::widgets::text::FRENCH,
    player: &crate::features::player::text::FRENCH,
    shot: &crate::features::shot::text::FRENCH,

    // The club
    title: "Mon club",
    intro: "Du foot à cinq, et quatre divisions à gravir. Au club, chaque joueur démarre petit et progresse en jouant.",
    club_name: "Nom du club",
    found: "Créer le club",
    name_and_colours: "Modifier ou supprimer le club",
    save: "Enregistrer",
    club_name_empty: "Donne un nom à ton club.",
    rivals_name: "Un club du championnat porte déjà ce nom. Choisis-en un autre.",
    new_club: "Créer un autre club",
    switch_to: |club| format!("Changer de club : {club}"),
    new_club_intro: "Il part de la division 4, avec ses niveaux et ses saisons à lui. Ton autre club ne change pas.",
    delete_club: "Supprimer le club",
    delete_club_question: |club, days| {
        format!("Supprimer {club} ? Tu peux le récupérer pendant {days} jours. Les cartes restent.")
    },
    restore_club: |club, days| {
        format!("Récupérer {club} (encore {days} {})", plural(days, "jour", "jours"))
    },
    two_careers: "Deux histoires pour un club",
    two_careers_intro: "Ce club a joué sur deux téléphones. Choisis l’histoire qui continue. L’autre est gardée.",
    this_career: "Celle-ci :",
    other_career: "L’autre :",
    keep_career: "Continuer celle-ci",
    take_up_career: "Passer à l’autre",
    delete_career_question: "Supprimer l’autre histoire, avec ses matchs et ses titres ? C’est définitif.",
    division: |number| format!("Division {number}"),
    season: |number| format!("Saison {number}"),
    round: |number, of| format!("Match {number} sur {of}"),
    next_up: |opponent| format!("Prochain match : {opponent}"),
    under_way: |opponent| format!("Match en cours : {opponent}"),

    // Before a match
    characters: |character| match character {
        Character::Bruisers => "Costauds, rugueux, souvent avertis.",
        Character::Hunters => "Ils ne s’arrêtent jamais de courir.",
        Character::Snipers => "Ils tirent dès qu’ils peuvent.",
        Character::Fortress => "Un mur en défense.",
        Character::Passers => "Ils ne ratent pas une passe.",
        Character::Artists => "Ils adorent dribbler.",
        Character::Giants => "Ils prennent tout de la tête.",
        Character::Foxes => "Malins, toujours bien placés.",
        Character::Sprinters => "Rapides comme l’éclair.",
    },
    their_plan: |plan| match plan {
        Plan::Press => "Ils pressent haut.",
        Plan::KeepBall => "Ils gardent le ballon.",
        Plan::Counter => "Ils jouent en contre.",
    },
    usual_plan: |plan| match plan {
        Plan::Press => "Ils pressent haut deux matchs sur trois.",
        Plan::KeepBall => "Ils gardent le ballon deux matchs sur trois.",
        Plan::Counter => "Ils jouent en contre deux matchs sur trois.",
    },
    watch_out: |player| format!("Attention à {player}."),
    levels: |theirs, ours| format!("Leur niveau : {theirs}. Le tien : {ours}."),
    line_up: "Composition",
    tap_a_shirt: "Touche un maillot pour le changer.",
    tap_another: "Touche un autre maillot, ou choisis ci-dessous.",
    to_the_bench: |name| format!("Mettre {name} sur le banc"),
    reserve: "Réserve",
    fit: |figure| format!("{figure}/100 à ce poste"),
    formation: "Formation",
    formations: |formation| match formation {
        Formation::Wall => "bloque les attaques",
        Formation::Diamond => "gagne le milieu",
        Formation::Fork => "crée des occasions",
    },
    plan: "Plan de jeu",
    plans: |plan| match plan {
        Plan::Press => "Pressing",
        Plan::KeepBall => "Possession",
        Plan::Counter => "Contre",
    },
    plan_edges: |plan| match plan {
        Plan::Press => "bat la possession",
        Plan::KeepBall => "bat le contre",
        Plan::Counter => "bat le pressing",
    },
    kick_off: "Coup d’envoi",
    kick_off_season: "Lancer la nouvelle saison",
    resume: "Reprendre le match",
    changes_wait: "Tes changements compteront au prochain match.",

    // Growing
    level: |level| format!("niveau {level}"),
    level_caption: "niveau",
    training: "Entraînement",
    auto_train: "Choisir pour moi",
    which_drill: |player, position| format!("{player} ({position}) travaille :"),
    drills: |drill| match drill {
        Drill::Finishing => "Finition",
        Drill::Passing => "Passes",
        Drill::Defending => "Défense",
        Drill::Fitness => "Énergie",
    },
    drill_effects: |drill| match drill {
        Drill::Finishing => "une ouverture plus large",
        Drill::Passing => "plus de passes réussies",
        Drill::Defending => "plus de tacles et d’arrêts",
        Drill::Fitness => "des jambes fraîches, moins de fautes",
    },
    player_trained: |player, level| format!("{player} passe au niveau {level}."),
    team_trained: |level| format!("Ton équipe passe au niveau {level}."),
    training_points: "Points d’entraînement :",
    aims: |aim| match aim {
        SeasonAim::Title => "Objectif : le titre",
        SeasonAim::TopThree => "Objectif : finir sur le podium",
        SeasonAim::StayUp => "Objectif : le maintien",
        SeasonAim::TwoWins => "Objectif : gagner deux matchs",
    },
    aim_met: |points| format!("Réussi ! {points} points d’entraînement de plus chacun."),
    aim_missed: "Raté cette fois.",
    grudge: |season| format!("Ils t’ont pris le titre en saison {season}."),
    player_of_the_season: "Ta star de la saison",
    top_scorer: "Meilleur buteur de la division",
    record_broken: "Record du club",
    best_finish: |rank, division| {
        format!("Son meilleur classement : n° {rank} en division {division}")
    },
    aim_met_at_the_top: "Réussi !",
    top_level: "niveau max",
    choose_drills: "Choisir les exercices",
    feats: |feat, figure| match feat {
        Feat::Points => format!("{figure} points en une saison"),
        Feat::Goals => format!("{figure} buts en une saison"),
        Feat::Margin => {
            format!("Une victoire par {figure} {} d’écart", plural(figure.into(), "but", "buts"))
        }
    },
    pick_a_recruit: "Choisis une recrue",
    offer_stays: "L’offre reste ouverte jusqu’à la suivante.",
    recruit: "Ta recrue",
    sign: "Recruter",
    sign_question: |recruit| format!("Recruter {recruit} ? Tu as droit à une recrue par saison."),
    sign_in_place_of: |recruit, benched| {
        format!("Recruter {recruit} ? Tu as une recrue par saison. {benched} ira sur le banc.")
    },
    has_signed: |recruit, plays| {
        format!("{recruit} rejoint {}.", if plays { "ton cinq de départ" } else { "le banc" })
    },
    make_card: |recruit| format!("Créer une carte pour {recruit}"),

    // The league
    table: "Classement",
    final_table: "Classement final",
    columns: [["J", "Matchs joués"], ["+/−", "Différence de buts"], ["Pts", "Points"]],
    goes_up: "Montée",
    goes_down: "Descente",
    tie_breaks: "À égalité de points : la différence de buts, puis les buts marqués, puis les matchs entre ces clubs.",
    results: "Résultats",
    top_scorers: "Meilleurs buteurs",
    trophies: "Armoire à trophées",
    no_trophy: "Finis en tête pour y poser une coupe.",
    titles: |count| format!("{count} {}", plural(count, "titre", "titres")),
    champions: "Champions !",
    promoted: |division| format!("Tu montes en division {division}."),
    best_of_all: "Aucun club n’est au-dessus du tien.",
    finished: |rank, of| format!("Tu finis {rank}e sur {of}"),
    relegated: |division| format!("Tu descends en division {division}. À toi de rebondir !"),
    stays: |division| format!("Encore une saison en division {division}. Le premier monte."),
    stays_on_top: "Tu restes en première division. Vise le titre !",
    onto_cards: "Remplacer les chiffres de mes cartes",
    until_kick_off: "La saison est déjà dans leur carrière. Ici, elle remplace aussi leurs six statistiques, donc leur note. Tu peux annuler jusqu’au prochain coup d’envoi.",
    take_off_cards: "Remettre leurs anciens chiffres",
    update_cards: "Mettre les cartes à jour",
    update_cards_question: "Les chiffres de cette saison vont remplacer ceux de ces cartes.",
    cards_updated: "Leurs cartes montrent cette saison.",
    some_cards_updated: |names| format!("La saison est sur ces cartes : {names}."),
    no_figures: "aucun chiffre cette saison",

    // Watching
    a_match: "Match",
    friendly: "Match amical",
    replay: "Rediffusion",
    faster: "Accélérer",
    aim_shots: "Viser",
    aim_in_matches: "Viser mes tirs pendant un match",
    takes: |contest, player| match contest {
        Contest::Header => format!("Tête pour {player}"),
        Contest::FreeKick => format!("Coup franc pour {player}"),
        _ => format!("Frappe pour {player}"),
    },
    in_goal: |keeper, shooter| format!("{keeper} face à {shooter}"),
    surprise: "Surprise !",
    pause: "Pause",
    to_half_time: "Aller à la mi-temps",
    to_the_end: "Aller à la fin",
    goal: "But !",
    whistle: "L’arbitre siffle, c’est parti.",
    half_time_whistle: "L’arbitre siffle la mi-temps.",
    final_whistle: "Et c’est le coup de sifflet final !",
    free_kick: "Coup franc.",
    commentary: "Commentaires",
    comes_on: |on, off| format!("{on} remplace {off}."),
    new_plan: |club, plan| format!("Nouveau plan pour {club} : {plan}."),
    match_gone: "Ce match n’est pas sur cet appareil. Son lien permet de le revoir.",

    // Half-time
    half_time: "Mi-temps",
    sent_off: |player| format!("{player} a pris un rouge : il te manque un joueur."),
    outplanned: |plan| match plan {
        Plan::Press => "Leur pressing étouffe tes passes.",
        Plan::KeepBall => "Ils gardent le ballon : tu n’as rien à contrer.",
        Plan::Counter => "Ton pressing ouvre la porte à leurs contres.",
    },
    failing: |contests, won, tried| format!("Tes {contests} ne passent pas : {won} sur {tried}."),
    outdone: |contests, won, tried| format!("Leurs {contests} te font mal : {won} sur {tried}."),
    beaten: |player, lost, tried| format!("{player} a perdu {lost} duels sur {tried} en défense."),
    tiring: |player| format!("{player} a peu d’endurance et va faiblir en fin de match."),
    no_trouble: "Rien de grave à signaler. Continue !",
    they_may_change: "Ils perdent : ils vont changer de plan pour battre le tien.",
    contests: |contest| match contest {
        Contest::Pass => "passes courtes",
        Contest::LongBall => "longs ballons",
        Contest::Dribble => "dribbles",
        Contest::ThroughBall => "passes en profondeur",
        Contest::Cross => "centres",
        Contest::Shot | Contest::Header | Contest::FreeKick => "tirs",
    },
    one_change: "Un seul changement : le plan, ou un joueur",
    comes_off: "Qui sort",
    goes_on: "Qui entre",
    nobody: "Personne",
    second_half: "Seconde mi-temps",

    // Full time
    victory: "Victoire !",
    draw: "Match nul",
    defeat: "Défaite",
    winner: |club| format!("Victoire pour {club}"),
    aimed: |club, aimed, shots, goals| {
        format!(
            "{club} : {aimed} {} sur {shots}, {goals} {}.",
            plural(aimed, "tir visé", "tirs visés"),
            plural(goals, "but", "buts")
        )
    },
    did_not_aim: |club| format!("{club} : aucun tir visé."),
    nobody_aimed: "Personne n’a visé dans ce match.",
    player_of_the_match: "Star du match",
    decided_by: |contests| format!("Tout s’est joué sur les {contests}"),
    widest_gap: |contests| format!("Le plus grand écart : les {contests}"),
    out_of: |won, tried| format!("{won} sur {tried}"),
    figures: "Les chiffres de chaque joueur",
    duels_won: "Duels gagnés",
    stat_letters: |stat| match stat {
        Stat::Goals => "B",
        Stat::Assists => "PD",
        Stat::Saves => "A",
        Stat::YellowCards => "CJ",
        Stat::RedCards => "CR",
        Stat::Offsides => "HJ",
    },
    next_match: "Match suivant",
    end_of_season: "Voir le classement final",
    watch_again: "Revoir le match",
    watch: "Regarder le match",

    // Friends
    friends: "Jouer contre un ami",
    friends_intro: "Envoie ton équipe. Ton ami joue contre elle, puis t’envoie le match à regarder.",
    send_team: "Envoyer mon équipe",
    team_message: |club| format!("Peux-tu battre {club} ?"),
    friends_team: "L’équipe d’un ami",
    own_team: "C’est ta propre équipe. Envoie le lien à un ami, ou joue contre elle pour t’entraîner.",
    first_club: "Ton équipe",
    playing_as: |club| format!("Tu joues avec {club}."),
    default_name: "Mon équipe",
    send_match: "Envoyer le match",
    send_it_back: "Envoie le match à ton ami pour qu’il voie le résultat.",
    match_message: |home, away| format!("{home} contre {away} : regarde le match !"),
    record_against: |club, record| format!("Contre {club} : {record}"),
    send_back: "Le renvoyer",
    to_send: |opponent| format!("Match à renvoyer · {opponent}"),
    see_match: |score| format!("Match {score}"),
    see_their_match: |score| format!("Match reçu {score}"),
    old_match_question: "Ton dernier match contre ce club n’est pas fini. Son équipe a changé depuis.",
    finish_old_match: "Finir ce match",
    new_match: "Affronter la nouvelle équipe",
    counts_for_nobody: "Aucun des deux clubs n’est dans ce navigateur : ici, ce match ne compte pour personne. Ton club est dans l’appli installée ? Copie le lien, et colle-le sur l’accueil de l’appli.",
    copy_link: "Copier le lien",
    rematch: "Revanche",
    play_them: "Jouer contre cette équipe",

    // Backups
    added_clubs: |count| format!("{count} {}", plural(count, "club", "clubs")),
    club_was_added: |club| format!("Le club {club} est maintenant sur ce téléphone."),
    added_career: |club| format!("une autre histoire pour {club}"),
    choose_at_the_club: "Ce club a une autre histoire sur l’autre téléphone. Les deux sont gardées : choisis au club.",
    added_matches: |count| format!("{count} {}", plural(count, "match", "matchs")),
    added_rivalries: |count| {
        format!("{count} {}", plural(count, "bilan contre un ami", "bilans contre des amis"))
    },
};
