use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sur_cent::rules::guess::{Game, Puzzle, Setup};
use sur_cent::rules::player::{Draft, Draw, Field, Player, Step};

/// The same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(100), failure_persistence: None, ..Config::default() }
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn game(setup: Setup, secret: u16, lie: u16, guesses: &[u16]) -> Game {
    let mut game = Game::new(Puzzle::new(setup, secret, lie).unwrap());
    for guess in guesses {
        game.guess(*guess).unwrap();
    }
    game
}

/// Types `key=value` pairs into a draft.
pub fn type_in(draft: &mut Draft, pairs: &str) {
    for pair in pairs.split_whitespace() {
        let (key, value) = pair.split_once('=').unwrap();
        let field = Field::all().into_iter().find(|field| field.key() == key).unwrap();
        draft.set(field, value.to_owned());
    }
}

/// The reference player of docs/rules.md, with every step confirmed.
pub fn alex_draft() -> Draft {
    let mut draft = Draft::new(Draw::new(900, 7).unwrap());
    type_in(
        &mut draft,
        "name=Alex age=23 number=9
         speed=70 stamina=50 strength=30 accuracy=50 control=40 dribbling=35
         vision=60 defence=55 attack=60 positioning=90 pressing=85 long_passing=95
         goals=3 assists=5 saves=18 yellow_cards=1 red_cards=0 offsides=2",
    );
    for step in Step::ALL {
        draft.confirm(step).unwrap();
    }
    draft
}

/// Alex, with some fields typed otherwise.
pub fn alex_with(pairs: &str) -> Player {
    let mut draft = alex_draft();
    type_in(&mut draft, pairs);
    draft.player().unwrap()
}
