//! Positions in which any competent player sees what to do, and so must the officer and the general.

use std::sync::Arc;

use super::{Computer, Level, Thought, play_out};
use crate::campaign::Cause;
use crate::campaign::Phase::{Combat, Movement};
use crate::campaign::tests::harness::{Sketch, classic, hex, hexes, nationalist, republican, unit};
use crate::campaign::{Event, Game, Offensive, Order, Scenario, State, Supply};
use crate::dice::Seed;
use crate::side::BySide;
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
                let mut game =
                    Game::starting_at(sc.clone(), start.carried_over(classic(), &sc).unwrap(), seed);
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
fn garrisons_relieved(sc: &Arc<Scenario>, level: Level, seed: Seed) -> usize {
    let mut game = Game::new(sc.clone(), seed);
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
        // The road to Granada may have to be fought for, and the die can fail.
        let mostly =
            |level| (1..=5).filter(|&seed| garrisons_relieved(&sc, level, Seed(seed)) == 2).count() >= 3;
        assert_eq!(SEARCHERS.map(mostly), [true, true]);
        assert!(!mostly(Level::Random), "they are not relieved by just any play");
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
fn thinking_in_slices_shows_progress_whichever_copy_of_the_state_it_is_given() {
    let (sc, mut shares) = (Scenario::standard(), Vec::new());
    let (state, mut general) = (State::opening(&sc), Computer::new(Level::General, Seed(1)));
    while let Thought::Thinking(share) = general.think(&sc, &state.clone()) {
        assert!(shares.last().is_none_or(|&last| last < share) && share < 1.0, "{shares:?} {share}");
        shares.push(share);
    }
    assert!(shares.len() >= 10, "each of the ten plans has a slice of its own: {shares:?}");
}

#[test]
fn it_marches_no_garrison_out_of_a_city_that_the_enemy_can_reach() {
    // Zaragoza is there for the taking, and a new unit could be built in Valencia afterwards.
    // The enemy next door has a guarded road, so he cannot be cut off instead.
    let board = "X13: r-vet.1; X12: n-reg.1; X11: n-reg.2; W11: n-reg.3; V11: n-reg.4; U11: n-reg.5; \
                 V12: r-reg.1 r-reg.2; W16: r-repl.1; S15: basque.1";
    let start = republican(Movement, board).start().into_state();
    for sc in [Scenario::standard(), Scenario::classic()] {
        for (level, seed) in
            SEARCHERS.into_iter().flat_map(|level| (1..=3).map(move |seed| (level, Seed(seed))))
        {
            let (mut game, mut player) =
                (Game::starting_at(sc.clone(), start.clone(), seed), Computer::new(level, seed));
            while game.state().phase() == Movement {
                game.play(player.choose(&sc, game.state()).unwrap()).unwrap();
            }
            assert!(
                game.state().board().garrisoned(Republican).contains(hex("Valencia")),
                "the {level}, {seed:?}"
            );
        }
    }
}

#[test]
fn it_pays_a_loss_without_emptying_a_city_that_the_enemy_can_reach() {
    // The replacement in Córdoba is by far the cheapest counter, but Sevilla is next door.
    let board = nationalist(Combat, "Y8: legion.1 n-reg.1; Z7: n-reg.2; Y9: r-repl.1; X9: r-vet.1 r-vet.2");
    let mut trial = board.start();
    let state = trial.play("attrit X9 [4]").state();
    for level in [Level::Recruit, Level::Officer, Level::General] {
        let order = Computer::new(level, Seed(1)).choose(classic(), state).unwrap().notation(classic());
        assert!(order.starts_with("lose r-vet"), "the {level}: {order}");
    }
}

#[test]
fn it_garrisons_a_beach_while_the_enemy_can_land() {
    let board =
        "Z7: legion.1; Z11: r-reg.1; X13: r-reg.2 r-reg.3; V12: r-reg.4 r-reg.5; W16: r-reg.6 r-reg.7";
    each_turn(republican(Movement, board), |_, state, _| {
        state.board().garrisoned(Republican).contains(hex("Cartagena"))
    });
}

/// The board after a war's first two turns, and each side's attacks from then on.
fn war_with_aims(aims: &str, level: Level, seed: Seed) -> (State, BySide<usize>) {
    let sc = Scenario::standard().with([("aims", aims)]).unwrap();
    let (mut early, mut attacks) = (State::opening(&sc), BySide::default());
    play_out(&sc, &State::opening(&sc), BySide::from_fn(|_| level), seed, |order, state| {
        if state.turn() <= sc.calendar.first.plus(1) {
            early = state.clone();
        } else if matches!(order, Order::Attack(..) | Order::Invade(..)) {
            attacks[state.side()] += 1;
        }
    });
    (early, attacks)
}

#[test]
fn with_the_real_aims_it_goes_by_badajoz_and_leaves_bilbao_for_later() {
    for seed in (1..=3).map(Seed) {
        let (state, _) = war_with_aims("history", Level::Officer, seed);
        assert_eq!(
            ["Badajoz", "Bilbao"].map(|name| state.holder(hex(name))),
            [Nationalist, Republican],
            "{seed:?}"
        );
    }
}

#[test]
fn a_republic_attacks_unless_its_aims_are_to_defend() {
    for level in [Level::Recruit, Level::Officer] {
        let attacks =
            |aims| (1..=3).map(|seed| war_with_aims(aims, level, Seed(seed)).1[Republican]).sum::<usize>();
        assert_eq!(attacks("defensive-republic"), 0, "the {level}");
        assert!(attacks("none") > 0, "the {level}");
    }
}

#[test]
fn it_does_not_open_every_war_alike() {
    let opening = |seed| {
        let mut game = Game::new(Scenario::standard(), Seed(seed));
        play_turn(&mut game, Level::Officer, Level::Recruit);
        game.state().board().held(Nationalist)
    };
    let openings: Vec<_> = (1..=20).map(opening).collect();
    let uses = |opening| openings.iter().filter(|&other| other == opening).count();
    assert!(openings.iter().all(|opening| uses(opening) <= 10), "{openings:?}");
}
