//! The strategic rules, a file for each chapter.
//!
//! A [`Scenario`] never changes; a [`State`] changes only by an [`Order`], which is checked, then carried out,
//! and yields [`Event`]s. The rules never roll: they stop where dice are due, and are handed them. A [`Game`]
//! joins the two to a run of dice and a log.

// What a scenario is made of.
mod calendar;
mod definition;
mod figures;
mod map;
mod quantity;
mod roster;
mod scenario;
mod tables;

// The state, and the ways in and out of it.
mod apply;
mod board;
mod event;
mod game;
mod legal;
mod notation;
mod order;
mod refusal;
mod setup;
mod slots;
mod snapshot;
mod state;
mod step;
mod variant;

// The rules.
mod air;
mod attack;
mod attrition;
mod construction;
mod exploitation;
mod fight;
mod losses;
mod move_cost;
mod movement;
mod odds;
mod offensive;
mod overrun;
mod redeployment;
mod stacking;
mod supply;
mod turn;
mod victory;
mod weather;

#[cfg(test)]
pub(crate) mod tests;

pub use attrition::*;
pub use board::*;
pub use calendar::*;
pub use definition::*;
pub use event::*;
pub use fight::*;
pub use figures::*;
pub use game::*;
pub use losses::*;
pub use map::*;
pub use movement::*;
pub use notation::*;
pub use odds::*;
pub use order::*;
pub use quantity::*;
pub use refusal::*;
pub use roster::*;
pub use scenario::*;
pub use setup::*;
pub use snapshot::*;
pub use stacking::*;
pub use state::*;
pub use step::*;
pub use supply::*;
pub use tables::*;
pub use turn::*;
pub use victory::*;
