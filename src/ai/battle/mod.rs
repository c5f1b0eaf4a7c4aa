//! Computer players for the tactical battles.

mod baselines;
mod manoeuvre;
mod par;
mod survey;
mod tactician;
mod value;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use rand_pcg::Pcg32;

pub use self::par::ParFinder;
use self::tactician::Tactician;
#[cfg(feature = "gui")]
pub use self::tactician::best_shot;
use super::{Agent, Driver, Level, Thought};
use crate::battle::{Battle, Order, Setup, State};
use crate::dice::Seed;
use crate::side::{BySide, Side};

/// A way of playing. All but the first are there to measure it against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Computer,
    /// Gives legal orders at random.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    Random,
    /// Gives no orders.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    Still,
    /// Makes for its own edge.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    Runner,
}

impl Style {
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub const ALL: [Self; 4] = [Self::Computer, Self::Random, Self::Still, Self::Runner];

    /// Its name on the command line.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub const fn name(self) -> &'static str {
        ["computer", "random", "still", "run"][self as usize]
    }
}

/// Gives the orders of a side, in one battle. It never sees the dice that are to come.
pub struct Captain(Mind);

enum Mind {
    Computer(Box<Tactician>),
    Random(Pcg32),
    Still,
    Runner,
}

impl Captain {
    pub fn new(style: Style, seed: Seed) -> Self {
        Self(match style {
            Style::Computer => Mind::Computer(Box::default()),
            Style::Random => Mind::Random(seed.generator()),
            Style::Still => Mind::Still,
            Style::Runner => Mind::Runner,
        })
    }

    /// A legal order for whoever must decide in a battle that is not over.
    pub fn choose(&mut self, state: &State) -> Order {
        let order = match &mut self.0 {
            Mind::Computer(tactician) => tactician.choose(state),
            Mind::Random(generator) => baselines::random_order(state, generator),
            Mind::Still => None,
            Mind::Runner => baselines::flee(state),
        };
        order.unwrap_or(if state.pending().is_some() { Order::Pass } else { Order::End })
    }
}

impl Agent for Captain {
    type Rules = Setup;

    /// Battles have one level.
    fn seated(_: Level, seed: Seed, _: Side) -> Self {
        Self::new(Style::Computer, seed)
    }

    fn think(&mut self, _: &Setup, view: &State) -> Thought<Order> {
        Thought::Decided(self.choose(view))
    }
}

/// Plays a whole battle.
pub fn play_out(setup: &Arc<Setup>, seed: Seed, styles: BySide<Style>) -> Battle {
    let mut battle = Battle::new(Arc::clone(setup), seed);
    let captains = BySide::from_fn(|side| Captain::new(styles[side], seed.derive(side as u64)));
    Driver(captains).play_while(&mut battle, |_| true);
    battle
}
