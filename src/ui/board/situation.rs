//! What a board shows at one moment.

use super::{Counter, Marks};
use crate::campaign::{Hexes, Scenario, Season, Setup, State, Unit};
use crate::side::Side;

/// Control, weather and counters. History has the first two alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Situation {
    /// The other hexes are Republican.
    pub nationalist: Hexes,
    pub winter: bool,
    pub counters: Vec<Counter>,
}

impl Marks {
    /// Those of a counter in a game.
    pub fn of(state: &State, unit: Unit) -> Self {
        let (status, done) = (state.status(), state.marks());
        Self {
            moved: (done.moved | done.staged | done.redeployed | done.shipped).contains(unit),
            spent: (done.spent | done.attacked | done.attrited).contains(unit),
            fought: status.fought.contains(unit),
            supply: state.supply(unit),
            isolated: status.isolated.contains(unit),
        }
    }
}

impl Situation {
    /// A moment of a game.
    pub fn of(scenario: &Scenario, state: &State) -> Self {
        let counter = |unit| Some(Counter { unit, hex: state.hex_of(unit)?, status: Marks::of(state, unit) });
        Self {
            nationalist: scenario.map.all.filter(|hex| state.holder(hex) == Side::Nationalist),
            winter: state.turn().season() == Season::Winter,
            counters: scenario.roster.all.iter().filter_map(counter).collect(),
        }
    }

    /// A board laid out by hand, whose supply nobody has checked.
    pub fn of_setup(setup: &Setup) -> Self {
        let marks = |unit| Marks {
            fought: setup.fought.contains(unit),
            isolated: setup.isolated.contains(unit),
            ..Marks::NONE
        };
        Self {
            nationalist: setup.nationalist_hexes,
            winter: setup.turn.season() == Season::Winter,
            counters: setup
                .units
                .iter()
                .map(|&(unit, hex)| Counter { unit, hex, status: marks(unit) })
                .collect(),
        }
    }
}
