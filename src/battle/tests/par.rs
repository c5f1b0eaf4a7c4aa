//! Chapter 5, as far as it concerns the battle alone.

use super::Kind::*;
use super::*;
use crate::battle::report::Casualties;

#[test]
fn rule_5_2_the_first_strike_is_free() {
    let layout = plain().army(Nationalist, |army| (army.strikes, army.free_strikes) = (2, 1));
    let mut sand = layout.rolling(1);
    assert_eq!(sand.roll("bomb I15", &[GUN; 6]).price("bomb I15"), 5);
}

fn margin(banners: i16) -> Margin {
    Margin { banners, blocks: 0 }
}

#[test]
fn rule_5_3_par_cuts_the_computer_s_margins_into_sixths() {
    let par = Par::of(std::array::from_fn(|game| margin(2 * (35 - game as i16))));
    // The 36 gaps round 35 margins fall six to each face.
    assert!((0..36).all(|gap| i16::from(par.die(margin(2 * gap + 1)).pips()) == 1 + gap / 6));
    let level = Par::of([margin(0); 35]);
    assert_eq!([-1, 0, 1].map(|banners| level.die(margin(banners)).pips()), [1, 3, 6]);
    assert_eq!(level.die(Margin { banners: 0, blocks: 1 }).pips(), 6);
}

#[test]
fn rule_5_3_battles_whose_die_is_ruled_rank_last_or_first_in_par() {
    let par = |ruled: std::ops::Range<usize>, ruling| {
        let battle =
            |game: usize| (margin(game as i16), if ruled.contains(&game) { ruling } else { Ruling::Par });
        Par::of_battles(std::array::from_fn(battle)).cuts().map(|cut| cut.banners)
    };
    assert_eq!(par(0..0, Ruling::Par), [5, 11, 17, 23, 29]);
    assert_eq!(par(12..18, Ruling::Idle), [0, 5, 11, 23, 29]);
    assert_eq!(par(12..18, Ruling::Conceded), [5, 11, 23, 29, 34]);
}

#[test]
fn rule_5_3_doing_nothing_does_not_pay() {
    let (hopeless, certain) = (Par::of([margin(-9); 35]), Par::of([margin(9); 35]));
    let mut sand = plain().ours(Rifles, "A12").start();
    assert_eq!(hopeless.judge(&sand.state), (Die::FACES[0], Ruling::Idle));
    sand.play("move @A12 A14").end().end();
    assert_eq!(certain.judge(&sand.state), (Die::FACES[5], Ruling::Conceded));
    let mut fought = plain().ours(Rifles, "A14").ours(Scouts, "I14").start();
    fought.end().roll("fire @I15 I14", &[FOOT; 4]);
    assert_eq!(certain.judge(&fought.state), (Die::FACES[0], Ruling::Par));
}

#[test]
fn rule_5_3_a_defender_has_fought_if_it_fell_at_an_objective_but_not_if_it_fell_in_flight() {
    for (ours, theirs, ruling) in [("B13", "B14", Ruling::Par), ("E4", "E5", Ruling::Conceded)] {
        let mut sand = plain().ours(Rifles, "A14").ours(Rifles, ours).theirs(Rifles, theirs).start();
        sand.roll(&format!("fire @{ours} {theirs}"), &[FOOT; 4]);
        sand.end().end();
        assert_eq!(sand.state.ruling(), ruling);
    }
}

#[test]
fn rule_5_3_a_defender_who_held_its_fire_has_not_fought() {
    let mut sand = plain().ours(Rifles, "A14").theirs(Rifles, "B14").start();
    sand.end().end().roll("fire @A14 B14", &[FOOT; 4]);
    assert_eq!(sand.state.ruling(), Ruling::Conceded);
}

#[test]
fn rule_5_3_an_outright_win_counts_the_turns_to_spare() {
    let mut sand = plain().army(Nationalist, |army| army.banners = 1).ours(Rifles, "I14").start();
    sand.roll("fire @I14 I15", &[FOOT; 4]);
    // One banner was needed, and nine of the ten turns are left.
    assert_eq!(sand.state.margin(), Margin { banners: 10, blocks: 4 });
}

#[test]
fn rule_5_4_the_report_splits_the_casualties() {
    let mut sand = plain().ours(Rifles, "E4").theirs(Rifles, "E5").start();
    let report = sand.roll("fire @E4 E5", &[FOOT, FOOT, GUN, GUN]).state.casualties(Republican);
    // Two blocks of 32 men.
    assert_eq!(report, Casualties { dead: 16, seriously_wounded: 16, returning: 8, walking_wounded: 32 });
}
