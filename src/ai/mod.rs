//! Computer players for every scale. They give ordinary orders.

pub mod battle;
mod computer;
mod distances;
mod driver;
pub mod operation;
mod random;
mod script;
mod search;
mod sequence;
#[cfg(test)]
mod tests;
mod war;
mod weights;
mod worth;

pub use crate::game::Level;
pub use computer::Computer;
#[cfg(not(target_arch = "wasm32"))]
pub use driver::levels;
pub use driver::{Agent, Driver, Thought};
#[cfg(feature = "gui")]
pub use search::{Directive, propose};
pub use war::{War, ai_seed, play_out};
pub use weights::Weights;
#[cfg(feature = "lab")]
pub(crate) use {
    computer::Mind,
    search::{Features, LuckMeter, Network, Officer, RolloutBudget, ValueNet, read_features, score},
};

/// Whether a map has too many hexes for every move to be tried. The standard weights do not suit it either.
fn is_large(sc: &crate::campaign::Scenario) -> bool {
    sc.map.all.len() > 80
}
