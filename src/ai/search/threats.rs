//! What the enemy could do in his next turn.

use super::chances::{Blow, Stand};
use super::evaluator::Evaluator;
use super::survey::{Force, Stack};
use crate::campaign::{Factors, Hexes, Season, State};
use crate::dice::Die;
use crate::side::Side;

/// What the moving side has to fear, kept for the network to read.
#[derive(Debug, Default)]
pub struct Threats {
    /// Its empty hexes that the enemy could enter.
    pub open: Hexes,
    /// Its hexes that would still be supplied if he entered them all.
    pub safe: Hexes,
    /// In the order of its stacks.
    pub menaces: Vec<Menace>,
}

/// The enemy's best blow at one stack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Menace {
    pub gain: f32,
    pub blow: Blow,
    /// The part of the blow that is struck on the ground.
    pub ground: f32,
    pub stand: Stand,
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
            if stack.fed > 0.0 {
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
        let (mut sieges, mut menaces) = (0.0, std::mem::take(&mut self.feared.menaces));
        menaces.resize(own.stacks.len(), Menace::default());
        for zone in sc.map.groups(state.board().held(side)) {
            let (counters, hex_taken) = self.attrition_threat(state, zone & own.hexes);
            count(w.attrited * counters);
            for (stack, menace) in own.stacks.iter().zip(&mut menaces).filter(|(it, _)| zone.contains(it.hex))
            {
                *menace = Menace { counters, ..self.blow_at(state, stack, kept, hex_taken) };
                if sc.victory.cities.contains(stack.hex) { sieges += menace.gain } else { count(menace.gain) }
            }
        }
        let blows = w.worst_threat * worst + w.each_threat * all + w.siege * sieges;
        let safe = if open.is_empty() {
            sc.map.all
        } else {
            state.supply_map_holding(sc, side, None, state.board().held(side) - open).supplied
        };
        self.feared = Threats { open, safe, menaces };
        let raids = w.open_hex * self.outlook.ground.sum(open) + self.encirclement(state);
        let empty = (sc.victory.cities & state.board().held(side)) - own.hexes;
        let walk_in = |city| {
            let near = w.near_city * f32::from(sc.map.neighbours(city).meets(reach - own.hexes));
            self.outlook.prize(sc, kept, city) * if open.contains(city) { w.open_city } else { near }
        };
        let caution = if side == Side::Nationalist { w.nationalist_caution } else { w.republican_caution };
        // Nothing is left to chance in a walk-in, so no side's temper changes its price.
        caution * (blows + raids) + empty.iter().map(walk_in).sum::<f32>()
    }

    /// The enemy's best blow at a stack: an attack by all who can reach it, or taking it by attrition.
    fn blow_at(&self, state: &State, stack: &Stack, kept: Hexes, hex_taken: f32) -> Menace {
        let (sc, w, side) = (self.sc, &self.w, state.side());
        let (own, enemy) = (&self.armies[side], &self.armies[!side]);
        let ring = sc.map.neighbours(stack.hex) - own.hexes;
        let (mut force, mut from) = (Force::default(), Hexes::EMPTY);
        for other in enemy.stacks.iter().filter(|other| other.range.meets(ring)) {
            force.join(&other.force, other.survival);
            from |= other.range & ring;
        }
        if force.factors <= 0.0 {
            return Menace::default();
        }
        // Where there is not room for all, the stronger come.
        let room = f32::from(sc.figures.stacking.ground_units) * from.len() as f32;
        let ground = force.factors * (1.2 * room / force.units).min(1.0);

        let bases = self.outlook.air_bases(stack.hex);
        let fields =
            f32::from(sc.figures.stacking.air_factors.0) * (bases & state.board().held(!side)).len() as f32;
        let aircraft =
            if force.supported { enemy.air(sc.map.all, |flight| flight.fed).min(fields) } else { 0.0 };
        let strength = ground + aircraft.min(ground * f32::from(sc.figures.air.support));
        let prize = self.outlook.prize(sc, kept, stack.hex);
        let stand = stack.stand(sc, from, w.air_cover * own.air(bases, |flight| flight.fed), prize);
        let blow = Blow { strength, trained: force.is_trained(), rate: force.worth / force.factors };
        let toll = f32::from(sc.sides[!side].offensive_cost.0)
            * strength.min(sc.figures.attack.full_offensive.0.into());
        let attack = self.outlook.chances.shaded_gain(blow, stand) - 0.5 * w.brp * toll;
        let attrition = if State::holdouts(sc).contains(stack.hex) { 0.0 } else { hex_taken * prize };
        Menace { gain: attack.max(attrition).max(0.0), blow, ground, stand, counters: 0.0, hex_taken }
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
        let Threats { open, safe, .. } = self.feared;
        let exposed = own.stacks.iter().filter(|stack| !safe.contains(stack.hex));
        let mut value = w.exposed * exposed.map(|stack| stack.fed).sum::<f32>();
        if enemy.stacks.iter().any(|stack| stack.fed < stack.worth) {
            let relieved =
                state.supply_map_holding(sc, !side, None, state.board().held(!side) | open).supplied;
            let sealed = enemy.stacks.iter().filter(|stack| !relieved.contains(stack.hex));
            value -= w.sealed * sealed.map(|stack| stack.worth - stack.fed).sum::<f32>();
        }
        value
    }
}
