//! Rules 11.1 to 11.3, each with its own option alone.

use super::*;
use crate::campaign::{Morale, Scenario};

fn fronts(board: Sketch) -> Trial {
    board.with(|scenario| scenario.options.settled_fronts = true).start()
}

fn lifelines(board: Sketch) -> Trial {
    board.with(|scenario| scenario.options.lifelines = true).start()
}

/// A game under every option of the three, in which the Republic has so much will.
fn with_will(mut board: Sketch, will: u8) -> Trial {
    board.setup.will_lost = Some(classic().figures.will.start - will);
    let options = |scenario: &mut Scenario| {
        (scenario.options.settled_fronts, scenario.options.lifelines, scenario.options.will) =
            (true, true, true)
    };
    board.with(options).start()
}

#[test]
fn a_side_takes_one_hex_a_turn_and_the_unit_stops_there() {
    let mut t = fronts(nationalist(Movement, "Z7: legion.1 n-reg.1"));
    refused!(t, "move legion.1 Y8 X9", StopsAtFront(_));
    refused!(t, "move legion.1 X9", NoPath { .. });
    t.play("move legion.1 Y8");
    refused!(t, "move legion.1 Z7", TooFar { has: Points(0), .. });
    refused!(t, "move n-reg.1 Z8", HexesTaken { limit: 1 });
    t.play("move n-reg.1 Y8").until(Nationalist, Movement).play("move legion.1 X9");
}

#[test]
fn a_hex_taken_by_marching_leaves_none_for_an_advance_an_occupation_or_a_landing() {
    let board = || nationalist(Movement, "Z7: n-reg.1 n-reg.2; Y8: legion.1; X9: r-reg.1");
    let after_march = || fronts(board()).play("move n-reg.1 Z8; end").clone();
    after_march().play("attack X9 legion.1 [6]").asks_nothing().held_by(Republican, "X9");
    after_march().play("attrit X9 [6]").asks_nothing().held_by(Republican, "X9");
    refused!(after_march(), "invade Tarragona n-reg.2", HexesTaken { .. });
    fronts(board()).play("end; attack X9 legion.1 [6]; advance legion.1");
    fronts(board()).play("end; attrit X9 [6]; occupy X9 legion.1");
    fronts(board()).play("end; invade Tarragona n-reg.2").held_by(Nationalist, "Tarragona");
}

#[test]
fn an_overrun_is_the_turns_hex() {
    let board = "Y8: german-armor.1 italian-air.1 italian-air.2 italian-air.3 italian-air.4; Z7: n-reg.1; X9: r-repl.1";
    let overrun = "overrun X9 german-armor.1,italian-air.1,italian-air.2,italian-air.3,italian-air.4";
    refused!(fronts(nationalist(Movement, board)).play("move n-reg.1 Z8"), overrun, HexesTaken { .. });
    let mut t = fronts(nationalist(Movement, board));
    refused!(t.play(&format!("{overrun} [6]")), "move n-reg.1 Z8", HexesTaken { .. });
}

#[test]
fn a_side_attacks_once_a_turn_even_in_1936() {
    for turn in ["Fall 1936", "Spring 1937"] {
        let board = nationalist(Combat, "Y8: legion.1 n-vet.1; X9: r-reg.1; Y9: r-reg.2").turn(turn);
        let mut t = fronts(board);
        t.play("attack X9 legion.1 [6]; pass");
        refused!(t, "attack Y9 n-vet.1", AttacksUsed { limit: 1 });
    }
}

#[test]
fn a_breakthrough_is_free_of_the_fronts() {
    let mut t = fronts(nationalist(Combat, "Z7: n-reg.1; Y8: german-armor.1; X9: r-repl.1; X11: r-repl.2"));
    t.play("attack X9 german-armor.1 [6]; advance german-armor.1; move german-armor.1 X10");
    t.play("attack X11 german-armor.1 [6]; advance german-armor.1").held_by(Nationalist, "X9 X10 X11");
}

#[test]
fn in_1936_the_nationalists_take_the_open_country_besides_their_one_hex() {
    let board =
        |turn| fronts(nationalist(Movement, "Z7: legion.1 n-reg.1 moroccan.1; Y9: r-repl.1").turn(turn));
    let mut t = board("Fall 1936");
    t.play("move legion.1 Y7 X8 W9; move n-reg.1 Y8 X9 X10");
    refused!(t, "move moroccan.1 Z8 Z9 Z10", HexesTaken { .. });
    t.play("move moroccan.1 Z8; end; attack Y9 moroccan.1 [6]; advance moroccan.1");
    refused!(board("Summer 1936"), "move n-reg.1 Y8 X9 X10", HexesTaken { limit: 0 });
    refused!(board("Summer 1936").play("end"), "invade Tarragona legion.1", HexesTaken { limit: 0 });
    refused!(board("Winter 1936"), "move legion.1 Y7 X8", StopsAtFront(_));
}

#[test]
fn the_open_country_is_not_open_to_the_republic() {
    let mut t = fronts(
        republican(Movement, "V12: r-reg.1; U13: r-reg.2").turn("Summer 1936").nationalist("Talavera"),
    );
    t.play("move r-reg.2 Soria");
    refused!(t, "move r-reg.1 Talavera", HexesTaken { .. });
}

#[test]
fn a_victory_city_is_strong_with_a_road_to_a_port_and_weak_without() {
    let defence = |board: Sketch, attack| lifelines(board).odds(attack).defence;
    let madrid = || nationalist(Combat, "V11: legion.1; V12: r-reg.1");
    // Madrid is fortified: 2 + 1, and then 2 more or 1 less.
    assert_eq!(defence(madrid(), "attack madrid legion.1"), 5);
    assert_eq!(defence(madrid().nationalist("U12 U13 V13 W11 W12"), "attack madrid legion.1"), 2);
    assert_eq!(defence(madrid().nationalist("Barcelona Valencia Cartagena"), "attack madrid legion.1"), 2);
    let barcelona = nationalist(Combat, "V16: legion.1; W16: r-reg.1").nationalist("W15 V17");
    assert_eq!(defence(barcelona, "attack barcelona legion.1"), 4);
    assert_eq!(
        defence(
            nationalist(Combat, "T15: legion.1; S15: basque.1").nationalist("S13"),
            "attack bilbao legion.1"
        ),
        1
    );
    // No other city, and no city of the Nationalists', is touched.
    assert_eq!(defence(nationalist(Combat, "Y8: legion.1; Y9: r-reg.1"), "attack Y9 legion.1"), 2);
    assert_eq!(defence(republican(Combat, "X12: r-vet.1; X13: n-reg.1"), "attack valencia r-vet.1"), 2);
}

/// The will that is left of 40 once the Republic has ended a turn from this board.
fn will_after(board: Sketch, orders: &str) -> Option<u8> {
    let mut t = with_will(board, 40);
    t.play(orders).until(Nationalist, Movement).will()
}

#[test]
fn will_falls_for_the_season_each_city_lost_and_each_split() {
    let board = || republican(Combat, "X13: soviet-air.1");
    let after = |lost| will_after(board().nationalist(lost), "end");
    // At the set-up Bilbao lies apart from the other three.
    assert_eq!(after(""), Some(40 - 2 - 1));
    assert_eq!(after("Bilbao"), Some(40 - 2 - 2));
    assert_eq!(after("Bilbao Maestrazgo"), Some(40 - 2 - 2 - 1));
    assert_eq!(after("Maestrazgo"), Some(40 - 2 - 2));
    assert_eq!(after("Bilbao Barcelona"), Some(40 - 2 - 4));
    assert_eq!(will_after(board().republican("Álava"), "end"), Some(40 - 2));
}

#[test]
fn will_falls_by_one_for_every_four_factors_of_the_enemys_lead_in_foreign_aid() {
    let aid = "Z7: italian-inf.1 italian-inf.2; S11: italian-armor.1 german-armor.1; R12: n-vet.1 n-vet.2";
    let after = |own: &str| will_after(republican(Combat, &format!("{aid}; {own}")), "end");
    assert_eq!(after("V12: r-air.1"), Some(37 - 2 - 1));
    assert_eq!(after("V12: soviet-air.1"), Some(37 - 1));
    assert_eq!(after("V12: brigade.1"), Some(37 - 1 - 1));
    assert_eq!(after("V12: brigade.1 soviet-air.1 soviet-armor.1"), Some(37));
    assert_eq!(will_after(republican(Combat, "V12: soviet-armor.1 brigade.1"), "end"), Some(37));
}

#[test]
fn will_falls_by_one_without_soviet_armor_or_aircraft() {
    let after = |own| will_after(republican(Combat, own), "end");
    assert_eq!(["V12: soviet-air.1", "V12: soviet-armor.1"].map(after), [Some(37); 2]);
    assert_eq!(after("V12: brigade.1 r-air.1"), Some(37 - 1));
}

#[test]
fn a_winter_that_stops_offensives_costs_no_will_for_the_season() {
    let after = |turn, level| {
        let board = republican(Combat, "X13: soviet-air.1").turn(turn);
        will_after(board.with(move |scenario| scenario.weather.winter_level = level), "end")
    };
    assert_eq!(after("Winter 1936", 8), Some(40 - 1));
    assert_eq!([after("Winter 1936", 7), after("Fall 1936", 8)], [Some(40 - 2 - 1); 2]);
}

#[test]
fn an_attack_by_four_ground_factors_raises_the_will_win_or_lose() {
    let board = || {
        republican(
            Combat,
            "V13: r-vet.1 r-vet.2; W13: r-reg.1; X13: r-air.1 soviet-air.1; V14: n-vet.1 n-vet.2",
        )
    };
    assert_eq!(will_after(board(), "attack V14 r-vet.1,r-vet.2 [1]"), Some(37 + 2));
    assert_eq!(will_after(board(), "attack V14 r-vet.1,r-reg.1,r-air.1 [1]"), Some(37));
}

#[test]
fn a_shaken_republics_lifelines_no_longer_help() {
    let board = |will| with_will(nationalist(Combat, "X12: legion.1; X13: r-vet.1"), will);
    assert_eq!(
        [12, 11, 0].map(|will| board(will).odds("attack valencia legion.1").defence),
        [2 * (2 + 2), 2 * 2, 2 * 2]
    );
}

#[test]
fn a_broken_republic_loses_its_field_army_builds_nothing_and_holds_no_front() {
    let board =
        "X13: r-vet.1 r-vet.3; V12: r-reg.1; Z11: r-vet.2 r-air.1; X10: brigade.1; Z7: legion.1 n-reg.1";
    let mut t = with_will(republican(Redeployment, board), 4);
    t.play("end").has("X13: r-vet.1; Z11: r-air.1; pool: r-vet.2; gone: brigade.1");
    assert_eq!((t.will(), t.morale()), (Some(0), Morale::Broken));
    t.play("move legion.1 Y8 X9 X10; move n-reg.1 Z8").until(Republican, Construction);
    refused!(t, "build r-reg valencia", WillBroken);
    assert_eq!(t.until(Nationalist, Movement).has("X13: r-vet.3; pool: r-vet.1 r-reg.1").will(), Some(0));

    with_will(republican(Redeployment, board), 5).play("end").has("Z11: r-vet.2; X10: brigade.1");
}

#[test]
fn a_position_that_gives_no_will_has_lost_what_its_date_and_board_suggest() {
    let will = |turn, lost| {
        let board = nationalist(Movement, "").turn(turn).nationalist(lost);
        board.with(|scenario| scenario.options.will = true).start().will()
    };
    let start = classic().figures.will.start;
    // The set-up costs 4 a turn, and a board without Bilbao and Barcelona 7.
    assert_eq!(will("Summer 1936", "Bilbao"), Some(start));
    assert_eq!(will("Summer 1937", "Bilbao Barcelona"), Some(start - 4 * (4 + 7) / 2));
    assert_eq!(will("Fall 1939", "Bilbao Barcelona Madrid"), Some(1));
}
