//! One side's forces, summed by hex.

use super::cache::EvalCache;
use super::combat_odds::Defender;
use crate::campaign::{Approach, Arm, Assault, Bloc, Hex, Hexes, Lifelines, Scenario, State, Unit};
use crate::hex::Member;

/// Ground units that could attack together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Force {
    pub units: f32,
    pub factors: f32,
    /// The factors whose CTL is above 0.
    pub trained: f32,
    pub worth: f32,
    /// Whether aircraft may support it (3.5).
    pub supported: bool,
}

impl Force {
    #[inline]
    pub fn join(&mut self, other: &Self, share: f32) {
        self.units += other.units * share;
        self.factors += other.factors * share;
        self.trained += other.trained * share;
        self.worth += other.worth * share;
        self.supported |= other.supported;
    }

    #[inline]
    pub fn is_trained(&self) -> bool {
        2.0 * self.trained > self.factors
    }
}

/// The ground units in one hex.
#[derive(Clone, Copy, Debug)]
pub struct Stack {
    pub hex: Hex,
    /// The unit whose move stands for the stack's: the slowest that can attack.
    pub leader: Unit,
    pub bloc: Option<Bloc>,
    pub mixed: bool,
    /// The units that count for stacking, and those that do not.
    pub counted: u8,
    pub free: u8,
    pub factors: f32,
    pub defence: f32,
    pub weakest: f32,
    pub worth: f32,
    /// The worth of the units that supply reaches now.
    pub supplied_worth: f32,
    /// All that could attack in a fresh turn, and all that still can in this one.
    pub force: Force,
    pub unused: Force,
    /// The chance that it survives the attacks expected on it.
    pub survival: f32,
}

impl Stack {
    fn new(hex: Hex, leader: Unit, bloc: Option<Bloc>) -> Self {
        let (force, unused) = (Force::default(), Force::default());
        let (factors, defence, worth, supplied_worth) = (0.0, 0.0, 0.0, 0.0);
        let (mixed, counted, free, weakest, survival) = (false, 0, 0, f32::MAX, 1.0);
        Self {
            hex,
            leader,
            bloc,
            mixed,
            counted,
            free,
            factors,
            defence,
            weakest,
            worth,
            supplied_worth,
            force,
            unused,
            survival,
        }
    }

    /// The stack as a defence, against attackers in these hexes and with so much air support.
    #[inline]
    pub fn as_defender(&self, sc: &Scenario, from: Hexes, air: f32, prize: f32) -> Defender {
        let river = if from.is_within(sc.map.across_river(self.hex)) {
            f32::from(sc.figures.defence.river)
        } else {
            0.0
        };
        let air = if self.force.supported {
            air.min(self.factors * f32::from(sc.figures.air.support))
        } else {
            0.0
        };
        Defender {
            strength: (self.defence + river * self.factors).max(1.0) + air,
            factors: self.factors,
            weakest: self.weakest,
            // Defending aircraft are lost with the ground units, but do not fly into a hopeless fight.
            worth: self.worth + air,
            prize,
        }
    }
}

/// A side's stacks and air bases. It is filled again for each evaluation, to save allocating.
pub struct Army {
    pub stacks: Vec<Stack>,
    pub hexes: Hexes,
    place: [u8; 256],
    pub air_bases: Vec<AirBase>,
    lifelines: Lifelines,
    /// The DMs found so far, by hex and by sort of defender; 0 for one not yet needed.
    multipliers: [[u8; 24]; 256],
}

/// The air factors in one city.
#[derive(Clone, Copy, Debug)]
pub struct AirBase {
    pub hex: Hex,
    pub factors: f32,
    /// Those that can fly in this player turn, and those of them that can stage first.
    pub ready: f32,
    pub mobile: f32,
    /// Those that supply reaches, and so can fly in the next.
    pub supplied: f32,
}

impl Army {
    pub fn new() -> Self {
        let (hexes, lifelines, multipliers) = (Hexes::EMPTY, Lifelines::default(), [[0; _]; _]);
        Self { stacks: Vec::new(), hexes, place: [0; 256], air_bases: Vec::new(), lifelines, multipliers }
    }

    pub fn clear(&mut self, lifelines: Lifelines) {
        self.stacks.clear();
        self.air_bases.clear();
        (self.hexes, self.lifelines) = (Hexes::EMPTY, lifelines);
    }

    /// The place among the stacks of the one in a hex.
    #[inline]
    pub fn find(&self, hex: Hex) -> Option<usize> {
        self.hexes.contains(hex).then(|| usize::from(self.place[hex.index()]))
    }

    #[inline]
    pub fn at(&self, hex: Hex) -> Option<&Stack> {
        self.find(hex).map(|at| &self.stacks[at])
    }

    #[inline]
    pub fn at_mut(&mut self, hex: Hex) -> Option<&mut Stack> {
        self.find(hex).map(|at| &mut self.stacks[at])
    }

    /// The stacks in these hexes.
    #[inline]
    pub fn within(&self, hexes: Hexes) -> impl Iterator<Item = &Stack> {
        (hexes & self.hexes).iter().map(|hex| &self.stacks[usize::from(self.place[hex.index()])])
    }

    /// A unit's DM against a plain attack. The date and the Republic's will do not change within a decision.
    #[inline]
    fn multiplier(&mut self, sc: &Scenario, state: &State, unit: Unit, hex: Hex) -> u8 {
        let (arm, footing) = (sc.roster[unit].arm, self.lifelines.footing(hex));
        let traits = [arm == Arm::Armor, arm == Arm::Replacement, state.status().isolated.contains(unit)];
        let sort = traits.into_iter().fold(footing as usize, |sort, has| 2 * sort + usize::from(has));
        let known = &mut self.multipliers[hex.index()][sort];
        if *known == 0 {
            *known = state.multiplier(
                sc,
                Approach { hex, assault: Assault::Attack, across_river: false, footing },
                unit,
            );
        }
        *known
    }

    /// Adds a ground unit to a hex's stack.
    #[inline]
    pub fn add_unit(
        &mut self,
        sc: &Scenario,
        state: &State,
        cache: &EvalCache,
        unit: Unit,
        hex: Hex,
        supplied: bool,
    ) {
        let counter = &sc.roster[unit];
        if !self.hexes.contains(hex) {
            self.hexes.insert(hex);
            self.place[hex.index()] = self.stacks.len() as u8;
            self.stacks.push(Stack::new(hex, unit, counter.bloc));
        }
        let (factors, worth) = (f32::from(counter.factors.0), cache.lost[unit]);
        let defence = factors * f32::from(self.multiplier(sc, state, unit, hex));
        let stack = &mut self.stacks[usize::from(self.place[hex.index()])];
        *if counter.stacks_free { &mut stack.free } else { &mut stack.counted } += 1;
        stack.mixed |= stack.bloc != counter.bloc;
        stack.factors += factors;
        stack.defence += defence;
        stack.weakest = if defence < stack.weakest { defence } else { stack.weakest };
        stack.worth += worth;
        stack.supplied_worth += worth * f32::from(supplied);
        let supported = counter.bloc.is_none() || !state.blocs_apart(sc);
        stack.force.supported |= supported;
        if counter.arm == Arm::Replacement {
            return;
        }
        if stack.force.units == 0.0 || counter.movement < sc.roster[stack.leader].movement {
            stack.leader = unit;
        }
        let trained = factors * f32::from(state.training(sc, unit).0 > 0);
        let force = Force { units: 1.0, factors, trained, worth, supported };
        stack.force.join(&force, 1.0);
        if !state.marks().attacked.contains(unit) {
            stack.unused.join(&force, 1.0);
        }
    }

    /// Adds aircraft to those already in their city.
    #[inline]
    pub fn add_air(&mut self, air: AirBase) {
        let Some(base) = self.air_bases.iter_mut().find(|base| base.hex == air.hex) else {
            return self.air_bases.push(air);
        };
        base.factors += air.factors;
        base.ready += air.ready;
        base.mobile += air.mobile;
        base.supplied += air.supplied;
    }

    /// The sum of some of the air factors in these cities.
    #[inline]
    pub fn air(&self, cities: Hexes, some: impl Fn(&AirBase) -> f32) -> f32 {
        self.air_bases.iter().filter(|base| cities.contains(base.hex)).map(some).sum()
    }
}
