//! Chapter 9.

use super::*;

pub fn hostile(file: &mut OperationFile) {
    (file.open_war, file.hostile_to) = (true, Some(N));
}

fn occupied(at: &str, men: u32) -> Trial {
    Trial::fed(|file| {
        hostile(file);
        put(file, N, at, men);
    })
}

#[test]
fn a_garrison_controls_the_lowland_about_its_town_and_never_the_uplands() {
    let is_controlled = |trial: Trial, at| !trial.state.uncontrolled(&trial.rules, N).contains(hex(at));
    assert!(is_controlled(occupied("Base", 400), "B1") && !is_controlled(occupied("Base", 399), "B1"));
    assert!(!is_controlled(occupied("Base", 400), "A1") && !is_controlled(occupied("Base", 400), "D5"));
    assert!(is_controlled(occupied("Aldea", 100), "A8") && !is_controlled(occupied("B7", 5000), "B7"));
    let trial = occupied("Base", 400);
    assert!(trial.state.uncontrolled(&trial.rules, R).is_empty());
}

#[test]
fn an_uncontrolled_area_adds_one_to_the_count_and_gives_no_rest() {
    let count = |at, order| {
        let mut trial = occupied(at, 1000);
        trial.state.armies[N].standing.get_mut(&CommandId::Formation(0)).unwrap().task = order;
        trial.days(3).n().wastage
    };
    assert_eq!(
        [count("Villa", Task::Rest), count("D12", Task::Rest), count("D12", Task::Move(hex("D22")))],
        [-3, 3, 3 + 3]
    );
}

#[test]
fn one_party_of_foragers_in_ten_is_waylaid_there() {
    let forage = |men, face| {
        let mut trial = Trial::new(|file| {
            hostile(file);
            put(file, N, "Villa", men);
        });
        trial.state.armies[N].standing.get_mut(&CommandId::Formation(0)).unwrap().task = Task::Forage;
        trial.rolls(Roll::Foragers, face).days(1);
        (trial.army(N).accounts.gathered, trial.n().wastage)
    };
    assert_eq!([forage(300, 1), forage(300, 2), forage(400, 1)], [(0, 2), (40, 1), (40, 0)]);
}

#[test]
fn two_couriers_in_ten_are_waylaid_there_each_day() {
    let obeys = |hostile_to, face| {
        let mut trial = Trial::fed(|file| (file.open_war, file.hostile_to) = (true, Some(hostile_to)));
        trial.rolls(Roll::Waylaid, face).order(N, "move blue D6").days(3).n().hex == hex("D6")
    };
    assert_eq!([obeys(N, 2), obeys(N, 3), obeys(R, 1)], [false, true, true]);
}

#[test]
fn so_is_any_body_smaller_than_a_battalion() {
    let losses = |men, face| {
        let mut trial = occupied("D12", men);
        trial.state.armies[N].standing.get_mut(&CommandId::Formation(0)).unwrap().task =
            Task::Move(hex("D14"));
        trial.rolls(Roll::Ambush, face).days(1).army(N).accounts.casualties
    };
    assert_eq!([losses(300, 2), losses(300, 3), losses(400, 1)], [30, 0, 0]);
}

#[test]
fn an_uncontrolled_village_reports_those_beside_it_even_if_they_then_occupy_it() {
    let heard = |trial: &mut Trial| {
        trial.days(4).hq(R).sightings.iter().map(|(&hex, it)| (hex, it.source)).collect::<Vec<_>>()
    };
    assert_eq!(heard(&mut occupied("B7", 1000)), [(hex("B7"), Source::Hearsay)]);
    assert_eq!(heard(&mut occupied("B12", 1000)), []);
    assert_eq!(heard(&mut occupied("Aldea", 1000)), []);
    let mut trial = occupied("B9", 1000);
    trial.state.armies[N].standing.get_mut(&CommandId::Formation(0)).unwrap().task = Task::Move(hex("B8"));
    assert_eq!(heard(&mut trial), [(hex("B8"), Source::Hearsay)]);
}

#[test]
fn five_points_a_day_make_a_hundred_men_in_twenty_days_unless_the_work_is_broken_off() {
    let recruiting = || {
        let mut trial = Trial::fed(|file| {
            file.hostile_to = Some(N);
            put(file, R, "Meta", 1000);
        });
        assert_eq!(trial.try_order(N, "recruit blue"), Err(Refusal::NoRecruits));
        trial.order(R, "recruit red").days(19);
        trial
    };
    let mut trial = recruiting();
    assert_eq!((trial.r().recruiting, trial.r().men), (95, 1000));
    assert_eq!((trial.days(1).r().recruiting, trial.r().men), (0, 1100));
    assert!(trial.army(R).adds_up());
    assert_eq!(recruiting().order(R, "rest red").days(1).r().recruiting, 0);
    let mut trial = recruiting();
    trial.edit(N).hex = hex("D23");
    trial.state.nationalist.insert(hex("D23"));
    assert_eq!((trial.days(1).r().recruiting, trial.r().men), (0, 1000));
}
