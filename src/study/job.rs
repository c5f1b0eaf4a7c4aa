//! Playing a study's wars in steps short enough for a frame of the window.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Case, Design, Fronts, Record, Trial};
use crate::ai::{Computer, Driver, Level, Thought, War};
use crate::campaign::{Game, Kind, Order};
use crate::dice::Seed;
use crate::side::BySide;

/// A war being played and recorded.
struct Recording {
    war: War,
    fronts: Fronts,
    orders: u64,
    built: BTreeMap<Kind, u32>,
}

impl Recording {
    fn new(case: &Case, levels: BySide<Level>, seed: Seed) -> Self {
        Self {
            war: War::new(case.start.clone(), levels, seed),
            fronts: Fronts::new(&case.start),
            orders: 0,
            built: case.kinds_built().map(|kind| (kind, 0)).collect(),
        }
    }

    /// Goes on until the war is over, a player has thought for a slice, or a player turn has ended.
    fn step(&mut self, case: &Case) -> Option<Record> {
        let side = self.war.state().side();
        while self.war.state().side() == side
            && let Thought::Decided(order) = self.war.think(&case.scenario)
        {
            self.orders += 1;
            if let Order::Build(kind, _) = order {
                self.built
                    .entry(kind)
                    .and_modify(|built| *built += u32::from(case.scenario.roster[kind].factors.0));
            }
            self.fronts.observe(self.war.state());
        }
        let state = self.war.state();
        Some(Record {
            outcome: state.outcome()?,
            fronts: self.fronts.clone(),
            strength: BySide::from_fn(|side| state.strength(&case.scenario, side).0),
            orders: self.orders,
            split: case.split(&self.fronts),
            built: self.built.clone(),
        })
    }
}

impl Design {
    /// Plays the wars of one seed to their end.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn play(&self, seed: Seed) -> Trial {
        let finish = |case| {
            let mut recording = Recording::new(case, self.levels, seed);
            loop {
                if let Some(record) = recording.step(case) {
                    break record;
                }
            }
        };
        Trial { seed, wars: self.cases().iter().map(finish).collect() }
    }
}

/// One worker's share of a study's seeds.
pub struct Batch<S> {
    design: Arc<Design>,
    seeds: S,
    under_way: Option<(Trial, Recording)>,
}

impl<S: Iterator<Item = Seed>> Batch<S> {
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn new(design: Arc<Design>, seeds: S) -> Self {
        Self { design, seeds, under_way: None }
    }

    /// Plays a little, and hands over a trial if that finishes one. False once no seed is left.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn step(&mut self, finished: impl FnOnce(Trial)) -> bool {
        let (cases, levels) = (self.design.cases(), self.design.levels);
        let begin = |seed| (Trial { seed, wars: Vec::new() }, Recording::new(&cases[0], levels, seed));
        let Some((mut trial, mut recording)) = self.under_way.take().or_else(|| self.seeds.next().map(begin))
        else {
            return false;
        };
        if let Some(record) = recording.step(&cases[trial.wars.len()]) {
            trial.wars.push(record);
            let Some(next) = cases.get(trial.wars.len()) else {
                finished(trial);
                return true;
            };
            recording = Recording::new(next, levels, trial.seed);
        }
        self.under_way = Some((trial, recording));
        true
    }
}

/// Takes numbered results in any order and gives them out in order. A study stopped at any moment is thus exactly
/// a smaller study, and is not biased towards the short wars that finish first.
pub struct InOrder<T> {
    next: u64,
    early: BTreeMap<u64, T>,
}

impl<T> Default for InOrder<T> {
    fn default() -> Self {
        Self { next: 0, early: BTreeMap::new() }
    }
}

impl<T> InOrder<T> {
    /// Takes the result with this number, counted from 0, and gives those whose turn has come.
    pub fn add(&mut self, number: u64, result: T) -> impl Iterator<Item = T> {
        self.early.insert(number, result);
        std::iter::from_fn(|| self.early.remove(&self.next).inspect(|_| self.next += 1))
    }
}

/// One of a study's wars played again, this time with a log, to be watched.
pub struct Rerun {
    game: Game,
    driver: Driver<Computer>,
}

impl Rerun {
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn new(case: &Case, levels: BySide<Level>, seed: Seed) -> Self {
        Self { game: case.game(seed), driver: Driver::new(levels, seed) }
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Thinks for a slice, or plays an order. False once the war is over.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn step(&mut self) -> bool {
        self.driver.advance(&mut self.game)
    }
}
