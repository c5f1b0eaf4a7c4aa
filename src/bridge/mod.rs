//! From the campaign or an operation to a battle and back (chapter 5 of the battle rules).

mod clash;
mod engagement;
mod offer;
mod par;
mod sector;
mod stakes;
#[cfg(test)]
pub mod tests;

pub use clash::ClashBattle;
pub use engagement::{Engaged, Engagement};
pub use offer::{Conditions, Offer};
pub use par::Par;
pub use stakes::{Stake, Stakes};
