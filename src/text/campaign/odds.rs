//! The odds of a fight, with every figure named.

use super::Words;
use crate::campaign::{AttackOdds, AttritionOdds, CombatOutcome, Factors, Modifier, State, Unit};
use crate::text::{Language, tr};

/// One named term of a strength or of a die's modifier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub name: String,
    pub value: i32,
}

impl Language {
    /// The terms that are not nought.
    pub(super) fn terms<const N: usize>(self, terms: [(&str, i32); N]) -> Vec<Term> {
        let counting = terms.into_iter().filter(|&(_, value)| value != 0);
        counting.map(|(id, value)| Term { name: tr!(self, id), value }).collect()
    }

    /// What the attack strength adds up from.
    pub fn attack_terms(self, odds: &AttackOdds) -> Vec<Term> {
        self.terms([
            ("odds-ground", odds.ground.0.into()),
            ("odds-support", odds.support.0.into()),
            ("odds-bombardment", odds.bombardment.0.into()),
        ])
    }

    /// What is added to the combat die.
    pub fn die_terms(self, odds: &AttackOdds) -> Vec<Term> {
        self.terms([
            ("odds-untrained", odds.untrained.into()),
            ("odds-second-round", odds.second_round.unwrap_or(0).into()),
        ])
    }

    /// What is added to the attrition die.
    pub fn attrition_terms(self, odds: &AttritionOdds) -> Vec<Term> {
        self.terms([
            ("odds-training", odds.training.0.into()),
            ("odds-enemy-training", -i32::from(odds.enemy_training.0)),
            ("odds-season", odds.season.into()),
        ])
    }

    /// What a result costs each side in this fight: `The defender loses everything; the attacker loses 1 factor`.
    pub fn losses(self, odds: &AttackOdds, outcome: CombatOutcome) -> String {
        let defender = match outcome.defender_loses {
            Factors::ZERO => tr!(self, "odds-defender-loses-nothing"),
            loss if loss >= odds.defence() => tr!(self, "odds-defender-loses-all"),
            loss => tr!(self, "odds-defender-loses", loss = loss.0, strength = odds.defence().0),
        };
        let attacker = match outcome.attacker_loses {
            Factors::ZERO => tr!(self, "odds-attacker-loses-nothing"),
            loss if loss >= odds.ground + odds.support => tr!(self, "odds-attacker-loses-all"),
            loss => tr!(self, "odds-attacker-loses", factors = self.factors(loss)),
        };
        format!("{defender}; {attacker}")
    }
}

impl Words<'_> {
    /// What the defence strength adds up from, before the roll: a term for each ground unit, and the aircraft.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn defence_terms(self, state: &State, odds: &AttackOdds) -> Vec<Term> {
        let roster = &self.scenario.roster;
        let term = |unit: Unit| {
            let (factors, dm) = (roster[unit].factors, state.multiplier(self.scenario, odds.approach, unit));
            let name =
                format!("{}: {factors} × {dm} ({})", self.unit(unit), self.multiplier(state, odds, unit));
            Term { name, value: (factors * dm).0.into() }
        };
        let air = self.language.terms([("odds-air-defence", odds.air_defence.0.into())]);
        (odds.defenders & roster.ground).iter().map(term).chain(air).collect()
    }

    /// Why a defender's multiplier is what it is: `defending 2, mountains +1, replacement -1`.
    pub fn multiplier(self, state: &State, odds: &AttackOdds, unit: Unit) -> String {
        let modifiers = || state.modifiers(self.scenario, odds.approach, unit);
        let named = modifiers().map(|(modifier, value)| match modifier {
            Modifier::Base => format!("{} {value}", self.language.modifier(modifier)),
            _ => format!("{} {value:+}", self.language.modifier(modifier)),
        });
        let is_raised = modifiers().map(|(_, value)| i32::from(value)).sum::<i32>() < 1;
        named.chain(is_raised.then(|| tr!(self.language, "modifier-floor"))).collect::<Vec<_>>().join(", ")
    }
}
