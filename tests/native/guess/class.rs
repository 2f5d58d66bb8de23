//! A whole class on one secret: replies in a chat, ties, and a closed ranking.

use sur_cent::features::class::commands::{
    ChatReport, ChatTooLong, MAX_CHAT_LENGTH, deal_to_guest, host_drawn_game, receive_chat,
    set_ranking_closed, set_replies_out,
};
use sur_cent::features::class::records::class_places;
use sur_cent::features::guess::commands::{accept_invitation, challenge_invitation, play_move};
use sur_cent::features::guess::link::Challenge;
use sur_cent::features::guess::records::{Contender, GuessQueries, SavedGame, Score, reply_to};
use sur_cent::features::people::records::{GameOwner, Person};
use sur_cent::rules::guess::search_steps;
use sur_cent::storage::{LinkError, Store, json_of};

use crate::backup::file::send;
use crate::support::{Memory, at, id, name, phone_from, saved_game};

const GAME: u32 = 7;

fn host() -> Memory {
    let phone = Memory::default();
    host_drawn_game(
        &phone.store(),
        id(GAME),
        name("Mme Roy"),
        saved_game(0, &[]).game.puzzle(),
        at(0),
    );
    phone
}

/// The secret is 42.
fn reply(game: u32, pupil: u32, guesses: &[u16]) -> Challenge {
    let rival = Some(Contender { name: name("Mme Roy"), score: Score::Host });
    let played = SavedGame { rival, name: name(&format!("P{pupil}")), ..saved_game(game, guesses) };
    Challenge::of(&played, Some(id(100 + pupil)))
}

fn address(link: &Challenge) -> String {
    format!("https://example.invalid/sur-cent/#/c/{}", link.code())
}

fn paste(store: &Store, links: &[Challenge]) -> ChatReport {
    receive_chat(store, id(GAME), &links.iter().map(address).collect::<Vec<_>>().join("\n"), at(1))
        .unwrap()
}

fn rows(store: &Store) -> Vec<String> {
    class_places(store, id(GAME))
        .iter()
        .map(|(place, _)| format!("{} {}", place.rank, place.player.name))
        .collect()
}

#[test]
fn every_reply_in_a_chat_is_found_among_its_other_words() {
    let store = host().store();
    let [one, two, three, four] = [1, 2, 3, 4].map(|pupil| address(&reply(GAME, pupil, &[50, 42])));
    let invitation = address(store.ranking(id(GAME)).unwrap().host().unwrap());
    let other = address(&reply(8, 5, &[42]));
    let cut = &one[..one.len() - 4];
    let chat = format!(
        "[29/12 10:02] Mme Roy : À vous ! {invitation}\r\n[10:05] P1 : Sur Cent 🟩🎯 2/8\n{one}.\n\
         P2 : ({}), merci !{three}{four}?utm_source=chat\n> {one}http://192.0.2.1/ {other} {cut} #/club #vacances",
        two.to_uppercase().replace('#', "%23"),
    );
    let report = receive_chat(&store, id(GAME), &chat, at(1)).unwrap();
    assert_eq!(
        report,
        ChatReport {
            added: 4,
            repeated: 1,
            set_aside: 0,
            for_another_game: 1,
            damaged: vec!["> https://example.invalid/sur-cent/#/c/4".to_owned()]
        }
    );
    assert_eq!((rows(&store).len(), store.rankings().len()), (4, 1));
    assert_eq!(receive_chat(&store, id(GAME), &chat, at(2)).unwrap().repeated, 5);
}

#[test]
fn skill_breaks_ties_and_a_reply_of_version_2_still_counts() {
    let store = host().store();
    let old = Challenge { guesses: Vec::new(), ..reply(GAME, 1, &[50, 24, 42]) };
    let links = [
        old,
        reply(GAME, 2, &[1, 2, 42]),
        reply(GAME, 3, &[50, 24, 42]),
        reply(GAME, 4, &[50, 24, 42]),
        reply(GAME, 5, &[99, 42]),
    ];
    paste(&store, &links);
    assert_eq!(rows(&store), ["1 P5", "2 P3", "2 P4", "4 P2", "5 P1"]);
}

#[test]
fn a_reply_whose_guesses_do_not_give_its_score_is_refused() {
    let link = reply(GAME, 1, &[50, 24, 42]);
    assert_eq!(Challenge::read(&link.code()).as_ref(), Ok(&link));
    for guesses in [&[50, 42][..], &[50, 24, 43], &[42, 24, 42], &[50, 101, 42]] {
        let forged = Challenge { guesses: guesses.to_vec(), ..link.clone() };
        assert_eq!(Challenge::read(&forged.code()), Err(LinkError::Damaged), "{guesses:?}");
    }
}

#[test]
fn a_closed_ranking_deals_to_nobody_and_keeps_a_late_reply_aside() {
    let phone = host();
    let copy = Memory::default();
    let store = phone.store();
    paste(&store, &[reply(GAME, 1, &[50, 42])]);
    send(&phone, &copy);
    set_ranking_closed(&store, id(GAME), true, at(2));
    send(&copy, &phone);
    deal_to_guest(&store, id(GAME), name("Tom"), None, at(2)).unwrap();
    for _ in 0..2 {
        assert_eq!(
            paste(&store, &[reply(GAME, 2, &[42])]),
            ChatReport { set_aside: 1, ..ChatReport::default() }
        );
    }
    assert_eq!(
        (rows(&store), store.game_of(GameOwner::Guest, id(GAME))),
        (vec!["1 P1".to_owned()], None)
    );
    set_replies_out(&store, id(GAME), &[2], false);
    assert_eq!(rows(&store), ["1 P2", "2 P1"]);
    send(&phone, &copy);
    assert_eq!(copy.snapshot(), phone.snapshot());
}

#[test]
fn the_class_is_set_beside_the_coach_attempt_by_attempt() {
    let games = [&[50, 42][..], &[10, 20, 42], &[90, 80, 70, 42]]
        .map(|guesses| saved_game(0, guesses).game);
    let steps = search_steps(games[0].puzzle(), &games);
    let rows: Vec<_> = steps
        .iter()
        .map(|step| (step.guesses.len(), step.left, step.coach_guess, step.coach_left))
        .collect();
    assert_eq!(
        rows,
        [
            (3, 90, Some(50), 50),
            (3, 80, Some(24), 25),
            (2, 0, Some(37), 12),
            (1, 0, Some(43), 5),
            (0, 0, Some(40), 2),
            (0, 0, Some(41), 1),
            (0, 0, Some(42), 0)
        ]
    );
}

#[test]
fn a_pupil_who_came_by_a_classmates_reply_sends_their_guesses_too() {
    let for_a_host = reply(GAME, 1, &[50, 42]);
    let for_a_friend = Challenge { guesses: Vec::new(), ..for_a_host.clone() };
    for (link, due) in [(for_a_host, &[30, 42][..]), (for_a_friend, &[])] {
        let store = Memory::default().store();
        accept_invitation(&store, challenge_invitation(&store, link), Some(name("Tom")), at(1));
        let played =
            SavedGame { game: saved_game(GAME, &[30, 42]).game, ..store.game(id(GAME)).unwrap() };
        let tom = Person::new(id(200), name("Tom"), true, 0);
        assert_eq!(reply_to(&store, &played, Some(&tom)).guesses, due);
    }
}

#[test]
fn a_cut_link_is_reported_with_the_line_that_names_its_sender() {
    let store = host().store();
    let whole = address(&reply(GAME, 1, &[50, 42]));
    let cut = &whole[..whole.len() - 4];
    let chat = format!(
        "[10:01] Noé: hello\n[10:02] Léa: Sur Cent · Challenge\nSkill 80/100\n2/8\n{cut}\n\
         [10:03] Tom: mine!\n{cut}\n[10:04] P1: {whole}"
    );
    let report = receive_chat(&store, id(GAME), &chat, at(1)).unwrap();
    assert_eq!(report.damaged, ["[10:02] Léa: Sur Cent · Challenge", "[10:03] Tom: mine!"]);
    assert_eq!(report.added, 1);
}

#[test]
fn a_chat_costs_the_same_reads_however_long_and_has_a_limit() {
    let reads = |pupils| {
        let phone = host();
        let links: Vec<_> = (0..pupils).map(|pupil| reply(GAME, pupil, &[50, 42])).collect();
        phone.take_reads();
        assert_eq!(paste(&phone.store(), &links).added, links.len());
        phone.take_reads()
    };
    assert_eq!(reads(300), reads(3));
    let receive = |length| receive_chat(&host().store(), id(GAME), &"é".repeat(length), at(1));
    assert_eq!(receive(MAX_CHAT_LENGTH), Ok(ChatReport::default()));
    assert_eq!(receive(MAX_CHAT_LENGTH + 1), Err(ChatTooLong));
}

#[test]
fn a_pupil_who_gave_up_comes_after_one_who_tried_all_eight() {
    let store = host().store();
    let mut quitter = saved_game(GAME, &[50]);
    quitter.game.give_up();
    let gave_up = Challenge::of(&quitter, Some(id(99))).for_a_host(&quitter.game);
    paste(&store, &[gave_up, reply(GAME, 1, &[1, 2, 3, 4, 5, 6, 7, 8])]);
    assert_eq!(rows(&store), ["1 P1", "2 Zoé"]);
}

#[test]
fn a_pupil_who_goes_back_to_an_earlier_name_has_it_whichever_link_comes_last() {
    let mut pupil = Person::new(id(101), name("Léa"), true, 0);
    let links = [None, Some("Lulu"), Some("Léa")].map(|renamed| {
        if let Some(new_name) = renamed {
            pupil.rename(name(new_name), pupil.named + 1);
        }
        let played = SavedGame { name: pupil.name.clone(), ..saved_game(GAME, &[50, 42]) };
        Challenge::read(&reply_to(&Memory::default().store(), &played, Some(&pupil)).code())
            .unwrap()
    });
    for order in [[0, 1, 2], [2, 1, 0], [0, 2, 1]] {
        let store = host().store();
        paste(&store, &order.map(|index| links[index].clone()));
        assert_eq!(rows(&store), ["1 Léa"], "{order:?}");
    }
}

#[test]
fn a_guest_cannot_finish_once_the_secret_has_been_shown() {
    let store = host().store();
    let guess = |number| {
        play_move(&store, GameOwner::Guest, id(GAME), at(3), |game| _ = game.guess(number));
    };
    deal_to_guest(&store, id(GAME), name("Tom"), None, at(2)).unwrap();
    guess(50);
    set_ranking_closed(&store, id(GAME), true, at(3));
    set_ranking_closed(&store, id(GAME), false, at(4));
    guess(42);
    assert_eq!(rows(&store), [""; 0]);
    let aside = store.ranking(id(GAME)).unwrap().replies(&[]).pop().unwrap();
    assert_eq!(
        (aside.is_out, aside.link.sender.score, aside.link.guesses),
        (true, Score::Lost, vec![50])
    );
}

#[test]
fn the_benchmarks_class_has_300_replies_that_all_count() {
    let class = json_of(include_str!("../../fixtures/class-of-300.json"));
    let codes = class["codes"].as_array().unwrap().iter();
    let links: Vec<_> =
        codes.map(|code| Challenge::read(code.as_str().unwrap()).unwrap()).collect();
    assert_eq!(paste(&phone_from(&class["storage"].to_string()).store(), &links).added, 300);
}
