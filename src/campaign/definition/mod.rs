//! Scenarios, maps and positions as files give them: plain names and numbers.
//!
//! They are checked once, here, into types that cannot be wrong. A check collects every [`DefinitionError`].

mod aims;
mod check;
mod error;
mod events;
mod forces;
pub mod limits;
mod map;
mod politics;
mod position;
mod scenario;
mod settings;
mod standard;
mod tables;

use serde::{Deserialize, Serialize};

pub use aims::NO_AIMS;
pub use error::{DefinitionError, DefinitionErrors};
pub(super) use events::OccurrenceDef;
#[cfg(test)]
pub(super) use events::{EffectDef, EventDef, TrackDef};
pub use map::MapDef;
pub use position::Position;
pub use scenario::ScenarioDef;
#[cfg(any(test, feature = "gui"))]
pub use settings::Setting;
pub use settings::{SettingError, Value};
pub use standard::{LONG_WAR_MAP, LONG_WAR_SCENARIO, STANDARD_MAP, STANDARD_SCENARIO, notation};

/// The version of the scenario, map and position formats.
pub const VERSION: u32 = 1;

/// All that a [`Scenario`](super::Scenario) is made from. Edit a copy and [`check`](Self::check) it for a variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    pub scenario: ScenarioDef,
    pub map: MapDef,
}

/// Keeps a field that has its default out of a written file.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[cfg(test)]
mod tests;
