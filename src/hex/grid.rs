//! The hexes of a rectangular map, whose every second row is set half a hex to the east.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Coord, Direction, Member};

/// A hex of a grid of at most so many columns and rows. It is written as its row's letter and its place in the row:
/// `A1` is the north-west corner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GridHex<const COLUMNS: i16, const ROWS: i16>(u16);

impl<const COLUMNS: i16, const ROWS: i16> GridHex<COLUMNS, ROWS> {
    pub const COLUMNS: i16 = COLUMNS;
    pub const ROWS: i16 = ROWS;
    pub const COUNT: usize = (Self::COLUMNS * Self::ROWS) as usize;

    /// The hex at a column and row, both counted from 0.
    #[inline]
    pub fn new(column: i16, row: i16) -> Option<Self> {
        let inside = (0..Self::COLUMNS).contains(&column) && (0..Self::ROWS).contains(&row);
        inside.then(|| Self((row * Self::COLUMNS + column) as u16))
    }

    #[inline]
    pub const fn column(self) -> i16 {
        self.0 as i16 % Self::COLUMNS
    }

    #[inline]
    pub const fn row(self) -> i16 {
        self.0 as i16 / Self::COLUMNS
    }

    #[inline]
    pub const fn coord(self) -> Coord {
        Coord::new(self.column() - self.row() / 2, self.row())
    }

    #[inline]
    pub fn at(coord: Coord) -> Option<Self> {
        Self::new(coord.number + coord.row / 2, coord.row)
    }

    #[inline]
    pub fn step(self, direction: Direction) -> Option<Self> {
        Self::at(self.coord().step(direction))
    }

    #[inline]
    pub const fn distance(self, other: Self) -> u16 {
        self.coord().distance(other.coord())
    }

    /// The hexes strictly between two. Where the line runs along a hexside it takes the hex on one hand or,
    /// with `lean`, on the other.
    pub fn line_to(self, other: Self, lean: bool) -> impl Iterator<Item = Option<Self>> {
        const FINE: i32 = 8;
        let cube = |at: Coord| [at.number, at.row, -at.number - at.row].map(i32::from);
        let (from, to) = (cube(self.coord()), cube(other.coord()));
        let steps = i32::from(self.distance(other));
        let nudge = if lean { [1, 2, -3] } else { [-1, -2, 3] };
        (1..steps).map(move |step| {
            let whole = steps * FINE;
            let point =
                [0, 1, 2].map(|axis| (from[axis] * (steps - step) + to[axis] * step) * FINE + nudge[axis]);
            let mut near = point.map(|value| (value + whole / 2).div_euclid(whole));
            let error = [0, 1, 2].map(|axis| (near[axis] * whole - point[axis]).abs());
            if error[0] > error[1] && error[0] > error[2] {
                near[0] = -near[1] - near[2];
            } else if error[1] > error[2] {
                near[1] = -near[0] - near[2];
            }
            Self::at(Coord::new(near[0] as i16, near[1] as i16))
        })
    }

    /// Half hexes from the west edge.
    #[inline]
    pub const fn easting(self) -> i16 {
        2 * self.column() + self.row() % 2
    }
}

impl<const COLUMNS: i16, const ROWS: i16> Member for GridHex<COLUMNS, ROWS> {
    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u16)
    }
}

impl<const COLUMNS: i16, const ROWS: i16> fmt::Display for GridHex<COLUMNS, ROWS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Coord::new(self.column() + 1, self.row()).fmt(f)
    }
}

impl<const COLUMNS: i16, const ROWS: i16> fmt::Debug for GridHex<COLUMNS, ROWS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a hex from A1 to {1}")]
pub struct NotOnGrid(String, Coord);

impl<const COLUMNS: i16, const ROWS: i16> FromStr for GridHex<COLUMNS, ROWS> {
    type Err = NotOnGrid;

    fn from_str(text: &str) -> Result<Self, NotOnGrid> {
        let cell = text.parse::<Coord>().ok().and_then(|written| Self::new(written.number - 1, written.row));
        cell.ok_or_else(|| NotOnGrid(text.chars().take(20).collect(), Coord::new(COLUMNS, ROWS - 1)))
    }
}

impl<const COLUMNS: i16, const ROWS: i16> TryFrom<String> for GridHex<COLUMNS, ROWS> {
    type Error = NotOnGrid;

    fn try_from(text: String) -> Result<Self, NotOnGrid> {
        text.parse()
    }
}

impl<const COLUMNS: i16, const ROWS: i16> From<GridHex<COLUMNS, ROWS>> for String {
    fn from(cell: GridHex<COLUMNS, ROWS>) -> Self {
        cell.to_string()
    }
}
