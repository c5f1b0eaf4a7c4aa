//! Seasons and turns (2.1).

use std::fmt;
use std::str::FromStr;

use crate::names::fold;

/// A quarter of the year. Winter belongs to the year in which it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Season {
    /// March to May.
    Spring,
    /// June to August.
    Summer,
    /// September to November.
    Fall,
    /// December to February.
    Winter,
}

impl Season {
    pub(crate) const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Fall, Self::Winter];
}

/// A game turn: one season of one year, written `Summer 1936`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn(u16);

impl Turn {
    const YEARS: std::ops::RangeInclusive<u16> = 1..=9999;

    pub(crate) fn new(season: Season, year: u16) -> Option<Self> {
        Self::YEARS.contains(&year).then(|| Self(year * 4 + season as u16))
    }

    /// The turn's season.
    pub fn season(self) -> Season {
        Season::ALL[usize::from(self.0 % 4)]
    }

    /// The turn's year.
    pub fn year(self) -> u16 {
        self.0 / 4
    }

    /// The turn so many seasons later.
    pub(crate) fn plus(self, seasons: u16) -> Self {
        Self(self.0.saturating_add(seasons))
    }

    /// Seasons since an earlier turn; 0 if that one is later.
    pub(crate) fn since(self, earlier: Self) -> u16 {
        self.0.saturating_sub(earlier.0)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.season(), self.year())
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a season and a year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a turn such as \"Summer 1936\"")]
#[non_exhaustive]
pub struct NotATurn;

impl FromStr for Turn {
    type Err = NotATurn;

    fn from_str(text: &str) -> Result<Self, NotATurn> {
        let text = fold(text);
        let (season, year) = text.split_once('-').ok_or(NotATurn)?;
        let season = match season {
            "spring" => Season::Spring,
            "summer" => Season::Summer,
            "fall" | "autumn" => Season::Fall,
            "winter" => Season::Winter,
            _ => return Err(NotATurn),
        };
        year.parse().ok().and_then(|year| Self::new(season, year)).ok_or(NotATurn)
    }
}

impl serde::Serialize for Turn {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Turn {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// The turns that a scenario lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calendar {
    pub first: Turn,
    pub last: Turn,
}

impl Calendar {
    pub fn turns(self) -> impl ExactSizeIterator<Item = Turn> + DoubleEndedIterator + Clone {
        (0..=self.last.since(self.first)).map(move |seasons| self.first.plus(seasons))
    }

    /// The turn after the last, which stands for a surrender that never came.
    pub fn never(self) -> Turn {
        self.last.plus(1)
    }

    pub fn contains(self, turn: Turn) -> bool {
        (self.first..=self.last).contains(&turn)
    }
}
