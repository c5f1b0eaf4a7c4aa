//! The hexes of a battlefield, and the lines between them.

use serde::{Deserialize, Serialize};

use crate::hex::{BitSet, Direction, GridHex};

pub type Cell = GridHex<32, 20>;
pub type Cells = BitSet<Cell, { Cell::COUNT / 64 }>;

impl Cell {
    /// The side of this hex by which a line to `other` leaves it, or both sides of a corner that it cuts.
    #[inline]
    pub fn sides_towards(self, other: Self) -> Sides {
        let (across, down) = (other.easting() - self.easting(), other.row() - self.row());
        // Dot products with the six directions, in the order of `Direction::ALL`.
        let (east, south_east, south_west) = (2 * across, across + 3 * down, 3 * down - across);
        let along = [east, south_east, south_west, -east, -south_east, -south_west];
        let most = east.abs().max(south_east.abs()).max(south_west.abs());
        Sides((0..6).fold(0, |sides, side| sides | u8::from(along[side] == most) << side))
    }
}

/// Some of a hex's six sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides(u8);

impl Sides {
    #[inline]
    pub fn has(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn insert(&mut self, side: Direction) {
        self.0 |= 1 << side as u8;
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.has(side))
    }
}

impl FromIterator<Direction> for Sides {
    fn from_iter<I: IntoIterator<Item = Direction>>(sides: I) -> Self {
        Self(sides.into_iter().fold(0, |all, side| all | 1 << side as u8))
    }
}

#[inline]
pub fn opposite(side: Direction) -> Direction {
    Direction::ALL[(side as usize + 3) % 6]
}

/// An edge of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    North,
    East,
    South,
    West,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Cell {
        text.parse().unwrap()
    }

    #[test]
    fn hexes_read_and_print_alike() {
        assert_eq!(at("a1"), Cell::new(0, 0).unwrap());
        assert_eq!(at("T32").to_string(), "T32");
        for wrong in ["A0", "A33", "U1", "", "7"] {
            assert!(wrong.parse::<Cell>().is_err(), "{wrong}");
        }
    }

    #[test]
    fn every_second_row_is_set_to_the_east() {
        let around = |cell: &str| Direction::ALL.map(|side| at(cell).step(side).unwrap().to_string());
        assert_eq!(around("B5"), ["B6", "C6", "C5", "B4", "A5", "A6"]);
        assert_eq!(around("C5"), ["C6", "D5", "D4", "C4", "B4", "B5"]);
    }

    #[test]
    fn a_line_is_a_chain_that_is_the_same_from_either_end() {
        let from = at("H9");
        for to in (2..18).flat_map(|row| (2..30).filter_map(move |column| Cell::new(column, row))) {
            for lean in [false, true] {
                let line: Vec<_> = from.line_to(to, lean).flatten().collect();
                let mut back: Vec<_> = to.line_to(from, lean).flatten().collect();
                back.reverse();
                assert_eq!(line, back);
                let whole = [&[from], &line[..], &[to]].concat();
                assert!(
                    from == to || whole.windows(2).all(|pair| pair[0].distance(pair[1]) == 1),
                    "{whole:?}"
                );
            }
        }
    }

    #[test]
    fn a_line_through_a_corner_leaves_by_two_sides() {
        let sides = |to| at("E5").sides_towards(at(to)).iter().collect::<Vec<_>>();
        assert_eq!(sides("E9"), [Direction::East]);
        assert_eq!(sides("F4"), [Direction::SouthWest]);
        assert_eq!(sides("C5"), [Direction::NorthWest, Direction::NorthEast]);
    }
}
