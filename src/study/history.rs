//! The real war, laid on a scenario's map.

use super::{Fronts, MeasureKind};
use crate::campaign::{Calendar, Hex, Hexes, Map, Outcome, Scenario, Season, Turn};
use crate::date::Date;
use crate::hex::{Coord, Member};
use crate::names::Label;
use crate::side::Side;

/// A point on the plane of the grid (rule 1.5): one unit between neighbouring hexes, `y` down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    pub fn centre_of(hex: Coord) -> Self {
        let row = f32::from(hex.row);
        Self { x: f32::from(hex.number) + row / 2.0, y: row * 3.0_f32.sqrt() / 2.0 }
    }

    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

/// A town whose changes of hands are on record.
#[derive(Clone, Debug)]
pub struct Town {
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub name: String,
    pub at: Spot,
    /// Its holder on the opening day.
    pub held: Side,
    /// Earliest first.
    pub changes: Vec<(Date, Side)>,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub sources: Vec<String>,
}

impl Town {
    pub fn holder(&self, on: Date) -> Side {
        self.changes.iter().rfind(|(date, _)| *date <= on).map_or(self.held, |&(_, side)| side)
    }
}

/// A dated event of the real war.
#[derive(Clone, Debug)]
pub struct Episode {
    pub on: Date,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub until: Option<Date>,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub at: Spot,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub title: Label,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub text: Label,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub sources: Vec<String>,
}

impl Episode {
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn last_day(&self) -> Date {
        self.until.unwrap_or(self.on).latest()
    }
}

/// A side of the war that the game leaves out, for a class.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub title: Label,
    /// Paragraphs, parted by an empty line.
    pub text: Label,
    #[serde(default)]
    pub figures: Vec<Figure>,
    #[serde(default)]
    pub questions: Vec<Label>,
    pub sources: Vec<String>,
}

/// A number, as far as historians agree on it.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    pub what: Label,
    pub least: u32,
    pub most: u32,
}

/// What the sources say, whatever the map.
#[derive(Clone, Debug)]
pub struct Annals {
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub opens: Date,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub ends: Date,
    /// How the scenario's set-up differs from the opening day.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub set_up: Label,
    pub towns: Vec<Town>,
    pub seasons: Vec<(Turn, Label)>,
    /// Earliest first.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub episodes: Vec<Episode>,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub topics: Vec<Topic>,
    /// Where each side stands as the war opens.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub briefings: Vec<(Side, Label)>,
    /// The measures that the standard rules were fitted to.
    pub fitted: Vec<MeasureKind>,
}

/// The real war on a map. Only the towns are on record: each hex goes with one of them.
#[derive(Clone, Debug)]
pub struct History {
    pub annals: Annals,
    /// For each hex, its place among the towns.
    follows: Vec<usize>,
    /// The hexes that have dates of their own instead.
    districts: Vec<(Hex, Town)>,
}

impl History {
    /// Each hex goes with the town nearest its centre, unless `exceptions` gives it another.
    /// `None` if there are no towns.
    pub fn new(annals: Annals, map: &Map, exceptions: &[(Hex, usize)]) -> Option<Self> {
        let town_of = |hex: Hex| {
            let away = |&town: &usize| annals.towns[town].at.distance(Spot::centre_of(map[hex].coord));
            let named = exceptions.iter().find(|&&(other, _)| other == hex).map(|&(_, town)| town);
            named.or_else(|| (0..annals.towns.len()).min_by(|a, b| away(a).total_cmp(&away(b))))
        };
        let follows = map.all.iter().map(town_of).collect::<Option<_>>()?;
        Some(Self { annals, follows, districts: Vec::new() })
    }

    #[must_use]
    pub fn with_districts(self, districts: Vec<(Hex, Town)>) -> Self {
        Self { districts, ..self }
    }

    pub fn town_of(&self, hex: Hex) -> &Town {
        let own = self.districts.iter().find(|(district, _)| *district == hex);
        own.map_or(&self.annals.towns[self.follows[hex.index()]], |(_, district)| district)
    }

    /// The Nationalist hexes at the end of a day.
    pub fn nationalist_on(&self, date: Date) -> Hexes {
        let hexes = (0..self.follows.len()).map(Hex::from_index);
        hexes.filter(|&hex| self.town_of(hex).holder(date) == Side::Nationalist).collect()
    }

    /// The Nationalist hexes as a season closed.
    pub fn nationalist_after(&self, turn: Turn) -> Hexes {
        self.nationalist_on(last_day(turn))
    }

    /// The real front through some turns.
    pub fn fronts(&self, turns: Calendar) -> Fronts {
        let closes = turns.turns().map(|turn| self.nationalist_after(turn)).collect();
        Fronts::from_hexes(turns.first, self.nationalist_on(eve(turns.first)), closes)
    }

    /// The day on which the Republic lost a hex for good.
    pub fn fall_of(&self, hex: Hex) -> Option<Date> {
        let last = self.town_of(hex).changes.last();
        last.filter(|&&(_, side)| side == Side::Nationalist).map(|&(date, _)| date)
    }

    /// How the real war ends by the game's own rules (2.3, 2.5).
    pub fn outcome(&self, scenario: &Scenario) -> Option<Outcome> {
        let republican = |turn| scenario.map.all - self.nationalist_after(turn);
        scenario.calendar.turns().find_map(|turn| scenario.victory.surrender(turn, republican(turn)))
    }

    /// The hexes that the scenario's set-up gives to the side which did not hold them on the opening day.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn departures(&self, scenario: &Scenario) -> Hexes {
        let (real, set_up) = (self.nationalist_on(self.annals.opens), scenario.setup.nationalist_hexes);
        (real - set_up) | (set_up - real)
    }

    pub fn summary(&self, turn: Turn) -> Option<&Label> {
        self.annals.seasons.iter().find(|(season, _)| *season == turn).map(|(_, text)| text)
    }

    /// What began, went on or ended in a season.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn episodes(&self, turn: Turn) -> impl Iterator<Item = &Episode> {
        let touches = move |episode: &&Episode| {
            turn_of(episode.on) <= Some(turn) && Some(turn) <= turn_of(episode.last_day())
        };
        self.annals.episodes.iter().filter(touches)
    }
}

/// The season in which a date lies (2.1).
pub fn turn_of(date: Date) -> Option<Turn> {
    match date.month {
        1..=2 => Turn::new(Season::Winter, date.year.checked_sub(1)?),
        3..=5 => Turn::new(Season::Spring, date.year),
        6..=8 => Turn::new(Season::Summer, date.year),
        9..=11 => Turn::new(Season::Fall, date.year),
        _ => Turn::new(Season::Winter, date.year),
    }
}

/// The day before a season.
pub fn eve(turn: Turn) -> Date {
    // February, May, August or November of the turn's year.
    Date::end_of(turn.year(), 2 + 3 * turn.season() as u8)
}

pub fn last_day(turn: Turn) -> Date {
    match turn.season() {
        Season::Spring => Date::end_of(turn.year(), 5),
        Season::Summer => Date::end_of(turn.year(), 8),
        Season::Fall => Date::end_of(turn.year(), 11),
        Season::Winter => Date::end_of(turn.year() + 1, 2),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn winter_belongs_to_the_year_in_which_it_begins() {
        let season = |date: &str| turn_of(date.parse().unwrap()).unwrap().to_string();
        assert_eq!(season("1936-11-30"), "Fall 1936");
        assert_eq!(season("1936-12"), "Winter 1936");
        assert_eq!(season("1937-02-28"), "Winter 1936");
        assert_eq!(season("1937-03-01"), "Spring 1937");
        assert_eq!(last_day("Winter 1938".parse().unwrap()).to_string(), "1939-02-28");
        assert_eq!(eve("Winter 1938".parse().unwrap()).to_string(), "1938-11-30");
    }
}
