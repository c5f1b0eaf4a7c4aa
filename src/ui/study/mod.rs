//! The study screens: the real war, any game replayed, and many wars under what-ifs.

mod chart;
mod class;
mod export;
mod figures;
mod past;
mod picker;

mod real_war;
mod replay;
mod wars;

#[cfg(test)]
mod tests;

pub use past::{beside, in_history, ways_to_study};
pub use picker::WhatIfs;
pub use real_war::RealWar;
pub use replay::Replay;
pub use wars::Wars;
