//! Tuning by simultaneous perturbation (SPSA): every weight is moved up or down at once, that player meets the
//! one with the opposite changes, and the weights move towards the winner.

use rand::RngExt;
use rayon::prelude::*;

use super::player::Player;
use super::record::Record;
use crate::campaign::Scenario;
use crate::dice::Seed;

/// Each weight is tried this many times larger and smaller.
const PERTURBATION: f32 = 1.5;
/// The share by which a weight moves for each point of margin, at the start; it falls to a third by the end.
const STEP: f32 = 0.002;
const PAIRS_A_ROUND: u64 = 8;
const ROUNDS_A_REPORT: u64 = 10;

pub fn tune(sc: &Scenario, mut player: Player, rounds: u64, first_seed: u64) {
    for round in 0..rounds {
        let seeds = first_seed + round * PAIRS_A_ROUND..first_seed + (round + 1) * PAIRS_A_ROUND;
        let trials: Vec<_> = seeds.into_par_iter().map(|seed| trial(sc, &player, seed)).collect();
        let step = STEP / (1.0 + 2.0 * round as f32 / rounds as f32);
        for (signs, margin) in trials {
            for ((_, weight), sign) in player.weights.each().zip(signs) {
                *weight *= (step * sign * margin).exp();
            }
        }
        if (round + 1) % ROUNDS_A_REPORT == 0 || round + 1 == rounds {
            let weights: Vec<_> =
                player.weights.each().map(|(name, weight)| format!("{name}={weight:.3}")).collect();
            println!("{}: {}", round + 1, weights.join(","));
        }
    }
}

/// The sign of each weight's perturbation, and by how much that player beat its opposite.
fn trial(sc: &Scenario, player: &Player, seed: u64) -> (Vec<f32>, f32) {
    let (mut plus, mut minus, mut rng) = (player.clone(), player.clone(), Seed(!seed).generator());
    let perturb = |((_, up), (_, down)): ((_, &mut f32), (_, &mut f32))| {
        let sign: f32 = if rng.random() { 1.0 } else { -1.0 };
        (*up, *down) = (*up * PERTURBATION.powf(sign), *down / PERTURBATION.powf(sign));
        sign
    };
    let signs = plus.weights.each().zip(minus.weights.each()).map(perturb).collect();
    let net_score = |nationalist, republican| Record::of(sc, nationalist, republican, seed).net_score(sc);
    (signs, net_score(&minus, &plus) - net_score(&plus, &minus))
}
