//! From the campaign to a battle and back (chapter 5 of the battle rules).

mod engagement;
mod sector;
#[cfg(test)]
pub mod tests;

pub use engagement::Engagement;
