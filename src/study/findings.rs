//! The sum of many wars. It takes the same memory however many there are.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::stats::{self, Sample};
use super::{AgainstHistory, Case, Comparison, Design, Estimate, Histogram, History, Record, Seeds, Trial};
use crate::campaign::{Calendar, Hex, Hexes, Kind, Turn, Victory};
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
    /// `None` if the map has no history.
    pub against_history: Option<AgainstHistory>,
    /// Only of the wars in which the Republic was split.
    splits: Histogram,
    /// Each war's [`Record::building_rate`].
    built: BTreeMap<Kind, Sample>,
    hexes: Hexes,
    /// By turn and hex, the wars in which the Republic held it as the turn closed.
    held: Vec<Vec<u64>>,
}

impl Tally {
    fn new(case: &Case, history: Option<&History>) -> Self {
        let calendar = case.calendar();
        let (turns, hexes) = (calendar.turns().len(), case.scenario.map.all);
        Self {
            calendar,
            surrenders: Histogram::of_turns(calendar),
            results: Histogram::new(Victory::ALL.len()),
            falls: case.cities().iter().map(|city| (city, Histogram::of_turns(calendar))).collect(),
            given_up: 0,
            against_history: history.map(|history| AgainstHistory::new(case, history)),
            splits: Histogram::of_turns(calendar),
            built: BTreeMap::new(),
            hexes,
            held: vec![vec![0; hexes.len()]; turns],
        }
    }

    fn add(&mut self, war: &Record) {
        self.surrenders.add_turn(self.calendar, war.outcome.surrender());
        self.results.add(war.outcome.victory as usize);
        self.given_up += u64::from(war.outcome.surrendered == Some(Side::Nationalist));
        self.against_history.iter_mut().for_each(|sum| sum.add(war));
        war.split.into_iter().for_each(|turn| self.splits.add_turn(self.calendar, Some(turn)));
        for (kind, rate) in war.built.keys().filter_map(|&kind| Some((kind, war.building_rate(kind)?))) {
            self.built.entry(kind).or_default().add(rate);
        }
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

    /// The bin of a turn, if the wars last into it.
    pub fn place_of(&self, turn: Turn) -> Option<usize> {
        self.calendar.contains(turn).then(|| turn.since(self.calendar.first).into())
    }

    /// The turn of a bin; `None` is never.
    pub fn turn(&self, bin: usize) -> Option<Turn> {
        (bin < self.never()).then(|| self.calendar.first.plus(bin as u16))
    }

    pub fn median(&self, dates: &Histogram) -> Option<Estimate<Option<Turn>>> {
        dates.median_turn(self.calendar)
    }

    /// The share of wars in which the Republic never surrendered.
    pub fn survival(&self) -> Estimate<f64> {
        self.surrenders.share(self.never())
    }

    /// The share of wars in which the Republic had a city at the end.
    pub fn keeps(&self, city: Hex) -> Estimate<f64> {
        let falls = self.falls.iter().find(|(other, _)| *other == city);
        stats::share(falls.map_or(0, |(_, falls)| falls.count(self.never())), self.wars())
    }

    /// The share of wars in which the Republic was split, and the median turn of the split among those.
    pub fn split(&self) -> (Estimate<f64>, Option<Turn>) {
        (stats::share(self.splits.total(), self.wars()), self.median(&self.splits).and_then(|it| it.value))
    }

    /// The factors of a kind that were built in a year, on average.
    pub fn building_rate(&self, kind: Kind) -> f64 {
        self.built.get(&kind).map_or(0.0, Sample::average) / f64::from(Record::RATE_PARTS)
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
    /// One for each of its pairs.
    pub comparisons: Vec<Comparison>,
}

impl Findings {
    pub fn new(design: &Design, history: Option<&History>) -> Self {
        Self {
            seeds: Seeds::default(),
            tallies: design.cases().iter().map(|case| Tally::new(case, history)).collect(),
            comparisons: design.pairs().map(|pair| Comparison::new(pair, &design.origin)).collect(),
        }
    }

    /// Takes the next trial in order of seed.
    pub fn add(&mut self, trial: &Trial) {
        self.seeds.push(trial.seed);
        self.tallies.iter_mut().zip(&trial.wars).for_each(|(tally, war)| tally.add(war));
        self.comparisons.iter_mut().for_each(|comparison| comparison.add(trial));
    }

    /// From the what-if that does most for the Republic's survival to that which does least. The shift of the
    /// surrender settles a tie.
    pub fn ranking(&self) -> Vec<&Comparison> {
        let mut ranking: Vec<_> = self.comparisons.iter().collect();
        ranking.sort_by_key(|it| Reverse((it.survival.sum(), it.shift.sum())));
        ranking
    }

    /// The furthest from nought that the interval of any change in survival reaches: the scale of a ranking's chart.
    pub fn widest_change(&self) -> f64 {
        let changes = self.comparisons.iter().map(|it| it.survival.change_of_share());
        changes.map(|change| change.high.max(-change.low)).fold(0.01, f64::max)
    }

    /// The first case's tally, whose bins are every case's.
    pub fn base(&self) -> &Tally {
        &self.tallies[0]
    }
}
