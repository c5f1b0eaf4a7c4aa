//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::names::fold;

/// A computer player's strength. No level sees coming dice or gets a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// Gives legal orders at random.
    Random,
    /// Follows a script.
    Recruit,
    /// Searches for a good plan for the whole turn.
    Officer,
    /// Makes several such plans, and tries them against the enemy's reply.
    General,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Random, Self::Recruit, Self::Officer, Self::General];

    /// The level's name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Recruit => "recruit",
            Self::Officer => "officer",
            Self::General => "general",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The text names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are random, recruit, officer and general")]
#[non_exhaustive]
pub struct NotALevel;

impl FromStr for Level {
    type Err = NotALevel;

    fn from_str(text: &str) -> Result<Self, NotALevel> {
        let name = fold(text);
        Self::ALL.into_iter().find(|level| level.name() == name).ok_or(NotALevel)
    }
}
