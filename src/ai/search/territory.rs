//! What the evaluation reads from who holds each hex, wherever the units stand.

use super::cache::EvalCache;
use crate::ai::Weights;
use crate::campaign::{Hexes, Lifelines, Scenario, State};
use crate::side::{BySide, Side};

#[derive(Debug, Default)]
pub struct Territory {
    pub zones: BySide<Vec<Hexes>>,
    pub worth: BySide<f32>,
    /// To the moving side: what the deciding side's aims make of its hexes, and what its front's length costs it.
    pub aims: f32,
    pub frontage: f32,
    pub lifelines: Lifelines,
}

impl Territory {
    pub fn of(sc: &Scenario, state: &State, cache: &EvalCache, w: &Weights) -> Self {
        let (held, lifelines) = (|side: Side| state.board().held(side), state.lifelines(sc));
        let front = |side: Side| (held(side) & sc.map.around(held(!side))).len() as f32;
        Self {
            zones: BySide::from_fn(|side| sc.map.groups(held(side)).collect()),
            worth: BySide::from_fn(|side| cache.ground.sum(held(side))),
            aims: cache.aims.sum(held(cache.decider))
                * if cache.decider == state.side() { 1.0 } else { -1.0 },
            frontage: w.frontage
                * front(cache.decider)
                * if cache.decider == state.side() { 1.0 } else { -1.0 },
            lifelines,
        }
    }
}
