//! What the enemy could do in his next turn.

use super::army::{Force, Stack};
use super::combat_odds::{Attacker, Defender};
use super::evaluator::Evaluator;
use crate::campaign::{Factors, Hexes, Season, State};
use crate::dice::Die;
use crate::side::Side;

/// The threats to the moving side, kept as input for the network.
#[derive(Debug, Default)]
pub struct Threats {
    /// Its empty hexes that the enemy could enter.
    pub open: Hexes,
    /// Its hexes that would still be supplied if he entered them all.
    pub safe: Hexes,
    /// In the order of its stacks.
    pub by_stack: Vec<StackThreat>,
}

/// The enemy's best attack on one stack.
#[derive(Clone, Copy, Debug, Default)]
pub struct StackThreat {
    pub gain: f32,
    pub attacker: Attacker,
    /// The attack's ground factors.
    pub ground: f32,
    pub defender: Defender,
    /// The counters that his attrition should take from its zone, and its chance of taking a hex.
    pub counters: f32,
    pub hex_taken: f32,
}

impl Evaluator<'_> {
    /// What the moving side stands to lose by leaving the board as it is.
    pub(super) fn threats(&mut self, state: &State) -> f32 {
        let (sc, side) = (self.sc, state.side());
        let mut reach = Hexes::EMPTY;
        for stack in &mut self.armies[!side].stacks {
            if stack.supplied_worth > 0.0 {
                stack.range |= state.move_cost(sc, stack.leader).range(
                    stack.hex,
                    sc.roster[stack.leader].movement,
                    true,
                );
                reach |= stack.range;
            }
        }
        let (w, own) = (&self.w, &self.armies[side]);
        let (open, kept) = ((reach & state.board().held(side)) - own.hexes, state.victory_cities(sc));

        let (mut worst, mut all) = (0.0_f32, 0.0);
        let mut count = |gain: f32| (worst, all) = (worst.max(gain), all + gain);
        let (mut sieges, mut by_stack) = (0.0, std::mem::take(&mut self.threats.by_stack));
        by_stack.resize(own.stacks.len(), StackThreat::default());
        for zone in sc.map.groups(state.board().held(side)) {
            let (counters, hex_taken) = self.attrition_threat(state, zone & own.hexes);
            count(w.attrition_loss * counters);
            for (stack, threat) in
                own.stacks.iter().zip(&mut by_stack).filter(|(it, _)| zone.contains(it.hex))
            {
                *threat = StackThreat { counters, ..self.threat_to_stack(state, stack, kept, hex_taken) };
                if sc.victory.cities.contains(stack.hex) { sieges += threat.gain } else { count(threat.gain) }
            }
        }
        let attacks = w.worst_threat * worst + w.each_threat * all + w.siege * sieges;
        let safe = if open.is_empty() {
            sc.map.all
        } else {
            state.supply_map_holding(sc, side, None, state.board().held(side) - open).supplied
        };
        self.threats = Threats { open, safe, by_stack };
        let raids = w.open_hex * self.cache.ground.sum(open) + self.encirclement(state);
        let empty = (sc.victory.cities & state.board().held(side)) - own.hexes;
        let walk_in = |city| {
            let near = w.near_city * f32::from(sc.map.neighbours(city).meets(reach - own.hexes));
            self.cache.prize(sc, kept, city) * if open.contains(city) { w.open_city } else { near }
        };
        let caution = if side == Side::Nationalist { w.nationalist_caution } else { w.republican_caution };
        // Nothing is left to chance in a walk-in, so a side's caution does not scale it.
        caution * (attacks + raids) + empty.iter().map(walk_in).sum::<f32>()
    }

    /// The enemy's best threat to a stack: an attack by all who can reach it, or taking it by attrition.
    fn threat_to_stack(&self, state: &State, stack: &Stack, kept: Hexes, hex_taken: f32) -> StackThreat {
        let (sc, w, side) = (self.sc, &self.w, state.side());
        let (own, enemy) = (&self.armies[side], &self.armies[!side]);
        let ring = sc.map.neighbours(stack.hex) - own.hexes;
        let (mut force, mut from) = (Force::default(), Hexes::EMPTY);
        for other in enemy.stacks.iter().filter(|other| other.range.meets(ring)) {
            force.join(&other.force, other.survival);
            from |= other.range & ring;
        }
        if force.factors <= 0.0 {
            return StackThreat::default();
        }
        // Where there is not room for all, the stronger come.
        let room = f32::from(sc.figures.stacking.ground_units) * from.len() as f32;
        let ground = force.factors * (1.2 * room / force.units).min(1.0);

        let bases = self.cache.air_bases(stack.hex);
        let fields =
            f32::from(sc.figures.stacking.air_factors.0) * (bases & state.board().held(!side)).len() as f32;
        let aircraft =
            if force.supported { enemy.air(sc.map.all, |air| air.supplied).min(fields) } else { 0.0 };
        let strength = ground + aircraft.min(ground * f32::from(sc.figures.air.support));
        let prize = self.cache.prize(sc, kept, stack.hex);
        let defender = stack.as_defender(sc, from, w.air_cover * own.air(bases, |air| air.supplied), prize);
        let attacker =
            Attacker { strength, trained: force.is_trained(), cost_per_factor: force.worth / force.factors };
        let price = f32::from(sc.sides[!side].offensive_cost.0)
            * strength.min(sc.figures.attack.full_offensive.0.into());
        let attack = self.cache.combat_odds.interpolated_gain(attacker, defender) - 0.5 * w.brp * price;
        let attrition = if State::holdouts(sc).contains(stack.hex) { 0.0 } else { hex_taken * prize };
        StackThreat {
            gain: attack.max(attrition).max(0.0),
            attacker,
            ground,
            defender,
            counters: 0.0,
            hex_taken,
        }
    }

    /// The counters that the enemy's attrition should take from these garrisons, and its chance of taking a hex.
    fn attrition_threat(&self, state: &State, garrisons: Hexes) -> (f32, f32) {
        let (sc, side) = (self.sc, state.side());
        let (front, mut force) = (sc.map.around(garrisons), Force::default());
        for stack in self.armies[!side].stacks.iter().filter(|stack| stack.range.meets(front)) {
            force.join(&stack.force, stack.survival);
        }
        if force.factors <= 0.0 {
            return (0.0, 0.0);
        }
        let enemy_turn = state.turn().plus((side == Side::Republican).into());
        let bonus = if enemy_turn.season() == Season::Winter { 0 } else { sc.figures.attack.attrition };
        let mut facing = Force::default();
        for stack in self.armies[side].stacks.iter().filter(|stack| garrisons.contains(stack.hex)) {
            facing.join(&stack.force, 1.0);
        }
        let bonus = i16::from(bonus) + i16::from(force.is_trained()) - i16::from(facing.is_trained());
        let column = sc.tables.attrition.column(|least| Factors(force.factors as u16) >= least).1;
        let results = Die::FACES.map(|die| column.read(i16::from(die.pips()) + bonus));
        let counters: f32 = results.iter().map(|result| f32::from(result.counters)).sum();
        (counters / 6.0, results.iter().filter(|result| result.hexes > 0).count() as f32 / 6.0)
    }

    /// What the enemy could cut off by taking the open hexes, less what of his would stay cut off even then.
    fn encirclement(&self, state: &State) -> f32 {
        let (sc, w, side) = (self.sc, &self.w, state.side());
        let (own, enemy) = (&self.armies[side], &self.armies[!side]);
        let Threats { open, safe, .. } = self.threats;
        let exposed = own.stacks.iter().filter(|stack| !safe.contains(stack.hex));
        let mut value = w.exposed * exposed.map(|stack| stack.supplied_worth).sum::<f32>();
        if enemy.stacks.iter().any(|stack| stack.supplied_worth < stack.worth) {
            let relieved =
                state.supply_map_holding(sc, !side, None, state.board().held(!side) | open).supplied;
            let unrelievable = enemy.stacks.iter().filter(|stack| !relieved.contains(stack.hex));
            value -=
                w.unrelievable * unrelievable.map(|stack| stack.worth - stack.supplied_worth).sum::<f32>();
        }
        value
    }
}
