//! Turns a [`Definition`] into a [`Scenario`].

use super::error::DefinitionErrors;
use super::position::Board;
use super::scenario::{SourceDef, VictoryDef};
use super::standard::STANDARD_FILE;
use super::{Definition, DefinitionError, ScenarioDef, VERSION, limits, map, settings};
use crate::campaign::{
    Bloc, Brps, Calendar, Exhaustion, Hex, Hexes, Kind, Map, Scenario, SideRules, Source, Supply, Turn,
    VictoryRules, Weather,
};
use crate::diagnostics::{Directory, Noun, ValueError, excerpt};
use crate::names::fold;
use crate::side::{BySide, Side};

impl Definition {
    /// The scenario, or all that is wrong with it, at paths that begin with `map` or `scenario`.
    pub fn check(self) -> Result<Scenario, DefinitionErrors> {
        let (mut in_map, mut in_scenario) = (DefinitionErrors::new(), DefinitionErrors::new());
        let map = self.map.build(&mut in_map);
        let scenario = map.and_then(|map| Checker::new(&self, &map, &mut in_scenario).scenario());
        let mut errors = in_map.under("map");
        errors.append(in_scenario.under("scenario"));
        errors.finish(scenario)
    }
}

/// A scenario file being checked, with the names that it has defined so far.
pub(super) struct Checker<'a> {
    definition: &'a Definition,
    pub file: &'a ScenarioDef,
    pub map: &'a Map,
    pub errors: &'a mut DefinitionErrors,
    pub calendar: Option<Calendar>,
    pub hexes: Directory<Hex>,
    pub kinds: Directory<Kind>,
    pub blocs: Directory<Bloc>,
}

impl<'a> Checker<'a> {
    fn new(definition: &'a Definition, map: &'a Map, errors: &'a mut DefinitionErrors) -> Self {
        Self {
            definition,
            file: &definition.scenario,
            map,
            errors,
            calendar: None,
            hexes: map::directory(map),
            kinds: Directory::new(Noun::Kind, []),
            blocs: Directory::new(Noun::Bloc, []),
        }
    }

    fn scenario(mut self) -> Option<Scenario> {
        let file = self.file;
        self.errors.range("version", file.version, 1..=VERSION.into());
        self.errors.label("name", &file.name, limits::NAME);
        settings::check_ranges(file, self.errors);
        self.calendar = self.calendar();
        let tables = file.tables.build(self.errors);
        let victory = self.victory(&file.victory);
        let weather = self.weather();
        let landings =
            self.map.beaches | self.hexes.find_all::<Hexes>(self.errors, "landings", &file.landings);
        let is_standard = file.open_country == STANDARD_FILE.open_country;
        let open_country = if is_standard {
            // It need not fit someone's own map.
            file.open_country.iter().filter_map(|name| self.map.find(name)).collect()
        } else {
            self.hexes.find_all(self.errors, "open_country", &file.open_country)
        };
        let blocs_split = file.blocs_split.as_ref().and_then(|turn| self.errors.turn("blocs_split", turn));
        let exhaustion = file.exhaustion.as_ref().and_then(|rule| {
            Some(Exhaustion { from: self.errors.turn("exhaustion.from", &rule.from)?, cities: rule.cities })
        });
        let (aims, followed) = self.aims();
        self.forces_fit().then_some(())?;
        let blocs = file.blocs.iter().enumerate().map(|(index, bloc)| self.bloc(index, bloc)).collect();
        let sides = BySide::from_fn(|side| self.side(side));
        let builds_at = BySide::from_fn(|side| {
            self.hexes.find_all(
                self.errors,
                &format!("{}.builds_at", at_side(side)),
                &file.sides[side].builds_at,
            )
        });
        let roster = self.roster(builds_at);
        let collapse = file.collapse.as_ref().and_then(|rule| self.collapse(rule, &roster));
        let brigades = file.brigades.as_ref().map(|rule| self.brigades(rule, &roster));
        let (economy, armies, politics) = (self.economy(), self.armies(), self.politics(&roster));
        let board = Board::new(self.map, &roster, file.figures.stacking, collapse.as_ref());
        let setup = board.opening(self.errors, &file.setup, self.calendar.map(|calendar| calendar.first));
        Some(Scenario {
            name: file.name.clone(),
            map: self.map.clone(),
            calendar: self.calendar?,
            roster,
            sides,
            blocs,
            blocs_split,
            collapse,
            brigades,
            exhaustion,
            victory,
            weather,
            landings,
            open_country,
            economy,
            politics,
            armies,
            figures: file.figures.clone(),
            tables: tables?,
            options: file.options,
            aims,
            followed,
            setup: setup?,
            definition: self.definition.clone(),
        })
    }

    fn calendar(&mut self) -> Option<Calendar> {
        let first = self.errors.turn("first_turn", &self.file.first_turn);
        let last = self.errors.turn("last_turn", &self.file.last_turn)?;
        let calendar = Calendar { first: first?, last };
        let sound = self
            .errors
            .require(calendar.first <= last, "last_turn", || ValueError::NotAscending(last.to_string()))
            && self.errors.count("last_turn", Noun::Turn, calendar.turns().len(), limits::TURNS);
        sound.then_some(calendar)
    }

    /// A list's turns, each of which must be later than the one before and not before the first of the game.
    pub fn ascending_turns<'t>(
        &mut self,
        at: &str,
        texts: impl Iterator<Item = &'t String>,
    ) -> Vec<Option<Turn>> {
        let mut latest = None;
        let read = |(index, text): (usize, &String)| {
            let at = format!("{at}.{index}");
            let turn = self.errors.turn(&at, text)?;
            // A later turn is harmless, and lets a game be shortened by its last turn alone.
            if let Some(Calendar { first, last }) = self.calendar {
                self.errors.require(turn >= first, &at, || DefinitionError::OutsideCalendar {
                    turn,
                    first,
                    last,
                });
            }
            self.errors
                .require(latest.replace(turn) < Some(turn), &at, || ValueError::NotAscending(excerpt(text)));
            Some(turn)
        };
        texts.enumerate().map(read).collect()
    }

    pub fn hex(&mut self, at: &str, text: &str) -> Option<Hex> {
        self.hexes.find(self.errors, at, text)
    }

    /// A list that must name at least one hex.
    pub fn some_hexes(&mut self, at: &str, texts: &[String]) -> Hexes {
        self.errors.require(!texts.is_empty(), at, || ValueError::Empty);
        self.hexes.find_all(self.errors, at, texts)
    }

    pub fn require_cities(&mut self, at: &str, hexes: Hexes) {
        for hex in (hexes - self.map.cities).iter() {
            self.errors.add(at, DefinitionError::NotACity(self.map[hex].name.clone()));
        }
    }

    fn side(&mut self, side: Side) -> SideRules {
        let (at, file) = (at_side(side), &self.file.sides[side]);
        let mut sources = Vec::new();
        for (index, given) in file.sources.iter().enumerate() {
            let at = format!("{at}.sources.{index}");
            if let Some(source) = self.source(&at, given, side)
                && self
                    .errors
                    .require(!sources.contains(&source), &at, || ValueError::Twice(excerpt(&given.hex)))
            {
                sources.push(source);
            }
        }
        let ids = self.definition.map.countries.iter().map(|country| country.id.clone());
        let countries = Directory::new(Noun::Country, ids.zip(self.map.countries()));
        let friends: Vec<_> =
            countries.find_all(self.errors, &format!("{at}.friendly_countries"), &file.friendly_countries);
        SideRules {
            income: file.income,
            carry_over: file.carry_over,
            offensive_cost: file.offensive_cost,
            bombardment: file.bombardment,
            sources,
            open_border: friends.into_iter().flat_map(|country| self.map.border(country).iter()).collect(),
        }
    }

    fn source(&mut self, at: &str, source: &SourceDef, side: Side) -> Option<Source> {
        let supplies = source.supply != Supply::Unsupplied;
        self.errors.require(supplies, format!("{at}.supply"), || DefinitionError::SourceWithoutSupply);
        let bloc = self.bloc_of(&format!("{at}.bloc"), source.bloc.as_deref(), side);
        let hex = self.hex(&format!("{at}.hex"), &source.hex)?;
        Some(Source { hex, supply: source.supply, local: source.local, bloc })
    }

    fn victory(&mut self, file: &VictoryDef) -> VictoryRules {
        let mut cities = |at, texts| {
            let hexes = self.some_hexes(at, texts);
            self.require_cities(at, hexes);
            hexes
        };
        let (cities, give_up_cities) =
            (cities("victory.cities", &file.cities), cities("victory.give_up_cities", &file.give_up_cities));
        self.errors.require(!file.by_turn.is_empty(), "victory.by_turn", || ValueError::Empty);
        let turns = self.ascending_turns("victory.by_turn", file.by_turn.iter().map(|(turn, _)| turn));
        let mut by_turn: Vec<_> = turns
            .into_iter()
            .zip(&file.by_turn)
            .filter_map(|(turn, &(_, result))| Some((turn?, result)))
            .collect();
        // The last row holds to the end of a longer calendar (2.5).
        if let Some(((turn, _), calendar)) = by_turn.last_mut().zip(self.calendar) {
            *turn = calendar.last.max(*turn);
        }
        VictoryRules { cities, give_up_cities, give_up_ratio: file.give_up_ratio, by_turn }
    }

    fn economy(&mut self) -> Vec<(Hex, Brps)> {
        let (mut seen, given) = (Hexes::EMPTY, &self.file.economy);
        if !self.errors.count("economy", Noun::Hex, given.len(), limits::HEXES) {
            return Vec::new();
        }
        let read = |(index, (name, brps)): (usize, &(String, Brps))| {
            let at = format!("economy.{index}");
            self.errors.range(&at, brps.0, 0..=limits::BRPS);
            let hex = self.hex(&at, name)?;
            self.errors.require(!seen.contains(hex), &at, || ValueError::Twice(excerpt(name)));
            seen.insert(hex);
            Some((hex, *brps))
        };
        given.iter().enumerate().filter_map(read).collect()
    }

    fn weather(&mut self) -> Weather {
        let (map, file) = (self.map, &self.file.weather);
        let region = |hex: Hex| {
            let name = fold(&map[hex].region);
            (map[hex].region.clone(), map.all.filter(|other| fold(&map[other].region) == name))
        };
        let mut regions = Directory::new(Noun::Region, []);
        let mut unseen = map.all.filter(|hex| !map[hex].region.is_empty());
        while let Some((name, hexes)) = unseen.first().map(region) {
            regions.insert(&name, hexes);
            unseen -= hexes;
        }
        let mild: Vec<Hexes> = regions.find_all(self.errors, "weather.mild_regions", &file.mild_regions);
        Weather {
            winter_level: file.winter_level,
            wintry: mild.into_iter().fold(map.all, |wintry, region| wintry - region),
            sheltered: self.hexes.find_all(self.errors, "weather.sheltered", &file.sheltered),
        }
    }
}

fn at_side(side: Side) -> String {
    format!("sides.{}", side.name().to_lowercase())
}
