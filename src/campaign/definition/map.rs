//! A map file, and its check.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::error::DefinitionErrors;
use super::{DefinitionError, VERSION, is_default, limits};
use crate::campaign::{Country, Hex, Map, Place, Terrain};
use crate::diagnostics::{Directory, Form, Noun, ValueError, excerpt};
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub railways: Vec<RailwayDef>,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RailwayDef {
    pub name: String,
    /// From one end to the other, each next to the last.
    pub hexes: Vec<String>,
}

impl MapDef {
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn check(&self) -> Result<Map, DefinitionErrors> {
        let mut errors = DefinitionErrors::new();
        let map = self.build(&mut errors);
        errors.finish(map)
    }

    /// As much of the map as is sound, so that a scenario's own errors can be found too.
    pub(super) fn build(&self, errors: &mut DefinitionErrors) -> Option<Map> {
        errors.range("version", self.version, 1..=VERSION.into());
        let within_limits = errors.require(!self.hexes.is_empty(), "hexes", || ValueError::Empty)
            & errors.count("hexes", Noun::Hex, self.hexes.len(), limits::HEXES)
            & errors.count("countries", Noun::Country, self.countries.len(), limits::COUNTRIES)
            & errors.count("railways", Noun::Entry, self.railways.len(), limits::RAILWAYS);
        if !within_limits {
            return None;
        }
        let mut cells = BTreeSet::new();
        let mut names = Directory::new(Noun::Hex, []);
        let places = (self.hexes.iter().enumerate())
            .filter_map(|(index, place)| {
                place.build(errors, &format!("hexes.{index}"), &mut cells, &mut names)
            })
            .collect();
        let countries = self.build_countries(errors, &mut cells);
        let mut rivers = BTreeSet::new();
        for (index, river) in self.rivers.iter().enumerate() {
            errors.text(&format!("rivers.{index}.name"), &river.name, limits::NAME);
            rivers.extend(hexsides(errors, &format!("rivers.{index}.hexsides"), &river.hexsides, &names));
        }
        let straits = hexsides(errors, "straits", &self.straits, &names);
        let mut railways = BTreeSet::new();
        for (index, railway) in self.railways.iter().enumerate() {
            let at = format!("railways.{index}.hexes");
            errors.text(&format!("railways.{index}.name"), &railway.name, limits::NAME);
            errors.require(railway.hexes.len() > 1, &at, || ValueError::Empty);
            if errors.count(&at, Noun::Hex, railway.hexes.len(), limits::HEXES) {
                let steps: Vec<_> =
                    railway.hexes.windows(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect();
                railways.extend(hexsides(errors, &at, &steps, &names));
            }
        }
        let [rivers, straits, railways] = [rivers, straits, railways].map(Vec::from_iter);
        Some(Map::new(places, countries, &rivers, &straits, &railways))
    }

    fn build_countries(&self, errors: &mut DefinitionErrors, taken: &mut BTreeSet<Coord>) -> Vec<Country> {
        let mut ids = Directory::new(Noun::Country, []);
        let build = |(index, country): (usize, &CountryDef)| {
            let at = format!("countries.{index}");
            errors.text(&format!("{at}.id"), &country.id, limits::NAME);
            ids.define(errors, &format!("{at}.id"), &country.id, ());
            errors.label(&format!("{at}.name"), &country.name, limits::NAME);
            errors.require(!country.cells.is_empty(), format!("{at}.cells"), || ValueError::Empty);
            let cells = (country.cells.iter().enumerate())
                .filter_map(|(index, text)| free_cell(errors, &format!("{at}.cells.{index}"), text, taken))
                .collect();
            Country { name: country.name.clone(), cells, overflown: country.overflown }
        };
        self.countries.iter().enumerate().map(build).collect()
    }
}

impl PlaceDef {
    fn build(
        &self,
        errors: &mut DefinitionErrors,
        at: &str,
        taken: &mut BTreeSet<Coord>,
        names: &mut Directory<Coord>,
    ) -> Option<Place> {
        let coord = free_cell(errors, &format!("{at}.hex"), &self.hex, taken)?;
        names.insert(&coord.to_string(), coord);
        let (name, at_name) = (excerpt(&self.name), format!("{at}.name"));
        if errors.text(&at_name, &self.name, limits::NAME) {
            // An order must be able to tell the name from a hex number and from a list.
            let folded = fold(&name);
            let usable = !folded.is_empty() && folded.parse::<Coord>().is_err() && !name.contains(',');
            if errors.read(&at_name, Form::HexName, &name, usable.then_some(())).is_some() {
                names.define(errors, &at_name, &name, coord);
            }
        }
        if !self.region.is_empty() {
            errors.text(&format!("{at}.region"), &self.region, limits::NAME);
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
fn free_cell(
    errors: &mut DefinitionErrors,
    at: &str,
    text: &str,
    taken: &mut BTreeSet<Coord>,
) -> Option<Coord> {
    let cell = errors.read(at, Form::HexNumber, text, text.parse().ok())?;
    errors.require(taken.insert(cell), at, || ValueError::Twice(excerpt(text))).then_some(cell)
}

fn hexsides(
    errors: &mut DefinitionErrors,
    at: &str,
    pairs: &[(String, String)],
    names: &Directory<Coord>,
) -> BTreeSet<(Coord, Coord)> {
    let side = |(index, (one, other)): (usize, &(String, String))| {
        let at = format!("{at}.{index}");
        let ends = (names.find(errors, &at, one), names.find(errors, &at, other));
        let (from, to) = (ends.0?, ends.1?);
        let apart = || DefinitionError::NotAdjacent(excerpt(one), excerpt(other));
        errors.require(from.distance(to) == 1, &at, apart).then_some((from, to))
    };
    pairs.iter().enumerate().filter_map(side).collect()
}

/// A map's hexes by name and by number.
pub(super) fn directory(map: &Map) -> Directory<Hex> {
    let both = |hex: Hex| [(map[hex].coord.to_string(), hex), (map[hex].name.clone(), hex)];
    Directory::new(Noun::Hex, map.all.iter().flat_map(both))
}
