//! What the network is told of a board. Each sign is scaled to lie near 0 to 1, and none belongs to one map.

use std::ops::RangeInclusive;

use super::places::{OF_A_MENACE, OF_A_PLACE, OF_A_SIDE_THERE};
use crate::ai::search::outlook::Outlook;
use crate::ai::search::survey::Army;
use crate::ai::search::threats::Threats;
use crate::campaign::{Hexes, Phase, Scenario, Season, State, Supply, Units};
use crate::side::{BySide, Side};

/// The parts of the evaluation that foresee the fighting, as the moving side sees them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    pub offence: f32,
    pub threats: f32,
}

/// The signs of the war as a whole, of each victory city and of each stack.
#[derive(Clone, Debug)]
pub struct Features {
    pub war: Vec<f32>,
    /// By their holder, one after another.
    pub cities: BySide<Vec<f32>>,
    pub stacks: BySide<Vec<[f32; Self::OF_A_STACK]>>,
    /// What the Republic can still score.
    pub stakes: RangeInclusive<f32>,
}

impl Features {
    pub const OF_THE_WAR: usize = OF_THE_MOMENT + 2 * OF_A_SIDE;
    pub const OF_A_CITY: usize = OF_A_PLACE + OF_A_MENACE + 2 * OF_A_SIDE_THERE;
    pub const OF_A_STACK: usize = 22;
}

impl Default for Features {
    fn default() -> Self {
        let (cities, stacks) = (BySide::from_fn(|_| Vec::new()), BySide::from_fn(|_| Vec::new()));
        Self { war: Vec::new(), cities, stacks, stakes: 0.0..=0.0 }
    }
}

const OF_THE_MOMENT: usize = 15;
const OF_A_SIDE: usize = 35;

/// What is known of a scenario before any board is read.
pub struct Lookout {
    /// The sources that pass supply on to all of a side's units, and the places where it builds.
    pub(super) sources: BySide<Hexes>,
    pub(super) depots: BySide<Hexes>,
    /// The counters that belong to a bloc, and so are tied to a region (3.4).
    regional: Units,
    /// The ground counters that are built, by their places; and those that come by promotion.
    levies: Vec<(Hexes, Units)>,
    cadres: Units,
}

/// A board, with its armies surveyed.
pub struct View<'a> {
    pub sc: &'a Scenario,
    pub state: &'a State,
    pub outlook: &'a Outlook,
    pub armies: &'a BySide<Army>,
    pub feared: &'a Threats,
    pub terms: Terms,
}

pub(super) fn flag(holds: bool) -> f32 {
    holds.into()
}

/// Brings a figure with no bound to between -1 and 1; `half` gives a half.
pub(super) fn bounded(figure: f32, half: f32) -> f32 {
    figure / (figure.abs() + half)
}

impl Lookout {
    pub fn new(sc: &Scenario) -> Self {
        let sources = |side: Side| {
            let shared =
                sc.sides[side].sources.iter().filter(|source| !source.local && source.bloc.is_none());
            shared.filter(|source| source.supply == Supply::Full).map(|source| source.hex).collect()
        };
        let (roster, mut levies) = (&sc.roster, Vec::<(Hexes, Units)>::new());
        for kind in roster.kinds() {
            let Some(building) = roster[kind].building else { continue };
            let counters = roster.of_kind(kind) & roster.ground;
            match levies.iter_mut().find(|(places, _)| *places == building.places) {
                Some((_, others)) => *others |= counters,
                None => levies.push((building.places, counters)),
            }
        }
        Self {
            levies,
            cadres: roster.ground.filter(|unit| roster.kind_of(unit).building.is_none()),
            regional: sc.roster.ground.filter(|unit| sc.roster[unit].bloc.is_some()),
            sources: BySide::from_fn(sources),
            depots: BySide::from_fn(|side| sc.sides[side].sources.iter().map(|source| source.hex).collect()),
        }
    }

    /// The ground counters that could be built in one of these hexes.
    pub(super) fn raised_in(&self, hexes: Hexes) -> Units {
        let near = self.levies.iter().filter(|(places, _)| places.meets(hexes));
        near.fold(Units::EMPTY, |all, &(_, counters)| all | counters)
    }

    pub fn read(&self, view: &View<'_>, features: &mut Features) {
        features.stakes = super::stakes(view.sc, view.state.turn());
        features.war.clear();
        features.war.extend(view.moment(self));
        for side in Side::BOTH {
            features.war.extend(self.side(view, side));
            features.cities[side].clear();
            features.stacks[side].clear();
            features.stacks[side]
                .extend(view.armies[side].stacks.iter().map(|it| self.stack(view, side, it)));
        }
        for objective in &view.outlook.objectives {
            let figures = &mut features.cities[view.state.holder(objective.city)];
            figures.extend(self.place(view, objective.city));
            figures.extend(view.menace_to(objective.city));
            for side in Side::BOTH {
                figures.extend(self.side_there(view, side, objective));
            }
        }
    }

    fn side(
        &self,
        &View { sc, state, outlook, armies, terms, .. }: &View<'_>,
        side: Side,
    ) -> [f32; OF_A_SIDE] {
        let (army, status, roster) = (&armies[side], state.status(), &sc.roster);
        let (own, held, moving) = (state.forces(sc, side), state.board().held(side), state.side() == side);
        let factors = |units: Units| f32::from(roster.factors(units & own).0);
        let front = sc.map.around(armies[!side].hexes);
        let [mut attack, mut trained, mut counters, mut unfed, mut engaged] = [0.0; 5];
        for stack in &army.stacks {
            attack += stack.force.factors;
            trained += stack.force.trained;
            counters += f32::from(stack.counted + stack.free);
            unfed += stack.worth - stack.fed;
            engaged += stack.force.factors * flag(front.contains(stack.hex));
        }
        let (pool, mine) = (state.pool() & roster.of_side[side], flag(moving));
        let (recruits, cadres) = (pool & self.raised_in(held), pool & self.cadres);
        let phase = |phase: Phase| flag(moving && state.phase() == phase);
        [
            attack / 20.0 - 1.0,
            trained / 12.0 - 1.0,
            counters / 12.0 - 1.0,
            engaged / 15.0 - 1.0,
            bounded(unfed, 20.0),
            factors(roster.replacements) / 6.0,
            factors(roster.armor) / 4.0,
            outlook.fielded.sum(own & roster.air) / 15.0 - 1.0,
            army.air(sc.map.all, |flight| flight.fed) / 5.0 - 1.0,
            factors(status.isolated) / 6.0,
            factors(status.limited) / 10.0,
            factors(status.fought - roster.air) / 20.0,
            factors(self.regional) / 6.0,
            outlook.fielded.sum(own & roster.ground) / 70.0 - 1.0,
            outlook.fielded.sum(recruits - self.regional) / 20.0,
            outlook.fielded.sum(recruits & self.regional) / 15.0,
            outlook.fielded.sum(cadres - self.regional) / 30.0,
            outlook.fielded.sum(cadres & self.regional) / 20.0,
            outlook.promotions_due(state, sc, side) as f32 / 2.0,
            mine * army.air(sc.map.all, |flight| flight.ready) / 5.0,
            (1.0 - mine) * army.air(sc.map.all, |flight| !flight.ready) / 4.0,
            outlook.pooled.sum(pool & roster.air) / 3.0,
            outlook.fielded.sum(state.gone() & roster.of_side[side] & roster.ground) / 30.0,
            outlook.fielded.sum(state.gone() & roster.of_side[side] & roster.air) / 15.0,
            3.0 * held.len() as f32 / sc.map.all.len() as f32 - 1.5,
            (held & self.sources[side]).len() as f32 / 3.0,
            (held & self.depots[side]).len() as f32 / 5.0,
            flag(state.has_invaded(side)),
            bounded(state.brps(side).0.into(), 15.0),
            phase(Phase::Movement),
            phase(Phase::Combat),
            phase(Phase::Construction),
            phase(Phase::Redeployment),
            mine * bounded(terms.offence / outlook.stakes, 25.0),
            mine * bounded(terms.threats / outlook.stakes, 25.0),
        ]
    }
}

impl View<'_> {
    /// The share of the calendar that is still to come.
    pub(super) fn left(&self) -> f32 {
        f32::from(self.sc.calendar.last.since(self.state.turn())) / self.sc.calendar.turns().len() as f32
    }

    fn moment(&self, lookout: &Lookout) -> [f32; OF_THE_MOMENT] {
        let Self { sc, state, feared, .. } = *self;
        let open = |side| if state.side() == side { feared.open } else { Hexes::EMPTY };
        let balance = |hexes: Hexes| {
            (open(Side::Republican) & hexes).len() as f32 - (open(Side::Nationalist) & hexes).len() as f32
        };
        let (turns_left, kept) = (sc.calendar.last.since(state.turn()), state.victory_cities(sc).len());
        [
            1.0,
            4.0 * self.left() - 2.0,
            1.0 / f32::from(turns_left + 1),
            flag(state.turn().season() == Season::Winter),
            flag(state.turn().season() == Season::Fall),
            flag(state.brigades().is_some()),
            flag(state.is_embargoed(Side::Republican)),
            flag(state.blocs_apart(sc)),
            (state.board().on_map() & sc.roster.partisans).len() as f32 / 2.0,
            flag(kept == 0),
            flag(kept == 1),
            flag(kept == 2),
            balance(sc.map.all) / 8.0,
            balance(lookout.sources[state.side()]),
            balance(lookout.depots[state.side()]),
        ]
    }
}
