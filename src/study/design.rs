//! Which wars a study plays.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Fronts, Record, WhatIf, WhatIfError};
use crate::ai::Level;
use crate::campaign::{Calendar, Game, Hexes, Kind, Scenario, State, Turn};
use crate::dice::Seed;
use crate::side::{BySide, Side};

/// A scenario and a board to start from.
#[derive(Clone, Debug)]
pub struct Case {
    /// What made it differ from the study's origin.
    pub what_if: Option<WhatIf>,
    pub scenario: Arc<Scenario>,
    pub start: State,
}

impl Case {
    pub fn new(scenario: Arc<Scenario>, start: State) -> Self {
        Self { what_if: None, scenario, start }
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn opening(scenario: Arc<Scenario>) -> Self {
        let start = State::opening(&scenario);
        Self::new(scenario, start)
    }

    /// This case under a what-if, or as it is.
    pub fn under(&self, what_if: Option<&WhatIf>) -> Result<Self, WhatIfError> {
        what_if.map_or_else(|| Ok(self.clone()), |what_if| what_if.apply(&self.scenario, &self.start))
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn is_same_start(&self, other: &Self) -> bool {
        self.start == other.start && self.scenario.definition == other.scenario.definition
    }

    /// The turns that its wars can last.
    pub fn calendar(&self) -> Calendar {
        Calendar { first: self.start.turn(), ..self.scenario.calendar }
    }

    /// The victory cities that have yet to fall.
    pub fn cities(&self) -> Hexes {
        self.start.victory_cities(&self.scenario)
    }

    /// Those of the victory cities that the Republic's land joins to another.
    pub fn joined_cities(&self) -> Hexes {
        self.city_groups().fold(Hexes::EMPTY, |all, cities| all | cities)
    }

    fn city_groups(&self) -> impl Iterator<Item = Hexes> {
        let zones = self.scenario.map.groups(self.start.board().held(Side::Republican));
        zones.map(|zone| zone & self.cities()).filter(|cities| cities.len() > 1)
    }

    /// The first turn to close with two cities, joined at the start and still the Republic's, no longer joined.
    pub fn split(&self, fronts: &Fronts) -> Option<Turn> {
        let (map, groups) = (&self.scenario.map, self.city_groups().collect::<Vec<_>>());
        let is_split = |lost: Hexes| {
            groups.iter().map(|&cities| cities - lost).any(|held| {
                held.first().is_some_and(|city| !held.is_within(map.flood(Hexes::of(city), map.all - lost)))
            })
        };
        self.calendar().turns().zip(fronts.closes()).find(|&(_, &lost)| is_split(lost)).map(|(turn, _)| turn)
    }

    /// The kinds that BRPs can buy.
    pub fn kinds_built(&self) -> impl Iterator<Item = Kind> {
        self.scenario.roster.kinds().filter(|&kind| self.scenario.roster[kind].building.is_some())
    }

    /// The what-ifs that can be played from here, as can their baselines; and the others.
    pub fn playable(&self, what_ifs: Vec<WhatIf>) -> (Vec<WhatIf>, Vec<WhatIf>) {
        let (mut fit, mut unfit): (Vec<_>, _) =
            what_ifs.into_iter().partition(|it| self.under(Some(it)).is_ok());
        let lacks_baseline = |it: &WhatIf, fit: &[WhatIf]| {
            it.against.as_ref().is_some_and(|id| fit.iter().all(|other| other.id != *id))
        };
        while let Some(at) = fit.iter().position(|it| lacks_baseline(it, &fit)) {
            unfit.push(fit.remove(at));
        }
        (fit, unfit)
    }

    pub fn game(&self, seed: Seed) -> Game {
        Game::starting_at(Arc::clone(&self.scenario), self.start.clone(), seed)
    }
}

/// What a command line said of a study's origin, which its scenario and board do not record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Given {
    /// The name of the save or position.
    pub file: Option<String>,
    /// The names of the settings.
    pub settings: Vec<String>,
}

/// A what-if's case and its baseline's, by their places in a design.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub base: usize,
    pub other: usize,
}

impl Pair {
    pub fn both(self) -> [usize; 2] {
        [self.base, self.other]
    }
}

/// One case to measure, or several to compare on the same seeds, and the players of every war.
#[derive(Clone, Debug)]
pub struct Design {
    pub origin: Case,
    pub given: Given,
    pub levels: BySide<Level>,
    cases: Vec<Case>,
    is_ranking: bool,
}

impl Design {
    /// A study of the origin under one what-if or none, and, if there is a second, of the difference it makes.
    pub fn new(
        origin: Case,
        levels: BySide<Level>,
        first: Option<&WhatIf>,
        second: Option<&WhatIf>,
    ) -> Result<Self, WhatIfError> {
        let what_ifs = std::iter::once(first).chain(second.map(Some));
        let cases = what_ifs.map(|what_if| origin.under(what_if)).collect::<Result<_, _>>()?;
        Ok(Self { origin, given: Given::default(), levels, cases, is_ranking: false })
    }

    /// A study of the origin and of each what-if, which is compared with the one that it names or else the origin.
    pub fn ranking(origin: Case, levels: BySide<Level>, what_ifs: &[WhatIf]) -> Result<Self, WhatIfError> {
        let all = std::iter::once(None).chain(what_ifs.iter().map(Some));
        let cases = all.map(|what_if| origin.under(what_if)).collect::<Result<_, _>>()?;
        Ok(Self { origin, given: Given::default(), levels, cases, is_ranking: !what_ifs.is_empty() })
    }

    /// One or more. Each is played once for a seed, however many are compared with it.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    pub fn is_ranking(&self) -> bool {
        self.is_ranking
    }

    /// Every case but the first, with its baseline.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        let named = |case: &Case| {
            let id = case.what_if.as_ref()?.against.as_ref().filter(|_| self.is_ranking)?;
            self.cases.iter().position(|it| it.what_if.as_ref().is_some_and(|it| it.id == *id))
        };
        (1..self.cases.len()).map(move |other| Pair { base: named(&self.cases[other]).unwrap_or(0), other })
    }
}

/// The wars of one seed: one for each case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub seed: Seed,
    pub wars: Vec<Record>,
}
