//! Chapter 6.

use super::super::medical::Care;
use super::*;

fn wounded(trial: &Trial) -> [u32; 3] {
    let kinds: [fn(Care) -> bool; 3] = [
        |it| matches!(it, Care::Walking(..)),
        |it| it == Care::Serious,
        |it| matches!(it, Care::Admitted(_)),
    ];
    kinds.map(|kind| trial.army(N).wounded_of(BrigadeId(0), kind))
}

#[test]
fn a_quarter_are_dead_a_quarter_seriously_wounded_and_half_can_walk() {
    let mut trial = Trial::fed(|_| {});
    assert_eq!(
        (wounded(trial.wound(N, 200)), trial.army(N).accounts.dead, trial.n().men),
        ([100, 50, 0], 50, 800)
    );
}

#[test]
fn the_walking_wounded_return_after_a_day_s_rest_at_a_field_hospital() {
    let mut trial = Trial::fed(|_| {});
    assert_eq!(trial.wound(N, 200).days(1).n().men, 800);
    assert_eq!((trial.days(1).n().men, wounded(&trial)), (900, [0, 50, 0]));
}

#[test]
fn they_walk_to_one_that_has_been_named_at_the_pace_of_wagons() {
    // Four hexes are two days at 16 km.
    let mut trial = Trial::fed(|_| {});
    assert_eq!(trial.order(N, "field-hospital D8").wound(N, 200).days(3).n().men, 800);
    assert_eq!(trial.days(1).n().men, 900);
}

#[test]
fn after_five_days_untended_half_worsen_and_half_return() {
    let mut trial = Trial::fed(sever);
    trial.wound(N, 200);
    assert_eq!(wounded(trial.days(5)), [100, 50, 0]);
    assert_eq!((wounded(trial.days(1)), trial.n().men), ([0, 100, 0], 850));
}

#[test]
fn a_wagon_takes_twenty_to_the_depot_hospital_whatever_it_has_brought() {
    let mut trial = Trial::new(|file| file.armies[N].wagons = 2);
    trial.edit(N).sacks = 10;
    trial.wound(N, 200).days(2);
    assert_eq!((wounded(&trial), trial.hq(N).rear.hospitals[&hex("D1")]), ([0, 10, 40], (0, 40)));
    assert!(trial.army(N).accounts.issued > 50);
}

#[test]
fn after_thirty_days_in_hospital_half_return_and_the_rest_go_home() {
    let mut trial = Trial::new(|file| file.armies[N].wagons = 10);
    // The wagons come on the second morning, and are at the hospital on the third.
    assert_eq!((wounded(trial.wound(N, 160).days(32)), trial.n().men), ([0, 0, 40], 920));
    assert_eq!((wounded(trial.days(1)), trial.n().men, trial.army(N).accounts.invalided), ([0; 3], 940, 20));
    assert!(trial.army(N).adds_up());
}

#[test]
fn a_depot_hospital_opens_in_seven_days_if_its_town_is_garrisoned_throughout() {
    let is_open = |trial: &Trial| {
        trial.army(N).hospitals.get(&hex("D6")).is_some_and(|&opens| opens <= trial.state.day)
    };
    let mut trial = Trial::fed(|file| put(file, N, "Villa", 400));
    assert!(!is_open(trial.order(N, "hospital Villa").days(6)));
    assert!(is_open(trial.days(1)) && is_open(trial.order(N, "move blue D9").days(2)));

    let mut trial = Trial::fed(|file| put(file, N, "Villa", 400));
    trial.order(N, "hospital Villa").days(3).order(N, "move blue D7").days(1).order(N, "move blue Villa");
    assert!(!is_open(trial.days(6)) && is_open(trial.days(1)));
    assert!(!is_open(Trial::fed(|file| put(file, N, "Villa", 399)).order(N, "hospital Villa").days(9)));
}

#[test]
fn the_seriously_wounded_who_are_left_behind_are_captured() {
    let mut trial = Trial::fed(|file| {
        put(file, N, "D22", 1000);
        put(file, R, "D24", 1000);
    });
    trial.wound(N, 200).order(N, "move blue D10").days(2).order(R, "move red D22").days(1);
    assert_eq!((trial.army(N).accounts.wounded_captured, wounded(&trial)[1]), (50, 0));
    assert!(trial.hq(N).news.iter().any(|it| it.1 == News::WoundedCaptured(50)));
}
