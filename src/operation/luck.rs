//! The d10s and d100s of a day (rule 1.4).
//!
//! Each roll follows from the game's dice and from what it is for, not from the rolls before it. So nothing that one
//! side does out of sight changes the luck of the other.

use super::{Day, Figures, Map, Operation};
use crate::dice::Seed;
use crate::side::Side;

/// What a die is rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Chance,
    Event,
    /// Whom or where an event strikes.
    Victim,
    OrderCourier,
    ReportCourier,
    Waylaid,
    Wire,
    Report,
    WrongHex,
    Aircraft,
    Bombing,
    Foragers,
    Ambush,
    Clash,
    Casualties,
    Capitulation,
}

pub trait Luck {
    /// From 1 to `faces`. `subject` tells apart the rolls of a day that are for the same purpose.
    fn roll(&self, day: Day, roll: Roll, subject: u64, faces: u32) -> u32;
}

impl Luck for Seed {
    fn roll(&self, day: Day, roll: Roll, subject: u64, faces: u32) -> u32 {
        let Seed(bits) = self.derive(u64::from(day) << 8 | roll as u64).derive(subject);
        1 + (((bits >> 32) * u64::from(faces)) >> 32) as u32
    }
}

/// What every step of a day reads.
#[derive(Clone, Copy)]
pub struct Today<'a> {
    pub rules: &'a Operation,
    pub map: &'a Map,
    pub figures: &'a Figures,
    pub day: Day,
    luck: &'a dyn Luck,
}

impl<'a> Today<'a> {
    pub fn new(rules: &'a Operation, day: Day, luck: &'a dyn Luck) -> Self {
        Self { rules, map: &rules.map, figures: &rules.figures, day, luck }
    }

    pub fn die(&self, faces: usize, roll: Roll, side: Side, subject: usize) -> u32 {
        self.luck.roll(self.day, roll, 2 * subject as u64 + side as u64, faces as u32)
    }

    pub fn d10(&self, roll: Roll, side: Side, subject: usize) -> u32 {
        self.die(10, roll, side, subject)
    }

    pub fn pick<T: Copy>(&self, among: &[T], roll: Roll, side: Side, subject: usize) -> Option<T> {
        among.get(self.die(among.len(), roll, side, subject) as usize - 1).copied()
    }
}
