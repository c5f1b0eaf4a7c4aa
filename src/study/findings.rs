//! The sum of many wars. It takes the same memory however many there are.

use super::{Case, Design, Differences, Estimate, Histogram, Record, Seeds, Trial, stats};
use crate::campaign::{Calendar, Hex, Hexes, Turn, Victory};
use crate::hex::Member;
use crate::side::Side;

/// The wars of one case. Its histograms by date have a bin for each turn, and a last one for never.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// From the turn in which the wars begin.
    pub calendar: Calendar,
    pub surrenders: Histogram,
    /// In the order of [`Victory::ALL`].
    pub results: Histogram,
    /// For each victory city that the Republic holds at the start.
    pub falls: Vec<(Hex, Histogram)>,
    /// Wars in which the Nationalists gave up (2.4).
    pub given_up: u64,
    hexes: Hexes,
    /// By turn and hex, the wars in which the Republic held it as the turn closed.
    held: Vec<Vec<u64>>,
}

impl Tally {
    pub fn new(case: &Case) -> Self {
        let calendar = case.calendar();
        let (turns, hexes) = (calendar.turns().len(), case.scenario.map.all);
        Self {
            calendar,
            surrenders: Histogram::of_turns(calendar),
            results: Histogram::new(Victory::ALL.len()),
            falls: case.cities().iter().map(|city| (city, Histogram::of_turns(calendar))).collect(),
            given_up: 0,
            hexes,
            held: vec![vec![0; hexes.len()]; turns],
        }
    }

    pub fn add(&mut self, war: &Record) {
        self.surrenders.add_turn(self.calendar, war.outcome.surrender());
        self.results.add(war.outcome.victory as usize);
        self.given_up += u64::from(war.outcome.surrendered == Some(Side::Nationalist));
        for (city, falls) in &mut self.falls {
            falls.add_turn(self.calendar, war.fronts.fall_of(*city).turn());
        }
        for (turn, held) in self.calendar.turns().zip(&mut self.held) {
            (self.hexes - war.front_after(turn, self.hexes)).iter().for_each(|hex| held[hex.index()] += 1);
        }
    }

    pub fn wars(&self) -> u64 {
        self.surrenders.total()
    }

    /// The last bin.
    pub fn never(&self) -> usize {
        self.held.len()
    }

    pub fn bin(&self, turn: Option<Turn>) -> usize {
        turn.map_or(self.never(), |turn| usize::from(turn.since(self.calendar.first)))
    }

    /// The bin of a turn, if the wars last into it.
    pub fn place_of(&self, turn: Turn) -> Option<usize> {
        self.calendar.contains(turn).then(|| self.bin(Some(turn)))
    }

    /// The turn of a bin; `None` is never.
    pub fn turn(&self, bin: usize) -> Option<Turn> {
        (bin < self.never()).then(|| self.calendar.first.plus(bin as u16))
    }

    pub fn median(&self, dates: &Histogram) -> Option<Estimate<Option<Turn>>> {
        dates.median_turn(self.calendar)
    }

    /// The share of wars that a side won.
    pub fn wins(&self, side: Side) -> Estimate<f64> {
        let won = Victory::ALL.into_iter().filter(|victory| victory.winner() == Some(side));
        stats::share(won.map(|victory| self.results.count(victory as usize)).sum(), self.wars())
    }

    pub fn given_up(&self) -> Estimate<f64> {
        stats::share(self.given_up, self.wars())
    }

    /// The share of wars in which the Republic held a hex as the turn of a bin closed.
    pub fn holds(&self, bin: usize, hex: Hex) -> Estimate<f64> {
        stats::share(self.held[bin][hex.index()], self.wars())
    }
}

/// The sum of a study's trials.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    pub seeds: Seeds,
    /// One for each case of the design.
    pub tallies: Vec<Tally>,
    /// Seed by seed, the seasons by which the second case put off the surrender. A Republic that never falls
    /// counts as falling in the season after the last, so the true shift may be larger.
    pub shift: Differences,
}

impl Findings {
    pub fn new(design: &Design) -> Self {
        let tallies = design.cases().iter().map(Tally::new).collect();
        Self { seeds: Seeds::default(), tallies, shift: Differences::default() }
    }

    /// Takes the next trial in order of seed.
    pub fn add(&mut self, trial: &Trial) {
        self.seeds.push(trial.seed);
        self.tallies.iter_mut().zip(&trial.wars).for_each(|(tally, war)| tally.add(war));
        if let [base, other] = &trial.wars[..] {
            let bin = |war: &Record| self.base().bin(war.outcome.surrender()) as i64;
            self.shift.add(bin(other) - bin(base));
        }
    }

    /// The first case's tally, whose bins are every case's.
    pub fn base(&self) -> &Tally {
        &self.tallies[0]
    }
}
