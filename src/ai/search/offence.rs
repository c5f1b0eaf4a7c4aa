//! What the moving side's attacks and attrition should bring, before they are made.

use super::army::Force;
use super::combat_odds::{Attacker, Estimate};
use super::evaluator::Evaluator;
use super::threats::attrition_results;
use crate::ai::script;
use crate::campaign::{AttritionResult, Hex, Hexes, State};
use crate::side::Side;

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
    /// The hexes that may still be taken (11.1), on average.
    hexes: f32,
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
        let hexes = f32::from(state.hexes_left(sc).unwrap_or(u8::MAX));
        let mut left =
            Resources { stacks: able, air_used: 0.0, offensive, brps: state.brps(side).0.into(), hexes };
        let mut targets = script::targets(sc, state) - self.excluded;
        let mut attacks = [None; MAX_ATTACKS];
        for slot in attacks.iter_mut().take(state.attacks_left(sc).map_or(MAX_ATTACKS, usize::from)) {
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
            left.hexes = (left.hexes - attack.estimate.clears).max(0.0);
            *slot = chosen;
        }

        let full = f32::from(sc.figures.attack.full_offensive.0);
        let combined = sc.options.combined_attrition;
        let alone = if combined || offensive < full {
            self.attrition(state, if combined { self.armies[side].hexes } else { able }, hexes)
        } else {
            0.0
        };
        let landing = self.landing(state, hexes);
        if attacks[0].is_none() {
            return alone + landing;
        }
        let after = match left.offensive < full {
            _ if combined => alone,
            true if alone > 0.0 => self.attrition(state, left.stacks, left.hexes),
            _ => 0.0,
        };
        let gain = self.w.attack * attacks.iter().flatten().map(|attack| attack.estimate.gain).sum::<f32>();
        if gain + after <= alone + landing {
            return alone + landing;
        }
        for attack in attacks.into_iter().flatten() {
            self.expected_attacks.push(attack.hex);
            if let Some(stack) = self.armies[!side].at_mut(attack.hex) {
                stack.survival = 1.0 - attack.estimate.clears;
            }
        }
        gain + after
    }

    /// What an unopposed landing should bring, if units in port have kept still for one.
    fn landing(&self, state: &State, hexes: f32) -> f32 {
        let (sc, enemy) = (self.sc, !state.side());
        let open = (sc.landings & state.board().held(enemy)) - self.armies[enemy].hexes - self.excluded;
        let can_land = hexes > 0.0 && !open.is_empty() && state.attacks_left(sc) != Some(0);
        if !can_land || script::is_defensive(sc, state) || state.invaders(sc).is_empty() {
            return 0.0;
        }
        let prizes = open.iter().map(|hex| self.cache.prize(sc, state.victory_cities(sc), hex));
        (self.w.landing * prizes.fold(0.0, f32::max) - self.w.invasion).max(0.0)
    }

    /// An attack on a hex by every unused stack beside it, with the air support that pays best.
    fn estimate_attack(&self, state: &State, hex: Hex, left: Resources) -> Option<Attack> {
        let (sc, w, side) = (self.sc, &self.w, state.side());
        let (own, enemy) = (&self.armies[side], &self.armies[!side]);
        let from = sc.map.neighbours(hex) & left.stacks;
        let mut force = Force::default();
        own.within(from).for_each(|stack| force.join(&stack.unused, 1.0));
        if force.units == 0.0 || state.winter_level(sc, hex) >= sc.figures.winter.stops_offensives {
            return None;
        }
        let (rule, before) = (&sc.figures.will, f32::from(state.relief_factors(sc).0));
        let enough = f32::from(rule.offensive_factors.0);
        let relieves = side == Side::Republican && before < enough && before + force.factors >= enough;
        let relief = if relieves { self.cache.relief } else { 0.0 };
        let (stack, bases) = (enemy.at(hex)?, self.cache.air_bases(hex));
        let is_outweighed = force.factors + own.air(sc.map.all, |air| air.ready) < stack.defence;
        if is_outweighed && relief == 0.0 && !sc.victory.cities.contains(hex) {
            return None;
        }
        let cover = (w.air_met * enemy.air(bases, |air| air.ready)).round();
        let may_take = if state.open_country(sc, side).contains(hex) { 1.0 } else { left.hexes.min(1.0) };
        let prize = may_take * self.cache.prize(sc, state.victory_cities(sc), hex);
        let defender = stack.as_defender(sc, from, cover, prize);

        let room =
            f32::from(sc.figures.stacking.air_factors.0) * (bases & state.board().held(side)).len() as f32;
        let in_reach =
            own.air_bases.iter().map(|base| if bases.contains(base.hex) { base.ready } else { base.mobile });
        let aircraft = in_reach.sum::<f32>().min(room) - left.air_used;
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
            estimate.gain += relief;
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

    /// What attrition should bring against every zone, with the stacks in these hexes and so many hexes to take.
    fn attrition(&self, state: &State, free: Hexes, hexes: f32) -> f32 {
        let (sc, w, side) = (self.sc, &self.w, state.side());
        let (own, enemy, kept) = (&self.armies[side], &self.armies[!side], state.victory_cities(sc));
        let (inexperienced, wintry) = (self.cache.inexperienced(state, sc, side), state.wintry_hexes(sc));
        let against = |zone: Hexes| {
            let from = sc.map.around(zone & enemy.hexes) & free;
            let (mut force, mut facing) = (Force::default(), Force::default());
            for stack in own.within(from) {
                force.join(if sc.options.combined_attrition { &stack.force } else { &stack.unused }, 1.0);
            }
            if force.units == 0.0 {
                return 0.0;
            }
            let front = sc.map.around(from) & zone & enemy.hexes;
            enemy.within(front).for_each(|stack| facing.join(&stack.force, 1.0));
            let counters =
                enemy.within(zone).fold(0_u8, |sum, stack| sum.saturating_add(stack.counted + stack.free));
            let (mut first, mut second) = (0.0_f32, 0.0_f32);
            for prize in (front - State::holdouts(sc)).iter().map(|hex| self.cache.prize(sc, kept, hex)) {
                (first, second) = (first.max(prize), second.max(prize.min(first)));
            }
            let (first, second) = (first * hexes.min(1.0), second * (hexes - 1.0).clamp(0.0, 1.0));
            let learners = state.board().locate(inexperienced).filter(|&(_, hex)| from.contains(hex));
            let experience = w.experienced * learners.take(2).count() as f32;
            let gain = |result: &AttritionResult| {
                w.attrition_loss * f32::from(result.counters.min(counters))
                    + first * f32::from(result.hexes >= 1)
                    + second * f32::from(result.hexes >= 2)
                    + experience * f32::from(result.counters + result.hexes > 0)
            };
            attrition_results(sc, &force, &facing, zone.meets(wintry)).iter().map(gain).sum::<f32>() / 6.0
        };
        let zones = self.territory.zones[!side].iter().filter(|zone| !zone.meets(state.marks().zones_rolled));
        w.attrition * zones.copied().map(against).sum::<f32>()
    }
}
