//! A map file, and its check.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::fault::{Directory, Faults, excerpt};
use super::{DefinitionError, Fault, Form, Noun, Part, VERSION, is_default, limits};
use crate::campaign::{Country, Hex, Map, Place, Terrain};
use crate::hex::Coord;
use crate::names::{Label, fold};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapDef {
    pub version: u32,
    /// The painted backdrop that fits this grid. Without one the window draws the hexes alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub art: Option<String>,
    pub hexes: Vec<PlaceDef>,
    #[serde(default)]
    pub countries: Vec<CountryDef>,
    #[serde(default)]
    pub rivers: Vec<RiverDef>,
    /// Hexsides of open sea (1.3).
    #[serde(default)]
    pub straits: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlaceDef {
    pub hex: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub region: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain: Terrain,
    #[serde(default, skip_serializing_if = "is_default")]
    pub features: Vec<Feature>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feature {
    City,
    Port,
    Beach,
    Fortified,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CountryDef {
    pub id: String,
    pub name: Label,
    pub cells: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub overflown: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RiverDef {
    pub name: String,
    pub hexsides: Vec<(String, String)>,
}

impl MapDef {
    pub fn check(&self) -> Result<Map, Vec<Fault>> {
        let mut faults = Faults::new(Part::Map);
        let map = self.build(&mut faults);
        faults.verdict(map)
    }

    /// As much of the map as is sound, so that a scenario's own faults can be found too.
    pub(super) fn build(&self, faults: &mut Faults) -> Option<Map> {
        faults.range("version", self.version, 1..=VERSION.into());
        let within_limits = faults.require(!self.hexes.is_empty(), "hexes", || DefinitionError::Empty)
            & faults.count("hexes", Noun::Hex, self.hexes.len(), limits::HEXES)
            & faults.count("countries", Noun::Country, self.countries.len(), limits::COUNTRIES);
        if !within_limits {
            return None;
        }
        let mut cells = BTreeSet::new();
        let mut names = Directory::new(Noun::Hex, []);
        let places = (self.hexes.iter().enumerate())
            .filter_map(|(index, place)| {
                place.build(faults, &format!("hexes.{index}"), &mut cells, &mut names)
            })
            .collect();
        let countries = self.build_countries(faults, &mut cells);
        let mut rivers = BTreeSet::new();
        for (index, river) in self.rivers.iter().enumerate() {
            faults.text(&format!("rivers.{index}.name"), &river.name, limits::NAME);
            rivers.extend(hexsides(faults, &format!("rivers.{index}.hexsides"), &river.hexsides, &names));
        }
        let straits = hexsides(faults, "straits", &self.straits, &names);
        Some(Map::new(places, countries, &Vec::from_iter(rivers), &Vec::from_iter(straits)))
    }

    fn build_countries(&self, faults: &mut Faults, taken: &mut BTreeSet<Coord>) -> Vec<Country> {
        let mut ids = Directory::new(Noun::Country, []);
        let build = |(index, country): (usize, &CountryDef)| {
            let at = format!("countries.{index}");
            faults.text(&format!("{at}.id"), &country.id, limits::NAME);
            ids.define(faults, &format!("{at}.id"), &country.id, ());
            faults.label(&format!("{at}.name"), &country.name, limits::NAME);
            faults.require(!country.cells.is_empty(), &format!("{at}.cells"), || DefinitionError::Empty);
            let cells = (country.cells.iter().enumerate())
                .filter_map(|(index, text)| free_cell(faults, &format!("{at}.cells.{index}"), text, taken))
                .collect();
            Country { name: country.name.clone(), cells, overflown: country.overflown }
        };
        self.countries.iter().enumerate().map(build).collect()
    }
}

impl PlaceDef {
    fn build(
        &self,
        faults: &mut Faults,
        at: &str,
        taken: &mut BTreeSet<Coord>,
        names: &mut Directory<Coord>,
    ) -> Option<Place> {
        let coord = free_cell(faults, &format!("{at}.hex"), &self.hex, taken)?;
        names.insert(&coord.to_string(), coord);
        let (name, at_name) = (excerpt(&self.name), format!("{at}.name"));
        if faults.text(&at_name, &self.name, limits::NAME) {
            // An order must be able to tell the name from a hex number and from a list.
            let folded = fold(&name);
            let usable = !folded.is_empty() && folded.parse::<Coord>().is_err() && !name.contains(',');
            if faults.read(&at_name, Form::HexName, &name, usable.then_some(())).is_some() {
                names.define(faults, &at_name, &name, coord);
            }
        }
        if !self.region.is_empty() {
            faults.text(&format!("{at}.region"), &self.region, limits::NAME);
        }
        let has = |feature| self.features.contains(&feature);
        Some(Place {
            coord,
            name,
            region: excerpt(&self.region),
            terrain: self.terrain,
            city: has(Feature::City),
            port: has(Feature::Port),
            beach: has(Feature::Beach),
            fortified: has(Feature::Fortified),
        })
    }
}

/// A cell of the grid that nothing else has claimed.
fn free_cell(faults: &mut Faults, at: &str, text: &str, taken: &mut BTreeSet<Coord>) -> Option<Coord> {
    let cell = faults.read(at, Form::HexNumber, text, text.parse().ok())?;
    faults.require(taken.insert(cell), at, || DefinitionError::Twice(excerpt(text))).then_some(cell)
}

fn hexsides(
    faults: &mut Faults,
    at: &str,
    pairs: &[(String, String)],
    names: &Directory<Coord>,
) -> BTreeSet<(Coord, Coord)> {
    let side = |(index, (one, other)): (usize, &(String, String))| {
        let at = format!("{at}.{index}");
        let ends = (names.find(faults, &at, one), names.find(faults, &at, other));
        let (from, to) = (ends.0?, ends.1?);
        let apart = || DefinitionError::NotAdjacent(excerpt(one), excerpt(other));
        faults.require(from.distance(to) == 1, &at, apart).then_some((from, to))
    };
    pairs.iter().enumerate().filter_map(side).collect()
}

/// A map's hexes by name and by number.
pub(super) fn directory(map: &Map) -> Directory<Hex> {
    let both = |hex: Hex| [(map[hex].coord.to_string(), hex), (map[hex].name.clone(), hex)];
    Directory::new(Noun::Hex, map.all.iter().flat_map(both))
}
