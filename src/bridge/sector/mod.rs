//! The battle that stands for a campaign fight (rule 5.2).

mod fight;
mod forces;
mod ground;

use std::sync::LazyLock;

use rand::RngExt;
use serde::Deserialize;

use crate::battle::{BattleFile, Cell, Edge, Fatigue, Kind, Quality, Weather};
use crate::campaign::Season;
use crate::dice::Seed;
use crate::names::Label;
use crate::side::{BySide, Side};

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../scenario/battles/tables/sector.ron"))
        .expect("the built-in tables are valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tables {
    turns: u8,
    battalion: Vec<Kind>,
    tank_company: usize,
    most_battalions: usize,
    fewest_elements: usize,
    battalions_a_battery: usize,
    battalions_for_anti_tank: usize,
    most_strikes: u8,
    spring: Climate,
    summer: Climate,
    fall: Climate,
    winter: Climate,
    names: Names,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Climate {
    rain: u8,
    snow: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Names {
    brigade: Label,
    village: Label,
    farm: Label,
    height: Label,
    town: Label,
    suburb: Label,
}

/// What a battle takes from a campaign fight.
#[derive(Clone, Debug)]
pub struct Sector {
    pub name: Label,
    pub attacker: Side,
    pub year: u16,
    pub season: Season,
    pub mountain: bool,
    /// Every attacker crosses a river.
    pub river: bool,
    pub city: bool,
    pub fortified: bool,
    pub beach: bool,
    /// The defenders have at least the usual multiplier, and so have dug in.
    pub dug_in: bool,
    pub forces: BySide<Force>,
}

#[derive(Clone, Debug, Default)]
pub struct Force {
    pub counters: Vec<Contingent>,
    /// Air factors in support.
    pub air: u8,
    pub partisans: bool,
}

/// The troops of one campaign counter.
#[derive(Clone, Debug)]
pub struct Contingent {
    pub name: Label,
    pub factors: u8,
    pub quality: Quality,
    pub fatigue: Fatigue,
    pub tanks: Option<Kind>,
}

/// Lays a field out by depth: hexes from the attacker's edge. The Nationalists are always to the west.
#[derive(Clone, Copy)]
struct Axis(Side);

impl Axis {
    const COLUMNS: i16 = 21;
    const ROWS: i16 = 15;
    const MIDDLE: i16 = Self::ROWS / 2;
    /// The depths of the attacker's and the defender's front lines.
    const START: i16 = 5;
    const FRONT: i16 = 11;

    fn cell(self, depth: i16, row: i16) -> Cell {
        let depth = depth.clamp(0, Self::COLUMNS - 1);
        let column = if self.0 == Side::Nationalist { depth } else { Self::COLUMNS - 1 - depth };
        Cell::new(column, row.clamp(0, Self::ROWS - 1)).expect("a generated field fits the grid")
    }

    fn depth(self, cell: Cell) -> i16 {
        if self.0 == Side::Nationalist { cell.column() } else { Self::COLUMNS - 1 - cell.column() }
    }

    fn edge(side: Side) -> Edge {
        if side == Side::Nationalist { Edge::West } else { Edge::East }
    }
}

impl Sector {
    /// The battle, with ground that follows from the seed of its `place` and weather from that of its `moment`.
    pub fn battle(&self, place: Seed, moment: Seed) -> BattleFile {
        let mut generator = moment.generator();
        let climate = match self.season {
            Season::Spring => &TABLES.spring,
            Season::Summer => &TABLES.summer,
            Season::Fall => &TABLES.fall,
            Season::Winter => &TABLES.winter,
        };
        let sky = generator.random_range(0..6_u8);
        let rain_days = if sky < climate.rain { generator.random_range(1..=2) } else { 0 };
        let weather = match sky {
            _ if sky < climate.rain => Weather::Rain,
            _ if sky < climate.rain + climate.snow => Weather::Snow,
            _ => Weather::Clear,
        };
        let land = ground::Land::new(self, &mut place.generator());
        let BySide { nationalist, republican } = forces::deploy(self, &land);
        let (field, objectives) = land.into_file();
        BattleFile {
            version: BattleFile::VERSION,
            name: self.name.clone(),
            date: Label::default(),
            history: Label::default(),
            year: self.year,
            attacker: self.attacker,
            first: self.attacker,
            turns: TABLES.turns,
            night: None,
            weather,
            rain_days,
            guided: false,
            field,
            objectives,
            nationalist,
            republican,
        }
    }
}
