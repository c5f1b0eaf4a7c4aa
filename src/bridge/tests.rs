//! Chapter 5.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::sector::{Contingent, Force, Sector};
use super::*;
use crate::battle::Kind::{self, *};
use crate::battle::*;
use crate::campaign::{Game, Position, Scenario, Season, notation};
use crate::dice::{Die, Seed};
use crate::game::{DieSource, Roll};
use crate::names::Label;
use crate::side::BySide;
use crate::side::Side::{self, Nationalist, Republican};

/// A campaign in a Nationalist combat phase, stopped before the die of an attack.
pub fn attack(units: &str, nationalist_hexes: &str, order: &str) -> Game {
    let scenario = Scenario::classic();
    let text = format!(
        r#"(turn: "Summer 1937", side: Nationalist, phase: Combat, brp: 10,
            nationalist_hexes: [{nationalist_hexes}], units: [{units}])"#
    );
    let setup = notation().from_str::<Position>(&text).unwrap().check(&scenario).unwrap();
    let mut game = Game::starting_at(
        scenario.clone(),
        crate::campaign::State::from_setup(&scenario, &setup).unwrap(),
        Seed(5),
    );
    declare(&mut game, order);
    game
}

fn declare(game: &mut Game, order: &str) {
    game.declare(crate::campaign::Order::parse(game.scenario(), order).unwrap()).unwrap();
}

/// The Legion and a regular unit stand beside two weakly held hexes north of Cádiz.
pub fn legion_attacks() -> Game {
    let units = r#"("legion.1", "Z7"), ("n-reg.1", "Z7"), ("anarchist.1", "Y8"), ("r-repl.1", "Z8")"#;
    attack(units, r#""Z7""#, "attack Y8 legion.1")
}

/// Any sector that the campaign could give, and many that it could not.
pub fn any_sector(seed: Seed) -> Sector {
    let generator = &mut seed.generator();
    let mut force = |_| Force {
        counters: (0..generator.random_range(1..=5_u8))
            .map(|_| Contingent {
                name: Label::default(),
                factors: generator.random_range(1..=3),
                quality: *[Quality::Militia, Quality::Regular, Quality::Elite, Quality::Legion]
                    .choose(generator)
                    .unwrap(),
                fatigue: *[Fatigue::Fresh, Fatigue::Tired, Fatigue::Exhausted].choose(generator).unwrap(),
                tanks: *[None, None, None, None, Some(GunTanks), Some(LightTanks)].choose(generator).unwrap(),
            })
            .collect(),
        air: generator.random_range(0..6),
        partisans: generator.random(),
    };
    Sector {
        forces: BySide::from_fn(&mut force),
        name: Label::default(),
        attacker: *Side::BOTH.choose(generator).unwrap(),
        year: generator.random_range(1936..=1939),
        season: *Season::ALL.choose(generator).unwrap(),
        mountain: generator.random(),
        river: generator.random(),
        city: generator.random(),
        fortified: generator.random(),
        beach: generator.random(),
        dug_in: generator.random(),
    }
}

fn generated(sector: &Sector) -> Setup {
    Setup::new(sector.battle(Seed(1), Seed(2))).unwrap()
}

fn count(setup: &Setup, side: Side, kinds: &[Kind]) -> usize {
    setup.elements().iter().filter(|element| element.side == side && kinds.contains(&element.kind)).count()
}

#[test]
fn rule_5_1_each_side_may_choose_one_battle_a_player_turn_and_only_for_a_first_round() {
    let mut game = legion_attacks();
    assert!(Side::BOTH.iter().all(|&side| Engagement::is_open(&game, side)));
    game.roll(&mut [Roll { die: Die::FACES[5], source: DieSource::Battle(Nationalist) }].into_iter());
    assert!(!Engagement::is_open(&game, Republican));
    declare(&mut game, "pass");
    declare(&mut game, "attack Z8 n-reg.1");
    assert_eq!(Side::BOTH.map(|side| Engagement::is_open(&game, side)), [false, true]);

    // At 1:2 a 6 is "d": one of two defenders is lost, and the Legion may fight again.
    let units = r#"("legion.1", "Z7"), ("r-reg.1", "Y8"), ("r-reg.2", "Y8")"#;
    let mut game = attack(units, r#""Z7""#, "attack Y8 legion.1");
    game.roll(&mut [Roll { die: Die::FACES[5], source: DieSource::Typed }].into_iter());
    declare(&mut game, "lose r-reg.1");
    declare(&mut game, "again");
    assert!(game.state().dice_due() == 1 && !Engagement::is_open(&game, Nationalist));
}

#[test]
fn rule_5_2_the_forces_come_from_the_counters() {
    let game = legion_attacks();
    let setup = Engagement::prepare(&game).unwrap().rules().clone();
    let battalions =
        |side| setup.army(side).battalions.iter().map(|it| (it.quality, it.size())).collect::<Vec<_>>();
    assert_eq!(battalions(Nationalist), [(Quality::Legion, 4); 2]);
    assert_eq!(battalions(Republican), [(Quality::Militia, 4)]);
    assert_eq!((setup.file.attacker, setup.file.year), (Nationalist, 1937));
    assert_eq!(Engagement::prepare(&legion_attacks()).unwrap().rules().file, setup.file);
}

#[test]
fn rule_5_2_armor_air_supply_and_partisans_carry_over() {
    let units = r#"("german-armor.1", "Z7"), ("italian-air.1", "Z7"), ("italian-air.2", "Z7"), ("n-reg.1", "Z7"),
        ("soviet-armor.1", "Y8"), ("partisan.1", "Z8")"#;
    let game = attack(
        units,
        r#""Z7", "Y9", "X8", "X9", "Y7", "Z9""#,
        "attack Y8 german-armor.1,n-reg.1,italian-air.1,italian-air.2",
    );
    let setup = Engagement::prepare(&game).unwrap().rules().clone();
    assert_eq!((count(&setup, Nationalist, &[LightTanks]), count(&setup, Republican, &[GunTanks])), (6, 9));
    let (ours, theirs) = (setup.army(Nationalist), setup.army(Republican));
    assert_eq!((ours.strikes, ours.free_strikes, ours.guerrillas, theirs.guerrillas), (2, 1, 0, 1));
    assert_eq!((ours.battalions[0].fatigue, theirs.battalions[0].fatigue), (Fatigue::Fresh, Fatigue::Tired));
}

#[test]
fn rule_5_2_large_fights_are_scaled_down_keeping_the_ratio() {
    let companies = |attacking, defending| {
        let force = |factors| Force {
            counters: vec![Contingent {
                name: Label::default(),
                factors,
                quality: Quality::Regular,
                fatigue: Fatigue::Fresh,
                tanks: None,
            }],
            ..Force::default()
        };
        let setup = generated(&Sector {
            forces: BySide { nationalist: force(attacking), republican: force(defending) },
            ..any_sector(Seed(0))
        });
        Side::BOTH.map(|side| count(&setup, side, &[Rifles, MachineGuns]))
    };
    assert_eq!(
        [companies(3, 1), companies(8, 4), companies(12, 3), companies(2, 8), companies(40, 1)],
        [[12, 4], [16, 8], [16, 4], [4, 16], [16, 2]]
    );
}

#[test]
fn rule_5_2_the_field_shows_the_hex_and_the_season() {
    let bare = Sector {
        mountain: false,
        river: false,
        city: false,
        fortified: false,
        beach: false,
        ..any_sector(Seed(0))
    };
    let shows = |sector: Sector, test: fn(&Tile) -> bool| {
        [&bare, &sector]
            .map(generated)
            .map(|setup| setup.field.cells().iter().any(|cell| test(setup.field.tile(cell))))
            == [false, true]
    };
    assert!(shows(Sector { mountain: true, ..bare.clone() }, |tile| tile.height == 2));
    assert!(shows(Sector { river: true, ..bare.clone() }, |tile| tile.ground == Ground::Bridge));
    assert!(shows(Sector { city: true, ..bare.clone() }, |tile| tile.ground == Ground::Town));
    assert!(shows(Sector { fortified: true, ..bare.clone() }, |tile| tile.trench.iter().count() == 4));
    assert!(shows(Sector { beach: true, ..bare.clone() }, |tile| tile.ground == Ground::Sea));
    let snows = |season| {
        (0..20)
            .any(|day| Sector { season, ..bare.clone() }.battle(Seed(1), Seed(day)).weather == Weather::Snow)
    };
    assert!(snows(Season::Winter) && !snows(Season::Summer));
}

#[test]
fn rule_5_3_the_battle_s_die_is_read_on_the_campaign_s_table() {
    let mut game = legion_attacks();
    let (battle, par) = (Engagement::prepare(&game).unwrap(), Par::of([Margin::default(); 35]));
    let mut engagement = Engagement { chooser: Republican, battle, par };
    assert_eq!(engagement.roll(), None);
    while engagement.battle.play(Order::End).is_ok() {}
    game.roll(&mut engagement.roll().into_iter());
    // An idle attacker rolls 1, which at 1:1 is "A".
    assert_eq!(game.state().hex_of(game.scenario().roster.find("legion.1").unwrap()), None);
    assert_eq!(game.dice().rolled(), 0);
}
