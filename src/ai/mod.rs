//! Computer players for the campaign and the battles. They give ordinary orders.

pub mod battle;
mod computer;
mod draft;
mod driver;
mod field;
mod random;
mod script;
mod search;
#[cfg(test)]
mod tests;
mod war;
mod weights;
mod worth;

pub use crate::game::Level;
pub use computer::Computer;
pub use driver::{Agent, Driver, Thought, levels};
pub use war::{War, ai_seed, play_out};
pub use weights::Weights;
#[cfg(feature = "lab")]
pub(crate) use {
    computer::Mind,
    search::{Effort, Features, LuckMeter, Network, Officer, ValueNet, read_features, score},
};
