//! Teaching the general's network by temporal differences: wars are played with it, and what it says of each board
//! is drawn towards what it says later in the same war, and in the end towards the result, less the luck between.

use std::path::Path;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;

use super::player::{Plan, Player};
use super::record::Record;
use crate::ai::{Features, Network, ValueNet, read_features};
use crate::campaign::{Order, Phase, Scenario, State};
use crate::dice::Seed;
use crate::side::{BySide, Side};
use crate::store::Library;
use crate::text::Language;

const WARS_A_ROUND: u64 = 200;
/// The wars that are learnt from; older ones were played by a weaker network.
const REMEMBERED: usize = 8_000;
/// The share of a moment's target that comes from the next one's target, rather than from its forecast.
const LAMBDA: f32 = 0.88;
/// The remembered wars that are gone over in a round.
const REVISED: usize = 1600;
const BATCH: usize = 256;
/// A batch is shared out in so many parts on any number of threads, so that its sums are always the same.
const PARTS: usize = 2;
/// At the start; it falls to a quarter by the end.
const RATE: f32 = 0.001;
const DECAY: f32 = 0.03;
/// How fast the network that plays follows the one that learns, which is restless.
const FOLLOWING: f32 = 0.003;

/// A board that was left at the end of a phase, or between fights.
struct Moment {
    features: Features,
    /// The Republic's luck up to here.
    luck: f32,
}

struct War {
    moments: Vec<Moment>,
    /// The Republic's score, less its luck.
    merit: f32,
    plans: BySide<Option<Plan>>,
    winner: Option<Side>,
}

/// Each fixed plan, with the share that it won of these wars. The network has most to learn from those that win.
fn league(wars: &[War]) -> Vec<(Plan, f32)> {
    let form = |plan: Plan| {
        let played = wars.iter().filter(|war| war.plans[plan.side] == Some(plan));
        let won = played.clone().filter(|war| war.winner == Some(plan.side));
        (plan, (won.count() + 1) as f32 / (played.count() + 2) as f32)
    };
    Plan::all().map(form).collect()
}

impl War {
    /// A third of the players follow a plan from the league, so that the network also sees boards that it would not
    /// make. The others give it `heed` of its usual weight, more or less.
    fn play(sc: &Scenario, network: &'static Network, heed: f32, league: &[(Plan, f32)], seed: u64) -> Self {
        let mut rng = Seed(!seed).generator();
        let plans = BySide::from_fn(|side| {
            let chance = |&(plan, form): &(Plan, f32)| if plan.side == side { form } else { 0.0 };
            let drawn = league.choose_weighted(&mut rng, chance).ok();
            drawn.map(|&(plan, _)| plan).filter(|_| rng.random_ratio(1, 3))
        });
        let players = BySide::from_fn(|side| {
            let mut player = match plans[side] {
                Some(plan) => return Player::following(plan),
                None => Player::pupil(),
            };
            let weight = heed * ValueNet::WEIGHT * rng.random_range(0.5_f32..2.0).powi(2);
            player.weights.value_net = (weight > 0.0).then_some(ValueNet { network, weight });
            player
        });
        let (mut moments, mut before, mut luck) = (Vec::new(), State::opening(sc), 0.0);
        let watch = |order, state: &State, luck_since| {
            if order == Order::End || before.phase() == Phase::Combat && before.pending().is_none() {
                moments.push(Moment { features: read_features(sc, &before), luck });
            }
            before.clone_from(state);
            luck = luck_since;
        };
        let record = Record::watched(sc, BySide::from_fn(|side| &players[side]), seed, network, watch);
        Self { moments, merit: record.merit(sc), plans, winner: record.winner() }
    }

    fn lessons<'a>(&'a self, network: &Network) -> Vec<Lesson<'a>> {
        let mut merit = self.merit;
        let lesson = |Moment { features, luck }: &'a Moment| {
            let lesson = (features, merit + luck);
            merit = LAMBDA * merit + (1.0 - LAMBDA) * (network.work(features).answer - luck);
            lesson
        };
        self.moments.iter().rev().map(lesson).collect()
    }

    /// The mean square by which a network's forecasts miss, luck aside.
    fn error(&self, network: &Network) -> f32 {
        let miss = |moment: &Moment| network.work(&moment.features).answer - moment.luck - self.merit;
        self.moments.iter().map(|moment| miss(moment).powi(2)).sum::<f32>() / self.moments.len() as f32
    }
}

/// Signs, and the answer that they should have.
type Lesson<'a> = (&'a Features, f32);

/// Adam, with weight decay.
struct Learner {
    network: Network,
    follower: Network,
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Learner {
    fn new(mut network: Network) -> Self {
        let moments = network.weights().map(|_| (0.0, 0.0)).collect();
        Self { follower: network.clone(), network, moments, steps: 0 }
    }

    fn learn(&mut self, batch: &[Lesson<'_>], rate: f32) {
        let backprop = |part: &[Lesson<'_>]| {
            let mut slopes = Network::blank();
            for &(features, target) in part {
                let workings = self.network.work(features);
                self.network.backprop(features, &workings, workings.answer - target, &mut slopes);
            }
            slopes
        };
        let mut slopes = Network::blank();
        for mut part in batch.par_chunks(BATCH / PARTS).map(backprop).collect::<Vec<_>>() {
            slopes.weights().zip(part.weights()).for_each(|(sum, slope)| *sum += *slope);
        }
        self.steps += 1;
        let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        let weights = self.network.weights().zip(self.follower.weights());
        for (((weight, follower), slope), (mean, square)) in
            weights.zip(slopes.weights()).zip(&mut self.moments)
        {
            *mean += 0.1 * (*slope - *mean);
            *square += 0.001 * (*slope * *slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
            // A weight that nothing uses would dwindle into the subnormals, which are slow.
            if weight.abs() < 1e-12 {
                (*weight, *mean) = (0.0, 0.0);
            }
            *follower += FOLLOWING * (*weight - *follower);
        }
    }
}

/// Goes on from the network in a file, or starts one, and writes it there after each round.
pub fn train(sc: &Scenario, file: &Path, rounds: u64, first_seed: u64) -> std::io::Result<()> {
    /// A new network does not play until it has seen so many rounds.
    const SILENT: u64 = 6;
    let mut rng = Seed(first_seed).generator();
    let (network, silent) = match std::fs::read_to_string(file) {
        Ok(text) => (text.parse().map_err(std::io::Error::other)?, 0),
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => return Err(error),
        Err(_) => {
            let mut network = Network::blank();
            network.weights().for_each(|weight| *weight = rng.random_range(-0.1..0.1));
            (network, SILENT)
        }
    };
    let (mut learner, mut wars) = (Learner::new(network), Vec::new());
    for round in 0..rounds {
        let network: &Network = Box::leak(Box::new(learner.follower.clone()));
        let (heed, league) = (f32::from(round >= silent), league(&wars));
        let seeds = first_seed + round * WARS_A_ROUND..first_seed + (round + 1) * WARS_A_ROUND;
        let fresh: Vec<_> =
            seeds.into_par_iter().map(|seed| War::play(sc, network, heed, &league, seed)).collect();
        let mean = |figure: &dyn Fn(&War) -> f32| fresh.iter().map(figure).sum::<f32>() / fresh.len() as f32;
        println!(
            "{}: the Republic scored {:.1}; forecasts were out by {:.2}",
            round + 1,
            mean(&|war| war.merit),
            mean(&|war| war.error(network)).sqrt()
        );
        wars.extend(fresh);
        wars.drain(..wars.len().saturating_sub(REMEMBERED));
        let revised: Vec<&War> = wars.sample(&mut rng, REVISED).collect();
        let mut lessons: Vec<_> = revised.par_iter().flat_map_iter(|war| war.lessons(network)).collect();
        lessons.shuffle(&mut rng);
        let rate = RATE * (1.0 - 0.75 * round as f32 / rounds as f32);
        lessons.chunks(BATCH).for_each(|batch| learner.learn(batch, rate));
        let written = Library::on_disk().write(file, learner.follower.clone().text());
        written.map_err(|error| std::io::Error::other(Language::English.file_error(&error)))?;
    }
    Ok(())
}
