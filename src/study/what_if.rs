//! What-ifs: named changes to a scenario's options and figures.

use std::sync::Arc;

use super::Case;
use crate::campaign::{Scenario, SettingError, SnapshotError, State};
use crate::names::{Label, fold};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhatIf {
    /// Its name on the command line and in tables.
    pub id: String,
    pub name: Label,
    pub about: Label,
    /// The id of the what-if that it is compared with, unless another is asked for.
    pub against: Option<String>,
    /// Settings and their values, applied in order.
    pub set: Vec<(String, String)>,
}

/// Why a what-if cannot be tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WhatIfError {
    Setting(SettingError),
    /// The board could not have come about under the what-if: it is overstacked now, say, or a withheld
    /// counter is in the middle of a fight.
    Position(SnapshotError),
}

impl WhatIf {
    /// Whether it gives a value to the setting of this name.
    pub fn sets(&self, setting: &str) -> bool {
        self.set.iter().any(|(name, _)| fold(name) == setting)
    }

    /// A what-if that has no name but its figures.
    pub fn of_figures(set: Vec<(String, String)>) -> Self {
        let id = Self::figures(&set);
        Self { name: Label::plain(&id), about: Label::default(), id, against: None, set }
    }

    /// `a=1, b=2`.
    pub fn figures(set: &[(String, String)]) -> String {
        set.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(", ")
    }

    /// This what-if and another at once.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn and(self, other: Self) -> Self {
        Self {
            id: format!("{} + {}", self.id, other.id),
            name: self.name.join(" + ", &other.name),
            about: self.about.join(" ", &other.about),
            against: self.against.or(other.against),
            set: [self.set, other.set].concat(),
        }
    }

    /// The changed scenario, and the same moment in it, less any counters that it withholds.
    pub fn apply(&self, scenario: &Scenario, start: &State) -> Result<Case, WhatIfError> {
        let changed = Arc::new(scenario.with(self.set.iter().cloned()).map_err(WhatIfError::Setting)?);
        let start = start.carried_over(scenario, &changed).map_err(WhatIfError::Position)?;
        Ok(Case { what_if: Some(self.clone()), scenario: changed, start })
    }
}
