//! A generated field's sea, rivers and streams.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::country::Water;
use super::{Axis, Land, Sector, Sky};
use crate::battle::{Cell, Edge, Ground};
use crate::campaign::Season;
use crate::hex::Direction;
use crate::names::Label;

/// The depths between the two sides, and behind the defender.
const BETWEEN: RangeInclusive<i16> = Axis::START + 2..=Axis::FRONT - 2;
const BEHIND: RangeInclusive<i16> = Axis::COLUMNS - 3..=Axis::COLUMNS - 2;

impl Land {
    /// Only a river that the attack crosses on the map lies in its way. The hex's own runs along a flank or, where
    /// that is the sea's, down to it behind the defender.
    pub(super) fn lay_water(&mut self, sector: &Sector, generator: &mut Pcg32) {
        let coast = if sector.beach { Some(Axis::edge(sector.attacker)) } else { sector.country.coast };
        let sea_on_flank = matches!(coast, Some(Edge::North | Edge::South));
        match (&sector.river, &sector.country.water) {
            (Some(name), _) => {
                let course = self.across(BETWEEN, generator);
                self.flood(&course, Ground::River, name, generator);
                for rows in [3..6, Axis::ROWS - 6..Axis::ROWS - 3] {
                    let row = generator.random_range(rows);
                    self.cover(course.iter().copied().filter(|cell| cell.row() == row), Ground::Ford);
                }
                self.works.fordable = sector.sky == Sky::Season(Season::Summer) && generator.random();
            }
            (None, Some(Water::Stream(name))) => {
                let course = self.across(BETWEEN, generator);
                self.flood(&course, Ground::Stream, name, generator);
            }
            (None, Some(Water::River(name))) => {
                let course =
                    if sea_on_flank { self.across(BEHIND, generator) } else { self.along(generator) };
                self.flood(&course, Ground::River, name, generator);
            }
            (None, None) => {}
        }
        if let Some(edge) = coast {
            self.lay_sea(edge, generator);
        }
    }

    /// A course from north to south, within some depths.
    fn across(&self, bed: RangeInclusive<i16>, generator: &mut Pcg32) -> Vec<Cell> {
        let onward = |&cell: &Cell| {
            let ways = [Direction::SouthEast, Direction::SouthWest].map(|way| cell.step(way));
            let open = |&next: &Cell| self.field.has(next) && bed.contains(&self.axis.depth(next));
            ways.into_iter().flatten().filter(open).collect::<Vec<_>>().choose(generator).copied()
        };
        std::iter::successors(Some(self.axis.cell(*bed.start(), 0)), onward).collect()
    }

    /// A course from west to east along one flank.
    fn along(&mut self, generator: &mut Pcg32) -> Vec<Cell> {
        let (bed, rows) = if generator.random() { (0..=2, 3..=Axis::ROWS - 1) } else { (12..=14, 0..=11) };
        self.rows = rows;
        let mut last = Direction::East;
        let onward = |&cell: &Cell| {
            // Two bends running would make a pool.
            let bend = if generator.random() { Direction::NorthEast } else { Direction::SouthEast };
            let bends =
                last == Direction::East && cell.step(bend).is_some_and(|next| bed.contains(&next.row()));
            last = if bends && generator.random() { bend } else { Direction::East };
            cell.step(last).filter(|&next| self.field.has(next))
        };
        std::iter::successors(Cell::new(0, bed.start() + 1), onward).collect()
    }

    fn flood(&mut self, course: &[Cell], water: Ground, name: &str, generator: &mut Pcg32) {
        self.cover(course.iter().copied(), water);
        for &cell in course {
            self.field.tile_mut(cell).height = 0;
            for bank in self.patch(cell, 1, generator) {
                let tile = self.field.tile_mut(bank);
                tile.height = tile.height.min(1);
                if water == Ground::River && tile.height == 0 && generator.random_ratio(1, 10) {
                    tile.ground = Ground::Swamp;
                }
            }
        }
        self.works.places.extend(course.get(course.len() * 3 / 4).map(|&cell| (cell, Label::plain(name))));
    }

    /// The sea is one to three hexes wide, with bays and a low shore.
    fn lay_sea(&mut self, edge: Edge, generator: &mut Pcg32) {
        let mut width = 2_i16;
        let mut widths = [0; Axis::COLUMNS as usize];
        for stretch in widths.chunks_mut(3) {
            width = (width + generator.random_range(-1..=1)).clamp(1, 3);
            stretch.fill(width);
        }
        for cell in self.field.cells() {
            let along = if matches!(edge, Edge::North | Edge::South) { cell.column() } else { cell.row() };
            let inland = self.field.to_edge(cell, edge) - widths[along as usize];
            let tile = self.field.tile_mut(cell);
            tile.height = tile.height.min(inland.clamp(0, 2) as u8);
            tile.ground = if inland < 0 { Ground::Sea } else { tile.ground };
        }
        self.rows = match edge {
            Edge::North => 3..=*self.rows.end(),
            Edge::South => *self.rows.start()..=Axis::ROWS - 4,
            Edge::East | Edge::West => self.rows.clone(),
        };
    }
}
