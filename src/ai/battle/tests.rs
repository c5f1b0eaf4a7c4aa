//! Whole battles. The ignored tests are the full-size runs behind `docs/figures.md`:
//! `cargo test --release --no-default-features --lib ai::battle -- --ignored --nocapture`.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::*;
use crate::ai::Computer;
use crate::battle::{Event, HISTORICAL, Snapshot, Source, historical};
use crate::bridge::Engagement;
use crate::bridge::tests::any_sector;
use crate::campaign::{Game, Preview, Scenario};
use crate::game::harness::{Tester, play_randomly};
use crate::side::Side;

fn styles(side: Side, its: Style, other: Style) -> BySide<Style> {
    BySide::from_fn(|each| if each == side { its } else { other })
}

/// Building the setup checks that each element can walk to every objective.
fn generated(seed: u64) -> Arc<Setup> {
    let file = any_sector(Seed(seed)).battle(Seed(seed).derive(1), Seed(seed).derive(2));
    Arc::new(Setup::new(file).unwrap_or_else(|faults| panic!("seed {seed}: {faults:?}")))
}

impl Tester<Setup> for BySide<Captain> {
    fn order(&mut self, battle: &Battle) -> Order {
        let order = self[battle.state().decider()].choose(battle.state());
        assert_eq!(battle.state().check(&order).err(), None, "{order}");
        order
    }

    fn check(&mut self, _: &State, order: &Order, _: &[Event], battle: &Battle) {
        assert_eq!(battle.state().audit(), Ok(()), "{order}");
    }

    fn restore(&self, battle: &Battle, snapshot: Snapshot) -> State {
        snapshot.restore(battle.rules()).unwrap()
    }
}

fn random_battles(count: u64) {
    (0..count).into_par_iter().for_each(|seed| {
        eprintln!("battle {seed}");
        let opponent = if seed % 4 == 0 { Style::Computer } else { Style::Random };
        let styles = styles(Side::Nationalist, opponent, Style::Random);
        let mut captains = BySide::from_fn(|side| Captain::new(styles[side], Seed(seed)));
        play_randomly(Battle::new(generated(seed), Seed(seed)), &mut captains);
    });
}

#[test]
fn random_battles_on_generated_fields_reach_their_end() {
    random_battles(12);
}

#[test]
#[ignore = "a full-size run"]
fn two_thousand_random_battles_reach_their_end() {
    random_battles(2000);
}

#[test]
fn generated_fields_can_be_crossed_and_the_sides_deploy_five_to_seven_hexes_apart() {
    for seed in 0..100 {
        let setup = generated(seed);
        let of = |side| setup.elements().iter().filter(move |element| element.side == side);
        let gaps = of(Side::Nationalist)
            .flat_map(|one| of(Side::Republican).map(|other| one.cell.distance(other.cell)));
        let gap = gaps.min().unwrap();
        assert!((5..=7).contains(&gap), "seed {seed}: {gap}");
    }
}

/// How many battles a side wins, playing as the computer.
fn wins(setup: &Arc<Setup>, side: Side, opponent: Style, games: u64) -> u64 {
    let winner = |seed| {
        play_out(setup, Seed(seed), styles(side, Style::Computer, opponent)).state().verdict().unwrap().winner
    };
    (1..=games).into_par_iter().filter(|&seed| winner(seed) == side).count() as u64
}

#[test]
fn the_computer_beats_poor_players_on_either_side() {
    let setup = historical("jarama");
    for opponent in [Style::Random, Style::Still, Style::Runner] {
        assert_eq!(Side::BOTH.map(|side| wins(&setup, side, opponent, 1)), [1, 1], "{opponent:?}");
    }
}

#[test]
fn the_computer_moves_in_groups_shells_and_assaults() {
    let mut battle = Battle::new(historical("iron-belt"), Seed(1));
    let (mut captain, mut groups) = (Captain::new(Style::Computer, Seed(1)), 0);
    while battle.state().verdict().is_none() {
        let order = captain.choose(battle.state());
        groups += usize::from(matches!(&order, Order::Move(moves) if moves.len() > 2));
        battle.play(order).unwrap();
    }
    let first = |test: fn(&Source) -> bool| {
        battle
            .events()
            .iter()
            .position(|event| matches!(event, Event::Attacked { source, .. } if test(source)))
            .unwrap()
    };
    assert!(
        groups > 0
            && first(|source| matches!(source, Source::Shells(_)))
                < first(|source| matches!(source, Source::Assault(_)))
    );
}

#[test]
#[ignore = "a full-size run"]
fn the_historical_battles_are_open_and_the_computer_wins_them_against_poor_players() {
    let (mut open, mut beaten) = (true, [[0; 2]; 3]);
    for (name, _) in HISTORICAL {
        let setup = historical(name);
        let attacker = setup.file.attacker;
        let even = wins(&setup, attacker, Style::Computer, 200);
        let poor = [Style::Random, Style::Still, Style::Runner]
            .map(|poor| [attacker, !attacker].map(|side| wins(&setup, side, poor, 50)));
        println!(
            "{name}: attacker {even} of 200; of 50, attacking and defending, against random, still and runner: {poor:?}"
        );
        open &= (60..=140).contains(&even);
        beaten.as_flattened_mut().iter_mut().zip(poor.as_flattened()).for_each(|(all, won)| *all += won);
    }
    assert!(open && beaten.as_flattened().iter().all(|&won| won >= 380), "of 400: {beaten:?}");
}

/// The first fights of each odds column in computer wars, at most one of a column from each war.
fn campaign_battles(each: usize) -> BTreeMap<String, Vec<Battle>> {
    let mut found =
        BTreeMap::from(["1:2", "1:1", "2:1", "3:1", "4:1"].map(|column| (column.to_owned(), Vec::new())));
    for seed in (1..).map(Seed) {
        let mut game = Game::new(Scenario::standard(), seed);
        // The random player's attacks fill the columns that a good one avoids.
        let levels =
            BySide::from_fn(|side| if seed.0 % 4 == side as u64 { Level::Random } else { Level::Recruit });
        let (mut driver, mut fights) = (Driver::<Computer>::new(levels, seed), BTreeMap::<_, Vec<_>>::new());
        while driver.step(&mut game) != Thought::Nothing {
            while game.state().dice_due() > 0 {
                if let (true, Preview::Attack(odds)) =
                    (Engagement::is_open(&game, Side::Nationalist), game.state().odds_now(game.scenario()))
                {
                    fights
                        .entry(odds.ratio.to_string())
                        .or_default()
                        .push(Engagement::prepare(&game).unwrap());
                }
                game.roll(&mut std::iter::empty());
            }
        }
        for (column, battles) in found.iter_mut().filter(|(_, battles)| battles.len() < each) {
            battles.extend(fights.get(column).map(|all| all[seed.0 as usize % all.len()].clone()));
        }
        if found.values().all(|battles| battles.len() == each) {
            break;
        }
    }
    found
}

#[test]
#[ignore = "a full-size run"]
fn the_die_that_comes_back_is_fair_and_idling_does_not_pay() {
    const FIGHTS: usize = 40;
    let mut fair = true;
    for (column, battles) in campaign_battles(FIGHTS) {
        let pars: Vec<_> = battles.par_iter().map(|battle| ParFinder::new(battle).finish()).collect();
        let faces = |attacking: bool, style, games: u64| {
            let roll = |(battle, par): (&Battle, &crate::battle::Par)| -> Vec<_> {
                let (setup, seed) = (battle.rules(), battle.seed());
                let side = if attacking { setup.file.attacker } else { !setup.file.attacker };
                let battle =
                    |game| play_out(setup, seed.derive(1000 + game), styles(side, style, Style::Computer));
                (0..games).map(|game| par.judge(battle(game).state()).0).collect()
            };
            let dice: Vec<_> = battles.par_iter().zip(&pars).flat_map(roll).collect();
            let mean = dice.iter().map(|die| f64::from(die.pips())).sum::<f64>() / dice.len() as f64;
            (mean, crate::dice::Die::FACES.map(|face| dice.iter().filter(|&&die| die == face).count()))
        };
        let (mean, counts) = faces(true, Style::Computer, 10);
        let [attacker, defender] = [true, false]
            .map(|attacking| [Style::Still, Style::Runner].map(|style| faces(attacking, style, 2).0));
        println!(
            "{column}: mean {mean:.2}, faces {counts:?}; still and running, attacker {attacker:.2?}, defender {defender:.2?}"
        );
        fair &= (3.1..=3.9).contains(&mean) && !counts.contains(&0);
        fair &= attacker.iter().all(|&mean| mean < 3.5) && defender.iter().all(|&mean| mean > 3.5);
    }
    assert!(fair);
}
