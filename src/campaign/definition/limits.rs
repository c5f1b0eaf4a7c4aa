//! The most that a file may ask for. The ranges of single figures stand beside their names in `settings`.

use crate::campaign::{Hex, Route, Unit};
pub use crate::diagnostics::{NAME, PROSE};

pub const HEXES: usize = Hex::LIMIT;
pub const COUNTERS: usize = Unit::LIMIT;
pub const KINDS: usize = 100;
pub const BLOCS: usize = 16;
pub const COUNTRIES: usize = 32;
pub const TURNS: usize = 100;
/// Rows of a table, and columns.
pub const TABLE: usize = 32;
pub const FACTORS: i64 = 20;
pub const MOVEMENT: i64 = Route::LONGEST as i64;
pub const TRAINING: i64 = 7;
/// An income or a price.
pub const BRPS: i64 = 500;
pub const RAILWAYS: usize = 100;
pub const ARMIES: usize = 16;
pub const EVENTS: usize = 100;
/// The choices of an event that has any: at least two.
pub const CHOICES: usize = 4;
pub const TRACKS: usize = 8;
pub const TRACK_POINTS: i64 = 20;
/// The effects, conditions or sources in one list.
pub const CLAUSES: usize = 16;
/// Characters printed on a counter for its formation.
pub const MARK: usize = 7;
