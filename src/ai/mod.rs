//! Computer players for the campaign and the battles. They give ordinary orders.

pub mod battle;
mod computer;
mod draft;
mod field;
mod level;
mod random;
mod script;
mod search;
#[cfg(test)]
mod tests;
mod war;
mod weights;
mod worth;

pub use computer::{Computer, Thought};
pub use level::{Level, NotALevel};
pub use war::{War, ai_seed, play_out, players};
pub use weights::Weights;
#[cfg(feature = "lab")]
pub(crate) use {
    computer::Mind,
    search::{Effort, Features, LuckMeter, Network, Officer, ValueNet, read_features, score},
};
