//! The general's staff work: several plans, each played out against the enemy's likely reply.
//!
//! The staff sits twice a turn: over the moves, and then, with the fighting done, over builds and redeployment.

use rand::{Rng, RngExt};
use rand_pcg::Pcg32;

use super::evaluator::forsakes;
use super::luck::LuckMeter;
use super::manoeuvre::{Line, Search};
use super::{Evaluator, Officer, logistics, tactics};
use crate::ai::Weights;
use crate::ai::draft::ranked;
use crate::campaign::{Order, Phase, Scenario, State};
use crate::dice::{Dice, Seed};
use crate::side::Side;

/// How much staff work a turn gets.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Plans drawn up, and the evaluations for each. A round tries each plan once, and drops the worse half.
    pub plans: usize,
    pub planning: u32,
    /// Evaluations for the enemy's moves in a trial.
    pub reply: u32,
    /// A plan's own evaluation counts as so many trials: the variance of a trial, over that of the evaluation's error.
    pub prior: f32,
    /// The evaluations in trials after which a sitting takes the best plan so far, lest a crowded board drag.
    pub patience: u32,
}

impl Effort {
    pub const GENERAL: Self = Self { plans: 10, planning: 450, reply: 120, prior: 1.2, patience: 12_000 };

    fn slices(self) -> usize {
        let rounds = std::iter::successors(Some(self.plans), |&left| Some(left.div_ceil(2)));
        self.plans + rounds.take_while(|&left| left > 1).sum::<usize>()
    }
}

#[derive(Debug)]
enum Plan {
    Moves(Line),
    /// The whole of construction and redeployment, in which no die is rolled.
    Dispositions(Vec<Order>),
}

impl Plan {
    fn orders(&self, officer: &mut Officer, sc: &Scenario, state: &State) -> Vec<Order> {
        match self {
            Self::Moves(line) => officer.adopt(&mut Evaluator::new(sc, state, officer.weights), state, line),
            Self::Dispositions(orders) => orders.clone(),
        }
    }
}

#[derive(Debug)]
struct Candidate {
    plan: Plan,
    /// The evaluation of the board that it leads to.
    value: f32,
    /// The values of its trials. Every candidate's nth trial has the same imagined dice.
    trials: Vec<f32>,
}

/// One sitting, done a slice at a time.
#[derive(Debug)]
pub struct RolloutSearch {
    effort: Effort,
    state: State,
    candidates: Vec<Candidate>,
    /// Counted from 1: the trials that each candidate will have had when it ends.
    round: usize,
    seed: Seed,
    slices: usize,
    evaluations: u32,
}

impl RolloutSearch {
    /// A sitting, if the state is the start of the ground moves or of construction.
    pub fn convene(
        officer: &Officer,
        effort: Effort,
        sc: &Scenario,
        state: &State,
        rng: &mut Pcg32,
    ) -> Option<Self> {
        let is_due = match state.phase() {
            _ if state.pending().is_some() => false,
            Phase::Movement => {
                !officer.has_manoeuvred(state)
                    && tactics::overrun(&mut Evaluator::new(sc, state, officer.weights), state).is_none()
            }
            phase => phase == Phase::Construction,
        };
        is_due.then(|| Self {
            effort,
            state: state.clone(),
            candidates: Vec::new(),
            round: 1,
            seed: Seed(rng.next_u64()),
            slices: 0,
            evaluations: 0,
        })
    }

    pub fn is_for(&self, state: &State) -> bool {
        self.state == *state
    }

    /// The share of the work that is done.
    pub fn progress(&self) -> f32 {
        (self.slices as f32 / self.effort.slices() as f32).min(1.0)
    }

    /// Draws up one plan or makes one trial; after the last, gives the orders.
    pub fn work(&mut self, officer: &mut Officer, sc: &Scenario, rng: &mut Pcg32) -> Option<Vec<Order>> {
        self.slices += 1;
        if self.slices <= self.effort.plans {
            self.draw_up(officer.weights, sc, rng);
            if self.slices < self.effort.plans {
                return None;
            }
            self.rank();
        } else {
            let at = (0..self.candidates.len()).min_by_key(|&at| self.candidates[at].trials.len())?;
            let (value, evaluations) = self.trial(officer.weights, sc, &self.candidates[at]);
            self.candidates[at].trials.push(value);
            self.evaluations += evaluations;
        }
        let tried = self.candidates.last()?.trials.len();
        if self.candidates[0].trials.len() == tried && self.evaluations > self.effort.patience {
            self.keep(1);
        } else if tried >= self.round {
            self.keep(self.candidates.len().div_ceil(2));
            self.round += 1;
        }
        let [chosen] = &self.candidates[..] else { return None };
        Some(chosen.plan.orders(officer, sc, &self.state))
    }

    /// All but the first plans are drawn by a bolder or a warier mind, and plans of movement start from different
    /// openings.
    fn draw_up(&mut self, weights: Weights, sc: &Scenario, rng: &mut Pcg32) {
        let moving = self.state.phase() == Phase::Movement;
        let is_sober = self.slices <= if moving { 2 } else { 1 };
        let evaluator =
            &mut Evaluator::new(sc, &self.state, if is_sober { weights } else { tempered(weights, rng) });
        let (plan, board) = if moving {
            let mut search = Search::new(evaluator, &self.state, rng);
            let mut openings = search.openings();
            let opening = openings.swap_remove((self.slices - 1) % openings.len());
            let line = search.improve(opening, self.effort.planning);
            let board = line.draft(sc, &self.state).state;
            (Plan::Moves(line), board)
        } else {
            let mut built = logistics::build(evaluator, &self.state);
            built.play(sc, Order::End);
            let redeployed =
                logistics::redeploy(&mut Evaluator::new(sc, &built.state, evaluator.w), &built.state);
            let board = redeployed.state.clone();
            (Plan::Dispositions([built.orders, redeployed.end()].concat()), board)
        };
        let value = Evaluator::new(sc, &self.state, weights).value(&board);
        if !self.candidates.iter().any(|other| other.value == value) {
            self.candidates.push(Candidate { plan, value, trials: Vec::new() });
        }
    }

    fn keep(&mut self, count: usize) {
        self.rank();
        self.candidates.truncate(count);
    }

    /// Puts the best plan first.
    fn rank(&mut self) {
        let standing = |candidate: &Candidate| {
            let Candidate { value, trials, .. } = candidate;
            (trials.iter().sum::<f32>() + self.effort.prior * value)
                / (trials.len() as f32 + self.effort.prior)
        };
        self.candidates = ranked(std::mem::take(&mut self.candidates), standing);
    }

    /// Plays a plan, the rest of the turn, and the enemy's moves and fights, with imagined dice. Gives the verdict,
    /// less what it owes to luck, and the evaluations made.
    fn trial(&self, weights: Weights, sc: &Scenario, candidate: &Candidate) -> (f32, u32) {
        let seed = self.seed.derive(candidate.trials.len() as u64);
        let (side, mut state) = (self.state.side(), self.state.clone());
        let (mut luck_meter, mut rng) =
            (LuckMeter::new(weights, side, Dice::new(seed)), seed.derive(0).generator());
        let player = &mut Officer::new(weights, self.effort.reply);
        let mut orders = candidate.plan.orders(player, sc, &state);
        loop {
            for order in orders {
                let is_last = order == Order::End && ends_trial(weights, sc, &state, side);
                if is_last || luck_meter.apply(sc, &mut state, order).is_err() || state.outcome().is_some() {
                    let verdict = Evaluator::new(sc, &state, weights).verdict(&state);
                    let verdict = if state.side() == side { verdict } else { -verdict };
                    return (verdict - luck_meter.luck, player.evaluations + luck_meter.evaluations);
                }
            }
            orders = player.plan(sc, &state, &mut rng);
        }
    }
}

/// Whether a trial for `side` stops at the end of this phase: after the enemy's fights, or once the war is given away.
fn ends_trial(weights: Weights, sc: &Scenario, state: &State, side: Side) -> bool {
    match state.phase() {
        Phase::Combat => state.side() != side,
        Phase::Redeployment => forsakes(sc, state, weights),
        _ => false,
    }
}

fn tempered(mut w: Weights, rng: &mut Pcg32) -> Weights {
    let offence =
        [&mut w.attack, &mut w.pressure, &mut w.cut_off, &mut w.drive, &mut w.rally, &mut w.aircraft];
    let defence = [&mut w.worst_threat, &mut w.each_threat, &mut w.siege, &mut w.exposed, &mut w.open_hex];
    offence.into_iter().chain(defence).for_each(|weight| *weight *= rng.random_range(0.5..1.6));
    if let Some(value_net) = &mut w.value_net {
        value_net.weight *= rng.random_range(0.5..2.5);
    }
    w
}
