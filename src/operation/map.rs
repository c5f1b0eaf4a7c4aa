//! The ground: hexes, places, roads and rivers (rule 1.1).

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::hex::{BitSet, Direction, GridHex, Member};
use crate::names::fold;
use crate::side::BySide;

pub type Hex = GridHex<40, 40>;
pub type Hexes = BitSet<Hex, { Hex::COUNT / 64 }>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Open,
    Rough,
    Woods,
    Hills,
    Mountains,
}

impl Ground {
    pub const SYMBOLS: [(char, Self); 5] = [
        ('.', Self::Open),
        (':', Self::Rough),
        ('w', Self::Woods),
        ('h', Self::Hills),
        ('m', Self::Mountains),
    ];

    pub const fn is_upland(self) -> bool {
        matches!(self, Self::Hills | Self::Mountains)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Settlement {
    /// A hill or a crossroads, where nobody lives.
    Landmark,
    #[default]
    Village,
    Town,
    City,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub name: String,
    pub at: Hex,
    #[serde(default)]
    pub kind: Settlement,
    /// What the attacker scores for holding it at each count (rule 8.1).
    #[serde(default)]
    pub points: u16,
}

impl Place {
    pub fn is_town(&self) -> bool {
        matches!(self.kind, Settlement::Town | Settlement::City)
    }

    pub fn is_inhabited(&self) -> bool {
        self.kind != Settlement::Landmark
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct River {
    pub name: String,
    /// It is crossed by bridge or boat, and not by wading.
    #[serde(default)]
    pub wide: bool,
    pub course: Vec<Hex>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tile {
    pub ground: Ground,
    /// The land beyond each side.
    pub neighbours: [Option<Hex>; 6],
    pub roads: [bool; 6],
    /// Indices in the map's lists.
    pub river: Option<u8>,
    pub place: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct Map {
    /// From the centre of one hex to the next.
    pub metres: u32,
    /// Every hex, with the sea.
    pub all: Hexes,
    pub land: Hexes,
    /// Held by troops outside the operation, and so closed to the enemy.
    pub closed: BySide<Hexes>,
    pub bridges: Hexes,
    pub wide_rivers: Hexes,
    pub places: Vec<Place>,
    pub rivers: Vec<River>,
    pub(super) tiles: Vec<Tile>,
}

impl Index<Hex> for Map {
    type Output = Tile;

    #[inline]
    fn index(&self, hex: Hex) -> &Tile {
        &self.tiles[hex.index()]
    }
}

impl Map {
    #[inline]
    pub fn around(&self, hex: Hex) -> impl Iterator<Item = Hex> + use<> {
        self[hex].neighbours.into_iter().flatten()
    }

    /// The hexes beside any of these.
    pub fn beside(&self, hexes: Hexes) -> Hexes {
        hexes.iter().flat_map(|hex| self.around(hex)).collect()
    }

    pub fn within(&self, centre: Hex, radius: u16) -> impl Iterator<Item = Hex> {
        let (radius, reach) = (radius.min(40), radius.min(40) as i16);
        let rows = centre.row() - reach..=centre.row() + reach;
        let columns =
            move |row| (-reach..=reach).filter_map(move |step| Hex::new(centre.column() + step, row));
        rows.flat_map(columns).filter(move |&hex| self.land.contains(hex) && hex.distance(centre) <= radius)
    }

    pub fn place(&self, hex: Hex) -> Option<&Place> {
        self.places.get(usize::from(self[hex].place?))
    }

    pub fn river(&self, hex: Hex) -> Option<&River> {
        self.rivers.get(usize::from(self[hex].river?))
    }

    pub fn nearest_place(&self, hex: Hex) -> Option<&Place> {
        self.places.iter().min_by_key(|place| place.at.distance(hex))
    }

    pub fn objectives(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(|place| place.points > 0)
    }

    #[inline]
    pub fn is_road(&self, from: Hex, to: Hex) -> bool {
        let Tile { roads, neighbours, .. } = &self[from];
        (0..Direction::ALL.len()).any(|side| roads[side] && neighbours[side] == Some(to))
    }

    pub fn km(&self, from: Hex, to: Hex) -> u32 {
        u32::from(from.distance(to)) * self.metres / 1000
    }

    /// How many hexes make at least one, and about so many kilometres.
    pub fn hexes_in(&self, km: u32) -> u16 {
        (km * 1000 / self.metres).clamp(1, 80) as u16
    }

    /// A hex by its place's name or its number.
    pub fn find(&self, text: &str) -> Option<Hex> {
        let name = fold(text);
        let named = self.places.iter().find(|place| fold(&place.name) == name).map(|place| place.at);
        named.or_else(|| text.parse().ok().filter(|&hex| self.land.contains(hex)))
    }
}

/// The hexes of a road or a river, which runs straight from each of its points to the next.
pub fn course(points: &[Hex]) -> Vec<Hex> {
    let leg = |ends: &[Hex]| {
        let between = ends[0].line_to(ends[1], true).zip(ends[0].line_to(ends[1], false));
        between.filter_map(|(one, other)| one.or(other)).chain([ends[1]]).collect::<Vec<_>>()
    };
    let mut hexes: Vec<_> =
        points.first().copied().into_iter().chain(points.windows(2).flat_map(leg)).collect();
    hexes.dedup();
    hexes
}
