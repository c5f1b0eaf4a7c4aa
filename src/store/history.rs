//! The history file: the real war, for one map.

use serde::Deserialize;

use super::{FileError, FileKind, Library, ReadError, Source};
use crate::campaign::{DefinitionErrors, Map, Scenario, limits};
use crate::date::Date;
use crate::diagnostics::{Directory, Form, Noun, ValueError};
use crate::names::Label;
use crate::side::Side;
use crate::study::{Annals, Episode, History, MeasureKind, Spot, Topic, Town};

/// Towns, or events.
const ENTRIES: usize = 2000;

/// Latitude and longitude, in degrees.
type Degrees = (f32, f32);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HistoryFile {
    version: u32,
    /// Another history, whose record this one shares.
    #[serde(default)]
    like: Option<String>,
    grid: Grid,
    opens: String,
    ends: String,
    set_up: Label,
    #[serde(default)]
    follows: Vec<(String, String)>,
    towns: Vec<TownEntry>,
    #[serde(default)]
    districts: Vec<DistrictEntry>,
    #[serde(default)]
    seasons: Vec<SeasonEntry>,
    #[serde(default)]
    events: Vec<EventEntry>,
    #[serde(default)]
    fitted: Vec<MeasureKind>,
    #[serde(default)]
    topics: Vec<Topic>,
    #[serde(default)]
    briefings: Vec<(Side, Label)>,
}

/// Where the earth lies on the grid (1.5).
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Grid {
    origin: Degrees,
    at: (f32, f32),
    east: (f32, f32),
    north: (f32, f32),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TownEntry {
    name: String,
    at: Degrees,
    held: Side,
    #[serde(default)]
    changes: Vec<(String, Side)>,
    sources: Vec<String>,
}

/// A hex that goes by dates of its own, and with no town.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DistrictEntry {
    hex: String,
    held: Side,
    #[serde(default)]
    changes: Vec<(String, Side)>,
    #[serde(default)]
    sources: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SeasonEntry {
    turn: String,
    text: Label,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EventEntry {
    on: String,
    #[serde(default)]
    until: Option<String>,
    at: Degrees,
    title: Label,
    text: Label,
    sources: Vec<String>,
}

impl Grid {
    fn place(&self, errors: &mut DefinitionErrors, at: &str, (latitude, longitude): Degrees) -> Spot {
        // Kilometres in a degree.
        let east = (longitude - self.origin.1) * 111.32 * latitude.to_radians().cos();
        let north = (latitude - self.origin.0) * 111.1;
        let x = self.at.0 + self.east.0 * east + self.north.0 * north;
        let y = self.at.1 + self.east.1 * east + self.north.1 * north;
        let sound = latitude.abs() <= 90.0 && longitude.abs() <= 180.0 && x.hypot(y) < 1000.0;
        errors.read(at, Form::Place, &format!("({latitude}, {longitude})"), sound.then_some(()));
        Spot { x, y }
    }
}

fn date(errors: &mut DefinitionErrors, at: &str, text: &str) -> Option<Date> {
    errors.read(at, Form::Date, text, text.parse().ok())
}

fn sources(errors: &mut DefinitionErrors, at: &str, sources: &[String]) -> Vec<String> {
    sources.iter().filter(|source| errors.text(at, source, limits::PROSE)).cloned().collect()
}

fn changes(errors: &mut DefinitionErrors, at: &str, given: &[(String, Side)]) -> Vec<(Date, Side)> {
    let mut changes: Vec<(Date, Side)> = Vec::new();
    for (index, (text, side)) in given.iter().enumerate() {
        let at = format!("{at}.changes.{index}");
        let Some(date) = date(errors, &at, text) else { continue };
        let ascending = changes.last().is_none_or(|&(last, _)| last < date);
        errors.require(ascending, &at, || ValueError::NotAscending(date.to_string()));
        changes.push((date, *side));
    }
    changes
}

impl TownEntry {
    fn check(&self, errors: &mut DefinitionErrors, at: &str, grid: &Grid) -> Town {
        errors.text(&format!("{at}.name"), &self.name, limits::NAME);
        Town {
            name: self.name.clone(),
            at: grid.place(errors, &format!("{at}.at"), self.at),
            held: self.held,
            changes: changes(errors, at, &self.changes),
            sources: sources(errors, &format!("{at}.sources"), &self.sources),
        }
    }
}

impl EventEntry {
    fn check(&self, errors: &mut DefinitionErrors, at: &str, grid: &Grid) -> Option<Episode> {
        errors.label(&format!("{at}.title"), &self.title, limits::NAME);
        errors.label(&format!("{at}.text"), &self.text, limits::PROSE);
        let on = date(errors, &format!("{at}.on"), &self.on);
        let until = self.until.as_ref().and_then(|text| date(errors, &format!("{at}.until"), text));
        if let Some(until) = until.filter(|until| Some(until.latest()) < on) {
            errors.add(format!("{at}.until"), ValueError::NotAscending(until.to_string()));
        }
        Some(Episode {
            at: grid.place(errors, &format!("{at}.at"), self.at),
            sources: sources(errors, &format!("{at}.sources"), &self.sources),
            title: self.title.clone(),
            text: self.text.clone(),
            on: on?,
            until,
        })
    }
}

fn check_topic(errors: &mut DefinitionErrors, at: &str, topic: &Topic) {
    errors.label(&format!("{at}.title"), &topic.title, limits::NAME);
    errors.label(&format!("{at}.text"), &topic.text, limits::PROSE);
    sources(errors, &format!("{at}.sources"), &topic.sources);
    errors.count(at, Noun::Entry, topic.figures.len().max(topic.questions.len()), limits::TABLE);
    for (index, figure) in topic.figures.iter().enumerate() {
        let at = format!("{at}.figures.{index}");
        errors.label(&at, &figure.what, limits::PROSE);
        errors
            .require(figure.least <= figure.most, &at, || ValueError::NotAscending(figure.most.to_string()));
    }
    for (index, question) in topic.questions.iter().enumerate() {
        errors.label(&format!("{at}.questions.{index}"), question, limits::PROSE);
    }
}

impl HistoryFile {
    fn borrow(&mut self, lender: Self) {
        self.towns.extend(lender.towns);
        self.seasons.extend(lender.seasons);
        self.events.extend(lender.events);
        self.topics.extend(lender.topics);
        self.briefings.extend(lender.briefings);
    }

    fn checked(&self, source: &Source, map: &Map) -> Result<History, FileError> {
        let mut errors = DefinitionErrors::new();
        let history = self.check(&mut errors, map);
        errors.finish(history).map_err(|errors| source.locate(errors, ReadError::Campaign))
    }

    fn check(&self, errors: &mut DefinitionErrors, map: &Map) -> Option<History> {
        errors.range("version", self.version, 1..=FileKind::History.version().into());
        errors.label("set_up", &self.set_up, limits::PROSE);
        errors.require(!self.towns.is_empty(), "towns", || ValueError::Empty);
        let lists = [
            ("towns", self.towns.len()),
            ("events", self.events.len()),
            ("seasons", self.seasons.len()),
            ("follows", self.follows.len()),
            ("districts", self.districts.len()),
            ("topics", self.topics.len()),
            ("briefings", self.briefings.len()),
        ];
        lists.into_iter().all(|(at, count)| errors.count(at, Noun::Entry, count, ENTRIES)).then_some(())?;

        let (mut towns, mut town_names) = (Vec::new(), Directory::new(Noun::Town, []));
        for (index, town) in self.towns.iter().enumerate() {
            town_names.define(errors, &format!("towns.{index}.name"), &town.name, index);
            towns.push(town.check(errors, &format!("towns.{index}"), &self.grid));
        }
        let hexes =
            Directory::new(Noun::Hex, map.names().filter_map(|name| map.find(&name).map(|hex| (name, hex))));
        let mut exceptions = Vec::new();
        for (index, (hex, town)) in self.follows.iter().enumerate() {
            let at = format!("follows.{index}");
            exceptions.extend(hexes.find(errors, &at, hex).zip(town_names.find(errors, &at, town)));
        }
        let mut districts = Vec::new();
        for (index, district) in self.districts.iter().enumerate() {
            let at = format!("districts.{index}");
            let Some(hex) = hexes.find(errors, &at, &district.hex) else { continue };
            let (changes, sources) =
                (changes(errors, &at, &district.changes), sources(errors, &at, &district.sources));
            let (name, at) = (map[hex].name.clone(), Spot::centre_of(map[hex].coord));
            districts.push((hex, Town { name, at, held: district.held, changes, sources }));
        }
        let mut seasons = Vec::new();
        for (index, season) in self.seasons.iter().enumerate() {
            errors.label(&format!("seasons.{index}.text"), &season.text, limits::PROSE);
            let turn = errors.turn(&format!("seasons.{index}.turn"), &season.turn);
            seasons.extend(turn.map(|turn| (turn, season.text.clone())));
        }
        let episode = |(index, event): (usize, &EventEntry)| {
            event.check(errors, &format!("events.{index}"), &self.grid)
        };
        let mut episodes: Vec<_> = self.events.iter().enumerate().filter_map(episode).collect();
        episodes.sort_by_key(|episode| episode.on);
        for (index, topic) in self.topics.iter().enumerate() {
            check_topic(errors, &format!("topics.{index}"), topic);
        }
        for (index, (_, text)) in self.briefings.iter().enumerate() {
            errors.label(&format!("briefings.{index}"), text, limits::PROSE);
        }
        let (opens, ends) = date(errors, "opens", &self.opens).zip(date(errors, "ends", &self.ends))?;
        let (set_up, fitted) = (self.set_up.clone(), self.fitted.clone());
        let (topics, briefings) = (self.topics.clone(), self.briefings.clone());
        let annals = Annals { opens, ends, set_up, towns, seasons, episodes, topics, briefings, fitted };
        History::new(annals, map, &exceptions).map(|history| history.with_districts(districts))
    }
}

impl Library {
    /// A history, laid on a map.
    pub fn read_history(&self, source: &Source, map: &Map) -> Result<History, FileError> {
        source.read(FileKind::History, |mut file: HistoryFile| {
            if let Some(name) = &file.like {
                let other = self.named(FileKind::History, name).map_err(|error| match error.cause() {
                    Some(ReadError::NotFound { nearest }) => {
                        let (text, nearest) = (name.chars().take(limits::NAME).collect(), nearest.clone());
                        source.faults_at([(
                            "like",
                            ReadError::Campaign(
                                ValueError::Unknown { noun: Noun::History, text, nearest }.into(),
                            ),
                        )])
                    }
                    _ => error,
                })?;
                // What it lends is checked in its own file, so that a fault there has its own line.
                file.borrow(other.read(FileKind::History, |lender: HistoryFile| {
                    let lender = HistoryFile { follows: Vec::new(), districts: Vec::new(), ..lender };
                    lender.checked(&other, map).map(|_| lender)
                })?);
            }
            file.checked(source, map)
        })
    }

    /// The history that bears the name of a scenario's map, if there is one.
    pub fn history(&self, scenario: &Scenario) -> Result<Option<History>, FileError> {
        match self.named(FileKind::History, &scenario.definition.scenario.map) {
            Err(error) if error.is_not_found() => Ok(None),
            source => self.read_history(&source?, &scenario.map).map(Some),
        }
    }
}
