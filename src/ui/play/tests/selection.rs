//! What clicks on the map come to.

use super::{PlayModel, at, opening};
use crate::campaign::Phase::{Combat, Construction, Movement, Redeployment};
use crate::campaign::tests::harness::{hex, hexes, nationalist, republican, unit};
use crate::campaign::{Points, Refusal, Units};
use crate::ui::board::Hit;
use crate::ui::play::model::selection::{Selection, Transport};

#[test]
fn a_counter_and_then_a_lit_hex_is_a_move() {
    let mut model = PlayModel::new(opening());
    model.clicks("n-reg.1");
    // Rif is a mountain: 2 points, and 1 more for Melilla.
    assert_eq!(model.highlights().hexes, hexes("BB7 BB8"));
    model.clicks("BB8");
    assert_eq!(model.log(), ["move n-reg.1 BB8"]);
    assert_eq!(model.selection(), Selection::default());
}

#[test]
fn a_stack_moves_at_once_and_is_undone_at_once() {
    for clicks in ["Z7 Y8", "legion.1 legion.1 Y8", "legion.1 moroccan.1 Y8"] {
        let mut model = PlayModel::new(opening());
        model.clicks(clicks);
        assert_eq!(model.log(), ["move moroccan.1 Y8", "move legion.1 Y8"], "{clicks}");
        model.undo();
        assert_eq!(model.state(), opening().game.state());
        model.redo();
        assert_eq!(model.log().len(), 2);
    }
}

#[test]
fn a_stack_that_cannot_all_go_stays_whole() {
    let mut model = PlayModel::new(at(nationalist(Movement, "Z7: n-reg.1 n-reg.2; Y8: n-reg.3")));
    model.clicks("Z7");
    assert!(!model.highlights().hexes.contains(hex("Y8")));
    let hit = Hit { hex: hex("Y8"), unit: None };
    let dropped = model.handle(|selection, sc, state| selection.release(sc, state, hit));
    assert_eq!(dropped, Err(Refusal::HexFull { hex: hex("Y8"), limit: 2 }));
    assert!(model.log().is_empty());
}

#[test]
fn a_refused_click_keeps_the_selection_and_gives_the_figures() {
    let mut model = PlayModel::new(opening());
    model.clicks("legion.1");
    let too_far =
        Refusal::TooFar { unit: unit("legion.1"), hex: hex("V11"), needs: Points(4), has: Points(3) };
    assert_eq!(model.click("V11"), Err(too_far));
    assert_eq!(model.selection().units, Units::of(unit("legion.1")));
}

#[test]
fn a_click_on_a_friend_out_of_reach_picks_it_up_instead() {
    let mut model = PlayModel::new(opening());
    model.clicks("legion.1 n-reg.3");
    assert_eq!(model.selection().units, Units::of(unit("n-reg.3")));
}

#[test]
fn a_waypoint_bends_the_path_and_what_it_captures() {
    let mut model = PlayModel::new(opening());
    model.hold(Selection { pinning: true, ..Selection::holding(Units::of(unit("legion.1"))) });
    model.clicks("Y7");
    assert!(model.log().is_empty() && !model.highlights().hexes.contains(hex("X10")));
    model.clicks("Y8");
    assert_eq!(model.log(), ["move legion.1 Y7 Y8"]);
    assert_eq!(model.state().holder(hex("Y7")), model.state().side());
}

#[test]
fn a_unit_that_can_go_nowhere_says_why() {
    let mut model = PlayModel::new(opening());
    model.clicks("falangist.1");
    assert!(!model.highlights().units.contains(unit("falangist.1")));
    let why = model.selection().refusal(model.scenario(), model.state());
    assert_eq!(why, Some(Refusal::Unsupplied(unit("falangist.1"))));
}

#[test]
fn the_next_unit_key_visits_every_unit_that_has_not_moved() {
    let mut model = PlayModel::new(at(nationalist(Movement, "Z7: n-reg.1 n-reg.2; R12: n-reg.3")));
    model.order("move n-reg.2 Y8");
    let mut selection = Selection::default();
    let visits = [(); 3].map(|()| selection.next_unit(model.scenario(), model.state()).unwrap());
    assert_eq!(visits, ["n-reg.1", "n-reg.3", "n-reg.1"].map(unit));
}

#[test]
fn a_click_on_an_enemy_drafts_all_who_can_attack_and_only_the_aircraft_that_count() {
    let board = "Y8: legion.1 n-repl.1; Z8: n-reg.1; Z7: italian-air.1 italian-air.2; Y9: r-reg.1";
    let mut model = PlayModel::new(at(nationalist(Combat, board)));
    model.clicks("Y9");
    // 3 against 2 is 1:1; one aircraft makes it 2:1, and the second adds nothing.
    assert_eq!(model.drafted(), "attack Y9 n-reg.1,legion.1,italian-air.2");
    model.clicks("n-reg.1 Y9");
    assert_eq!(model.drafted(), "attack Y9 legion.1,italian-air.2");
    assert!(model.log().is_empty());
}

#[test]
fn the_republic_drafts_only_what_it_can_pay_for() {
    let mut model =
        PlayModel::new(at(republican(Combat, "Y9: r-reg.1 r-reg.2; X9: r-reg.3; Y8: n-reg.1").brps(2)));
    model.clicks("Y8");
    assert_eq!(model.drafted(), "attack Y8 r-reg.1,r-reg.2");
}

#[test]
fn a_hex_that_cannot_be_attacked_says_why() {
    let mut model =
        PlayModel::new(at(nationalist(Combat, "Y8: n-repl.1; Y9: r-reg.1; V12: r-reg.2; R12: n-reg.1")));
    assert_eq!(model.click("Y9"), Err(Refusal::ReplacementAttacks(unit("n-repl.1"))));
    assert_eq!(model.click("V12"), Err(Refusal::NotAdjacent { unit: unit("n-reg.1"), hex: hex("V12") }));
}

#[test]
fn a_click_on_another_counter_swaps_it_for_the_suggested_loss() {
    let mut model = PlayModel::new(at(nationalist(Combat, "Y8: n-reg.1 n-reg.2; Y9: r-reg.1")));
    model.order("attack Y9 n-reg.1,n-reg.2");
    // 1:1, and 3 less 1 for untrained troops is "a": half of 2.
    model.type_die(3.try_into().unwrap());
    let other = if model.drafted() == "lose n-reg.1" { "n-reg.2" } else { "n-reg.1" };
    assert_eq!(model.selection().draft.unwrap().units().len(), 1);
    model.clicks(other);
    assert_eq!(model.drafted(), format!("lose {other}"));
}

#[test]
fn a_kind_stays_in_hand_while_another_can_be_built() {
    let mut model = PlayModel::new(at(nationalist(Construction, "").brps(2)));
    model.hold(Selection::building(model.scenario().roster[unit("falangist.1")].kind));
    assert!(matches!(model.click("Z9"), Err(Refusal::WrongPlace { .. })));
    model.clicks("Z7 R12");
    assert_eq!(model.log(), ["build falangist Z7", "build falangist R12"]);
    assert_eq!(model.selection(), Selection::default());
}

#[test]
fn redeployment_spares_the_trains_and_ships_unless_told_otherwise() {
    let mut model =
        PlayModel::new(at(nationalist(Redeployment, "R12: n-reg.1 n-reg.2; S11: n-reg.3 n-reg.4")));
    model.clicks("n-reg.1");
    assert!(model.highlights().by_rail.contains(hex("T15")) && model.highlights().by_sea.contains(hex("Z7")));
    model.clicks("S12 n-reg.2 T15 n-reg.3 Z7");
    model.hold(Selection {
        transport: Some(Transport::Sea),
        ..Selection::holding(Units::of(unit("n-reg.4")))
    });
    model.clicks("R12");
    assert_eq!(
        model.log(),
        ["redeploy n-reg.1 S12", "rail n-reg.2 T15", "ship n-reg.3 Z7", "ship n-reg.4 R12"]
    );
}
