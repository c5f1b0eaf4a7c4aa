//! Who holds each hex, and where each counter stands.

use super::slots::Slots;
use super::{Arm, Hex, Hexes, Roster, Unit, Units};
use crate::side::{BySide, Side};

/// The map's control and counters.
///
/// Each hex's counters form a list in counter order, threaded through `top` and `below`: the rules ask what is
/// in a hex far more often than anything else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    control: BySide<Hexes>,
    garrisoned: BySide<Hexes>,
    on_map: Units,
    hex: Slots<Unit, Option<Hex>>,
    top: Slots<Hex, Option<Unit>>,
    below: Slots<Unit, Option<Unit>>,
}

impl Board {
    /// A board with no counters, on which every other hex of `all` is Republican.
    pub fn new(all: Hexes, nationalist: Hexes) -> Self {
        Self {
            control: BySide { nationalist, republican: all - nationalist },
            garrisoned: BySide::default(),
            on_map: Units::EMPTY,
            hex: Slots::default(),
            top: Slots::default(),
            below: Slots::default(),
        }
    }

    #[inline]
    pub fn held(&self, side: Side) -> Hexes {
        self.control[side]
    }

    #[inline]
    pub fn holds(&self, side: Side, hex: Hex) -> bool {
        self.control[side].contains(hex)
    }

    #[inline]
    pub fn holder(&self, hex: Hex) -> Side {
        if self.holds(Side::Nationalist, hex) { Side::Nationalist } else { Side::Republican }
    }

    /// The hexes in which a side has ground units.
    #[inline]
    pub fn garrisoned(&self, side: Side) -> Hexes {
        self.garrisoned[side]
    }

    #[inline]
    pub fn on_map(&self) -> Units {
        self.on_map
    }

    #[inline]
    pub fn hex_of(&self, unit: Unit) -> Option<Hex> {
        self.hex[unit]
    }

    /// Those of the units that are on the map, each with its hex.
    #[inline]
    pub fn locate(&self, units: Units) -> impl Iterator<Item = (Unit, Hex)> {
        units.iter().filter_map(|unit| Some((unit, self.hex_of(unit)?)))
    }

    /// The hexes in which these units stand.
    #[inline]
    pub fn hexes_of(&self, units: Units) -> Hexes {
        self.locate(units).map(|(_, hex)| hex).collect()
    }

    /// The counters in a hex, aircraft too, in counter order.
    #[inline]
    pub fn stack(&self, hex: Hex) -> impl Iterator<Item = Unit> {
        std::iter::successors(self.top[hex], |&unit| self.below[unit])
    }

    #[inline]
    pub fn units_in(&self, hex: Hex) -> Units {
        self.stack(hex).collect()
    }

    #[inline]
    pub fn units_within(&self, hexes: Hexes) -> Units {
        hexes.iter().fold(Units::EMPTY, |units, hex| self.stack(hex).fold(units, Units::with))
    }

    pub(super) fn give(&mut self, hexes: Hexes, side: Side) {
        self.control[side] |= hexes;
        self.control[!side] -= hexes;
    }

    /// Puts a counter in a hex, from wherever it was.
    pub(super) fn put(&mut self, roster: &Roster, unit: Unit, hex: Hex) {
        self.lift(roster, unit);
        let link = self.link_to(unit, hex);
        self.below[unit] = link.replace(unit);
        self.hex[unit] = Some(hex);
        self.on_map.insert(unit);
        if roster[unit].arm != Arm::Air {
            self.garrisoned[roster[unit].side].insert(hex);
        }
    }

    /// Takes a counter off the map, and says where it was.
    pub(super) fn lift(&mut self, roster: &Roster, unit: Unit) -> Option<Hex> {
        let hex = self.hex[unit].take()?;
        *self.link_to(unit, hex) = self.below[unit].take();
        self.on_map.remove(unit);
        let side = roster[unit].side;
        let garrisoned =
            self.stack(hex).any(|other| roster[other].arm != Arm::Air && roster[other].side == side);
        self.garrisoned[side].set(hex, garrisoned);
        Some(hex)
    }

    /// The link in a hex's list at which a counter belongs.
    fn link_to(&mut self, unit: Unit, hex: Hex) -> &mut Option<Unit> {
        match self.stack(hex).take_while(|&other| other < unit).last() {
            Some(above) => &mut self.below[above],
            None => &mut self.top[hex],
        }
    }
}
