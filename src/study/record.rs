//! What a study keeps of one war.

use std::collections::BTreeMap;

use crate::campaign::{Hex, Hexes, Kind, Outcome, Season, State, Turn};
use crate::side::{BySide, Side};

/// When the Republic lost a hex for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fall {
    /// Before the game began.
    Before,
    In(Turn),
    /// It holds the hex still.
    Never,
}

impl Fall {
    pub fn turn(self) -> Option<Turn> {
        if let Self::In(turn) = self { Some(turn) } else { None }
    }
}

/// The Nationalist hexes as a game began, and as each of its turns closed or now stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fronts {
    first: Turn,
    start: Hexes,
    closes: Vec<Hexes>,
}

impl Fronts {
    pub fn new(start: &State) -> Self {
        let hexes = start.board().held(Side::Nationalist);
        Self { first: start.turn(), start: hexes, closes: vec![hexes] }
    }

    /// The fronts that were written down for a game from this start.
    pub fn restored(start: &State, closes: Vec<Hexes>) -> Self {
        Self { closes, ..Self::new(start) }
    }

    pub(super) fn from_hexes(first: Turn, start: Hexes, closes: Vec<Hexes>) -> Self {
        Self { first, start, closes }
    }

    /// Takes note of the state after each order. No hex changes hands as a turn closes.
    pub fn observe(&mut self, state: &State) {
        let (hexes, turn) = (state.board().held(Side::Nationalist), state.turn().since(self.first));
        self.closes.resize(usize::from(turn) + 1, hexes);
        self.closes[usize::from(turn)] = hexes;
    }

    pub fn closes(&self) -> &[Hexes] {
        &self.closes
    }

    /// The front as one of the game's turns began.
    pub fn before(&self, turn: Turn) -> Option<Hexes> {
        std::iter::once(&self.start).chain(&self.closes).nth(turn.since(self.first).into()).copied()
    }

    /// The front as one of the game's turns closed.
    pub fn after(&self, turn: Turn) -> Option<Hexes> {
        self.closes.get(usize::from(turn.since(self.first))).copied()
    }

    pub fn fall_of(&self, hex: Hex) -> Fall {
        match self.closes.iter().rposition(|nationalist| !nationalist.contains(hex)) {
            Some(held) if held + 1 == self.closes.len() => Fall::Never,
            Some(held) => Fall::In(self.first.plus(held as u16 + 1)),
            None if self.start.contains(hex) => Fall::Before,
            None => Fall::In(self.first),
        }
    }
}

/// One war played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub outcome: Outcome,
    pub fronts: Fronts,
    /// Each side's factors on the map at the end.
    pub strength: BySide<u16>,
    pub orders: u64,
    /// What [`Case::split`](super::Case::split) makes of the fronts.
    pub split: Option<Turn>,
    /// Factors built, for each kind that BRPs can buy. A table of version 1 has none on record.
    pub built: BTreeMap<Kind, u32>,
}

impl Record {
    /// A building rate is in thousandths of a factor.
    pub const RATE_PARTS: u16 = 1000;

    /// What was built of a kind in a year of the war, since a longer war builds more of everything.
    pub fn building_rate(&self, kind: Kind) -> Option<i64> {
        let parts = i64::from(*self.built.get(&kind)?) * i64::from(Self::RATE_PARTS);
        (parts * Season::ALL.len() as i64).checked_div(self.fronts.closes.len() as i64)
    }

    /// The Nationalist hexes as a turn closed. Once the war is over, `all` of the map is the winner's.
    pub fn front_after(&self, turn: Turn, all: Hexes) -> Hexes {
        self.fronts.after(turn).unwrap_or(if self.outcome.surrender().is_some() { all } else { Hexes::EMPTY })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex::Member;

    #[test]
    fn a_hex_falls_when_it_is_lost_for_good() {
        let hexes = |members: &[usize]| members.iter().map(|&at| Hex::from_index(at)).collect::<Hexes>();
        let first: Turn = "Fall 1937".parse().unwrap();
        let closes = vec![hexes(&[0, 1, 2, 3]), hexes(&[0, 1, 3]), hexes(&[0, 1, 2])];
        let fronts = Fronts { first, start: hexes(&[0]), closes };
        let falls = [0, 1, 2, 3, 4].map(|at| fronts.fall_of(Hex::from_index(at)));
        let retaken = Fall::In("Spring 1938".parse().unwrap());
        assert_eq!(falls, [Fall::Before, Fall::In(first), retaken, Fall::Never, Fall::Never]);
    }
}
