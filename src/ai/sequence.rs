//! A sequence of legal orders, and choosing among scored candidates.

use crate::campaign::{Events, Order, Scenario, State};

/// Orders that have been tried in turn on a copy of the state, and so are known to be legal.
#[derive(Clone, Debug)]
pub struct Sequence {
    pub state: State,
    pub orders: Vec<Order>,
}

impl Sequence {
    pub fn new(state: &State) -> Self {
        Self { state: state.clone(), orders: Vec::new() }
    }

    /// Adds an order if it is legal, and says whether it was.
    pub fn play(&mut self, sc: &Scenario, order: Order) -> bool {
        let legal = self.state.declare(sc, order, &mut Events::ignored()).is_ok();
        if legal {
            self.orders.push(order);
        }
        legal
    }

    /// The orders, and then the end of the phase.
    pub fn end(mut self) -> Vec<Order> {
        self.orders.push(Order::End);
        self.orders
    }
}

/// The candidate with the highest score; the first of equals.
pub fn best<T>(
    candidates: impl IntoIterator<Item = T>,
    mut score: impl FnMut(&T) -> f32,
) -> Option<(T, f32)> {
    let scored = candidates.into_iter().map(|candidate| (score(&candidate), candidate));
    scored
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(score, candidate)| (candidate, score))
}

/// The candidates from the highest score to the lowest.
pub fn ranked<T>(candidates: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Vec<T> {
    let mut scored: Vec<_> = candidates.into_iter().map(|candidate| (score(&candidate), candidate)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().map(|(_, candidate)| candidate).collect()
}
