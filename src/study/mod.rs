//! Replay, history and the statistics of many wars.
//!
//! A [`Design`] says which wars to play. Each seed gives one [`Trial`], whoever plays it and in whatever
//! order, and [`Findings`] sum the trials up in whole numbers. So a study can be stopped, resumed, spread
//! over threads or machines, and merged, and always comes to the same.

mod history;
mod stats;

#[cfg(not(target_arch = "wasm32"))]
mod operations;
mod record;
mod replay;
mod seeds;
#[cfg(feature = "gui")]
mod story;
mod what_if;

mod against_history;
mod comparison;
mod design;
mod findings;
mod job;
mod measure;

#[cfg(test)]
mod tests;

pub use against_history::{AgainstHistory, Measured, Reading};
pub use comparison::{CityChange, Comparison};
pub use design::{Case, Design, Given, Pair, Trial};
pub use findings::{Findings, Tally};
#[cfg(feature = "gui")]
pub use history::Figure;
pub use history::{Annals, Episode, History, Spot, Topic, Town, eve, last_day, turn_of};
pub use job::InOrder;
#[cfg(any(test, feature = "gui"))]
pub use job::{Batch, Rerun};
pub use measure::{Condition, HexCount, Measure, MeasureKind};
#[cfg(not(target_arch = "wasm32"))]
pub use operations::{OperationRun, OperationRuns};
pub use record::{Fall, Fronts, Record};
pub use replay::{Replay, Standing};
pub use seeds::Seeds;
#[cfg(feature = "lab")]
pub use stats::share;
pub use stats::{Differences, Estimate, Histogram};
#[cfg(feature = "gui")]
pub use story::{News, SeasonNews, Story};
pub use what_if::{WhatIf, WhatIfError};
