//! A field generated from a campaign hex.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::{Axis, Sector, TABLES};
use crate::battle::{Cell, Field, FieldFile, Ground, Objective, Tables, Work};
use crate::campaign::Season;
use crate::hex::Direction;
use crate::names::Label;
use crate::side::Side;

pub(super) struct Land {
    pub axis: Axis,
    pub field: Field,
    /// The middle one first.
    pub objectives: Vec<(Label, Cell)>,
    file: FieldFile,
}

impl Land {
    pub fn new(sector: &Sector, generator: &mut Pcg32) -> Self {
        let (axis, field) =
            (Axis(sector.attacker), Field::new(Tables::standard(), Axis::COLUMNS, Axis::ROWS, false));
        let mut land = Self { axis, field, objectives: Vec::new(), file: FieldFile::default() };
        land.scatter(sector, generator);
        land.settle(sector, generator);
        land.water(sector, generator);
        land.entrench(sector);
        land
    }

    fn anywhere(&self, generator: &mut Pcg32) -> Cell {
        self.axis.cell(generator.random_range(0..Axis::COLUMNS), generator.random_range(0..Axis::ROWS))
    }

    /// A ragged patch of hexes.
    fn patch(&self, centre: Cell, radius: u16, generator: &mut Pcg32) -> Vec<Cell> {
        let inside = |cell: &Cell| {
            cell.distance(centre) < radius || (cell.distance(centre) == radius && generator.random())
        };
        self.field.cells().iter().filter(inside).collect()
    }

    fn cover(&mut self, cells: impl IntoIterator<Item = Cell>, ground: Ground) {
        cells.into_iter().for_each(|cell| self.field.tile_mut(cell).ground = ground);
    }

    fn raise(&mut self, centre: Cell, peak: bool, generator: &mut Pcg32) {
        for level in 1..=1 + u8::from(peak) {
            for cell in self.patch(centre, if peak { 5 - 2 * u16::from(level) } else { 2 }, generator) {
                let tile = self.field.tile_mut(cell);
                tile.height = tile.height.max(level);
            }
        }
    }

    /// Hills, trees and the odd farm.
    fn scatter(&mut self, sector: &Sector, generator: &mut Pcg32) {
        for _ in 0..if sector.mountain { 5 } else { 2 } {
            self.raise(self.anywhere(generator), sector.mountain, generator);
        }
        let growth = match sector.mountain {
            true => [Ground::Woods, Ground::Woods, Ground::Woods, Ground::Olives],
            false => [Ground::Woods, Ground::Olives, Ground::Olives, Ground::Gardens],
        };
        for ground in growth.into_iter().cycle().take(7) {
            let (centre, radius) = (self.anywhere(generator), generator.random_range(1..=2));
            let patch = self.patch(centre, radius, generator);
            self.cover(patch, ground);
        }
        self.cover([self.anywhere(generator)], Ground::Farm);
    }

    /// Three objectives, and the roads to them.
    fn settle(&mut self, sector: &Sector, generator: &mut Pcg32) {
        let names = &TABLES.names;
        let centre = self.axis.cell(Axis::FRONT + 1, Axis::MIDDLE + generator.random_range(-1..=1));
        let (ground, radius, name) =
            if sector.city { (Ground::Town, 2, &names.town) } else { (Ground::Village, 1, &names.village) };
        let houses = self.patch(centre, radius, generator);
        self.cover(houses, ground);
        self.objectives.push((name.clone(), centre));
        let hill_on_the_left: bool = generator.random();
        for (across, hill) in [(-4, hill_on_the_left), (4, !hill_on_the_left)] {
            let cell = self.axis.cell(Axis::FRONT + generator.random_range(0..=1), centre.row() + across);
            let (ground, name) = match () {
                () if hill || sector.mountain => (Ground::Open, &names.height),
                () if sector.city => (Ground::Village, &names.suburb),
                () => (Ground::Farm, &names.farm),
            };
            if ground == Ground::Open {
                self.raise(cell, sector.mountain, generator);
            }
            self.cover([cell], ground);
            self.objectives.push((name.clone(), cell));
        }
        let start = self.axis.cell(if sector.beach { 3 } else { 0 }, centre.row());
        let onward = self.axis.cell(Axis::COLUMNS - 1, generator.random_range(0..Axis::ROWS));
        let lateral =
            [self.axis.cell(Axis::FRONT + 4, 0), centre, self.axis.cell(Axis::FRONT + 5, Axis::ROWS - 1)];
        self.file.roads = vec![vec![start, centre, onward], lateral.to_vec()];
    }

    /// The sea behind an invader, and a river or perhaps a stream between the two sides.
    fn water(&mut self, sector: &Sector, generator: &mut Pcg32) {
        for cell in self.field.cells().filter(|cell| sector.beach && self.axis.depth(cell) < 4) {
            let tile = self.field.tile_mut(cell);
            (tile.ground, tile.height) =
                (if self.axis.depth(cell) < 3 { Ground::Sea } else { Ground::Open }, 0);
        }
        if !sector.river && generator.random_range(0..3_u8) > 0 {
            return;
        }
        let (road, bed) = (self.objectives[0].1.row(), Axis::START + 2..=Axis::FRONT - 2);
        let fords = [generator.random_range(1..4), generator.random_range(Axis::ROWS - 4..Axis::ROWS - 1)];
        let mut course = Some(self.axis.cell(Axis::START + 3, 0));
        while let Some(cell) = course {
            let tile = self.field.tile_mut(cell);
            tile.height = 0;
            tile.ground = match cell.row() {
                _ if !sector.river => Ground::Stream,
                row if row == road => Ground::Bridge,
                row if fords.contains(&row) => Ground::Ford,
                _ => Ground::River,
            };
            let bank = self.axis.cell(self.axis.depth(cell) + 1, cell.row());
            if self.field.tile(cell).ground == Ground::River && generator.random_range(0..6_u8) == 0 {
                self.field.tile_mut(bank).height = 0;
                self.cover([bank], Ground::Swamp);
            }
            let mut ways = [Direction::SouthEast, Direction::SouthWest];
            ways.rotate_left(generator.random_range(0..2_u8).into());
            let mut onward = ways.into_iter().filter_map(|way| cell.step(way));
            course = onward.find(|&next| self.field.has(next) && bed.contains(&self.axis.depth(next)));
        }
        self.file.fordable = sector.river && sector.season == Season::Summer && generator.random();
    }

    /// Trenches at the objectives; in a fortified hex, redoubts there and a trench line between them.
    fn entrench(&mut self, sector: &Sector) {
        let (facing, flank) = match sector.attacker {
            Side::Nationalist => {
                (vec![Direction::SouthWest, Direction::West, Direction::NorthWest], Direction::NorthEast)
            }
            Side::Republican => {
                (vec![Direction::NorthEast, Direction::East, Direction::SouthEast], Direction::SouthWest)
            }
        };
        let objectives: Vec<_> = self.objectives.iter().map(|&(_, cell)| cell).collect();
        if sector.fortified {
            let line = (2..Axis::ROWS - 2).map(|row| self.axis.cell(Axis::FRONT, row));
            let at = line.filter(|cell| !objectives.contains(cell)).collect();
            let redoubts = Work { at: objectives, facing: [&facing[..], &[flank]].concat() };
            self.file.trenches = vec![Work { at, facing }, redoubts];
        } else if sector.dug_in {
            let at =
                objectives.into_iter().filter(|&cell| self.field.tile(cell).ground == Ground::Open).collect();
            self.file.trenches = vec![Work { at, facing }];
        }
    }

    pub fn is_dug(&self, cell: Cell) -> bool {
        self.file.trenches.iter().any(|work| work.at.contains(&cell))
    }

    pub fn into_file(self) -> (FieldFile, Vec<Objective>) {
        let map = |symbol: &dyn Fn(Cell) -> char| -> Vec<String> {
            let row =
                |row| (0..Axis::COLUMNS).filter_map(|column| Cell::new(column, row)).map(symbol).collect();
            (0..Axis::ROWS).map(row).collect()
        };
        let ground = map(&|cell| self.field.tile(cell).ground.symbol());
        let heights = map(&|cell| char::from(b'0' + self.field.tile(cell).height));
        let objectives = self.objectives.into_iter().map(|(name, cell)| Objective { name, at: vec![cell] });
        (FieldFile { ground, heights, ..self.file }, objectives.collect())
    }
}
