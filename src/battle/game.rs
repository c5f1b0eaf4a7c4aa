//! A battle in progress: its position, dice, record and undo.

use std::sync::Arc;

use super::turn::Effects;
use super::{Event, Order, Refusal, Setup, State};
use crate::dice::{Dice, Seed};

#[derive(Clone, Debug)]
pub struct Battle {
    pub(super) state: State,
    pub(super) dice: Dice,
    pub(super) orders: Vec<Order>,
    pub(super) events: Vec<Event>,
    /// The positions before each order since the last roll or change of player, and how long the record was.
    undo: Vec<(State, usize)>,
    redo: Vec<Order>,
}

impl Battle {
    pub fn new(setup: Arc<Setup>, seed: Seed) -> Self {
        let (mut dice, mut events) = (Dice::new(seed), Vec::new());
        let state = State::open(setup, &mut Effects { dice: &mut || dice.roll(), events: &mut events });
        Self { events, ..Self::resume(state, dice) }
    }

    /// A battle that has a position but no record of how it came about.
    pub(super) fn resume(state: State, dice: Dice) -> Self {
        Self { state, dice, orders: Vec::new(), events: Vec::new(), undo: Vec::new(), redo: Vec::new() }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn seed(&self) -> Seed {
        self.dice.seed()
    }

    /// Everything that has happened.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many orders have been given.
    pub fn orders_given(&self) -> usize {
        self.orders.len()
    }

    /// Plays an order and returns what came of it.
    pub fn play(&mut self, order: Order) -> Result<&[Event], Refusal> {
        let first = self.events.len();
        self.record(order)?;
        self.redo.clear();
        Ok(&self.events[first..])
    }

    fn record(&mut self, order: Order) -> Result<(), Refusal> {
        let (before, recorded, rolled) = (self.state.clone(), self.events.len(), self.dice.rolled());
        self.state.play(&order, &mut Effects { dice: &mut || self.dice.roll(), events: &mut self.events })?;
        self.orders.push(order);
        let same_player = self.state.decider() == before.decider() && self.state.verdict.is_none();
        if self.dice.rolled() == rolled && same_player {
            self.undo.push((before, recorded));
        } else {
            self.undo.clear();
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Takes back the last order, unless a die has been rolled or the player has changed since.
    pub fn undo(&mut self) -> bool {
        let Some((state, recorded)) = self.undo.pop() else { return false };
        self.state = state;
        self.events.truncate(recorded);
        self.redo.extend(self.orders.pop());
        true
    }

    pub fn redo(&mut self) -> bool {
        self.redo.pop().is_some_and(|order| self.record(order).is_ok())
    }
}
