//! A position being laid out, with undo. The rules' own check of a set-up says what may stand where.

use std::sync::Arc;

use crate::campaign::{Hex, Kind, Scenario, Setup, SetupError, Unit, Units};
use crate::side::Side;

/// Enough for any visit, and small beside the rest of the game.
const UNDOABLE: usize = 500;

pub struct PositionDraft {
    pub scenario: Arc<Scenario>,
    setup: Setup,
    past: Vec<Setup>,
    undone: Vec<Setup>,
}

impl PositionDraft {
    pub fn new(scenario: Arc<Scenario>, setup: Setup) -> Self {
        Self { scenario, setup, past: Vec::new(), undone: Vec::new() }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn errors(&self) -> Vec<SetupError> {
        errors(&self.scenario, &self.setup)
    }

    /// Makes any change, as one step of undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let before = self.setup.clone();
        change(&mut self.setup);
        if self.setup != before {
            self.past.drain(..self.past.len().saturating_sub(UNDOABLE));
            self.past.push(before);
            self.undone.clear();
        }
    }

    /// Makes a change unless it adds an error.
    fn attempt(&mut self, change: impl FnOnce(&mut Setup)) -> Result<(), SetupError> {
        let (known, mut changed) = (self.errors(), self.setup.clone());
        change(&mut changed);
        match errors(&self.scenario, &changed).into_iter().find(|error| !known.contains(error)) {
            Some(error) => Err(error),
            None => {
                self.change(|setup| *setup = changed);
                Ok(())
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.past.pop().map(|earlier| std::mem::replace(&mut self.setup, earlier)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.undone.pop().map(|later| std::mem::replace(&mut self.setup, later)));
    }

    pub fn on_map(&self) -> Units {
        self.setup.units.iter().map(|&(unit, _)| unit).collect()
    }

    /// The counters of a kind that have arrived by the position's turn, and are neither on the map nor gone.
    pub fn spare(&self, kind: Kind) -> Units {
        let roster = &self.scenario.roster;
        (roster.of_kind(kind) & (roster.arrived_by(self.setup.turn) | roster.partisans))
            - self.on_map()
            - self.setup.gone
    }

    /// Puts a counter in a hex, from the pool or from another hex. An empty hex passes to its side.
    pub fn put(&mut self, unit: Unit, hex: Hex) -> Result<(), SetupError> {
        let side = self.scenario.roster[unit].side;
        self.attempt(|setup| {
            setup.units.retain(|&(other, _)| other != unit);
            if setup.units.iter().all(|&(_, at)| at != hex) {
                setup.nationalist_hexes.set(hex, side == Side::Nationalist);
            }
            setup.delayed.remove(unit);
            setup.units.push((unit, hex));
        })
    }

    pub fn give(&mut self, hex: Hex, side: Side) -> Result<(), SetupError> {
        self.attempt(|setup| setup.nationalist_hexes.set(hex, side == Side::Nationalist))
    }

    /// Returns counters to the pool.
    pub fn lift(&mut self, units: Units) {
        self.change(|setup| {
            setup.units.retain(|&(unit, _)| !units.contains(unit));
            setup.fought -= units;
            setup.isolated -= units;
        });
    }
}

fn errors(scenario: &Scenario, setup: &Setup) -> Vec<SetupError> {
    setup.check(&scenario.map, &scenario.roster, scenario.figures.stacking, scenario.collapse.as_ref())
}
