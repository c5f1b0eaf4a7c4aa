//! Which wars a study plays.

use std::sync::Arc;

use super::{Record, WhatIf, WhatIfError};
use crate::ai::Level;
use crate::campaign::{Calendar, Game, Hexes, Scenario, State};
use crate::dice::Seed;
use crate::side::BySide;

/// A scenario and a board to start from.
#[derive(Clone, Debug)]
pub struct Case {
    /// What made it differ from the study's origin.
    pub what_if: Option<WhatIf>,
    pub scenario: Arc<Scenario>,
    pub start: State,
}

impl Case {
    pub fn new(scenario: Arc<Scenario>, start: State) -> Self {
        Self { what_if: None, scenario, start }
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn opening(scenario: Arc<Scenario>) -> Self {
        let start = State::opening(&scenario);
        Self::new(scenario, start)
    }

    /// This case under a what-if, or as it is.
    pub fn under(&self, what_if: Option<&WhatIf>) -> Result<Self, WhatIfError> {
        what_if.map_or_else(|| Ok(self.clone()), |what_if| what_if.apply(&self.scenario, &self.start))
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn is_same_start(&self, other: &Self) -> bool {
        self.start == other.start && self.scenario.definition == other.scenario.definition
    }

    /// The turns that its wars can last.
    pub fn calendar(&self) -> Calendar {
        Calendar { first: self.start.turn(), ..self.scenario.calendar }
    }

    /// The victory cities that have yet to fall.
    pub fn cities(&self) -> Hexes {
        self.start.victory_cities(&self.scenario)
    }

    pub fn game(&self, seed: Seed) -> Game {
        Game::starting_at(Arc::clone(&self.scenario), self.start.clone(), seed)
    }
}

/// One case to measure, or two to compare on the same seeds, and the players of every war.
#[derive(Clone, Debug)]
pub struct Design {
    pub origin: Case,
    pub levels: BySide<Level>,
    cases: Vec<Case>,
}

impl Design {
    /// A study of the origin under one what-if or none, and, if there is a second, of the difference it makes.
    pub fn new(
        origin: Case,
        levels: BySide<Level>,
        first: Option<&WhatIf>,
        second: Option<&WhatIf>,
    ) -> Result<Self, WhatIfError> {
        let what_ifs = std::iter::once(first).chain(second.map(Some));
        let cases = what_ifs.map(|what_if| origin.under(what_if)).collect::<Result<_, _>>()?;
        Ok(Self { origin, levels, cases })
    }

    /// One or two.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }
}

/// The wars of one seed: one for each case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub seed: Seed,
    pub wars: Vec<Record>,
}
