//! The signs of a victory city and of a stack.

use super::features::{Features, Lookout, View, bounded, flag};
use crate::ai::search::chances::Stand;
use crate::ai::search::outlook::Objective;
use crate::ai::search::survey::Stack;
use crate::ai::search::threats::Menace;
use crate::campaign::{Hex, Hexes, Phase};
use crate::side::Side;

pub const OF_A_PLACE: usize = 25;
pub const OF_A_MENACE: usize = 10;
pub const OF_A_SIDE_THERE: usize = 12;

impl Lookout {
    /// The city itself, its garrison, and the zone of its holder's hexes in which it lies.
    pub(super) fn place(&self, view: &View<'_>, city: Hex) -> [f32; OF_A_PLACE] {
        let &View { sc, state, armies, .. } = view;
        let holder = state.holder(city);
        let (garrison, zone) =
            (armies[holder].at(city), sc.map.flood(Hexes::of(city), state.board().held(holder)));
        let ring = sc.map.neighbours(city);
        let (mut factors, mut counters) = (0.0, 0.0);
        for stack in armies[holder].stacks.iter().filter(|stack| zone.contains(stack.hex)) {
            factors += stack.factors;
            counters += f32::from(stack.counted + stack.free);
        }
        let front = sc.map.around(zone & armies[holder].hexes);
        let besiegers = armies[!holder].stacks.iter().filter(|stack| front.contains(stack.hex));
        let open = ring - armies[holder].hexes;
        let levies = state.pool() & sc.roster.of_side[holder] & self.raised_in(zone);
        [
            1.0,
            view.left(),
            flag(state.side() == Side::Nationalist),
            flag(state.phase() <= Phase::Combat),
            flag(sc.map[city].fortified),
            flag(sc.map.ports.contains(city)),
            flag(self.sources[Side::Republican].contains(city)),
            ring.len() as f32 / 3.0 - 1.0,
            flag(garrison.is_none()),
            garrison.map_or(0.0, |stack| stack.defence / 8.0),
            garrison.map_or(0.0, |stack| f32::from(stack.counted + stack.free) / 2.0),
            garrison.map_or(0.0, |stack| flag(stack.fed < stack.worth)),
            open.len() as f32 / 3.0,
            (open & state.board().held(holder)).len() as f32 / 3.0,
            bounded(zone.len() as f32, 6.0),
            bounded(factors, 12.0),
            bounded(counters, 6.0),
            (zone & self.sources[holder]).len().min(2) as f32 / 2.0,
            (zone & self.depots[holder]).len() as f32 / 4.0,
            (zone & sc.victory.cities).len() as f32 / 3.0,
            garrison.map_or(0.0, |stack| 1.0 - stack.survival),
            garrison.map_or(0.0, |stack| stack.force.trained / 4.0),
            (zone & sc.map.ports).len().min(2) as f32 / 2.0,
            levies.len() as f32 / 4.0,
            besiegers.map(|stack| stack.force.factors).sum::<f32>() / 15.0,
        ]
    }

    /// What a side has about a city, by its distance.
    pub(super) fn side_there(
        &self,
        view: &View<'_>,
        side: Side,
        objective: &Objective,
    ) -> [f32; OF_A_SIDE_THERE] {
        let (city, steps) = (objective.city, &objective.steps);
        let (army, held) = (&view.armies[side], view.state.board().held(side));
        let (mut within, mut trained, mut defence) = ([0.0; 6], 0.0, 0.0);
        for stack in &army.stacks {
            let away = usize::from(steps[stack.hex]).min(5);
            within[away] += stack.force.factors;
            trained += stack.force.trained * flag(away <= 2);
            defence += stack.defence * flag(away == 1);
        }
        let ring = view.sc.map.neighbours(city);
        let bases = view.outlook.air_bases(city);
        let depot =
            (self.depots[side] & held).without(city).iter().map(|hex| steps[hex]).min().unwrap_or(u8::MAX);
        [
            within[1] / 6.0,
            within[2] / 8.0,
            within[3] / 8.0,
            within[4] / 10.0,
            trained / 8.0,
            defence / 15.0,
            (ring & held).len() as f32 / 3.0,
            (ring & army.hexes).len() as f32 / 3.0,
            (view.sc.map.around(ring) & held).len() as f32 / 8.0,
            army.air(bases, |flight| flight.fed) / 5.0,
            (bases & held).len().min(3) as f32 / 2.0,
            f32::from(depot.min(7)) / 4.0,
        ]
    }

    pub(super) fn stack(&self, view: &View<'_>, side: Side, stack: &Stack) -> [f32; Features::OF_A_STACK] {
        let &View { sc, state, outlook, armies, feared, .. } = view;
        let (ring, moving) = (sc.map.neighbours(stack.hex), state.side() == side);
        let beside = |side: Side| -> f32 {
            (ring & armies[side].hexes)
                .iter()
                .filter_map(|hex| armies[side].at(hex))
                .map(|it| it.factors)
                .sum()
        };
        let kept = outlook.objectives.iter().filter(|it| state.holder(it.city) == Side::Republican);
        let away = kept.map(|it| it.steps[stack.hex]).fold(6, u8::min);
        let menace = view.menace(stack.hex).unwrap_or_default();
        [
            1.0,
            flag(moving),
            flag(state.phase() <= Phase::Combat),
            stack.defence / 5.0,
            stack.force.factors / 2.0,
            stack.force.trained / 2.0,
            f32::from(stack.counted + stack.free) - 1.0,
            flag(stack.bloc.is_some()),
            flag(stack.fed < stack.worth),
            flag(moving && !feared.safe.contains(stack.hex)),
            flag(sc.map.cities.contains(stack.hex)),
            flag(self.depots[side].contains(stack.hex)),
            flag(away == 0),
            flag(away == 1),
            f32::from(away) / 2.0 - 1.0,
            beside(side) / 4.0,
            beside(!side) / 4.0,
            (ring & state.board().held(!side)).len() as f32 / 2.0,
            (ring & state.board().held(side)).len() as f32 / 2.0 - 1.0,
            1.0 - stack.survival,
            2.0 * bounded(menace.gain / outlook.stakes, 10.0),
            2.0 * bounded(menace.ground / stack.defence, 1.5),
        ]
    }
}

impl View<'_> {
    /// The enemy's best blow at a hex, if the moving side has a stack there that he can reach.
    fn menace(&self, hex: Hex) -> Option<Menace> {
        let menace = self.feared.menaces.get(self.armies[self.state.side()].find(hex)?)?;
        (menace.ground > 0.0).then_some(*menace)
    }

    /// What could befall a city of the moving side in the enemy's next turn.
    pub(super) fn menace_to(&self, city: Hex) -> [f32; OF_A_MENACE] {
        let (feared, own) = (self.feared, self.state.holder(city) == self.state.side());
        let garrison = self.armies[self.state.side()].at(city);
        let [ground, odds, falls, falls_bare, counters, hex_taken] =
            self.menace(city).zip(garrison).map_or([0.0; 6], |(menace, garrison)| {
                let falls = |stand| self.outlook.chances.prospect(menace.blow, stand).clears;
                // Its air cover may have been spent elsewhere, or be intercepted.
                let bare = Stand { strength: garrison.defence, ..menace.stand };
                let odds = 2.0 * bounded(menace.blow.strength / menace.stand.strength, 1.5);
                [
                    menace.ground / 6.0,
                    odds,
                    falls(menace.stand),
                    falls(bare),
                    menace.counters / 2.0,
                    menace.hex_taken,
                ]
            });
        [
            ground,
            odds,
            falls,
            falls_bare,
            counters,
            hex_taken,
            flag(feared.open.contains(city)),
            flag(own) * (self.sc.map.neighbours(city) & feared.open).len() as f32 / 2.0,
            flag(own && !feared.safe.contains(city)),
            flag(own && self.state.phase() > Phase::Combat),
        ]
    }
}
