//! Chapter 12: typed orders, typed dice and positions.

use super::*;
use crate::campaign::{Game, NotationError, Order, Refusal, Scenario, SetupError, State};
use crate::dice::{Die, Seed};

fn parse(text: &str) -> Result<Order, NotationError> {
    Order::parse(classic(), text)
}

#[test]
fn r12_1_hexes_go_by_name_or_number_and_units_in_any_order() {
    let order = parse("attack R12 n-reg.1,legion.1").unwrap();
    for text in [
        "attack la-coruna legion.1,n-reg.1",
        " ATTACK La Coruña Legion.1, N-REG.1 ",
        "attack r12 legion.1,n-reg.1",
    ] {
        assert_eq!(parse(text), Ok(order), "{text}");
    }
}

#[test]
fn r12_1_a_malformed_order_says_what_is_wrong() {
    assert_eq!(parse("lose n-reg.1,n-reg.1"), Err(NotationError::RepeatedUnit(unit("n-reg.1"))));
    let madird = NotationError::UnknownHex { typed: "madird".into(), nearest: Some("Madrid".into()) };
    assert_eq!(parse("attrit madird"), Err(madird));
    for text in ["attack madrid", "end now", "move legion.1", "lose n-reg.1,", "lose n-reg.1 n-reg.2"] {
        assert!(matches!(parse(text), Err(NotationError::Malformed { .. })), "{text}");
    }
}

#[test]
fn r12_1_the_seed_supplies_the_dice_that_are_not_typed() {
    let trial = nationalist(Movement, "Z7: italian-air.1; Y9: r-air.1").start();
    let mut game = Game::starting_at(Scenario::classic(), trial.state().clone(), Seed(1));
    let sixes = [Die::FACES[5]; 2];
    game.play_with(parse("counterair Y9 italian-air.1").unwrap(), &mut sixes.into_iter()).unwrap();
    assert_eq!((game.state().hex_of(unit("r-air.1")), game.dice().rolled()), (None, 2));
}

#[test]
fn r12_2_a_position_adds_no_income_and_owes_no_replacement() {
    let mut t = republican(Movement, "Z9: r-reg.1").brps(2).start();
    assert_eq!((t.brps(Republican), t.brps(Nationalist)), (2, 0));
    refused!(t, "build r-repl granada", NoReplacementDue(_));
}

#[test]
fn r12_2_a_start_at_construction_skips_isolation_and_pockets() {
    let mut t = nationalist(Construction, "Z9: n-reg.1").isolated("n-reg.1").nationalist("Y8 X8").start();
    t.has("Z9: n-reg.1").held_by(Republican, "Y7");
}

#[test]
fn r12_2_a_listed_partisan_means_that_the_basques_are_gone() {
    republican(Movement, "R13: partisan.1").start().has("gone: basque.1 basque-vet.2");
    republican(Movement, "").nationalist("bilbao").start().has("pool: basque.1");
}

#[test]
fn r12_2_an_impossible_position_is_rejected() {
    use SetupError::*;
    let fault = |sketch: Sketch| sketch.try_start().err().unwrap()[0];
    let board = |board| republican(Movement, board);
    assert!(matches!(fault(board("X9: r-reg.1; X10: r-reg.1")), ListedTwice(_)));
    assert!(matches!(fault(board("X9: brigade.1").gone("brigade.1")), Gone(_)));
    assert!(matches!(fault(board("X9: brigade.4")), NotArrived(_)));
    assert!(matches!(fault(board("X9: r-reg.1 r-reg.2 r-reg.3")), CannotStand(_, Refusal::HexFull { .. })));
    assert!(matches!(fault(board("X9: r-air.1")), CannotStand(_, Refusal::NotACity(_))));
    assert!(matches!(fault(board("R13: partisan.1; S14: basque.1")), Collapsed(_)));
    let faults = State::from_setup(classic(), &board("Z7: r-reg.1").setup).unwrap_err();
    assert_eq!(faults, [InEnemyHex(unit("r-reg.1"), hex("Z7"))]);
    board("V12: anarchist.1 basque.1").turn("Fall 1937").start();
}
