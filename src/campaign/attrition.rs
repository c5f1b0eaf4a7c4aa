//! Attrition, and the occupations and retreats that follow it (8.1 to 8.3).

use super::refusal::{forbid, require};
use super::{
    AttritionResult, Cause, Event, Events, Factors, Hex, Hexes, Refusal, Route, Scenario, State, Step,
    Training, Unit, Units, Way,
};
use crate::dice::Die;
use crate::side::Side;

/// An attrition that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attrition {
    pub zone: Hexes,
    /// The participants that have not advanced.
    pub units: Units,
    /// The zone's hexes that held a ground unit at the roll, and have not been taken.
    pub contested: Hexes,
    pub hexes_left: u8,
    pub stage: AttritionStage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttritionStage {
    Roll,
    /// The defender removes this many counters.
    Lose(u8),
    Occupy,
    /// The defenders of this hex, which has just been taken, are leaving it.
    Retreat(Hex),
}

/// An attrition roll, worked out for every face of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttritionOdds {
    pub side: Side,
    pub zone: Hexes,
    pub units: Units,
    pub factors: Factors,
    pub training: Training,
    /// That of the zone's units next to the participants.
    pub enemy_training: Training,
    /// What the die gets outside winter; 0 in it.
    pub season: i8,
    /// By the face rolled, before modifiers.
    pub results: [AttritionResult; 6],
}

impl AttritionOdds {
    pub fn die_modifier(&self) -> i8 {
        self.training.against(self.enemy_training).saturating_add(self.season)
    }

    pub fn result(&self, die: Die) -> AttritionResult {
        self.results[die.index()]
    }
}

impl Attrition {
    fn at(self, stage: AttritionStage) -> Step {
        Step::Attrition(Self { stage, ..self })
    }
}

impl State {
    /// The zones not yet rolled against. Zones never touch, so a roll against one leaves the others as they were.
    pub(crate) fn zones<'a>(&self, sc: &'a Scenario) -> impl Iterator<Item = Hexes> + use<'a> {
        sc.map.groups(self.board.held(!self.side) - self.marks.zones_rolled)
    }

    fn zone_of(&self, sc: &Scenario, hex: Hex) -> Hexes {
        sc.map.flood(Hexes::of(hex), self.board.held(!self.side))
    }

    /// The units that would take part in a roll against a zone (8.1).
    pub(crate) fn participants(&self, sc: &Scenario, zone: Hexes) -> Units {
        let front =
            sc.map.around(zone & self.board.garrisoned(!self.side)) & self.board.garrisoned(self.side);
        let busy = if sc.options.combined_attrition { Units::EMPTY } else { self.marks.counted };
        let ground = self.board.units_within(front) & sc.roster.ground;
        ground - sc.roster.replacements - sc.roster.partisans - busy - self.marks.attrited
    }

    pub(super) fn check_attrition(&self, sc: &Scenario, hex: Hex) -> Result<(), Refusal> {
        require(self.board.holds(!self.side, hex), Refusal::NotEnemy(hex))?;
        let barred = self.is_full_offensive(sc) && !sc.options.combined_attrition;
        require(!barred, Refusal::FullOffensive { factors: self.marks.offensive })?;
        require(!self.marks.zones_rolled.contains(hex), Refusal::ZoneRolled(hex))?;
        require(!self.participants(sc, self.zone_of(sc, hex)).is_empty(), Refusal::NoParticipants(hex))
    }

    pub(super) fn attrit(&mut self, sc: &Scenario, hex: Hex) {
        let zone = self.zone_of(sc, hex);
        let (units, contested) = (self.participants(sc, zone), zone & self.board.garrisoned(!self.side));
        self.marks.zones_rolled |= zone;
        self.marks.attrited |= units;
        self.step =
            Step::Attrition(Attrition { zone, units, contested, hexes_left: 0, stage: AttritionStage::Roll });
    }

    /// Works out a roll by these units against a zone (8.2).
    pub(crate) fn attrition_odds(&self, sc: &Scenario, zone: Hexes, units: Units) -> AttritionOdds {
        let facing =
            self.board.units_within(sc.map.around(self.board.hexes_of(units)) & zone) & sc.roster.ground;
        let mut odds = AttritionOdds {
            side: self.side,
            zone,
            units,
            factors: sc.roster.factors(units),
            training: self.force_training(sc, units),
            enemy_training: self.force_training(sc, facing),
            season: if zone.meets(self.wintry_hexes(sc)) { 0 } else { sc.figures.attack.attrition },
            results: [AttritionResult::default(); 6],
        };
        let (column, modifier) =
            (sc.tables.attrition.column(|least| odds.factors >= least).1, odds.die_modifier());
        odds.results = Die::FACES.map(|die| column.read(i16::from(die.pips()) + i16::from(modifier)));
        odds
    }

    pub(super) fn roll_attrition(
        &mut self,
        sc: &Scenario,
        mut attrition: Attrition,
        die: Die,
        events: &mut Events,
    ) {
        let odds = self.attrition_odds(sc, attrition.zone, attrition.units);
        events.push(Event::Attrited { odds, die });
        let result = odds.result(die);
        if result != AttritionResult::default() {
            self.status.fought |= attrition.units;
        }
        attrition.hexes_left = result.hexes;
        self.demand_loss(sc, attrition.at(AttritionStage::Lose(result.counters)), events);
    }

    /// The hexes that attrition never takes.
    pub(crate) fn holdouts(sc: &Scenario) -> Hexes {
        if sc.options.cities_hold { sc.map.fortified | sc.map.cities } else { sc.map.fortified }
    }

    /// The participants, any one of which could take a hex now.
    pub(crate) fn occupiers(&self, sc: &Scenario, attrition: &Attrition, hex: Hex) -> Units {
        let near = self.board.units_within(sc.map.neighbours(hex)) & attrition.units;
        near.filter(|unit| self.check_occupation(sc, attrition, hex, Units::of(unit)).is_ok())
    }

    pub(super) fn offer_occupation(&mut self, sc: &Scenario, attrition: Attrition) {
        let can_take = |hex| !self.occupiers(sc, &attrition, hex).is_empty();
        let open = attrition.hexes_left > 0 && attrition.contested.iter().any(can_take);
        self.step = if open { attrition.at(AttritionStage::Occupy) } else { Step::Free };
    }

    pub(super) fn check_occupation(
        &self,
        sc: &Scenario,
        attrition: &Attrition,
        hex: Hex,
        units: Units,
    ) -> Result<(), Refusal> {
        require(attrition.contested.contains(hex), Refusal::NotContested(hex))?;
        require(!Self::holdouts(sc).contains(hex), Refusal::HoldsOut(hex))?;
        self.check_hex_left(sc, hex)?;
        require(!units.is_empty(), Refusal::NoUnits)?;
        self.check_own(sc, self.side, units)?;
        forbid(units - attrition.units, Refusal::NotInFight)?;
        forbid(units & self.status.unsupplied, Refusal::Unsupplied)?;
        self.check_adjacent(sc, hex, units)?;
        self.check_entry(sc, units, hex)
    }

    pub(super) fn occupy(
        &mut self,
        sc: &Scenario,
        mut attrition: Attrition,
        hex: Hex,
        units: Units,
        events: &mut Events,
    ) {
        attrition.units -= units;
        attrition.contested.remove(hex);
        attrition.hexes_left = attrition.hexes_left.saturating_sub(1);
        self.enter(sc, units, hex, Way::Advance, units, events);
        self.drive_out(sc, attrition, hex, events);
    }

    /// Retreats a taken hex's defenders in counter order, stopping where their owner has a choice.
    fn drive_out(&mut self, sc: &Scenario, attrition: Attrition, hex: Hex, events: &mut Events) {
        for unit in self.garrison(sc, !self.side, hex) {
            let refuges = self.refuges(sc, unit, hex);
            if let Some(refuge) = refuges.only() {
                self.relocate(sc, unit, Route::to(refuge), Way::Retreat, events);
            } else if refuges.is_empty() {
                self.eliminate(sc, Units::of(unit), Cause::NoRetreat, events);
            } else {
                self.step = attrition.at(AttritionStage::Retreat(hex));
                return;
            }
        }
        self.offer_occupation(sc, attrition);
    }

    /// The nearest hexes, in steps through friendly ones, in which a unit driven from `hex` may stand.
    fn refuges(&self, sc: &Scenario, unit: Unit, hex: Hex) -> Hexes {
        let mut unseen = self.tether(sc, unit).in_retreat().allows(hex, self.board.held(!self.side));
        let mut edge = Hexes::of(hex);
        loop {
            edge = sc.map.around(edge) & unseen;
            unseen -= edge;
            let refuges = edge.filter(|refuge| self.can_stand(sc, unit, refuge));
            if edge.is_empty() || !refuges.is_empty() {
                return refuges;
            }
        }
    }

    /// The unit whose retreat is being asked for, and the hexes that it may choose from.
    pub(crate) fn retreat_choice(&self, sc: &Scenario) -> Option<(Unit, Hexes)> {
        let Step::Attrition(Attrition { stage: AttritionStage::Retreat(hex), .. }) = self.step else {
            return None;
        };
        let unit = self.garrison(sc, !self.side, hex).first()?;
        Some((unit, self.refuges(sc, unit, hex)))
    }

    pub(super) fn check_retreat(&self, sc: &Scenario, unit: Unit, hex: Hex) -> Result<(), Refusal> {
        let (next, refuges) = self.retreat_choice(sc).ok_or(Refusal::NothingToAnswer)?;
        require(unit == next, Refusal::RetreatsFirst(next))?;
        require(refuges.contains(hex), Refusal::NotNearestRetreat { unit, hex })
    }

    pub(super) fn retreat(
        &mut self,
        sc: &Scenario,
        attrition: Attrition,
        unit: Unit,
        hex: Hex,
        events: &mut Events,
    ) {
        let AttritionStage::Retreat(taken) = attrition.stage else { return };
        self.relocate(sc, unit, Route::to(hex), Way::Retreat, events);
        self.drive_out(sc, attrition, taken, events);
    }
}
