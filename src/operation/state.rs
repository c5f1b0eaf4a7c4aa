//! The truth, of which neither side sees more than its [`Headquarters`].

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::combat::Clash;
use super::couriers::{Courier, Report};
use super::intelligence::Observation;
use super::medical::Wounded;
use super::{
    Brigade, BrigadeId, Change, CommandId, Convoy, Headquarters, Hex, Hexes, News, Operation, Standing,
    Weather,
};
use crate::side::{BySide, Side};

/// Counted from the operation's first, which is 0.
pub type Day = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Orders(Side),
    /// The side may choose to fight any of the day's clashes as a battle.
    Contact(Side),
    /// It is fighting the one at this hex.
    Battle(Side, Hex),
    Over,
}

impl Phase {
    pub const fn decider(self) -> Option<Side> {
        match self {
            Self::Orders(side) | Self::Contact(side) | Self::Battle(side, _) => Some(side),
            Self::Over => None,
        }
    }
}

/// Where a side's men and sacks have come from and gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Accounts {
    pub mustered: u32,
    pub recruited: u32,
    /// All who were hit, whatever became of them.
    pub casualties: u32,
    pub dead: u32,
    pub invalided: u32,
    /// Unwounded.
    pub prisoners: u32,
    pub wounded_captured: u32,
    /// Lost to wastage, and not come back.
    pub wasted: u32,
    /// Sacks from the depots, with those of the first morning.
    pub issued: u32,
    /// Foraged, found or captured.
    pub gathered: u32,
    pub eaten: u32,
    pub fired: u32,
    /// Taken back to a depot.
    pub returned: u32,
    pub abandoned: u32,
}

impl Accounts {
    pub const fn losses(&self) -> u32 {
        self.casualties + self.prisoners + self.wasted
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Army {
    pub brigades: Vec<Brigade>,
    pub standing: BTreeMap<CommandId, Standing>,
    /// What each command has seen and not yet reported.
    pub observations: BTreeMap<CommandId, Observation>,
    pub couriers: Vec<Courier>,
    pub reports: Vec<Report>,
    /// With those that are on the road.
    pub wagons: u32,
    pub convoys: Vec<Convoy>,
    pub magazines: BTreeMap<Hex, u32>,
    pub wounded: Vec<Wounded>,
    /// The day on which each depot hospital opens or opened.
    pub hospitals: BTreeMap<Hex, Day>,
    pub aircraft: u32,
    pub soft_airfields: bool,
    pub accounts: Accounts,
    pub headquarters: Headquarters,
}

impl Army {
    pub fn present(&self) -> impl Iterator<Item = (BrigadeId, &Brigade)> {
        BrigadeId::each(&self.brigades).filter(|(_, brigade)| brigade.is_present())
    }

    pub fn present_ids(&self) -> Vec<BrigadeId> {
        self.present().map(|(id, _)| id).collect()
    }

    pub fn members(&self, command: CommandId) -> impl Iterator<Item = (BrigadeId, &Brigade)> {
        BrigadeId::each(&self.brigades).filter(move |&(id, brigade)| brigade.command(id) == command)
    }

    pub fn commands(&self) -> BTreeSet<CommandId> {
        BrigadeId::each(&self.brigades).map(|(id, brigade)| brigade.command(id)).collect()
    }

    pub fn at(&self, hex: Hex) -> impl Iterator<Item = (BrigadeId, &Brigade)> {
        self.present().filter(move |(_, brigade)| brigade.hex == hex)
    }

    pub fn men_at(&self, hex: Hex) -> u32 {
        self.at(hex).map(|(_, brigade)| brigade.men).sum()
    }

    pub fn occupied(&self) -> Hexes {
        self.present().map(|(_, brigade)| brigade.hex).collect()
    }

    pub fn orders(&self, command: CommandId) -> Standing {
        self.standing.get(&command).copied().unwrap_or_default()
    }

    /// What a brigade's command will put in its next report.
    pub(super) fn observation(&mut self, id: BrigadeId) -> &mut Observation {
        self.observations.entry(self[id].command(id)).or_default()
    }

    /// Tells headquarters at once.
    pub(super) fn tell(&mut self, day: Day, news: News) {
        self.headquarters.news.push((day, news));
    }
}

impl std::ops::Index<BrigadeId> for Army {
    type Output = Brigade;

    fn index(&self, id: BrigadeId) -> &Brigade {
        &self.brigades[id.index()]
    }
}

impl std::ops::IndexMut<BrigadeId> for Army {
    fn index_mut(&mut self, id: BrigadeId) -> &mut Brigade {
        &mut self.brigades[id.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub day: Day,
    pub phase: Phase,
    pub weather: Weather,
    /// The weather but for a chance shower.
    pub season: Weather,
    /// The percentage that rain has taken off all movement.
    pub mud: u32,
    /// Days since the last chance event.
    pub quiet_days: u32,
    /// The attacker's, for objectives.
    pub points: u32,
    /// The hexes that the Nationalists hold.
    pub nationalist: Hexes,
    pub works: BTreeMap<Hex, u8>,
    /// The nights of work that each needs.
    pub bridges_down: BTreeMap<Hex, u32>,
    /// The days for which each place has been foraged.
    pub foraged: BTreeMap<Hex, u32>,
    /// Each time that a place has changed hands.
    pub captures: Vec<(Day, Side, Hex)>,
    pub clashes: Vec<Clash>,
    pub timetable: Vec<(Day, Change)>,
    pub armies: BySide<Army>,
}

impl State {
    pub(super) fn new(armies: BySide<Army>, nationalist: Hexes) -> Self {
        Self {
            day: 0,
            phase: Phase::Orders(Side::Nationalist),
            weather: Weather::Clear,
            season: Weather::Clear,
            mud: 0,
            quiet_days: 0,
            points: 0,
            nationalist,
            works: BTreeMap::new(),
            bridges_down: BTreeMap::new(),
            foraged: BTreeMap::new(),
            captures: Vec::new(),
            clashes: Vec::new(),
            timetable: Vec::new(),
            armies,
        }
    }

    /// The first morning: every brigade has its full load, and each headquarters knows its own army.
    pub(super) fn mustered(mut self, rules: &Operation) -> Self {
        self.follow_timetable(rules);
        for side in Side::BOTH {
            let (held, down) = (self.held(rules, side), self.bridges_down.keys().copied().collect());
            let army = &mut self.armies[side];
            army.brigades.iter_mut().for_each(|brigade| brigade.sacks = brigade.load(&rules.figures));
            army.accounts.mustered = army.brigades.iter().map(|brigade| brigade.men).sum();
            army.accounts.issued = army
                .brigades
                .iter()
                .map(|brigade| brigade.sacks)
                .chain(army.magazines.values().copied())
                .sum();
            army.hospitals = rules.depots[side].iter().map(|&depot| (depot, 0)).collect();
            let hq = &mut army.headquarters;
            (hq.held, hq.bridges_down) = (held, down);
            hq.standing =
                army.standing.iter().map(|(&command, &standing)| (command, (0, standing))).collect();
            hq.on_line = army.standing.keys().copied().filter(|_| !rules.file.open_war).collect();
            hq.sightings
                .iter_mut()
                .for_each(|(hex, sighting)| sighting.works = self.works.get(hex).copied().unwrap_or(0));
            let ids = (0..army.brigades.len() as u8).map(BrigadeId);
            self.armies[side].headquarters.returns = ids.map(|id| self.make_return(side, id)).collect();
            self.survey_rear(rules, side);
        }
        self
    }

    pub fn holder(&self, hex: Hex) -> Side {
        if self.nationalist.contains(hex) { Side::Nationalist } else { Side::Republican }
    }

    pub fn held(&self, rules: &Operation, side: Side) -> Hexes {
        if side == Side::Nationalist { self.nationalist } else { rules.map.land - self.nationalist }
    }

    pub fn works_at(&self, hex: Hex) -> u8 {
        self.works.get(&hex).copied().unwrap_or(0)
    }

    pub fn down(&self) -> Hexes {
        self.bridges_down.keys().copied().collect()
    }

    /// The hexes beside a side's enemies.
    pub fn in_contact(&self, rules: &Operation, side: Side) -> Hexes {
        rules.map.beside(self.armies[!side].occupied())
    }
}
