//! Chapter 2.

use super::*;
use crate::campaign::Scenario;

const VICTORY_CITIES: &str = "bilbao barcelona madrid valencia";

#[test]
fn r2_1_fourteen_turns_of_two_player_turns_of_four_phases() {
    let mut t = nationalist(Movement, "").turn("Summer 1936").start();
    let seasons = ["Spring", "Summer", "Fall", "Winter"];
    let turns = (1936..=1939).flat_map(|year| seasons.map(|season| format!("{season} {year}")));
    for turn in turns.skip(1).take(14) {
        for side in [Nationalist, Republican] {
            for phase in [Movement, Combat, Construction, Redeployment] {
                assert_eq!(t.now(), (turn.clone(), side, phase));
                t.play("end");
            }
        }
    }
    assert_eq!(t.now(), ("Fall 1939".into(), Republican, Phase::Over));
    assert_eq!(t.victory(), Some(Victory::RepublicanDecisive));
    refused!(t, "end", GameOver);
}

#[test]
fn r2_2_an_order_belongs_to_its_phase_and_its_side() {
    let mut t = nationalist(Movement, "Y8: legion.1; X9: r-reg.1").start();
    refused!(t, "attack X9 legion.1", WrongPhase(_));
    refused!(t, "build n-reg cadiz", WrongPhase(_));
    refused!(t, "rail legion.1 cadiz", WrongPhase(_));
    refused!(t, "move r-reg.1 X10", EnemyUnit(_));
    refused!(t, "move n-reg.1 X10", NotOnMap(_));
    refused!(t, "pass", NothingToAnswer);
    t.play("end");
    refused!(t, "move legion.1 Z7", WrongPhase(_));
}

#[test]
fn r2_2_a_pending_decision_shuts_out_all_else() {
    let mut t = nationalist(Combat, "Y8: n-vet.1 n-vet.2; X9: r-reg.1 r-reg.2").start();
    // Two counters of one kind are two answers.
    t.play("attack X9 n-vet.1,n-vet.2 [5]").asks(Republican, Decision::Lose);
    assert_eq!(t.now().1, Nationalist);
    for order in ["end", "pass", "attrit X9", "again", "withdraw"] {
        refused!(t, order, DecisionPending(Decision::Lose));
    }
}

#[test]
fn r2_3_the_republic_has_its_player_turn_to_win_a_city_back() {
    let board = || nationalist(Redeployment, "Y12: r-reg.1").nationalist(VICTORY_CITIES).start();
    assert_eq!(board().play("end; end; end; end").victory(), None);
    assert_eq!(board().play("end; end; end; end; end").victory(), Some(Victory::NationalistDecisive));
    assert_eq!(board().play("end; move r-reg.1 valencia; end; end; end; end").victory(), None);
}

#[test]
fn r2_3_any_one_victory_city_keeps_the_republic_alive() {
    for city in VICTORY_CITIES.split(' ') {
        assert_eq!(republican(End, "").nationalist("*").republican(city).start().victory(), None, "{city}");
    }
}

#[test]
fn r2_4_the_nationalists_give_up_at_half_strength_with_four_cities_lost() {
    let four = "Z7: legion.1; X13: r-vet.1 r-repl.1 r-air.1";
    let result = |board: Sketch| board.start().victory();
    assert_eq!(result(republican(End, four).republican("zaragoza")), Some(Victory::RepublicanDecisive));
    assert_eq!(result(republican(End, "Z7: legion.1; X13: r-vet.1 r-repl.1").republican("zaragoza")), None);
    for city in ["bilbao", "barcelona", "madrid", "zaragoza"] {
        assert_eq!(result(republican(End, four).republican("zaragoza").nationalist(city)), None, "{city}");
    }
}

#[test]
fn r2_4_strengths_are_compared_as_the_nationalist_player_turn_ends() {
    let mut t =
        nationalist(Redeployment, "Z7: legion.1; X13: r-vet.1 r-reg.1").republican("zaragoza").start();
    assert_eq!(t.play("end; end; end; build r-reg barcelona; end; end").victory(), None);
    assert_eq!(t.play("end; end; end; end").victory(), None);
    assert_eq!(t.play("end; end; end; end").victory(), Some(Victory::RepublicanDecisive));
}

#[test]
fn r2_5_the_date_of_the_surrender_is_the_result() {
    for (turn, victory) in [
        ("Summer 1936", Victory::NationalistDecisive),
        ("Summer 1938", Victory::NationalistDecisive),
        ("Fall 1938", Victory::NationalistMajor),
        ("Winter 1938", Victory::NationalistMinor),
        ("Spring 1939", Victory::Draw),
        ("Summer 1939", Victory::RepublicanMinor),
        ("Fall 1939", Victory::RepublicanMajor),
    ] {
        let t = republican(End, "").turn(turn).nationalist(VICTORY_CITIES).start();
        assert_eq!((t.victory(), t.now()), (Some(victory), (turn.into(), Republican, Phase::Over)));
    }
}

#[test]
fn r2_5_the_last_row_holds_to_the_end_of_a_longer_calendar() {
    let mut definition = Scenario::classic().definition.clone();
    definition.scenario.last_turn = "Fall 1941".into();
    let rules = definition.check().unwrap().victory;
    let results = ["Summer 1939", "Fall 1939", "Winter 1939", "Fall 1941"]
        .map(|turn| rules.result(turn.parse().unwrap()));
    let (minor, major) = (Victory::RepublicanMinor, Victory::RepublicanMajor);
    assert_eq!(results, [minor, major, major, major]);
}
