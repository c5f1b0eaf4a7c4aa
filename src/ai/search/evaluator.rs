//! The evaluation: how good a board is for the side that is moving.

use super::outlook::{Objective, Outlook};
use super::survey::{Army, Flight};
use super::threats::Threats;
use super::value_net::{Features, Lookout, Terms, ValueNet, View, score, stakes};
use crate::ai::Weights;
use crate::campaign::{Brps, Hex, Hexes, Phase, Scenario, State, Supply, Units};
use crate::side::{BySide, Side};

/// More than any board is worth.
const WAR: f32 = 600.0;

pub struct Evaluator<'a> {
    pub sc: &'a Scenario,
    pub w: Weights,
    pub outlook: Outlook,
    pub(super) armies: BySide<Army>,
    /// Hexes on which no attack is to be foreseen.
    pub spared: Hexes,
    /// The hexes on which the last evaluation foresaw an attack, the best first.
    pub(super) foreseen: Vec<Hex>,
    /// What it feared.
    pub(super) feared: Threats,
    pub evaluations: u32,
    /// Set up when first needed.
    lookout: Option<(Lookout, Features)>,
}

/// What the general's network is told of a board.
#[cfg(any(test, feature = "lab"))]
pub fn read_features(sc: &Scenario, state: &State) -> Features {
    let mut evaluator = Evaluator::new(sc, state, Weights::TUNED);
    let (_, terms) = evaluator.reckon(state);
    evaluator.features(state, terms).clone()
}

/// Whether the Republic, if it stops here, gives the war away.
pub(super) fn forsakes(sc: &Scenario, state: &State, w: Weights) -> bool {
    is_at_bay(sc, state) && {
        let mut evaluator = Evaluator::new(sc, state, w);
        evaluator.reckon(state);
        evaluator.is_forsaken(state)
    }
}

/// Whether the Republic is moving, with one victory city left.
fn is_at_bay(sc: &Scenario, state: &State) -> bool {
    state.side() == Side::Republican && state.victory_cities(sc).len() == 1
}

impl<'a> Evaluator<'a> {
    pub fn new(sc: &'a Scenario, state: &State, w: Weights) -> Self {
        let (outlook, armies) = (Outlook::new(sc, state, &w), BySide::from_fn(|_| Army::new()));
        let w = Weights { value_net: w.value_net.filter(|_| ValueNet::suits(sc)), ..w };
        Self {
            sc,
            w,
            outlook,
            armies,
            spared: Hexes::EMPTY,
            foreseen: Vec::new(),
            feared: Threats::default(),
            evaluations: 0,
            lookout: None,
        }
    }

    /// What a trial has come to for the moving side. Trials are averaged, and only the network's word is on the
    /// scale of the war's result, so it is taken alone.
    pub fn verdict(&mut self, state: &State) -> f32 {
        self.evaluations += 1;
        let (value, terms) = self.reckon(state);
        self.forecast(state, terms).unwrap_or(value)
    }

    /// The board's worth to the moving side, with what is left of its turn foreseen.
    pub fn value(&mut self, state: &State) -> f32 {
        self.evaluations += 1;
        let (value, terms) = self.reckon(state);
        value + self.forecast(state, terms).unwrap_or(0.0)
    }

    /// What the network, if there is one, makes of the board that was last reckoned.
    fn forecast(&mut self, state: &State, terms: Terms) -> Option<f32> {
        let ValueNet { network, weight } = self.w.value_net?;
        let lasts = match score(self.sc, state) {
            Some(score) => score,
            None if self.is_forsaken(state) => *stakes(self.sc, state.turn()).start(),
            None => network.work(self.features(state, terms)).answer,
        };
        Some(weight * if state.side() == Side::Republican { lasts } else { -lasts })
    }

    /// Whether the Republic's move leaves its last victory city for the enemy to walk into or land in, on the board
    /// that was last reckoned. That counts as the end, whatever hopes the network has of winning a city back.
    fn is_forsaken(&self, state: &State) -> bool {
        let beaches = if state.has_invaded(Side::Nationalist) { Hexes::EMPTY } else { self.sc.landings };
        let open = self.feared.open | (beaches - self.armies[Side::Republican].hexes);
        is_at_bay(self.sc, state) && state.victory_cities(self.sc).is_within(open)
    }

    /// What the network is told of the board that was last reckoned.
    fn features(&mut self, state: &State, terms: Terms) -> &Features {
        let (lookout, features) =
            self.lookout.get_or_insert_with(|| (Lookout::new(self.sc), Features::default()));
        let (outlook, armies, feared) = (&self.outlook, &self.armies, &self.feared);
        lookout.read(&View { sc: self.sc, state, outlook, armies, feared, terms }, features);
        features
    }

    /// The board's worth by the weights alone.
    fn reckon(&mut self, state: &State) -> (f32, Terms) {
        let (side, mut offence) = (state.side(), 0.0);
        if let Some(outcome) = state.outcome() {
            let lost = outcome.surrendered.unwrap_or(Side::Nationalist);
            return (WAR * self.outlook.stakes * if lost == side { -1.0 } else { 1.0 }, Terms::default());
        }
        let mut value = self.holdings(state, side) - self.holdings(state, !side);
        value += self.geography(state) * if side == Side::Nationalist { 1.0 } else { -1.0 };
        self.foreseen.clear();
        if state.phase() <= Phase::Combat {
            offence = self.offence(state);
            value += offence + self.levy(state);
        }
        let threats = self.threats(state);
        (value + self.treasury(state) - threats, Terms { offence, threats })
    }

    /// A side's counters and hexes, less what their supply takes off. This also surveys its army.
    fn holdings(&mut self, state: &State, side: Side) -> f32 {
        let (sc, w, outlook, army) = (self.sc, &self.w, &self.outlook, &mut self.armies[side]);
        let (status, marks) = (state.status(), state.marks());
        // A unit that is isolated at its side's second check is lost, and the mover's is nearly here.
        let doomed = side == state.side() && state.phase() <= Phase::Combat;
        let mut value = 0.0;
        army.clear();
        state.trace_units(sc, side, state.forces(sc, side), |unit, supply| {
            let Some(hex) = state.hex_of(unit) else { return };
            let (factors, fed) = (f32::from(sc.roster[unit].factors.0), supply != Supply::Unsupplied);
            value += outlook.fielded[unit];
            value -= match supply {
                Supply::Full => 0.0,
                Supply::Limited => w.limited * factors,
                Supply::Unsupplied if !status.isolated.contains(unit) => w.cut_off * outlook.lost[unit],
                Supply::Unsupplied if doomed => outlook.lost[unit],
                Supply::Unsupplied => (w.cut_off + w.starving) * outlook.lost[unit],
            };
            if sc.roster.air.contains(unit) {
                let ready = !marks.spent.contains(unit) && !status.unsupplied.contains(unit);
                let roaming =
                    side == state.side() && state.phase() == Phase::Movement && !marks.staged.contains(unit);
                army.flights.push(Flight { base: hex, factors, ready, roaming, fed });
            } else {
                army.enlist(sc, state, outlook, unit, hex, fed);
            }
        });

        let pull = if side == Side::Nationalist { w.drive } else { w.rally };
        let splits_soon = sc.blocs_split.is_some_and(|turn| state.turn().plus(1) >= turn);
        for stack in &army.stacks {
            value -= pull * stack.factors * f32::from(outlook.front[side][stack.hex]);
            if stack.mixed && splits_soon {
                let now = state.blocs_apart(sc) && side == state.side();
                value -= stack.worth * if now { 0.6 } else { 0.05 };
            }
        }
        value + self.reserves(state, side) + self.outlook.ground.sum(state.board().held(side))
    }

    /// What a side has still to draw on: its pool, its promotions and its invasion.
    fn reserves(&self, state: &State, side: Side) -> f32 {
        let (sc, w) = (self.sc, &self.w);
        let mut value = self.outlook.pooled.sum(state.pool() & sc.roster.of_side[side]);
        value += w.seasoned * self.outlook.promotions_due(state, sc, side) as f32;
        value += w.invasion * f32::from(!state.has_invaded(side));
        let is_over = || {
            state.brigades().is_none() && state.brigade_count(sc).is_some_and(|(count, limit)| count > limit)
        };
        if side == Side::Republican && is_over() {
            let turns_left = f32::from(sc.calendar.last.since(state.turn()));
            value -= w.embargo * turns_left / sc.calendar.turns().len() as f32;
        }
        value
    }

    /// The victory cities, and the weight of the armies about each, as the Nationalists see them.
    fn geography(&self, state: &State) -> f32 {
        let (w, kept) = (&self.w, state.victory_cities(self.sc));
        let mut value = -self.outlook.victory[..=kept.len()].iter().sum::<f32>();
        for Objective { city, sway, .. } in &self.outlook.objectives {
            let holder = state.holder(*city);
            let attack: f32 =
                self.armies[!holder].stacks.iter().map(|stack| stack.force.factors * sway[stack.hex]).sum();
            let defence: f32 =
                self.armies[holder].stacks.iter().map(|stack| stack.factors * sway[stack.hex]).sum();
            let defence = w.bulwark * (defence + 2.0);
            let pressure =
                w.pressure * self.outlook.stakes * attack * attack / (attack * attack + defence * defence);
            value += if holder == Side::Republican { pressure } else { -pressure };
        }
        value
    }

    /// The BRPs in hand: those that construction can use, and those that will be carried over.
    fn treasury(&self, state: &State) -> f32 {
        let side = state.side();
        let wanted = if state.phase() <= Phase::Combat { self.outlook.wanted } else { Brps::ZERO };
        let carried =
            |side: Side, brps: Brps| self.w.carried * f32::from(brps.min(self.sc.sides[side].carry_over).0);
        let brps = state.brps(side);
        self.w.brp * f32::from(brps.min(wanted).0) + carried(side, brps - wanted)
            - carried(!side, state.brps(!side))
    }

    /// Adds to the moving side's army the infantry that it could yet build, empty depots first, and prices the
    /// room that it has for them.
    fn levy(&mut self, state: &State) -> f32 {
        let (sc, outlook, army) = (self.sc, &self.outlook, &mut self.armies[state.side()]);
        let (limits, apart) = (sc.figures.stacking, state.blocs_apart(sc));
        let (mut brps, mut raised) = (state.brps(state.side()), Units::EMPTY);
        for &hex in
            outlook.depots.iter().take_while(|&&hex| sc.victory.cities.contains(hex)).chain(&outlook.depots)
        {
            let first_round = !army.hexes.contains(hex);
            for &unit in &outlook.levies {
                let (counter, Some(building)) = (&sc.roster[unit], sc.roster.kind_of(unit).building) else {
                    continue;
                };
                let fits = army.at(hex).is_none_or(|stack| {
                    let room = if counter.stacks_free {
                        stack.free < limits.free_units
                    } else {
                        stack.counted < limits.ground_units
                    };
                    room && !(apart && stack.bloc != counter.bloc)
                });
                if fits && building.cost <= brps && building.places.contains(hex) && !raised.contains(unit) {
                    army.enlist(sc, state, outlook, unit, hex, true);
                    brps -= building.cost;
                    raised.insert(unit);
                    if first_round {
                        break;
                    }
                }
            }
        }
        self.w.room * raised.len() as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::tests::harness::{classic, hex, republican};

    /// Whether the war is given away on a board where Valencia is the Republic's last victory city.
    fn gives_away(sc: &Scenario, board: &str) -> bool {
        let sketch =
            republican(Phase::Redeployment, board).nationalist("S15 V12 W16 U11 U12 V11 W11 W12 X11 X12");
        forsakes(sc, &sketch.start().into_state(), Weights::TUNED)
    }

    #[test]
    fn a_last_city_is_forsaken_if_it_is_empty_and_within_a_march() {
        assert!(gives_away(classic(), "X12: n-vet.1; Y12: r-reg.1"));
        assert!(!gives_away(classic(), "X12: n-vet.1; X13: r-reg.1"));
        assert!(!gives_away(classic(), "Y12: r-reg.1"));
    }

    #[test]
    fn a_last_city_is_forsaken_if_it_is_empty_and_can_be_invaded() {
        let mut sc = classic().clone();
        sc.landings.insert(hex("Valencia"));
        assert!(gives_away(&sc, "Y12: r-reg.1"));
        assert!(!gives_away(&sc, "X13: r-reg.1"));
    }
}
