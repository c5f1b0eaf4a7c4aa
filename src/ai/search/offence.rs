//! What the moving side's attacks and attrition should bring, before they are made.

use super::chances::{Blow, Prospect};
use super::evaluator::Evaluator;
use super::survey::Force;
use crate::campaign::{AttritionResult, Hex, Hexes, State, Units};

/// Attacks beyond this many in a turn are too doubtful to count on.
const FORESEEN: usize = 3;

/// What is left to attack with.
#[derive(Clone, Copy)]
struct Means {
    stacks: Hexes,
    air_used: f32,
    /// Factors used offensively so far (6.1).
    offensive: f32,
    brps: f32,
}

/// One foreseen attack.
#[derive(Clone, Copy)]
struct Attack {
    hex: Hex,
    prospect: Prospect,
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
        let mut means = Means { stacks: able, air_used: 0.0, offensive, brps: state.brps(side).0.into() };
        let mut targets = state.targets(sc) - self.spared;
        let mut attacks = [None; FORESEEN];
        for slot in &mut attacks {
            let mut chosen: Option<Attack> = None;
            for hex in targets {
                match self.foresee(state, hex, means).filter(|attack| attack.prospect.gain > 0.0) {
                    Some(attack) if chosen.is_none_or(|best| attack.prospect.gain > best.prospect.gain) => {
                        chosen = Some(attack)
                    }
                    Some(_) => {}
                    None => targets.remove(hex),
                }
            }
            let Some(attack) = chosen else { break };
            targets.remove(attack.hex);
            means.stacks -= sc.map.neighbours(attack.hex);
            means.air_used += attack.air;
            means.offensive += attack.ground + attack.air;
            means.brps -= attack.cost;
            *slot = chosen;
        }

        let full = f32::from(sc.figures.attack.full_offensive.0);
        let combined = sc.options.combined_attrition;
        let alone = if combined || offensive < full { self.attrition(state, Units::EMPTY) } else { 0.0 };
        if attacks[0].is_none() {
            return alone;
        }
        let after = match means.offensive < full {
            _ if combined => alone,
            true if alone > 0.0 => self.attrition(state, state.board().units_within(able - means.stacks)),
            _ => 0.0,
        };
        let gain = self.w.attack * attacks.iter().flatten().map(|attack| attack.prospect.gain).sum::<f32>();
        if gain + after <= alone {
            return alone;
        }
        for attack in attacks.into_iter().flatten() {
            self.foreseen.push(attack.hex);
            if let Some(stack) = self.armies[!side].at_mut(attack.hex) {
                stack.survival = 1.0 - attack.prospect.clears;
            }
        }
        gain + after
    }

    /// An attack on a hex by every unused stack beside it, with the air support that pays best.
    fn foresee(&self, state: &State, hex: Hex, means: Means) -> Option<Attack> {
        let (sc, w, side) = (self.sc, &self.w, state.side());
        let (own, enemy) = (&self.armies[side], &self.armies[!side]);
        let from = sc.map.neighbours(hex) & means.stacks;
        let mut force = Force::default();
        from.iter().filter_map(|hex| own.at(hex)).for_each(|stack| force.join(&stack.unused, 1.0));
        if force.units == 0.0 || state.winter_level(sc, hex) >= sc.figures.winter.stops_offensives {
            return None;
        }
        let bases = self.outlook.air_bases(hex);
        let cover = (w.air_met * enemy.air(bases, |flight| flight.ready)).round();
        let stand =
            enemy.at(hex)?.stand(sc, from, cover, self.outlook.prize(sc, state.victory_cities(sc), hex));

        let room =
            f32::from(sc.figures.stacking.air_factors.0) * (bases & state.board().held(side)).len() as f32;
        let in_reach = own
            .flights
            .iter()
            .filter(|flight| flight.ready && (flight.roaming || bases.contains(flight.base)));
        let aircraft = in_reach.map(|flight| flight.factors).sum::<f32>().min(room) - means.air_used;
        let most = if force.supported {
            aircraft.min(force.factors * f32::from(sc.figures.air.support)).max(0.0)
        } else {
            0.0
        };

        let unpaid = (f32::from(sc.figures.attack.full_offensive.0) - means.offensive).max(0.0);
        let (toll, wanted) = (f32::from(sc.sides[side].offensive_cost.0), f32::from(self.outlook.wanted.0));
        let with_air = |air: f32| {
            let strength = force.factors + air;
            let cost = toll * strength.min(unpaid);
            let blow = Blow {
                strength,
                trained: force.is_trained(),
                rate: (force.worth + w.aircraft * air) / strength,
            };
            let mut prospect = self.outlook.chances.prospect(blow, stand);
            let forgone = means.brps.min(wanted) - (means.brps - cost).min(wanted);
            prospect.gain -= w.sortie * air + w.brp * forgone;
            (cost <= means.brps).then_some(Attack { hex, prospect, ground: force.factors, air, cost })
        };
        let needs =
            self.outlook.chances.thresholds().map(|odds| (odds * stand.strength - force.factors).ceil());
        let supports = needs.skip_while(|&air| air <= 0.0).take_while(|&air| air <= most).chain([0.0]);
        supports
            .filter_map(with_air)
            .reduce(|best, next| if next.prospect.gain > best.prospect.gain { next } else { best })
    }

    /// What attrition should bring against every zone, if these units are busy elsewhere.
    fn attrition(&self, state: &State, busy: Units) -> f32 {
        let (sc, w, side) = (self.sc, &self.w, state.side());
        let (front, kept) = (state.front_line(sc), state.victory_cities(sc));
        if front.is_within(state.marks().zones_rolled) {
            return 0.0;
        }
        let green = self.outlook.green(state, sc, side);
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
            for prize in open.iter().map(|hex| self.outlook.prize(sc, kept, hex)) {
                (first, second) = (first.max(prize), second.max(prize.min(first)));
            }
            let seasoning = w.seasoned * (units & green).len().min(2) as f32;
            let gain = |result: &AttritionResult| {
                w.attrited * f32::from(result.counters.min(counters))
                    + first * f32::from(result.hexes >= 1)
                    + second * f32::from(result.hexes >= 2)
                    + seasoning * f32::from(result.counters + result.hexes > 0)
            };
            odds.results.iter().map(gain).sum::<f32>() / 6.0
        };
        w.attrition * state.zones(sc).filter(|zone| zone.meets(front)).map(against).sum::<f32>()
    }
}
