//! A field generated from a campaign hex: its weather, relief and growth.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::country::Relief;
use super::{Axis, Sector, Sky, TABLES};
use crate::battle::{Cell, Field, FieldFile, Ground, Objective, Tables, Weather};
use crate::campaign::Season;
use crate::dice::Seed;

#[derive(Clone, Debug)]
pub struct Land {
    pub(super) axis: Axis,
    pub(super) field: Field,
    /// One hex each, the one on the main road first.
    pub(super) objectives: Vec<Objective>,
    /// The rows that no sea or river on a flank takes up.
    pub(super) rows: RangeInclusive<i16>,
    pub(super) weather: Weather,
    pub(super) rain_days: u8,
    /// All but the ground and the heights.
    pub(super) works: FieldFile,
}

impl Land {
    pub fn new(sector: &Sector, seed: Seed) -> Self {
        let (generator, country) = (&mut seed.generator(), &sector.country);
        let (weather, rain_days) = sky(sector, generator);
        let mut land = Self {
            axis: Axis(sector.attacker),
            field: Field::new(Tables::standard(), Axis::COLUMNS, Axis::ROWS, false),
            objectives: Vec::new(),
            rows: 0..=Axis::ROWS - 1,
            weather,
            rain_days,
            works: FieldFile { landscape: country.landscape, crop: country.crop, ..FieldFile::default() },
        };
        land.scatter(sector, generator);
        land.lay_water(sector, generator);
        land.settle(sector, generator);
        land
    }

    fn anywhere(&self, generator: &mut Pcg32) -> Cell {
        self.axis.cell(generator.random_range(0..Axis::COLUMNS), generator.random_range(0..Axis::ROWS))
    }

    pub(super) fn is_dry(&self, cell: Cell) -> bool {
        use Ground::{Bridge, Ford, River, Sea, Stream};
        !matches!(self.field.tile(cell).ground, Bridge | Ford | River | Sea | Stream)
    }

    /// A ragged patch of dry hexes.
    pub(super) fn patch(&self, centre: Cell, radius: u16, generator: &mut Pcg32) -> Vec<Cell> {
        let inside = |cell: &Cell| {
            cell.distance(centre) < radius || (cell.distance(centre) == radius && generator.random())
        };
        self.field.cells().iter().filter(inside).filter(|&cell| self.is_dry(cell)).collect()
    }

    pub(super) fn cover(&mut self, cells: impl IntoIterator<Item = Cell>, ground: Ground) {
        cells.into_iter().for_each(|cell| self.field.tile_mut(cell).ground = ground);
    }

    /// A hill of this radius; a peak has a second level within it.
    pub(super) fn raise(&mut self, centre: Cell, radius: u16, peak: bool, generator: &mut Pcg32) {
        for (level, radius) in
            [(1, radius), (2, radius.saturating_sub(2).max(1))].into_iter().take(1 + usize::from(peak))
        {
            for cell in self.patch(centre, radius, generator) {
                let tile = self.field.tile_mut(cell);
                tile.height = tile.height.max(level);
            }
        }
    }

    /// Hills, trees, crops and farms.
    fn scatter(&mut self, sector: &Sector, generator: &mut Pcg32) {
        let country = &sector.country;
        let (hills, peaks) = match country.relief {
            Relief::Flat => (0, 0),
            Relief::Rolling => (3, 0),
            Relief::Hills => (4, 2),
            Relief::Mountains => (2, 6),
        };
        for peak in std::iter::repeat_n(false, hills).chain(std::iter::repeat_n(true, peaks)) {
            self.raise(self.anywhere(generator), 2 + u16::from(peak), peak, generator);
        }
        let growth = TABLES.growth.get(&country.landscape).copied().unwrap_or_default();
        for (ground, patches) in
            [(Ground::Gardens, growth.crops), (Ground::Olives, country.olives), (Ground::Woods, growth.woods)]
        {
            for _ in 0..patches {
                let (centre, radius) = (self.anywhere(generator), generator.random_range(1..=2));
                // Nothing is planted on a summit.
                let grows = |&cell: &Cell| ground == Ground::Woods || self.field.tile(cell).height < 2;
                let patch: Vec<_> = self.patch(centre, radius, generator).into_iter().filter(grows).collect();
                self.cover(patch, ground);
            }
        }
        for _ in 0..growth.farms {
            self.cover([self.anywhere(generator)], Ground::Farm);
        }
    }

    pub(super) fn file(&self) -> FieldFile {
        let map = |symbol: &dyn Fn(Cell) -> char| -> Vec<String> {
            let row =
                |row| (0..Axis::COLUMNS).filter_map(|column| Cell::new(column, row)).map(symbol).collect();
            (0..Axis::ROWS).map(row).collect()
        };
        let ground = map(&|cell| self.field.tile(cell).ground.symbol());
        let heights = map(&|cell| char::from(b'0' + self.field.tile(cell).height));
        FieldFile { ground, heights, ..self.works.clone() }
    }
}

/// The weather, and the days of rain before the battle.
fn sky(sector: &Sector, generator: &mut Pcg32) -> (Weather, u8) {
    /// The altitude, in metres, below which snow falls as rain.
    const SNOW_LINE: u16 = 450;
    let climate = match sector.sky {
        Sky::Known(weather, rain_days) => return (weather, rain_days),
        Sky::Season(Season::Spring) => &TABLES.spring,
        Sky::Season(Season::Summer) => &TABLES.summer,
        Sky::Season(Season::Fall) => &TABLES.fall,
        Sky::Season(Season::Winter) => &TABLES.winter,
    };
    let is_high = sector.country.altitude >= SNOW_LINE || sector.country.relief == Relief::Mountains;
    match generator.random_range(0..6_u8) {
        sky if sky >= climate.rain + climate.snow => (Weather::Clear, 0),
        sky if sky >= climate.rain && is_high => (Weather::Snow, 0),
        _ => (Weather::Rain, generator.random_range(1..=2)),
    }
}
