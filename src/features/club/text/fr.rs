//! In French.

#![deny(unused_variables)]

use std::cmp::Ordering;

use super::ClubText;
use crate::features::club::records::Feat;
use crate::rules::club::{Character, Contest, Drill, Formation, Plan, SeasonAim, Talent};
use crate::rules::player::Stat;
use crate::widgets::text::fr::plural;

pub static FRENCH: ClubText = ClubText {
    common: &crate::widgets::text::FRENCH,
    player: &crate::features::player::text::FRENCH,
    shot: &crate::features::shot::text::FRENCH,

    // The club
    title: "Mon club",
    tabs: ["Match", "Équipe", "Championnat"],
    menu: "Options du club",
    carry_on: "Continuer",
    intro: "Du foot à cinq, et quatre divisions à gravir. Au club, chaque joueur démarre petit et progresse en jouant.",
    club_name: "Nom du club",
    found: "Créer le club",
    name_and_colours: "Nom et couleurs",
    restore_figures: |card| format!("{card} : remettre ses anciens chiffres"),
    restore_figures_question: "Les six statistiques de cette carte vont redevenir celles d’avant la saison.",
    restore: "Les remettre",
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
        Character::Bruisers => "Costauds et rugueux, ils prennent des cartons.",
        Character::Hunters => "Ils ne s’arrêtent jamais de courir.",
        Character::Snipers => "Ils tirent dès qu’ils peuvent.",
        Character::Fortress => "Un mur en défense.",
        Character::Passers => "Ils ne ratent pas une passe.",
        Character::Artists => "Ils adorent dribbler.",
        Character::Giants => "Ils gagnent tous les ballons en l’air.",
        Character::Foxes => "Malins, toujours bien placés.",
        Character::Sprinters => "Rapides comme l’éclair.",
    },
    their_plan: |plan| match plan {
        Plan::Press => "Ils pressent haut.",
        Plan::KeepBall => "Ils gardent le ballon.",
        Plan::Counter => "Ils jouent en contre.",
    },
    plan_clues: |plan| match plan {
        Plan::Press => "Ils se jettent sur le ballon et laissent de la place derrière eux.",
        Plan::KeepBall => "Ils se font des passes devant leur but, sans se presser.",
        Plan::Counter => "Ils attendent que tu te découvres pour filer au but.",
    },
    may_surprise: "Mais ils peuvent changer de plan.",
    in_their_goal: "Dans leur but :",
    tap_a_player: "Touche un joueur pour l’entraîner ou le remplacer.",
    is_misplaced: |name| format!("{name} ne joue pas à son poste. Touche sa carte."),
    between_seasons: "Entre deux saisons",
    bench: "Sur le banc",
    replace_with: "Remplacer par",
    line_up: "Composition",
    to_the_bench: "Sur le banc",
    suits: "à l’aise à ce poste",
    out_of_position: "pas à son poste",
    plan_ideas: |plan| match plan {
        Plan::Press => "voler le ballon près de leur but",
        Plan::KeepBall => "garder le ballon sans se découvrir",
        Plan::Counter => "foncer dans l’espace libre",
    },
    reserve: "Réserve",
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
    resume: "Reprendre le match",
    changes_wait: "Tes changements compteront au prochain match.",

    // Growing
    training: "Entraînement",
    trains_itself: "S’entraîner après chaque match",
    train_team: "S’entraîner",
    points_waiting: "L’entraînement t’attend au club.",
    drills: |drill| match drill {
        Some(Drill::Finishing) => "Finition",
        Some(Drill::Passing) => "Passes",
        Some(Drill::Defending) => "Défense",
        Some(Drill::Fitness) => "Énergie",
        None => "Complet",
    },
    drill_effects: |drill| match drill {
        Some(Drill::Finishing) => "Ses tirs auront une ouverture plus large.",
        Some(Drill::Passing) => "Plus de passes réussies.",
        Some(Drill::Defending) => "Plus de tacles et plus d’arrêts.",
        Some(Drill::Fitness) => "Des jambes fraîches et moins de fautes.",
        None => "Un peu de tout, sans spécialité.",
    },
    team_trained: |overall| format!("Entraînement fini. Ton équipe est au niveau {overall}."),
    new_frame: |frame| format!("Carte {frame} !"),
    share_card: "Partager",
    aims: |aim| match aim {
        SeasonAim::Title => "Objectif : le titre",
        SeasonAim::TopThree => "Objectif : finir sur le podium",
        SeasonAim::StayUp => "Objectif : le maintien",
        SeasonAim::TwoWins => "Objectif : gagner deux matchs",
    },
    aim_met: "Réussi ! Tes joueurs gagnent un entraînement.",
    aim_missed: "Raté cette fois.",
    grudge: |season| format!("Ils t’ont pris le titre en saison {season}."),
    player_of_the_season: "Ta star de la saison",
    top_scorer: "Meilleur buteur de la division",
    record_broken: "Record du club",
    best_finish: |rank, division| {
        format!("Son meilleur classement : n° {rank} en division {division}")
    },
    aim_met_at_the_top: "Réussi !",
    feats: |feat, figure| match feat {
        Feat::Points => format!("{figure} points en une saison"),
        Feat::Goals => format!("{figure} buts en une saison"),
        Feat::Margin => {
            format!("Une victoire par {figure} {} d’écart", plural(figure.into(), "but", "buts"))
        }
    },
    pick_a_recruit: "Choisis une recrue",
    offer_stays: "Ou plus tard, dans l’onglet Équipe.",
    offer_waiting: "Trois recrues t’attendent",
    turn_over: "Retourne la carte",
    in_place_of: "remplace",
    talents: |talent| match talent {
        Talent::Specialist => "Spécialiste",
        Talent::Prospect => "Pépite",
        Talent::Veteran => "Valeur sûre",
    },
    talent_effects: |talent| match talent {
        Talent::Specialist => "Connaît son poste par cœur.",
        Talent::Prospect => "Progresse plus vite que les autres.",
        Talent::Veteran => "Déjà au top, mais ne progresse plus.",
    },
    sign: "Recruter",
    sign_question: |recruit| format!("Recruter {recruit} ? Tu as droit à une recrue par saison."),
    sign_in_place_of: |recruit, benched| {
        format!(
            "Recruter {recruit} ? Tu as droit à une recrue par saison. {benched} ira sur le banc."
        )
    },
    has_signed: |recruit| format!("{recruit} rejoint ton équipe !"),
    make_card: "Créer sa carte",

    // The league
    table: "Classement",
    rank: |rank| if rank == 1 { "1er".to_owned() } else { format!("{rank}e") },
    in_the_table: |rank| format!("{rank} du classement"),
    table_move: |direction, rank| match direction {
        Some(Ordering::Greater) => format!("Ton club grimpe : il est {rank}"),
        Some(Ordering::Less) => format!("Ton club recule : il est {rank}"),
        Some(Ordering::Equal) => format!("Ton club reste {rank}"),
        None => format!("Ton club est {rank}"),
    },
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
    best_of_all: "Ton club est le meilleur du pays !",
    finished: |rank, of| format!("Ton club finit {rank} sur {of}"),
    relegated: |division| format!("Tu descends en division {division}. À toi de rebondir !"),
    stays: |division| {
        format!("Encore une saison en division {division}. Pour monter, finis premier.")
    },
    stays_on_top: "Tu restes en première division. Vise le titre !",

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
    in_goal: |keeper, shooter| format!("Garde le but avec {keeper} ! {shooter} tire"),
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
    outdone: |contests, won, tried| {
        format!("Leurs {contests} te font mal : ils en ont réussi {won} sur {tried}.")
    },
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
    second_half: "2e mi-temps",

    // Full time
    victory: "Victoire !",
    draw: "Match nul",
    defeat: "Défaite",
    winner: |club| format!("Victoire pour {club}"),
    aimed: |club, aimed, shots, goals| {
        format!(
            "{club} a visé {aimed} fois et marqué {goals} {}, sur {shots} {} en tout.",
            plural(goals, "but", "buts"),
            plural(shots, "occasion", "occasions")
        )
    },
    did_not_aim: |club| format!("{club} n’a pas visé."),
    nobody_aimed: "Personne n’a visé dans ce match.",
    player_of_the_match: "Star du match",
    decided_by: |contests| format!("Tout s’est joué sur les {contests}"),
    widest_gap: |contests| format!("Le plus grand écart : les {contests}"),
    out_of: |won, tried| format!("{won} sur {tried}"),
    figures: "Le match en chiffres",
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
    end_of_season: "Fin de la saison",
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
