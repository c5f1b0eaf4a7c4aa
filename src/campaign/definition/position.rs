//! A position file: any board from which a scenario can start.

use serde::{Deserialize, Serialize};

use super::error::DefinitionErrors;
use super::events::OccurrenceDef;
use super::scenario::SetupDef;
use super::{DefinitionError, VERSION, is_default, limits, map};
use crate::campaign::{
    Brigades, Brps, Calendar, Collapse, Hex, Map, Phase, Refusal, Roster, Scenario, Setup, SetupError,
    Stacking, Turn, Unit, Units,
};
use crate::diagnostics::{Directory, Noun, ValueError, excerpt};
use crate::names::Label;
use crate::side::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    #[serde(default = "first_version")]
    pub version: u32,
    /// What a menu calls it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<Label>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub about: Option<Label>,
    pub turn: String,
    pub side: Side,
    pub phase: Phase,
    /// The moving side's.
    pub brp: Brps,
    pub nationalist_hexes: Vec<String>,
    /// A counter and its hex.
    pub units: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fought: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub isolated: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gone: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub delayed: Vec<String>,
    /// What the waiting side has carried over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carried_brp: Brps,
    /// The sides that have used their invasion.
    #[serde(default, skip_serializing_if = "is_default")]
    pub invaded: Vec<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub brigades: Option<Brigades>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub collapsed: bool,
    /// By how much the Republic's will is below its start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub will_lost: Option<u8>,
    /// The political events that have come.
    #[serde(default, skip_serializing_if = "is_default")]
    pub events: Option<Vec<OccurrenceDef>>,
}

fn first_version() -> u32 {
    1
}

impl Position {
    /// A set-up by its names, to be written down.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn of(scenario: &Scenario, setup: &Setup) -> Self {
        let number = |hex: Hex| scenario.map[hex].coord.to_string();
        let ids = |units: Units| units.iter().map(|unit| scenario.roster.id(unit)).collect();
        Self {
            version: VERSION,
            name: None,
            about: None,
            turn: setup.turn.to_string(),
            side: setup.side,
            phase: setup.phase,
            brp: setup.brps[setup.side],
            nationalist_hexes: setup.nationalist_hexes.iter().map(number).collect(),
            units: setup.units.iter().map(|&(unit, hex)| (scenario.roster.id(unit), number(hex))).collect(),
            fought: ids(setup.fought),
            isolated: ids(setup.isolated),
            gone: ids(setup.gone),
            delayed: ids(setup.delayed),
            carried_brp: setup.brps[!setup.side],
            invaded: Side::BOTH.into_iter().filter(|&side| setup.invaded[side]).collect(),
            brigades: setup.brigades,
            collapsed: setup.collapsed,
            will_lost: setup.will_lost,
            events: setup
                .occurred
                .as_ref()
                .map(|all| all.iter().map(|it| OccurrenceDef::of(scenario, it)).collect()),
        }
    }

    /// The set-up, which [`State::from_setup`](crate::campaign::State::from_setup) will accept.
    pub fn check(&self, scenario: &Scenario) -> Result<Setup, DefinitionErrors> {
        let (setup, errors) = self.read(scenario);
        errors.finish(Some(setup))
    }

    /// The set-up as an editor may leave it, with counters where the rules do not allow them.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn draft(&self, scenario: &Scenario) -> Result<Setup, DefinitionErrors> {
        use DefinitionError::*;
        let (setup, errors) = self.read(scenario);
        let others = errors.into_iter().filter_map(|found| match found.cause {
            Gone(_) | NotArrived(_) | MarkedOffMap(_) | Collapsed(_) => None,
            InEnemyHex { .. } | Overstacked { .. } | AircraftOutsideCity { .. } => None,
            cause => Some((found.at, cause)),
        });
        DefinitionErrors::from_iter(others).finish(Some(setup))
    }

    fn read(&self, scenario: &Scenario) -> (Setup, DefinitionErrors) {
        let mut errors = DefinitionErrors::new();
        errors.range("version", self.version, 1..=VERSION.into());
        for (at, label, longest) in
            [("name", &self.name, limits::NAME), ("about", &self.about, limits::PROSE)]
        {
            label.iter().for_each(|label| errors.label(at, label, longest));
        }
        let Calendar { first, last } = scenario.calendar;
        let turn =
            errors.turn("turn", &self.turn).filter(|&turn| {
                errors.require(scenario.calendar.contains(turn), "turn", || {
                    DefinitionError::OutsideCalendar { turn, first, last }
                })
            });
        errors.require(self.phase != Phase::Over, "phase", || DefinitionError::GameIsOver);
        // A side can hold its income and what it carried over.
        errors.range("brp", self.brp.0, 0..=2 * limits::BRPS);
        errors.range("carried_brp", self.carried_brp.0, 0..=2 * limits::BRPS);
        let board = Board::new(
            &scenario.map,
            &scenario.roster,
            scenario.figures.stacking,
            scenario.collapse.as_ref(),
        );
        // With no sound date, the last one blames no counter for arriving too early.
        let setup = board.setup(&mut errors, "", self, turn.unwrap_or(last));
        let occurred =
            self.events.as_ref().map(|all| OccurrenceDef::read_all(all, scenario, setup.turn, &mut errors));
        (Setup { occurred, ..setup }, errors)
    }
}

/// The parts of a scenario that a set-up must fit.
pub(super) struct Board<'a> {
    map: &'a Map,
    roster: &'a Roster,
    stacking: Stacking,
    collapse: Option<&'a Collapse>,
    hexes: Directory<Hex>,
    units: Directory<Unit>,
}

impl<'a> Board<'a> {
    pub fn new(map: &'a Map, roster: &'a Roster, stacking: Stacking, collapse: Option<&'a Collapse>) -> Self {
        let units = Directory::new(Noun::Counter, roster.all.iter().map(|unit| (roster.id(unit), unit)));
        Self { map, roster, stacking, collapse, hexes: map::directory(map), units }
    }

    /// A scenario's own set-up.
    pub fn opening(
        &self,
        errors: &mut DefinitionErrors,
        file: &SetupDef,
        turn: Option<Turn>,
    ) -> Option<Setup> {
        let position = Position {
            version: VERSION,
            name: None,
            about: None,
            turn: String::new(),
            side: Side::Nationalist,
            phase: Phase::Movement,
            brp: Brps::ZERO,
            nationalist_hexes: file.nationalist_hexes.clone(),
            units: file.units.clone(),
            fought: Vec::new(),
            isolated: Vec::new(),
            gone: Vec::new(),
            delayed: Vec::new(),
            carried_brp: Brps::ZERO,
            invaded: Vec::new(),
            brigades: None,
            collapsed: false,
            will_lost: None,
            events: None,
        };
        Some(self.setup(errors, "setup.", &position, turn?))
    }

    fn setup(&self, errors: &mut DefinitionErrors, within: &str, file: &Position, turn: Turn) -> Setup {
        let at_hexes = format!("{within}nationalist_hexes");
        let nationalist_hexes = self.hexes.find_all(errors, &at_hexes, &file.nationalist_hexes);
        let placed = self.placed(errors, within, &file.units);
        let setup = Setup {
            turn,
            side: file.side,
            phase: file.phase,
            brps: BySide::from_fn(|side| if side == file.side { file.brp } else { file.carried_brp }),
            nationalist_hexes,
            units: placed.iter().map(|&(_, unit, hex)| (unit, hex)).collect(),
            fought: self.units.find_all(errors, "fought", &file.fought),
            isolated: self.units.find_all(errors, "isolated", &file.isolated),
            gone: self.units.find_all(errors, "gone", &file.gone),
            delayed: self.units.find_all(errors, "delayed", &file.delayed),
            invaded: BySide::from_fn(|side| file.invaded.contains(&side)),
            brigades: file.brigades,
            collapsed: file.collapsed,
            will_lost: file.will_lost,
            occurred: None,
        };
        // A mark on a counter whose entry was faulty is no second error.
        let stands = |error: &SetupError| {
            placed.len() == file.units.len() || !matches!(error, SetupError::MarkedOffMap(_))
        };
        for error in
            setup.check(self.map, self.roster, self.stacking, self.collapse).into_iter().filter(stands)
        {
            let (unit, cause) = self.explain(error, &setup);
            let at = match placed.iter().find(|&&(_, placed, _)| placed == unit) {
                Some((index, ..)) => format!("{within}units.{index}"),
                None if setup.fought.contains(unit) => "fought".to_owned(),
                None if setup.isolated.contains(unit) => "isolated".to_owned(),
                None => "gone".to_owned(),
            };
            errors.add(&at, cause);
        }
        setup
    }

    /// The sound entries of a list of counters and hexes, with their places in it.
    fn placed(
        &self,
        errors: &mut DefinitionErrors,
        within: &str,
        entries: &[(String, String)],
    ) -> Vec<(usize, Unit, Hex)> {
        if !errors.count(&format!("{within}units"), Noun::Counter, entries.len(), limits::COUNTERS) {
            return Vec::new();
        }
        let mut seen = Units::EMPTY;
        let place = |(index, (id, hex)): (usize, &(String, String))| {
            let at = format!("{within}units.{index}");
            let unit = self.units.find(errors, &format!("{at}.0"), id);
            let hex = self.hexes.find(errors, &format!("{at}.1"), hex);
            let unit = unit.filter(|&unit| {
                errors.require(!seen.contains(unit), &at, || ValueError::Twice(excerpt(id)))
            })?;
            seen.insert(unit);
            Some((index, unit, hex?))
        };
        entries.iter().enumerate().filter_map(place).collect()
    }

    fn explain(&self, error: SetupError, setup: &Setup) -> (Unit, DefinitionError) {
        let id = |unit| self.roster.id(unit);
        let hex_of = |unit| {
            let placed = setup.units.iter().find(|&&(placed, _)| placed == unit);
            placed.map(|&(_, hex)| self.map[hex].name.clone()).unwrap_or_default()
        };
        match error {
            SetupError::ListedTwice(unit) => (unit, ValueError::Twice(id(unit)).into()),
            SetupError::Gone(unit) => (unit, DefinitionError::Gone(id(unit))),
            SetupError::NotArrived(unit) => (unit, DefinitionError::NotArrived(id(unit))),
            SetupError::InEnemyHex(unit, _) => {
                (unit, DefinitionError::InEnemyHex { unit: id(unit), hex: hex_of(unit) })
            }
            SetupError::CannotStand(unit, Refusal::NotACity(_)) => {
                (unit, DefinitionError::AircraftOutsideCity { unit: id(unit), hex: hex_of(unit) })
            }
            SetupError::CannotStand(unit, _) => {
                (unit, DefinitionError::Overstacked { unit: id(unit), hex: hex_of(unit) })
            }
            SetupError::MarkedOffMap(unit) => (unit, DefinitionError::MarkedOffMap(id(unit))),
            SetupError::Collapsed(unit) => (unit, DefinitionError::Collapsed(id(unit))),
        }
    }
}
