//! Chapter 5.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::sector::{Contingent, Country, Force, Land, Sector, Sky};
use super::*;
use crate::battle::Kind::{self, *};
use crate::battle::*;
use crate::campaign::{Factors, Game, Position, Scenario, Season, notation};
use crate::dice::{Die, Seed};
use crate::game::{DieSource, Roll};
use crate::names::Label;
use crate::side::BySide;
use crate::side::Side::{self, Nationalist, Republican};

/// A campaign in a Nationalist combat phase, stopped before the die of an attack.
pub fn attack(units: &str, nationalist_hexes: &str, order: &str) -> Game {
    attack_in("Summer 1937", units, nationalist_hexes, order)
}

fn attack_in(turn: &str, units: &str, nationalist_hexes: &str, order: &str) -> Game {
    let scenario = Scenario::classic();
    let text = format!(
        r#"(turn: "{turn}", side: Nationalist, phase: Combat, brp: 10,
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

/// A battle on any ground and conditions that the campaign could give, and many that it could not.
pub fn any_battle(seed: Seed) -> BattleFile {
    let (sector, generator) = (any_sector(seed), &mut seed.derive(2).generator());
    let strength = generator.random_range(0..=Sector::strongest());
    let conditions = Conditions { strength, turns: generator.random_range(5..=16), fog: generator.random() };
    sector.battle(&Land::new(&sector, seed.derive(1)), conditions)
}

fn any_sector(seed: Seed) -> Sector {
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
        name: String::new(),
        country: Country::of(
            &Scenario::standard().map.names().choose(generator).unwrap(),
            generator.random(),
            generator.random(),
        ),
        encounter: *[Encounter::Assault, Encounter::Rearguard, Encounter::Raid].choose(generator).unwrap(),
        attacker: *Side::BOTH.choose(generator).unwrap(),
        year: generator.random_range(1936..=1939),
        sky: Sky::Season(*Season::ALL.choose(generator).unwrap()),
        river: generator.random_bool(0.3).then(|| "Ebro".to_owned()),
        city: generator.random(),
        fortified: generator.random(),
        beach: generator.random(),
        dug_in: generator.random(),
    }
}

fn generated(sector: &Sector) -> Setup {
    Setup::new(sector.battle(&Land::new(sector, Seed(1)), Conditions::even(false))).unwrap()
}

fn offered(game: &Game) -> std::sync::Arc<Setup> {
    Offer::of(game).unwrap().setup(Conditions::even(false)).unwrap()
}

/// The battle that a game offers on even conditions, with a limit at every fifth block of cost.
pub fn engagement(game: &Game, chooser: Side, fog: bool) -> Engagement {
    let offer = Offer::of(game).unwrap();
    let limits =
        BySide::from_fn(|side| (1..offer.stakes.if_won_by[side].len() as u16).map(|step| 5 * step).collect());
    Engagement::new(&offer, chooser, Par { conditions: Conditions::even(fog), limits }).unwrap()
}

fn count(setup: &Setup, side: Side, kinds: &[Kind]) -> usize {
    setup.elements().iter().filter(|element| element.side == side && kinds.contains(&element.kind)).count()
}

#[test]
fn rule_5_1_each_side_may_choose_one_battle_a_player_turn_and_only_for_a_first_round() {
    let mut game = legion_attacks();
    assert!(Side::BOTH.iter().all(|&side| Offer::is_open(&game, side)));
    game.roll(&mut [Roll { die: Die::FACES[5], source: DieSource::Battle(Nationalist) }].into_iter());
    assert!(!Offer::is_open(&game, Republican));
    declare(&mut game, "pass");
    declare(&mut game, "attack Z8 n-reg.1");
    assert_eq!(Side::BOTH.map(|side| Offer::is_open(&game, side)), [false, true]);

    // At 1:2 a 6 is "d": one of two defenders is lost, and the Legion may fight again.
    let units = r#"("legion.1", "Z7"), ("r-reg.1", "Y8"), ("r-reg.2", "Y8")"#;
    let mut game = attack(units, r#""Z7""#, "attack Y8 legion.1");
    game.roll(&mut [Roll { die: Die::FACES[5], source: DieSource::Typed }].into_iter());
    declare(&mut game, "lose r-reg.1");
    declare(&mut game, "again");
    assert!(game.state().dice_due() == 1 && !Offer::is_open(&game, Nationalist));
}

#[test]
fn rule_5_2_the_forces_come_from_the_counters() {
    let game = legion_attacks();
    let setup = offered(&game);
    let battalions =
        |side| setup.army(side).battalions.iter().map(|it| (it.quality, it.size())).collect::<Vec<_>>();
    assert_eq!(battalions(Nationalist), [(Quality::Legion, 4); 2]);
    assert_eq!(battalions(Republican), [(Quality::Militia, 4); 2]);
    let names: Vec<_> = setup.army(Nationalist).battalions.iter().map(|it| it.name.get("en")).collect();
    assert_eq!(names, ["I Spanish Legion", "II Spanish Legion"]);
    assert_eq!((setup.file.attacker, setup.file.year), (Nationalist, 1937));
    assert_eq!(offered(&legion_attacks()).file, setup.file);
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
    let setup = offered(&game);
    assert_eq!((count(&setup, Nationalist, &[LightTanks]), count(&setup, Republican, &[GunTanks])), (6, 6));
    let (ours, theirs) = (setup.army(Nationalist), setup.army(Republican));
    assert_eq!((ours.strikes, ours.free_strikes, ours.guerrillas, theirs.guerrillas), (2, 1, 0, 1));
    assert_eq!((ours.battalions[0].fatigue, theirs.battalions[0].fatigue), (Fatigue::Fresh, Fatigue::Tired));
}

#[test]
fn rule_5_2_the_field_shows_the_hex_and_the_season() {
    let (country, encounter) = (Country::of("La Mancha", false, false), Encounter::Assault);
    let bare = Sector {
        country,
        encounter,
        river: None,
        city: false,
        fortified: false,
        beach: false,
        ..any_sector(Seed(0))
    };
    let shows = |sector: Sector, test: fn(&Tile) -> bool| {
        let has = |setup: Setup| setup.field.cells().iter().any(|cell| test(setup.field.tile(cell)));
        [&bare, &sector].map(generated).map(has) == [false, true]
    };
    assert!(shows(Sector { country: Country::of("La Mancha", true, false), ..bare.clone() }, |tile| tile
        .height
        == 2));
    assert!(
        shows(Sector { river: Some("Tajo".into()), ..bare.clone() }, |tile| tile.ground == Ground::Bridge)
    );
    assert!(shows(Sector { city: true, ..bare.clone() }, |tile| tile.ground == Ground::Town));
    assert!(shows(Sector { fortified: true, ..bare.clone() }, |tile| tile.trench.iter().count() == 4));
    assert!(shows(Sector { beach: true, ..bare.clone() }, |tile| tile.ground == Ground::Sea));
    let snows = |season, name| {
        let sector =
            Sector { sky: Sky::Season(season), country: Country::of(name, false, false), ..bare.clone() };
        (0..20).any(|day| {
            sector.battle(&Land::new(&sector, Seed(day)), Conditions::even(false)).weather == Weather::Snow
        })
    };
    assert!(
        snows(Season::Winter, "Soria") && !snows(Season::Summer, "Soria") && !snows(Season::Winter, "Cádiz")
    );
}

#[test]
fn rule_5_2_every_hex_has_its_own_country_and_cordoba_is_not_santander() {
    let map = &Scenario::standard().map;
    for place in map.all.iter().map(|hex| &map[hex]) {
        let country = Country::of(&place.name, false, false);
        assert!(country.places.len() >= 6 && (country.coast.is_some() || !place.port), "{}", place.name);
    }
    let grounds = |name| {
        let sector = Sector {
            country: Country::of(name, false, false),
            river: None,
            beach: false,
            ..any_sector(Seed(0))
        };
        let field = generated(&sector).field;
        [Ground::River, Ground::Olives, Ground::Sea]
            .map(|it| field.cells().iter().any(|cell| field.ground(cell) == it))
    };
    assert_eq!([grounds("Córdoba"), grounds("Santander")], [[true, true, false], [false, false, true]]);
}

#[test]
fn rule_5_2_two_fights_in_one_hex_have_different_fields() {
    let field = |turn| {
        offered(&attack_in(turn, r#"("legion.1", "Z7"), ("r-reg.1", "Y8")"#, r#""Z7""#, "attack Y8 legion.1"))
            .file
            .field
            .clone()
    };
    assert_ne!(field("Summer 1937").ground, field("Summer 1938").ground);
}

/// An attack from Cádiz and Sevilla into Ronda, where each defender counts twice.
pub fn at_ronda(attackers: &[&str], defenders: &[&str]) -> Game {
    let placed =
        |units: &[&str], hex| units.iter().map(|unit| format!(r#"("{unit}", "{hex}"),"#)).collect::<String>();
    let (first, rest) = attackers.split_at(attackers.len().min(2));
    let units = placed(first, "Z7") + &placed(rest, "Y8") + &placed(defenders, "Z8");
    attack(&units, r#""Z7", "Y8""#, &format!("attack Z8 {}", attackers.join(",")))
}

/// The faces, the attacker's and defender's losses, and whether the hex is cleared.
type Figures = (u8, u16, u16, bool);

/// Each side's results as winner.
fn results(game: &Game) -> (Encounter, [Vec<Figures>; 2]) {
    let stakes = Offer::of(game).unwrap().stakes;
    let figures = |it: &Stake| {
        let (Factors(attacker), Factors(defender)) = (it.losses.nationalist, it.losses.republican);
        (it.faces, attacker, defender, it.clears)
    };
    (stakes.encounter, Side::BOTH.map(|side| stakes.if_won_by[side].iter().map(figures).collect()))
}

#[test]
fn rule_5_3_faces_that_cost_the_same_counters_are_one_result() {
    // 2 against 2 is 1:1: A, a, Ex, Ex, d, D. The Legion is one counter, and so is the defender.
    let game = at_ronda(&["legion.1"], &["r-reg.1"]);
    assert_eq!(
        results(&game),
        (Encounter::Assault, [vec![(2, 0, 1, true), (2, 2, 1, true)], vec![(2, 2, 0, false)]])
    );
}

#[test]
fn rule_5_3_long_odds_are_a_rearguard_action_or_a_raid() {
    // 4 against 1 is 4:1: Ex-1 and Ex-2 cost nothing against a replacement, whose multiplier is 1.
    let certain = at_ronda(&["legion.1", "n-vet.1"], &["r-repl.1"]);
    assert!(Offer::is_due(&certain, Nationalist) && !Offer::is_open(&certain, Nationalist));
    // 6 against 2 is 3:1, and CTL 0 takes one from the die: Ex, Ex, Ex-1, Ex-2, D, D. A repulse is "a", half of 2.
    let game = at_ronda(&["legion.1", "n-vet.1", "n-reg.1", "n-reg.2"], &["r-reg.1"]);
    let taken = vec![(3, 0, 1, true), (1, 1, 1, true), (2, 2, 1, true)];
    assert_eq!(results(&game), (Encounter::Rearguard, [taken, vec![(0, 1, 0, false)]]));
    // 2 against 4 is 1:2: A, A, a, a, Ex, d. One of the two defenders always lives.
    let game = at_ronda(&["legion.1"], &["r-reg.1", "r-reg.2"]);
    assert_eq!(
        results(&game),
        (Encounter::Raid, [vec![(1, 0, 1, false)], vec![(4, 2, 0, false), (1, 2, 1, false)]])
    );
}

#[test]
fn rule_5_3_par_shares_out_the_computer_s_costs_as_the_die_shares_out_the_results() {
    let stakes =
        Offer::of(&at_ronda(&["legion.1", "n-vet.1", "n-reg.1", "n-reg.2"], &["r-reg.1"])).unwrap().stakes;
    let limits = |costs: Vec<u16>| {
        Par::of_costs(&stakes, Conditions::even(false), BySide { nationalist: costs, republican: Vec::new() })
            .limits
    };
    // Three sixths and four sixths of the 36 gaps round 35 costs lie below the 18th and the 24th.
    assert_eq!(limits((1..=35).map(|cost| 10 * cost).collect()).nationalist, [179, 239]);
    assert_eq!(limits(vec![0; 35]).nationalist, [0, 1], "no limit stands twice");
}

#[test]
fn rule_5_3_a_defender_who_holds_the_field_holds_the_hex_at_any_odds() {
    for attackers in [&["legion.1"][..], &["legion.1", "n-vet.1", "n-reg.1", "n-reg.2"]] {
        let mut game = at_ronda(attackers, &["r-reg.1"]);
        let mut engagement = engagement(&game, Republican, false);
        assert_eq!(engagement.roll(), None);
        while engagement.battle.play(Order::End).is_ok() {}
        game.roll_from_battle(engagement.roll().unwrap(), engagement.record());
        let Some(crate::campaign::Event::Fought { odds, die }) =
            game.events().iter().find(|it| matches!(it, crate::campaign::Event::Fought { .. }))
        else {
            panic!("no fight")
        };
        assert!(odds.outcome(*die).attacker_loses > Factors::ZERO);
        assert!(game.state().hex_of(game.scenario().roster.find("r-reg.1").unwrap()).is_some());
        assert_eq!(game.dice().rolled(), 0);
        let log = crate::game::Log::read(&**game.scenario(), &game.log().lines(&**game.scenario()));
        assert!(log == *game.log() && crate::store::audit(&game).is_ok());
    }
}

#[test]
fn rule_5_3_no_second_round_follows_a_battle_but_in_the_logs_of_the_first_release() {
    // 3 against 2 is 1:1, where a 2 is "a": the Moroccans pay it, and the Legion could try again (6.6).
    let pending = |source| {
        let mut game = at_ronda(&["legion.1", "moroccan.1"], &["r-reg.1"]);
        game.roll(&mut [Roll { die: Die::FACES[1], source }].into_iter());
        declare(&mut game, "lose moroccan.1");
        game.state().pending().map(|pending| pending.decision.name())
    };
    let sources = [DieSource::Typed, DieSource::FirstRound(Republican), DieSource::Battle(Republican)];
    assert_eq!(sources.map(pending), [Some("again"), Some("again"), None]);
}
