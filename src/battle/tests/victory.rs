//! Chapter 4.

use super::Kind::*;
use super::*;

fn verdict(winner: Side, reason: Reason) -> Option<Verdict> {
    Some(Verdict { winner, reason })
}

#[test]
fn rule_4_1_a_banner_for_each_element_but_trucks_and_the_number_wins() {
    let layout = plain().ours(Rifles, "E4 G4").theirs(Trucks, "E5").theirs(Scouts, "G5");
    let mut sand = layout.army(Nationalist, |army| army.banners = 1).start();
    assert_eq!(sand.roll("fire @E4 E5", &[GUN; 4]).state.banners(Nationalist).total(), 0);
    assert_eq!(sand.roll("fire @G4 G5", &[FOOT; 4]).state.verdict(), verdict(Nationalist, Reason::Banners));
    assert_eq!(sand.refusal("end"), Refusal::Over);
}

#[test]
fn rule_4_1_at_the_limit_more_banners_win_and_a_tie_is_the_defender_s() {
    let start = || plain().ours(Rifles, "E4 G4").theirs(Scouts, "E5 G5").with(|file| file.turns = 1).start();
    let after = |kills: &[&str]| {
        let mut sand = start();
        for order in kills {
            sand.roll(order, &[FOOT; 4]);
        }
        assert_eq!(sand.end().state.verdict(), None);
        sand.end().state.verdict()
    };
    assert_eq!(after(&[]), verdict(Republican, Reason::Time));
    assert_eq!(after(&["fire @E4 E5"]), verdict(Republican, Reason::Tie));
    assert_eq!(after(&["fire @E4 E5", "fire @G4 G5"]), verdict(Nationalist, Reason::Time));
}

#[test]
fn rule_4_1_a_side_with_nothing_left_to_fight_with_loses_the_field() {
    let mut sand = plain().ours(Rifles, "I14").start();
    assert_eq!(sand.roll("fire @I14 I15", &[FOOT; 4]).state.verdict(), verdict(Nationalist, Reason::Field));
    assert_eq!(sand.state.banners(Republican).total(), 0);
}

#[test]
fn rule_4_2_an_objective_is_counted_at_the_start_of_a_side_s_turn_and_kept_until_retaken() {
    let mut sand = plain().ours(Rifles, "A12").theirs(Rifles, "C14").start();
    let held = |sand: &mut Sand| Side::BOTH.map(|side| sand.state.banners(side).objectives);
    assert_eq!(held(sand.play("move @A12 A14").end()), [0, 1]);
    assert_eq!(held(sand.end()), [1, 0]);
    assert_eq!(held(sand.play("move @A14 A12").end().play("move @C14 A14").end()), [1, 0]);
    assert_eq!(held(sand.end()), [0, 1]);
}

#[test]
fn rule_4_2_a_group_goes_to_the_majority_and_an_hq_takes_nothing() {
    let held = |companies| {
        let layout =
            plain().with(|file| file.objectives[0].at = cells("A1 E5 E6 E7")).ours(Rifles, companies);
        layout.start().state
    };
    let banners = |companies| Side::BOTH.map(|side| held(companies).banners(side).objectives);
    assert_eq!(["E5", "E5 E6", "E5 E6 E7"].map(banners), [[0, 1], [0, 0], [1, 0]]);
}

#[test]
fn rule_4_3_each_element_past_the_third_to_leave_earns_a_banner() {
    let mut sand = plain()
        .ours(Rifles, "C15 D15 E15 F15 G14")
        .army(Nationalist, |army| army.exit = Some(Edge::East))
        .start();
    assert!(matches!(sand.refusal("exit @G14"), Refusal::NoExit(_)));
    let exits = ["C15", "D15", "E15", "F15"]
        .map(|cell| sand.play(&format!("exit @{cell}")).state.banners(Nationalist).total());
    assert_eq!((exits, sand.points("A1")), ([0, 0, 0, 1], 2));
}

#[test]
fn rule_4_3_taking_all_the_guns_can_be_sudden_death() {
    let layout = plain().ours(Rifles, "E4 G4").theirs(FieldGuns, "E5 G5");
    let mut sand = layout.army(Republican, |army| army.guns_decide = true).start();
    assert_eq!(sand.roll("fire @E4 E5", &[GUN; 4]).state.verdict(), None);
    assert_eq!(sand.roll("fire @G4 G5", &[GUN; 4]).state.verdict(), verdict(Nationalist, Reason::Guns));
}

#[test]
fn rule_4_3_a_formation_quits_after_set_losses() {
    let layout =
        plain().ours(Rifles, "E4").battalion(Republican, Quality::Regular, "E9", &[(Rifles, "E5 E7 E8")]);
    let mut sand = layout.army(Republican, |army| army.battalions[0].quits_after = Some(1)).start();
    let hq = sand.hq("E9");
    sand.roll("fire @E4 E5", &[FOOT; 4]);
    assert_eq!((sand.state.members(hq).count(), sand.state.banners(Nationalist).total()), (0, 1));
}

#[test]
fn rule_4_3_command_shrinks_as_banners_are_lost() {
    let layout = plain().ours(Rifles, "E4 G4").theirs(Rifles, "E5 G5");
    let mut sand = layout.army(Republican, |army| army.shrinks_every = Some(2)).start();
    assert_eq!(sand.roll("fire @E4 E5", &[FOOT; 4]).end().points("A15"), 6);
    assert_eq!(sand.end().roll("fire @G4 G5", &[FOOT; 4]).end().points("A15"), 5);
}

#[test]
fn the_historical_battles_use_every_ground_kind_of_victory_and_both_languages() {
    let setups = HISTORICAL.map(|(name, _)| historical(name));
    let tiles =
        || setups.iter().flat_map(|setup| setup.field.cells().iter().map(|cell| *setup.field.tile(cell)));
    assert!(
        Ground::ALL
            .into_iter()
            .all(|ground| ground == Ground::Sea || tiles().any(|tile| tile.ground == ground))
    );
    assert!(tiles().any(|tile| tile.height == 2) && tiles().any(|tile| !tile.wall.is_empty()));
    assert!((2..=4).all(|sides| tiles().any(|tile| tile.trench.iter().count() == sides)));
    assert!(
        Kind::ALL
            .into_iter()
            .all(|kind| setups.iter().any(|setup| setup.elements().iter().any(|it| it.kind == kind)))
    );
    let terms: [fn(&Army) -> bool; 6] = [
        |army| army.exit.is_some(),
        |army| army.guns_decide,
        |army| army.shrinks_every.is_some(),
        |army| army.battalions.iter().any(|battalion| battalion.quits_after.is_some()),
        |army| army.guerrillas > 0,
        |army| army.scouting,
    ];
    assert!(
        terms
            .iter()
            .all(|term| setups.iter().any(|setup| Side::BOTH.iter().any(|&side| term(setup.army(side)))))
    );
    let files = || setups.iter().map(|setup| &setup.file);
    assert!(files().any(|file| file.night.is_some()) && files().any(|file| file.guided));
    assert!(
        [1, 3].iter().all(|&size| files().flat_map(|file| &file.objectives).any(|it| it.at.len() == size))
    );
    assert!(
        files()
            .all(|file| file.history.has("en") && file.history.has("es") && (10..=12).contains(&file.turns))
    );
}

#[test]
fn rule_1_3_the_historical_sides_deploy_five_to_seven_hexes_apart() {
    let gap = |name| {
        let setup = historical(name);
        let of = |side| setup.elements().iter().filter(move |element| element.side == side);
        of(Nationalist)
            .flat_map(|one| of(Republican).map(|other| one.cell.distance(other.cell)))
            .min()
            .unwrap()
    };
    let gaps = HISTORICAL.map(|(name, _)| (name, gap(name)));
    assert!(gaps.iter().all(|(_, gap)| (5..=7).contains(gap)), "{gaps:?}");
}
