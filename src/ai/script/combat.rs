//! The recruit's attacks and attrition.

use super::WEIGHTS;
use crate::ai::sequence::{best, ranked};
use crate::campaign::{Assault, Fight, Hex, Hexes, Order, Scenario, State, Step, Units};

/// What a round is worth to the attacker on average, from its exact odds.
pub fn gain(sc: &Scenario, state: &State, fight: &Fight) -> f32 {
    let odds = state.odds(sc, fight);
    let cost = |units: Units| units.iter().map(|unit| WEIGHTS.lost(sc, unit)).sum::<f32>();
    let (attackers, defenders) = (cost(odds.attackers), cost(odds.defenders));
    let prize = WEIGHTS.prize(sc, state, fight.hex);
    let share = |loss: u16, whole: u16| (f32::from(loss) / f32::from(whole.max(1))).min(1.0);
    let one = |outcome| {
        let cleared = odds.clears(outcome);
        let killed = if cleared { 1.0 } else { share(outcome.defender_loses.0, odds.defence().0) };
        let died = share(outcome.attacker_loses.0, (odds.ground + odds.support).0);
        killed * defenders - died * attackers + if cleared && died < 1.0 { prize } else { 0.0 }
    };
    odds.outcomes.into_iter().map(one).sum::<f32>() / 6.0
}

/// The fight that these units would get if every aircraft that could defend did.
fn worst_case(sc: &Scenario, state: &State, hex: Hex, units: Units) -> Fight {
    let assault =
        if matches!(state.step(), Step::Exploit(_)) { Assault::Exploitation } else { Assault::Attack };
    let cap = state.air_cap(sc, state.garrison(sc, !state.side(), hex));
    let air_cover = state.possible_air_cover(sc, hex).iter().take(cap.0.into()).collect();
    Fight { air_cover, ..state.open_fight(assault, hex, units) }
}

/// An attack's units without the aircraft that do not raise its odds, the most valuable left out first.
pub fn least_support(sc: &Scenario, state: &State, hex: Hex, units: Units) -> Units {
    let fight = worst_case(sc, state, hex, units);
    let odds = state.odds(sc, &fight);
    let mut attack = odds.attack();
    ranked(units & sc.roster.air, |&unit| WEIGHTS.lost(sc, unit)).into_iter().fold(units, |kept, unit| {
        let fewer = attack - sc.roster[unit].factors;
        if !odds.ratio.is_met(fewer, odds.defence()) {
            return kept;
        }
        attack = fewer;
        kept.without(unit)
    })
}

/// The hexes that could be attacked now, unless the side's aims are to defend.
#[inline]
pub fn targets(sc: &Scenario, state: &State) -> Hexes {
    if is_defensive(sc, state) { Hexes::EMPTY } else { state.targets(sc) }
}

#[inline]
pub fn is_defensive(sc: &Scenario, state: &State) -> bool {
    sc.aim(state.side(), state.turn()).is_some_and(|aim| aim.defensive)
}

/// The most rewarding attack by all who can make it, if any pays.
pub fn attack(sc: &Scenario, state: &State) -> Option<Order> {
    let attacks = targets(sc, state)
        .into_iter()
        .map(|hex| (hex, state.with_support(sc, hex, state.attackers_of(sc, hex))));
    let legal = attacks.filter(|&(hex, units)| state.check(sc, Order::Attack(hex, units)).is_ok());
    let net = |&(hex, units): &(Hex, Units)| {
        gain(sc, state, &worst_case(sc, state, hex, units))
            - WEIGHTS.brp * f32::from(state.offensive_cost(sc, units).0) / 2.0
    };
    let ((hex, units), _) = best(legal, net).filter(|&(_, net)| net > 0.0)?;
    Some(Order::Attack(hex, least_support(sc, state, hex, units)))
}

/// Attrition is free, so every zone that can be rolled against is.
pub fn attrition(sc: &Scenario, state: &State) -> Option<Order> {
    let front = state.front_line(sc) - state.marks().zones_rolled;
    front.iter().map(Order::Attrit).find(|&order| state.check(sc, order).is_ok())
}
