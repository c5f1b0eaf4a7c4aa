//! What the moving side's attacks and attrition should bring, before they are made.

use super::army::Force;
use super::combat_odds::{Attacker, Estimate};
use super::evaluator::Evaluator;
use crate::campaign::{AttritionResult, Hex, Hexes, State, Units};

/// Attacks beyond this many in a turn are too doubtful to count on.
const MAX_ATTACKS: usize = 3;

/// What is left to attack with.
#[derive(Clone, Copy)]
struct Resources {
    stacks: Hexes,
    air_used: f32,
    /// Factors used offensively so far (6.1).
    offensive: f32,
    brps: f32,
}

/// One expected attack.
#[derive(Clone, Copy)]
struct Attack {
    hex: Hex,
    estimate: Estimate,
    ground: f32,
    air: f32,
    cost: f32,
}

impl Evaluator<'_> {
    /// The better of attacking and then rolling attrition with the rest, and of attrition alone.
    pub(super) fn offence(&mut self, state: &State) -> f32 {
        let (sc, side) = (self.sc, state.side());
        let able = self.armies[side]
            .stacks
            .iter()
            .filter(|stack| stack.unused.units > 0.0)
            .map(|stack| stack.hex)
            .collect();
        let offensive = f32::from(state.marks().offensive.0);
        let mut left = Resources { stacks: able, air_used: 0.0, offensive, brps: state.brps(side).0.into() };
        let mut targets = state.targets(sc) - self.excluded;
        let mut attacks = [None; MAX_ATTACKS];
        for slot in &mut attacks {
            let mut chosen: Option<Attack> = None;
            for hex in targets {
                match self.estimate_attack(state, hex, left).filter(|attack| attack.estimate.gain > 0.0) {
                    Some(attack) if chosen.is_none_or(|best| attack.estimate.gain > best.estimate.gain) => {
                        chosen = Some(attack)
                    }
                    Some(_) => {}
                    None => targets.remove(hex),
                }
            }
            let Some(attack) = chosen else { break };
            targets.remove(attack.hex);
            left.stacks -= sc.map.neighbours(attack.hex);
            left.air_used += attack.air;
            left.offensive += attack.ground + attack.air;
            left.brps -= attack.cost;
            *slot = chosen;
        }

        let full = f32::from(sc.figures.attack.full_offensive.0);
        let combined = sc.options.combined_attrition;
        let alone = if combined || offensive < full { self.attrition(state, Units::EMPTY) } else { 0.0 };
        if attacks[0].is_none() {
            return alone;
        }
        let after = match left.offensive < full {
            _ if combined => alone,
            true if alone > 0.0 => self.attrition(state, state.board().units_within(able - left.stacks)),
            _ => 0.0,
        };
        let gain = self.w.attack * attacks.iter().flatten().map(|attack| attack.estimate.gain).sum::<f32>();
        if gain + after <= alone {
            return alone;
        }
        for attack in attacks.into_iter().flatten() {
            self.expected_attacks.push(attack.hex);
            if let Some(stack) = self.armies[!side].at_mut(attack.hex) {
                stack.survival = 1.0 - attack.estimate.clears;
            }
        }
        gain + after
    }

    /// An attack on a hex by every unused stack beside it, with the air support that pays best.
    fn estimate_attack(&self, state: &State, hex: Hex, left: Resources) -> Option<Attack> {
        let (sc, w, side) = (self.sc, &self.w, state.side());
        let (own, enemy) = (&self.armies[side], &self.armies[!side]);
        let from = sc.map.neighbours(hex) & left.stacks;
        let mut force = Force::default();
        from.iter().filter_map(|hex| own.at(hex)).for_each(|stack| force.join(&stack.unused, 1.0));
        if force.units == 0.0 || state.winter_level(sc, hex) >= sc.figures.winter.stops_offensives {
            return None;
        }
        let bases = self.cache.air_bases(hex);
        let cover = (w.air_met * enemy.air(bases, |air| air.ready)).round();
        let defender =
            enemy.at(hex)?.as_defender(sc, from, cover, self.cache.prize(sc, state.victory_cities(sc), hex));

        let room =
            f32::from(sc.figures.stacking.air_factors.0) * (bases & state.board().held(side)).len() as f32;
        let in_reach =
            own.air_units.iter().filter(|air| air.ready && (air.can_stage || bases.contains(air.base)));
        let aircraft = in_reach.map(|air| air.factors).sum::<f32>().min(room) - left.air_used;
        let most = if force.supported {
            aircraft.min(force.factors * f32::from(sc.figures.air.support)).max(0.0)
        } else {
            0.0
        };

        let unpaid = (f32::from(sc.figures.attack.full_offensive.0) - left.offensive).max(0.0);
        let (price, wanted) = (f32::from(sc.sides[side].offensive_cost.0), f32::from(self.cache.wanted.0));
        let with_air = |air: f32| {
            let strength = force.factors + air;
            let cost = price * strength.min(unpaid);
            let attacker = Attacker {
                strength,
                trained: force.is_trained(),
                cost_per_factor: (force.worth + w.aircraft * air) / strength,
            };
            let mut estimate = self.cache.combat_odds.estimate(attacker, defender);
            let forgone = left.brps.min(wanted) - (left.brps - cost).min(wanted);
            estimate.gain -= w.sortie * air + w.brp * forgone;
            (cost <= left.brps).then_some(Attack { hex, estimate, ground: force.factors, air, cost })
        };
        let needs =
            self.cache.combat_odds.thresholds().map(|odds| (odds * defender.strength - force.factors).ceil());
        let supports = needs.skip_while(|&air| air <= 0.0).take_while(|&air| air <= most).chain([0.0]);
        supports
            .filter_map(with_air)
            .reduce(|best, next| if next.estimate.gain > best.estimate.gain { next } else { best })
    }

    /// What attrition should bring against every zone, if these units are busy elsewhere.
    fn attrition(&self, state: &State, busy: Units) -> f32 {
        let (sc, w, side) = (self.sc, &self.w, state.side());
        let (front, kept) = (state.front_line(sc), state.victory_cities(sc));
        if front.is_within(state.marks().zones_rolled) {
            return 0.0;
        }
        let inexperienced = self.cache.inexperienced(state, sc, side);
        let against = |zone: Hexes| {
            let units = state.participants(sc, zone) - busy;
            if units.is_empty() {
                return 0.0;
            }
            let odds = state.attrition_odds(sc, zone, units);
            let stacks = || self.armies[!side].stacks.iter().filter(|stack| zone.contains(stack.hex));
            let counters: u8 = stacks().fold(0, |sum, stack| sum.saturating_add(stack.counted + stack.free));
            let open =
                (sc.map.around(state.board().hexes_of(units - state.status().unsupplied)) & zone & front)
                    - State::holdouts(sc);
            let (mut first, mut second) = (0.0_f32, 0.0_f32);
            for prize in open.iter().map(|hex| self.cache.prize(sc, kept, hex)) {
                (first, second) = (first.max(prize), second.max(prize.min(first)));
            }
            let experience = w.experienced * (units & inexperienced).len().min(2) as f32;
            let gain = |result: &AttritionResult| {
                w.attrition_loss * f32::from(result.counters.min(counters))
                    + first * f32::from(result.hexes >= 1)
                    + second * f32::from(result.hexes >= 2)
                    + experience * f32::from(result.counters + result.hexes > 0)
            };
            odds.results.iter().map(gain).sum::<f32>() / 6.0
        };
        w.attrition * state.zones(sc).filter(|zone| zone.meets(front)).map(against).sum::<f32>()
    }
}
