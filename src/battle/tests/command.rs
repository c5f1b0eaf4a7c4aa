//! Chapter 2, with a test for each row of the action-point table.

use super::Kind::*;
use super::Quality::*;
use super::*;

#[test]
fn rule_2_1_a_battalion_gets_a_die_and_its_quality() {
    let points = |quality, pips| {
        plain().battalion(Nationalist, quality, "E3", &[(Rifles, "E4")]).rolling(pips).points("E3")
    };
    assert_eq!([Legion, Elite, Regular, Militia].map(|quality| points(quality, 3)), [4, 4, 3, 2]);
    assert_eq!((points(Militia, 1), points(Elite, 6)), (0, 7));
}

#[test]
fn rule_2_1_half_its_strength_gone_it_counts_as_militia() {
    let mut sand =
        plain().ours(Rifles, "E4 F4").battalion(Republican, Elite, "E9", &[(Rifles, "E5 E8")]).start();
    sand.roll("fire @E4 E5", &[FOOT, FOOT, FOOT, GUN]);
    assert_eq!(sand.element("E8").quality, Elite);
    sand.roll("fire @F4 E5", &[FOOT, GUN, GUN, GUN]).end();
    assert_eq!((sand.element("E8").quality, sand.points("E8")), (Militia, 5));
}

#[test]
fn rule_2_1_without_its_hq_it_counts_as_militia_and_is_beyond_the_radius() {
    let mut sand = plain().ours(Rifles, "E4").battalion(Republican, Elite, "E5", &[(Rifles, "E6")]).start();
    sand.roll("assault @E4 E5", &[FOOT, GUN, GUN, GUN]).play("pass").end();
    assert_eq!((sand.points("E6"), sand.price("move @E6 E7")), (5, 2));
}

#[test]
fn rule_2_2_the_brigade_gets_a_plain_die_and_has_no_radius() {
    let sand = plain().ours(Rifles, "I12").army(Nationalist, |army| army.brigade.quality = Elite).rolling(3);
    assert_eq!((sand.points("A1"), sand.price("move @I12 I11")), (3, 1));
}

#[test]
fn rule_2_2_only_a_stationary_brigade_hq_calls_guns_or_aircraft() {
    let start = || {
        plain().ours(FieldGuns, "E2").theirs(Rifles, "E12").army(Nationalist, |army| army.strikes = 1).start()
    };
    let mut sand = start();
    sand.play("move ^A1 A2");
    assert_eq!([sand.refusal("shell ^A2 @E2 E12"), sand.refusal("bomb E12")], [Refusal::BrigadeHqMoved; 2]);
    assert!(matches!(
        start().roll("shell ^A1 @E2 E12", &[GUN; 4]).refusal("move ^A1 A2"),
        Refusal::HasFought(_)
    ));
}

#[test]
fn rule_2_2_the_nearest_battalion_takes_over_from_a_lost_brigade_hq() {
    let layout = plain().ours(Rifles, "B14").army(Republican, |army| army.strikes = 1);
    let layout = layout.battalion(Republican, Regular, "I10", &[(Rifles, "I9")]);
    let mut sand = layout.battalion(Republican, Regular, "E14", &[(Rifles, "E13")]).start();
    sand.roll("assault @B14 A15", &[FOOT, GUN, GUN, GUN]).play("pass").roll("end", &[2, 4]);
    assert_eq!((sand.element("I15").hq, sand.points("I15")), (sand.hq("E14"), 4));
    assert_eq!(sand.refusal("bomb B14"), Refusal::BrigadeHqLost);
}

#[test]
fn row_one_element_moves_for_1() {
    let mut sand = plain().ours(Rifles, "E3 G3").ground(Ground::Woods, "E3").rolling(1);
    sand.play("move @E3 E4");
    assert!(matches!(sand.refusal("move @G3 G4"), Refusal::Points { price, has: 0 } if price.total() == 1));
}

#[test]
fn row_adjacent_elements_move_together_for_1() {
    let sand = plain().ours(Rifles, "E3 F3 G3").start();
    assert_eq!(sand.price("move @E3:E5,@F3:F5,@G3:G5"), 1);
    assert_eq!(sand.refusal("move @E3:E4,@G3:F4"), Refusal::NotAdjacent);
    assert_eq!(sand.refusal("move @E3:C3,@F3:F5"), Refusal::WouldScatter);
    assert_eq!(sand.refusal("move @E3:E4,@F3:E4"), Refusal::Occupied(at("E4")));
}

#[test]
fn row_a_group_pays_2_by_night_or_in_woods_or_town() {
    let price = |layout: Layout| layout.ours(Rifles, "E3 F3").start().price("move @E3:E4,@F3:F4");
    assert_eq!(price(plain().with(|file| file.night = Some((1, 1)))), 2);
    assert_eq!(price(plain().ground(Ground::Woods, "F4")), 2);
    assert_eq!(price(plain().ground(Ground::Town, "E3")), 2);
    assert_eq!(price(plain().ground(Ground::Gardens, "E4")), 1);
}

#[test]
fn row_limbering_and_mounting_cost_1_for_one_or_adjacent_ones() {
    let mut sand = plain().ours(FieldGuns, "E2 F2").ours(Cavalry, "C2 C3 C6").start();
    assert_eq!(
        ["limber @E2", "limber @E2,@F2", "mount @C6", "mount @C2,@C3"].map(|order| sand.price(order)),
        [1; 4]
    );
    assert_eq!(sand.refusal("mount @C3,@C6"), Refusal::NotAdjacent);
    sand.play("limber @E2,@F2").play("mount @C2,@C3");
    assert!(matches!(sand.refusal("unlimber @E2"), Refusal::HasChanged(_)));
    sand.end().end().play("unlimber @E2,@F2").play("dismount @C2,@C3");
    assert_eq!((sand.points("A1"), sand.element("F2").stance), (4, Stance::Deployed));
}

#[test]
fn row_adjacent_elements_change_formation_for_2() {
    let mut sand = plain().ours(Rifles, "E3 F3").ours(MachineGuns, "G3").start();
    assert!(matches!(sand.refusal("column @G3"), Refusal::CannotChange(..)));
    sand.play("column @E3,@F3");
    assert_eq!((sand.points("A1"), sand.element("F3").stance), (4, Stance::Column));
    assert_eq!(sand.end().end().price("line @E3"), 2);
}

#[test]
fn row_one_vehicle_or_a_road_column_moves_for_1() {
    let sand =
        plain().road("E1 E15").ours(Trucks, "E2 E3").ours(ArmouredCars, "E4").ours(Rifles, "E1").start();
    assert_eq!((sand.price("move @E4 C5"), sand.price("move @E2,@E3,@E4 E10")), (1, 1));
    assert_eq!(sand.refusal("move @E3:D3,@E4:D4"), Refusal::NoColumn);
    assert_eq!(sand.refusal("move @E1:D1,@E2:D2"), Refusal::FootAndVehicles);
}

#[test]
fn row_tanks_within_sight_move_together_for_3() {
    let tanks = || plain().ours(GunTanks, "E3").ours(LightTanks, "E7");
    assert_eq!(tanks().start().price("move @E3:C4,@E7:G8"), 3);
    assert_eq!(tanks().ground(Ground::Woods, "E5").start().refusal("move @E3:C4,@E7:G8"), Refusal::NoColumn);
}

#[test]
fn row_a_mover_beyond_the_radius_pays_1_more() {
    let sand = plain().battalion(Nationalist, Regular, "E2", &[(Rifles, "E6 E7"), (GunTanks, "G9")]).start();
    let orders = ["move @E6 D6", "move @E7 D7", "move @E6:D6,@E7:D7", "move @G9 G10"];
    assert_eq!(orders.map(|order| sand.price(order)), [1, 2, 2, 2]);
}

#[test]
fn row_either_hq_directs_a_battery_or_mortar_for_3() {
    let layout = || {
        plain().ours(FieldGuns, "G2").theirs(Rifles, "E9").battalion(
            Nationalist,
            Regular,
            "E2",
            &[(Mortar, "E3")],
        )
    };
    let mut sand = layout().start();
    assert_eq!(
        ["shell ^A1 @G2 E9", "shell ^E2 @G2 E9", "shell ^A1 @E3 E9"].map(|order| sand.price(order)),
        [3; 3]
    );
    sand.roll("shell ^E2 @E3 E9", &[GUN; 4]);
    assert_eq!((sand.points("A1"), sand.points("E2")), (6, 3));
    let hidden = layout().ground(Ground::Woods, "E5").start();
    assert_eq!(hidden.refusal("shell ^E2 @E3 E9"), Refusal::Unobserved(at("E9")));
    assert!(hidden.check("shell ^A1 @E3 E9").is_ok());
}

#[test]
fn row_the_brigade_masses_batteries_for_4() {
    let layout = plain().ours(FieldGuns, "G2").ours(HeavyGuns, "C2").theirs(Rifles, "E9");
    let sand = layout.battalion(Nationalist, Regular, "E2", &[(Mortar, "E3")]).start();
    assert_eq!((sand.price("shell ^A1 @G2,@C2 E9"), sand.dice("shell ^A1 @G2,@C2 E9")), (4, 4 + 5));
    assert_eq!(
        ["shell ^E2 @G2,@C2 E9", "shell ^A1 @G2,@E3 E9"].map(|order| sand.refusal(order)),
        [Refusal::OnlyBrigadeMasses; 2]
    );
}

#[test]
fn row_aircraft_strafe_for_4_and_bomb_for_5() {
    let mut sand = plain().theirs(Rifles, "E9").army(Nationalist, |army| army.strikes = 1).start();
    assert_eq!((sand.price("strafe E9"), sand.price("bomb E9")), (4, 5));
    sand.roll("strafe E9", &[GUN; 5]);
    assert_eq!((sand.points("A1"), sand.refusal("strafe E9")), (2, Refusal::NoAircraft));
}

#[test]
fn rule_2_3_the_year_changes_what_aircraft_cost() {
    let prices = |year| {
        let state = plain().with(|file| file.year = year).start().state;
        Side::BOTH.map(|side| Mission::BOTH.map(|mission| state.air_price(side, mission).total()))
    };
    assert_eq!(
        [1936, 1937, 1938, 1939].map(prices),
        [[[5, 6], [5, 6]], [[4, 5], [4, 5]], [[4, 5], [4, 5]], [[3, 4], [5, 6]]]
    );
}

#[test]
fn rule_2_4_points_are_not_saved_and_direct_fire_is_free_once_a_turn() {
    let mut sand = plain().ours(Rifles, "E4").theirs(Rifles, "E5").start();
    sand.roll("fire @E4 E5", &[GUN; 4]);
    assert_eq!(sand.points("A1"), 6);
    for order in ["fire @E4 E5", "assault @E4 E5", "move @E4 E3"] {
        assert!(matches!(sand.refusal(order), Refusal::HasFought(_)), "{order}");
    }
    assert_eq!(sand.end().roll("end", &[2]).points("A1"), 2);
}
