//! Positions in which any competent player sees what to do, and so must the officer and the general.

use std::sync::Arc;

use super::{Computer, Level, Thought, ai_seed};
use crate::campaign::Cause;
use crate::campaign::Phase::Movement;
use crate::campaign::tests::harness::{Sketch, hex, hexes, nationalist, republican, unit};
use crate::campaign::{Event, Game, Offensive, Scenario, State, Supply};
use crate::dice::Seed;
use crate::side::Side::{Nationalist, Republican};

const SEARCHERS: [Level; 2] = [Level::Officer, Level::General];

/// Plays one player turn, with a computer for each side, and gives its events.
fn play_turn(game: &mut Game, mover: Level, other: Level) -> Vec<Event> {
    let (side, seed, mut events) = (game.state().side(), game.dice().seed(), Vec::new());
    let (mut mover, mut other) = (Computer::new(mover, seed), Computer::new(other, seed));
    while let Some(decider) = game.state().decider().filter(|_| game.state().side() == side) {
        let player = if decider == side { &mut mover } else { &mut other };
        let order = player.choose(game.scenario(), game.state()).unwrap();
        events.extend(game.play(order).unwrap());
    }
    events
}

/// Both levels play the position's player turn, with the default options and with none.
fn each_turn(sketch: Sketch, judge: impl Fn(&Scenario, &State, &[Event]) -> bool) {
    let start = sketch.start().into_state();
    for (sc, preset) in [(Scenario::standard(), "standard"), (Scenario::classic(), "classic")] {
        for level in SEARCHERS {
            for seed in (1..=4).map(Seed) {
                let mut game = Game::starting_at(sc.clone(), start.clone(), seed);
                let events = play_turn(&mut game, level, Level::Officer);
                let orders: Vec<_> = game.log().iter().map(|entry| entry.order.notation(&sc)).collect();
                assert!(
                    judge(&sc, game.state(), &events),
                    "the {level}, {preset} rules, {seed:?}: {orders:?}"
                );
            }
        }
    }
}

#[test]
fn it_takes_an_empty_victory_city() {
    let board =
        nationalist(Movement, "V11: n-reg.1; T14: n-reg.2; X13: r-reg.1; W16: r-reg.2; S15: basque.1");
    each_turn(board, |_, state, _| state.holder(hex("Madrid")) == Nationalist);
}

#[test]
fn it_never_leaves_its_last_victory_city_open() {
    // The lone unit could march off and take Zaragoza, and has no money to be replaced with.
    let board = |enemy| {
        let board =
            republican(Movement, &format!("X13: r-reg.1; V12: n-vet.1; W16: n-vet.2; {enemy}: n-reg.1"));
        board.nationalist("S15").brps(0).gone("brigade.1 brigade.2 brigade.3")
    };
    let is_garrisoned = |state: &State| state.board().garrisoned(Republican).contains(hex("Valencia"));
    each_turn(board("X12").nationalist("U11 U12 V11 W11 W12 X11"), |_, state, _| is_garrisoned(state));

    // An enemy who is cut off cannot move, and then the unit is free to go.
    each_turn(board("W12"), |sc, state, _| {
        let reaches = |unit| state.range(sc, unit).contains(hex("Valencia"));
        is_garrisoned(state) || !state.movers(sc).iter().any(reaches)
    });
}

#[test]
fn it_retakes_a_city_to_stave_off_surrender() {
    let empty = republican(Movement, "Y12: r-reg.1; V12: n-vet.1 n-vet.2").nationalist("S15 X13 W16");
    each_turn(empty, |_, state, _| state.outcome().is_none() && state.holder(hex("Valencia")) == Republican);

    // Against a garrison it must at least try, even at odds that it would otherwise scorn.
    let held = republican(Movement, "Z11: r-vet.1 r-vet.2; Y11: r-reg.1; X13: n-vet.1; V12: n-vet.2 n-vet.3")
        .nationalist("S15 V12 W16");
    each_turn(held, |_, _, events| {
        let assault = |event: &Event| matches!(*event, Event::Declared { offensive: Offensive::Attack, hex: at, .. } if at == hex("Valencia"));
        events.iter().any(assault)
    });
}

/// How many of the garrisons of Granada and Oviedo are on the map and in supply after a level's first turn.
fn garrisons_relieved(sc: &Arc<Scenario>, level: Level) -> usize {
    let mut game = Game::new(sc.clone(), Seed(1));
    let mut garrisons = game.state().board().units_within(hexes("Granada Oviedo"));
    for event in play_turn(&mut game, level, Level::Officer) {
        // A promoted garrison has a new counter, and a lost one may have been built again.
        match event {
            Event::Exchanged { old, new, .. } if garrisons.contains(old) => {
                garrisons = garrisons.without(old).with(new)
            }
            Event::Lost { unit, .. } => garrisons = garrisons.without(unit),
            _ => {}
        }
    }
    garrisons.filter(|unit| game.state().supply(unit) != Supply::Unsupplied).len()
}

#[test]
fn it_relieves_granada_and_oviedo_on_the_first_turn() {
    for sc in [Scenario::standard(), Scenario::classic()] {
        assert_eq!(SEARCHERS.map(|level| garrisons_relieved(&sc, level)), [2, 2]);
        assert!(garrisons_relieved(&sc, Level::Random) < 2, "they are not relieved by just any play");
    }
}

#[test]
fn it_closes_a_pocket() {
    // The Republic's line to its army at Badajoz runs through Azuaga alone.
    let board = nationalist(
        Movement,
        "W9: r-vet.1 r-vet.2; X8: n-vet.1; W10: n-vet.2; Y8: n-reg.1 n-reg.2; V10: n-reg.3; \
         V12: r-reg.1 r-reg.2; X13: r-reg.3 r-reg.4; W16: anarchist.1; S15: basque.1",
    );
    let board = board.nationalist("U11 V11 Y7 Z8");
    each_turn(board, |_, state, _| {
        let army = [unit("r-vet.1"), unit("r-vet.2")];
        army.iter().all(|&unit| state.hex_of(unit).is_none() || state.supply(unit) == Supply::Unsupplied)
    });
}

#[test]
fn it_does_not_lose_valencia_on_the_first_turn() {
    for (seed, level) in [1, 2].into_iter().flat_map(|seed| SEARCHERS.map(|level| (Seed(seed), level))) {
        let mut game = Game::new(Scenario::standard(), seed);
        play_turn(&mut game, Level::Officer, level);
        assert_eq!(game.state().holder(hex("Valencia")), Republican, "the {level}, {seed:?}");
        play_turn(&mut game, level, Level::Officer);
        assert!(
            game.state().board().garrisoned(Republican).contains(hex("Valencia")),
            "the {level}, {seed:?}"
        );
    }
}

#[test]
fn it_splits_the_blocs_in_time() {
    let board = "V15: anarchist-vet.1 r-vet.1; W16: anarchist.1 r-reg.1; S15: basque.1 r-repl.1; \
                 V12: r-reg.2; X13: r-reg.3; V14: n-vet.1 n-vet.2; T14: n-vet.3";
    each_turn(republican(Movement, board).turn("Summer 1937"), |_, _, events| {
        !events.iter().any(|event| matches!(event, Event::Lost { cause: Cause::MixedBlocs, .. }))
    });
}

#[test]
fn thinking_in_slices_shows_progress_and_comes_to_the_orders_of_the_first_release() {
    let (sc, mut shares) = (Scenario::standard(), Vec::new());
    let mut game = Game::new(sc.clone(), Seed(1));
    let mut general = Computer::new(Level::General, ai_seed(Seed(1), Nationalist));
    let opening = "move n-reg.1 BB8; move n-reg.3 R14; move moroccan.1 Y8; move n-reg.7 W14; move legion.1 Z9; \
                   move n-reg.6 W10; move n-reg.4 V14";
    for expected in opening.split("; ") {
        let order = loop {
            // The window thinks about a copy of the state, so a search must not depend on which copy it is given.
            match general.think(&sc, &game.state().clone()) {
                Thought::Thinking(share) => {
                    assert!(
                        shares.last().is_none_or(|&last| last < share) && share < 1.0,
                        "{shares:?} {share}"
                    );
                    shares.push(share);
                }
                Thought::Decided(order) => break order,
                Thought::Nothing => panic!("the war has hardly begun"),
            }
        };
        assert_eq!(order.notation(&sc), expected);
        game.play(order).unwrap();
    }
    assert!(shares.len() >= 10, "each of the ten plans has a slice of its own: {shares:?}");
}
