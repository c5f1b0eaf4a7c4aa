//! Two cases compared seed by seed: what the second changes, and through what.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Case, Differences, Pair, Record, Trial};
use crate::campaign::{Calendar, Hex, Kind, Turn};

/// With fewer pairs, a few alike would pass for a certainty.
const LEAST_PAIRS: u64 = 10;
/// Factors a year. Enough wars make any difference clear, however slight.
const LEAST_BUILT: f64 = 0.1;

/// Each difference is the what-if's less its baseline's. What never happens counts as happening in the season
/// after the last, so a true shift may be larger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub pair: Pair,
    /// In whether the Republic never surrendered.
    pub survival: Differences,
    /// In the season of the surrender.
    pub shift: Differences,
    /// In whether the Republic was split.
    pub split: Differences,
    calendar: Calendar,
    cities: Vec<CityChange>,
    /// In [`Record::building_rate`].
    built: BTreeMap<Kind, Differences>,
}

/// The differences in one victory city's fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CityChange {
    pub city: Hex,
    /// In whether the Republic had it at the end.
    pub kept: Differences,
    /// In the season of its fall.
    pub fall: Differences,
}

impl Comparison {
    pub(super) fn new(pair: Pair, origin: &Case) -> Self {
        let none = Differences::default();
        Self {
            pair,
            survival: none,
            shift: none,
            split: none,
            calendar: origin.calendar(),
            cities: origin.cities().iter().map(|city| CityChange { city, kept: none, fall: none }).collect(),
            built: BTreeMap::new(),
        }
    }

    pub(super) fn add(&mut self, trial: &Trial) {
        let [base, other] = self.pair.both().map(|case| &trial.wars[case]);
        let change = |of: &dyn Fn(&Record) -> i64| of(other) - of(base);
        let calendar = self.calendar;
        let season = |turn: Option<Turn>| turn.unwrap_or(calendar.never()).since(calendar.first).into();
        self.survival.add(change(&|war| war.outcome.surrender().is_none().into()));
        self.shift.add(change(&|war| season(war.outcome.surrender())));
        self.split.add(change(&|war| war.split.is_some().into()));
        for CityChange { city, kept, fall } in &mut self.cities {
            kept.add(change(&|war| war.fronts.fall_of(*city).turn().is_none().into()));
            fall.add(change(&|war| season(war.fronts.fall_of(*city).turn())));
        }
        for &kind in base.built.keys() {
            if let Some((before, after)) = base.building_rate(kind).zip(other.building_rate(kind)) {
                self.built.entry(kind).or_default().add(after - before);
            }
        }
    }

    /// Whether there are pairs enough to look for causes in.
    pub fn can_explain(&self) -> bool {
        self.shift.pairs() >= LEAST_PAIRS
    }

    /// The cities that clearly hold more or less often, or fall sooner or later; the most changed first.
    pub fn changed_cities(&self) -> Vec<CityChange> {
        let is_clear = |it: &CityChange| {
            it.kept.change_of_share().is_clear() || it.fall.mean().is_some_and(|it| it.is_clear())
        };
        let mut changed: Vec<_> = self.cities.iter().copied().filter(is_clear).collect();
        changed.sort_by_key(|it| Reverse((it.kept.sum().abs(), it.fall.sum().abs())));
        changed
    }

    /// The kinds of which clearly more or less is built, the most changed first; `None` if builds are not on record.
    pub fn changed_builds(&self) -> Option<Vec<Kind>> {
        let least = LEAST_BUILT * f64::from(Record::RATE_PARTS);
        let is_clear =
            |it: &Differences| it.mean().is_some_and(|mean| mean.is_clear() && mean.value.abs() >= least);
        let mut changed: Vec<_> = self.built.iter().filter(|(_, built)| is_clear(built)).collect();
        changed.sort_by_key(|(_, built)| Reverse(built.sum().abs()));
        (!self.built.is_empty()).then(|| changed.into_iter().map(|(&kind, _)| kind).collect())
    }
}
