//! Reading a sector off the campaign map.

use super::{Contingent, Country, Force, Sector, Sky};
use crate::battle::{Encounter, Fatigue, Kind, Quality};
use crate::campaign::{self, Arm, Assault, Fight, FightStage, Scenario, State, Step, Supply, Unit, Units};
use crate::side::BySide;

impl Sector {
    /// The attack or invasion whose first round lacks only its die.
    pub fn first_round(state: &State) -> Option<&Fight> {
        match state.step() {
            Step::Fight(fight @ Fight { stage: FightStage::Roll, second_round: false, .. }) => Some(fight),
            _ => None,
        }
    }

    pub fn of(scenario: &Scenario, state: &State, encounter: Encounter) -> Option<Self> {
        let fight = Self::first_round(state)?;
        let (odds, map, roster) = (state.odds(scenario, fight), &scenario.map, &scenario.roster);
        let force = |units: Units, side| Force {
            counters: (units & roster.ground).iter().map(|unit| contingent(scenario, state, unit)).collect(),
            air: u8::try_from(roster.factors(units & roster.air).0).unwrap_or(u8::MAX),
            partisans: (state.forces(scenario, side) & roster.partisans)
                .iter()
                .any(|unit| state.hex_of(unit).is_some_and(|hex| map.distance(hex, fight.hex) <= 1)),
        };
        let usual = |unit| {
            i16::from(state.multiplier(scenario, odds.approach, unit)) >= scenario.figures.defence.base.into()
        };
        let place = &map[fight.hex];
        let is_here = |name: &String| map.find(name) == Some(fight.hex);
        let mut rivers = scenario.definition.map.rivers.iter();
        let crossed =
            rivers.find(|river| river.hexsides.iter().any(|(one, other)| is_here(one) || is_here(other)));
        Some(Self {
            name: place.name.clone(),
            country: Country::of(&place.name, map.mountains.contains(fight.hex), place.port || place.beach),
            encounter,
            attacker: odds.side,
            year: state.turn().year(),
            sky: Sky::Season(state.turn().season()),
            river: crossed.filter(|_| odds.approach.across_river).map(|river| river.name.clone()),
            city: map.cities.contains(fight.hex),
            fortified: map.fortified.contains(fight.hex),
            beach: fight.assault == Assault::Invasion,
            dug_in: (odds.defenders & roster.ground).iter().any(usual),
            forces: BySide::from_fn(|side| {
                force(if side == odds.side { odds.attackers } else { odds.defenders }, side)
            }),
        })
    }
}

fn contingent(scenario: &Scenario, state: &State, unit: Unit) -> Contingent {
    let kind = scenario.roster.kind_of(unit);
    let tanks = if kind.gun_tanks { Kind::GunTanks } else { Kind::LightTanks };
    Contingent {
        name: kind.name.clone(),
        factors: u8::try_from(kind.factors.0).unwrap_or(u8::MAX),
        quality: match kind.quality {
            campaign::Quality::Legion => Quality::Legion,
            campaign::Quality::Elite => Quality::Elite,
            campaign::Quality::Regular => Quality::Regular,
            campaign::Quality::Militia => Quality::Militia,
        },
        fatigue: match state.supply(unit) {
            Supply::Full => Fatigue::Fresh,
            Supply::Limited => Fatigue::Tired,
            Supply::Unsupplied => Fatigue::Exhausted,
        },
        tanks: (kind.arm == Arm::Armor).then_some(tanks),
    }
}
