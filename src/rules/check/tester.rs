//! Tests a guessing program through its pupil, who types what is asked and reports the answer.
//!
//! The test is played again from its first answer at each step, so its whole state is the answers.

use enum_map::{Enum, EnumMap};
use strum::{EnumString, IntoStaticStr};

use crate::rules::guess::{Difficulty, Setup, Variant};
use crate::rules::number::Bounds;

pub const N_MAX_BOUNDS: Bounds = Bounds::new(10, 9999);
/// A game that outlasts its attempts by this many is given up.
const EXTRA_ATTEMPTS: usize = 3;
/// After this many games in a row that were won, the attempts are left uncounted.
const MOST_TRIES: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Difficulty(i32),
    Guess(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Answer {
    TooLow,
    TooHigh,
    Found,
    /// The game has ended without a win.
    Lost,
    /// The game had ended after the previous hint, so the number could not be typed.
    AlreadyOver,
    Refused,
    /// A game has begun, in answer to a difficulty.
    Started,
}

/// What the pupil is to type next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// The difficulty of a new game to start first.
    pub new_game: Option<Difficulty>,
    pub typed: Typed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub prompt: Prompt,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum GameRule {
    RefusesOtherDifficulties,
    RefusesOutOfRange,
    RefusalsAreFree,
    AcceptsTheWholeRange,
    HardAttempts,
    EasyAttempts,
    HintsAgree,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Finding {
    /// Another fault kept the rule from being tried.
    #[default]
    Untested,
    Passed,
    /// The exchanges that show the fault.
    Failed(Vec<Exchange>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Asking { prompt: Prompt, so_far: Vec<Exchange> },
    Finished(EnumMap<GameRule, Finding>),
}

pub fn test_guessing(n_max: u16, answers: &[Answer]) -> Progress {
    let mut tester = Tester {
        n_max: n_max.into(),
        answers: answers.iter(),
        exchanges: Vec::new(),
        game_start: 0,
        findings: EnumMap::default(),
    };
    match tester.run() {
        Ok(()) => Progress::Finished(tester.findings),
        Err(prompt) => Progress::Asking { prompt, so_far: tester.exchanges },
    }
}

fn attempts_of(difficulty: Difficulty) -> usize {
    Setup::new(Variant::Classic, difficulty).attempts()
}

/// A step of the test. It stops with the prompt that has no answer yet.
type Step<T> = Result<T, Prompt>;

struct Tester<'a> {
    n_max: i32,
    answers: std::slice::Iter<'a, Answer>,
    exchanges: Vec<Exchange>,
    /// The index of the first exchange of the game under way.
    game_start: usize,
    findings: EnumMap<GameRule, Finding>,
}

/// A game that was played until it was lost, or for too long.
struct Game {
    attempts: usize,
    has_refusals: bool,
    exchanges: Vec<Exchange>,
}

impl Tester<'_> {
    fn run(&mut self) -> Step<()> {
        for difficulty in [3, 0] {
            self.game_start = self.exchanges.len();
            let answer = self.ask(None, Typed::Difficulty(difficulty))?;
            self.judge(GameRule::RefusesOtherDifficulties, answer == Answer::Refused);
        }

        let mut edges = vec![-1, self.n_max + 1, 0, self.n_max];
        let mut hard = self.play(Difficulty::Hard, &mut edges)?;
        if let Some(with_refusals) = hard.take_if(|game| game.has_refusals) {
            // A wrong count may come from the refusals or from the attempts. A game with no
            // refusal tells the two apart.
            let is_right = with_refusals.attempts == attempts_of(Difficulty::Hard);
            if !is_right {
                hard = self.play(Difficulty::Hard, &mut Vec::new())?;
            }
            let are_free =
                hard.as_ref().is_none_or(|plain| plain.attempts <= with_refusals.attempts);
            self.record(GameRule::RefusalsAreFree, are_free, with_refusals.exchanges.clone());
            if is_right {
                hard = Some(with_refusals);
            }
        }
        self.judge_attempts(GameRule::HardAttempts, Difficulty::Hard, hard);

        let easy = self.play(Difficulty::Easy, &mut Vec::new())?;
        self.judge_attempts(GameRule::EasyAttempts, Difficulty::Easy, easy);
        Ok(())
    }

    /// Plays games until one is not won. Each starts with the `edges`, less any that ended a game.
    fn play(&mut self, difficulty: Difficulty, edges: &mut Vec<i32>) -> Step<Option<Game>> {
        for tries in 0..MOST_TRIES {
            // A program that never seeds its draw has the same secret each time.
            let middle = self.n_max / 2 + tries;
            if let Some(game) = self.play_once(difficulty, edges, middle)? {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    /// `None` if the game ended in a way that says nothing of its attempts.
    fn play_once(
        &mut self,
        difficulty: Difficulty,
        edges: &mut Vec<i32>,
        middle: i32,
    ) -> Step<Option<Game>> {
        self.game_start = self.exchanges.len();
        let mut possible = 0..=self.n_max;
        let mut attempts = 0;
        let mut has_refusals = false;
        for turn in 0..edges.len() + attempts_of(difficulty) + EXTRA_ATTEMPTS {
            // After the middle, only numbers that are ruled out are typed. A right program cannot
            // be beaten with them, and a secret that is drawn again soon contradicts itself.
            let neighbour = if *possible.start() > middle { middle - 1 } else { middle + 1 };
            let guess = match turn.checked_sub(edges.len()) {
                None => edges[turn],
                Some(index) if index % 2 == 0 => middle,
                Some(_) => neighbour.min(self.n_max),
            };
            let answer = self.ask((turn == 0).then_some(difficulty), Typed::Guess(guess))?;
            if answer == Answer::AlreadyOver {
                break;
            }
            let is_in_range = (0..=self.n_max).contains(&guess);
            let is_refused = answer == Answer::Refused;
            if is_in_range {
                self.judge(GameRule::AcceptsTheWholeRange, !is_refused);
            } else {
                self.judge(GameRule::RefusesOutOfRange, is_refused);
            }
            has_refusals |= is_refused;
            attempts += usize::from(!is_refused);

            let (low, high) = possible.into_inner();
            possible = match answer {
                Answer::TooLow => low.max(guess + 1)..=high,
                Answer::TooHigh => low..=high.min(guess - 1),
                Answer::Found => low.max(guess)..=high.min(guess),
                _ => low..=high,
            };
            self.judge(GameRule::HintsAgree, !possible.is_empty());
            if answer == Answer::Found || (answer == Answer::Lost && !is_in_range) {
                edges.retain(|edge| *edge != guess);
                return Ok(None);
            }
            if answer == Answer::Lost || attempts == attempts_of(difficulty) + EXTRA_ATTEMPTS {
                break;
            }
        }
        Ok(Some(Game {
            attempts,
            has_refusals,
            exchanges: self.exchanges[self.game_start..].to_vec(),
        }))
    }

    fn ask(&mut self, new_game: Option<Difficulty>, typed: Typed) -> Step<Answer> {
        let prompt = Prompt { new_game, typed };
        let answer = *self.answers.next().ok_or(prompt)?;
        self.exchanges.push(Exchange { prompt, answer });
        Ok(answer)
    }

    fn judge_attempts(&mut self, rule: GameRule, difficulty: Difficulty, game: Option<Game>) {
        if let Some(game) = game {
            self.record(rule, game.attempts == attempts_of(difficulty), game.exchanges);
        }
    }

    /// Judges a rule on the game so far.
    fn judge(&mut self, rule: GameRule, is_kept: bool) {
        self.record(rule, is_kept, self.exchanges[self.game_start..].to_vec());
    }

    /// A rule's first failure stands.
    fn record(&mut self, rule: GameRule, is_kept: bool, exchanges: Vec<Exchange>) {
        if !matches!(self.findings[rule], Finding::Failed(_)) {
            self.findings[rule] =
                if is_kept { Finding::Passed } else { Finding::Failed(exchanges) };
        }
    }
}
