//! The measures by which wars are set against history. The real war and the calendar decide which there are.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Case, Fronts, History, turn_of};
use crate::campaign::{Calendar, Hex, Hexes, Turn};

/// A surrender within so many seasons of the real one is near it.
const NEAR: u16 = 2;
/// The opening seasons, in which no front has formed yet.
const OPENING: u16 = 2;

/// A sort of measure, as a history file names those that the rules were fitted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum MeasureKind {
    SurrenderNearHistory,
    EarlySurrender,
    NoSurrender,
    FirstToFall,
    EarlyLoss,
    RealOrder,
    HexesOffFront,
    HexesChangingHands,
    MedianFall,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    Share(Condition),
    Mean(HexCount),
    /// The median turn in which the Republic loses a city for good.
    MedianFall(Hex),
}

/// Something that is true of a war or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    SurrenderIn(Calendar),
    SurrenderBy(Turn),
    NoSurrender,
    /// These cities fall in an earlier turn than any of the others.
    FallsFirst {
        first: Hexes,
        others: Hexes,
    },
    LostBy(Hex, Turn),
    /// Every group of cities falls, each in a later turn than the one before; the last may fall with it.
    FallInOrder(Vec<Hexes>),
}

/// Hexes in each of some seasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HexCount {
    /// Held by another side than in history as the season closed.
    OffFront(Calendar),
    /// Held by another side than a season before.
    ChangingHands(Calendar),
}

impl Measure {
    /// Those that the wars of a case can have. "Early" is the first half of the scenario's calendar.
    pub(super) fn all(case: &Case, history: &History) -> Vec<Self> {
        let (whole, played) = (case.scenario.calendar, case.calendar());
        let span = |first: Turn, last: Turn| {
            let (first, last) = (first.max(played.first), last.min(played.last));
            (first <= last).then_some(Calendar { first, last })
        };
        let before = |turn: Turn, seasons| whole.first.plus(turn.since(whole.first).saturating_sub(seasons));
        let surrender = history.outcome(&case.scenario).map(|outcome| outcome.turn);
        let early =
            Some(whole.first.plus(whole.last.since(whole.first) / 2)).filter(|&it| played.contains(it));
        let last_front = surrender.map_or(whole.last, |turn| before(turn, 1));

        let mut by_fall = BTreeMap::<Turn, Hexes>::new();
        for city in case.cities() {
            if let Some(turn) = history.fall_of(city).and_then(turn_of).filter(|&it| played.contains(it)) {
                by_fall.entry(turn).or_default().insert(city);
            }
        }
        let order: Vec<_> = by_fall.into_values().collect();

        let mut conditions = Vec::new();
        let near = surrender.and_then(|turn| span(before(turn, NEAR), turn.plus(NEAR)));
        conditions.extend(near.map(Condition::SurrenderIn));
        conditions.extend(early.map(Condition::SurrenderBy));
        conditions.push(Condition::NoSurrender);
        if let [first, .., last] = order[..] {
            conditions.push(Condition::FallsFirst { first, others: case.cities() - first });
            conditions.extend(last.iter().filter_map(|city| Some(Condition::LostBy(city, early?))));
            conditions.push(Condition::FallInOrder(order));
        }
        let counts = [
            span(whole.first, last_front).map(HexCount::OffFront),
            span(whole.first.plus(OPENING), last_front).map(HexCount::ChangingHands),
        ];
        (conditions.into_iter().map(Self::Share))
            .chain(counts.into_iter().flatten().map(Self::Mean))
            .chain(case.cities().iter().map(Self::MedianFall))
            .collect()
    }

    pub fn kind(&self) -> MeasureKind {
        match self {
            Self::Share(Condition::SurrenderIn(_)) => MeasureKind::SurrenderNearHistory,
            Self::Share(Condition::SurrenderBy(_)) => MeasureKind::EarlySurrender,
            Self::Share(Condition::NoSurrender) => MeasureKind::NoSurrender,
            Self::Share(Condition::FallsFirst { .. }) => MeasureKind::FirstToFall,
            Self::Share(Condition::LostBy(..)) => MeasureKind::EarlyLoss,
            Self::Share(Condition::FallInOrder(_)) => MeasureKind::RealOrder,
            Self::Mean(HexCount::OffFront(_)) => MeasureKind::HexesOffFront,
            Self::Mean(HexCount::ChangingHands(_)) => MeasureKind::HexesChangingHands,
            Self::MedianFall(_) => MeasureKind::MedianFall,
        }
    }
}

impl Condition {
    pub(super) fn holds(&self, fronts: &Fronts, surrender: Option<Turn>) -> bool {
        let fall = |city| fronts.fall_of(city).turn();
        // The turns of the first fall and the last, if all of the cities fell.
        let falls = |cities: Hexes| {
            let turns = cities.iter().map(fall).collect::<Option<Vec<_>>>()?;
            Some((*turns.iter().min()?, *turns.iter().max()?))
        };
        match *self {
            Self::SurrenderIn(turns) => surrender.is_some_and(|turn| turns.contains(turn)),
            Self::SurrenderBy(last) => surrender.is_some_and(|turn| turn <= last),
            Self::NoSurrender => surrender.is_none(),
            Self::FallsFirst { first, others } => {
                falls(first).is_some_and(|(_, last)| others.iter().filter_map(fall).all(|turn| last < turn))
            }
            Self::LostBy(city, last) => fall(city).is_some_and(|turn| turn <= last),
            Self::FallInOrder(ref groups) => groups.windows(2).enumerate().all(|(index, pair)| {
                let is_last = index + 2 == groups.len();
                (falls(pair[0]).zip(falls(pair[1])))
                    .is_some_and(|((_, before), (after, _))| before < after || is_last && before == after)
            }),
        }
    }
}
