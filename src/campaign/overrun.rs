//! Overruns (5.4).

use super::refusal::require;
use super::{
    Assault, Cause, Event, Events, Factors, Hex, Offensive, Points, Ratio, Refusal, Scenario, State, Step,
    Unit, Units, Way,
};
use crate::dice::Die;

impl State {
    /// Those of the units that may overrun and break through: fully supplied armor that is trained for it.
    #[inline]
    pub(crate) fn shock_armor(&self, sc: &Scenario, units: Units) -> Units {
        self.fit_armor(sc, units)
            .filter(|unit| sc.roster[unit].training >= sc.figures.movement.armor_training)
    }

    pub(super) fn check_overrun(&self, sc: &Scenario, hex: Hex, units: Units) -> Result<(), Refusal> {
        self.check_own(sc, self.side, units)?;
        let ground = units & sc.roster.ground;
        let unit = ground
            .only()
            .filter(|_| self.shock_armor(sc, ground) == ground)
            .ok_or(Refusal::NotOverrunArmor)?;
        self.check_target(sc, hex, ground)?;
        require(!sc.map.fortified.contains(hex), Refusal::OverrunFortified(hex))?;
        self.check_hex_left(sc, hex)?;
        let level = self.winter_level(sc, hex);
        require(level < sc.figures.winter.stops_armor, Refusal::WinterStopsArmor { level })?;
        self.check_entry(sc, ground, hex)?;
        let (needs, has) = (self.overrun_cost(sc, unit, hex), self.points_left(sc, unit));
        require(needs <= has, Refusal::TooFar { unit, hex, needs, has })?;
        self.check_support(sc, hex, units)?;
        let (attack, defence) = self.overrun_strengths(sc, hex, units);
        let needs = Ratio { attack: sc.figures.movement.overrun_odds, defence: 1 };
        require(needs.is_met(attack, defence), Refusal::OverrunOdds { attack, defence, needs })?;
        self.check_offensive(sc, hex, units)
    }

    /// The attack and defence strengths of an overrun.
    pub(crate) fn overrun_strengths(&self, sc: &Scenario, hex: Hex, units: Units) -> (Factors, Factors) {
        let odds = self.odds(sc, &self.open_fight(Assault::Attack, hex, units));
        (odds.attack(), odds.defence())
    }

    fn overrun_cost(&self, sc: &Scenario, unit: Unit, hex: Hex) -> Points {
        self.hex_of(unit).map_or(Points::ZERO, |from| self.move_cost(sc, unit).cost(from, hex))
            + sc.figures.movement.overrun
    }

    pub(super) fn overrun(&mut self, sc: &Scenario, hex: Hex, units: Units, events: &mut Events) {
        let (armor, defenders) = (units & sc.roster.ground, self.garrison(sc, !self.side, hex));
        for unit in armor {
            self.spend_points(unit, self.overrun_cost(sc, unit, hex));
        }
        self.launch(sc, Offensive::Overrun, hex, units, events);
        self.status.fought |= armor;
        self.eliminate(sc, defenders, Cause::Combat, events);
        self.enter(sc, armor, hex, Way::Advance, armor, events);
        self.step = Step::Overrun { hex, units, loss: sc.roster.factors(defenders), rolled: false };
    }

    pub(super) fn roll_overrun(
        &mut self,
        sc: &Scenario,
        hex: Hex,
        units: Units,
        loss: Factors,
        die: Die,
        events: &mut Events,
    ) {
        events.push(Event::Overran { side: self.side, hex, die });
        if die.pips() <= sc.figures.movement.overrun_mishap {
            self.demand_loss(sc, Step::Overrun { hex, units, loss, rolled: true }, events);
        } else {
            self.step = Step::Free;
        }
    }
}
