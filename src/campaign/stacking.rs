//! Where a unit may go and stand: stacking, the home limits and the blocs (3.3 to 3.6).

use super::refusal::require;
use super::{
    Arm, Ban, BlocRules, Factors, Hex, Hexes, Map, Refusal, Roster, Scenario, Stacking, State, TetherRule,
    Training, Unit, Units,
};
use crate::hex::Member;

impl Stacking {
    /// Refuses one side's ground units that are too many for a hex (3.3).
    #[inline]
    pub(super) fn check_ground(self, roster: &Roster, hex: Hex, units: Units) -> Result<(), Refusal> {
        let (mut counted, mut free) = (0_u8, 0_u8);
        for unit in units {
            *if roster[unit].stacks_free { &mut free } else { &mut counted } += 1;
        }
        require(counted <= self.ground_units, Refusal::HexFull { hex, limit: self.ground_units })?;
        require(free <= self.free_units, Refusal::FreeUnitsFull { hex, limit: self.free_units })
    }

    /// Refuses aircraft that are too many for a city (3.3).
    #[inline]
    pub(super) fn check_air(self, roster: &Roster, hex: Hex, units: Units) -> Result<(), Refusal> {
        require(roster.factors(units) <= self.air_factors, Refusal::BaseFull { hex, limit: self.air_factors })
    }
}

/// The limits of 3.4 on the hexes that one unit may enter, as they stand now.
#[derive(Clone, Copy, Default)]
pub struct Tether<'a> {
    tether: Option<&'a TetherRule>,
    banned: Option<Hex>,
}

impl Tether<'_> {
    /// Those of `hexes` that the unit may enter from `from`.
    #[inline]
    pub fn allows(&self, from: Hex, mut hexes: Hexes) -> Hexes {
        if let Some(city) = self.banned {
            hexes.remove(city);
        }
        self.tether.map_or(hexes, |tether| hexes & tether.onward[from.index()])
    }

    /// The hexes that the unit may enter from any of these.
    #[inline]
    pub fn around(&self, map: &Map, from: Hexes) -> Hexes {
        let hexes = match self.tether {
            None => map.around(from),
            Some(tether) => {
                let exits = |hex: Hex| map.neighbours(hex) & tether.onward[hex.index()];
                from.iter().fold(Hexes::EMPTY, |all, hex| all | exits(hex))
            }
        };
        self.banned.map_or(hexes, |city| hexes.without(city))
    }

    /// The hexes within the unit's radius, if it has one.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn home(&self) -> Option<Hexes> {
        self.tether.map(|tether| tether.inside)
    }

    /// Refuses a step that the unit may not take.
    pub(super) fn check(&self, unit: Unit, from: Hex, hex: Hex) -> Result<(), Refusal> {
        require(self.banned != Some(hex), Refusal::BannedFromCity { unit, city: hex })?;
        let radius = self.tether.map_or(0, |tether| tether.radius);
        require(!self.allows(from, Hexes::of(hex)).is_empty(), Refusal::TooFarFromHome { unit, hex, radius })
    }

    /// Refuses a hex outside the unit's limits, wherever the unit came from.
    pub(super) fn check_inside(&self, unit: Unit, hex: Hex) -> Result<(), Refusal> {
        self.check(unit, hex, hex)
    }

    /// A retreat is bound by the ban alone.
    pub(super) fn in_retreat(self) -> Self {
        Self { tether: None, ..self }
    }
}

impl TetherRule {
    pub fn new(map: &Map, homes: Hexes, radius: u16, lifted_by: Option<Hex>) -> Self {
        let distance = |hex| homes.iter().map(|home| map.distance(home, hex)).min().unwrap_or(0);
        let distances: Vec<u16> = map.all.iter().map(distance).collect();
        let within = |steps: u16| map.all.filter(|hex| distances[hex.index()] <= steps);
        let onward = distances.iter().map(|&steps| within(radius.max(steps.saturating_sub(1)))).collect();
        Self { homes, radius, inside: within(radius), onward, lifted_by }
    }
}

impl State {
    #[inline]
    pub(crate) fn tether<'a>(&self, sc: &'a Scenario, unit: Unit) -> Tether<'a> {
        let Some(rules) = bloc_rules(sc, unit) else { return Tether::default() };
        let lifted =
            |tether: &TetherRule| tether.lifted_by.is_some_and(|city| self.board.holds(rules.side, city));
        Tether {
            tether: rules.tether.as_ref().filter(|tether| !lifted(tether)),
            banned: self.ban(rules).map(|ban| ban.city),
        }
    }

    #[inline]
    fn ban(&self, rules: &BlocRules) -> Option<Ban> {
        rules.ban.filter(|ban| self.board.holds(rules.side, ban.city))
    }

    /// Whether the blocs have stopped stacking together (3.5).
    #[inline]
    pub(crate) fn blocs_apart(&self, sc: &Scenario) -> bool {
        sc.blocs_split.is_some_and(|turn| self.turn >= turn)
    }

    /// Refuses ground units of one side that may not end together in a hex, beside their friends already there.
    pub(crate) fn check_standing(&self, sc: &Scenario, units: Units, hex: Hex) -> Result<(), Refusal> {
        let Some(first) = units.first() else { return Ok(()) };
        let together = self.garrison(sc, sc.roster[first].side, hex) | units;
        self.check_stack(sc, together, first, hex)?;
        (units & sc.roster.in_blocs)
            .iter()
            .try_for_each(|unit| self.check_beside_city(sc, unit, hex, units, Units::EMPTY))
    }

    /// Refuses `unit` a place among these, if they are too many for a hex or of blocs that keep apart.
    #[inline]
    pub(crate) fn check_stack(
        &self,
        sc: &Scenario,
        units: Units,
        unit: Unit,
        hex: Hex,
    ) -> Result<(), Refusal> {
        sc.figures.stacking.check_ground(&sc.roster, hex, units)?;
        let mixed = units.meets(sc.roster.in_blocs) && self.blocs_apart(sc) && !is_one_bloc(sc, units);
        require(!mixed, Refusal::BlocsApart { unit, hex })
    }

    #[inline]
    pub(crate) fn can_stand(&self, sc: &Scenario, unit: Unit, hex: Hex) -> bool {
        self.check_standing(sc, Units::of(unit), hex).is_ok()
    }

    /// Refuses ground units that may not step into a hex together from where they are.
    pub(super) fn check_entry(&self, sc: &Scenario, units: Units, hex: Hex) -> Result<(), Refusal> {
        for (unit, from) in self.board.locate(units) {
            self.tether(sc, unit).check(unit, from, hex)?;
        }
        self.check_standing(sc, units, hex)
    }

    /// Refuses a unit that would put too much of its bloc beside the banned city, once `coming` are in `hex` and
    /// `going` have left the map (3.4).
    pub(super) fn check_beside_city(
        &self,
        sc: &Scenario,
        unit: Unit,
        hex: Hex,
        coming: Units,
        going: Units,
    ) -> Result<(), Refusal> {
        let Some(ban) = bloc_rules(sc, unit).and_then(|rules| self.ban(rules)) else { return Ok(()) };
        let ring = sc.map.neighbours(ban.city);
        if !ring.contains(hex) {
            return Ok(());
        }
        let beside = (self.board.units_within(ring) | coming) - going - sc.roster.partisans;
        let factors = sc.roster.factors(beside.filter(|other| sc.roster[other].bloc == sc.roster[unit].bloc));
        require(factors <= ban.beside, Refusal::TooManyBesideCity { unit, city: ban.city, limit: ban.beside })
    }

    /// Refuses a hex in which an aircraft may not be based.
    pub(crate) fn check_base(&self, sc: &Scenario, unit: Unit, hex: Hex) -> Result<(), Refusal> {
        require(self.board.holds(sc.roster[unit].side, hex), Refusal::NotFriendly(hex))?;
        require(sc.map.cities.contains(hex), Refusal::NotACity(hex))?;
        sc.figures.stacking.check_air(&sc.roster, hex, (self.units_in(hex) & sc.roster.air).with(unit))
    }

    /// Whether aircraft may take part beside these ground units (3.5).
    #[inline]
    pub(crate) fn air_may_support(&self, sc: &Scenario, ground: Units) -> bool {
        !self.blocs_apart(sc) || !(ground - sc.roster.in_blocs).is_empty()
    }

    /// The moving side's hexes that hold more than one bloc, whether or not that is forbidden yet.
    pub(crate) fn mixed_hexes(&self, sc: &Scenario) -> Hexes {
        let hexes = self.board.hexes_of(self.forces(sc, self.side) & sc.roster.in_blocs);
        hexes.filter(|hex| !is_one_bloc(sc, self.garrison(sc, self.side, hex)))
    }

    /// The answers to a mixed hex: for each bloc in it, the units of all the others.
    pub(crate) fn unmixings(&self, sc: &Scenario, hex: Hex) -> Vec<Units> {
        let all = self.garrison(sc, self.side, hex);
        let mut answers = Vec::new();
        for kept in all {
            let lost = all.filter(|unit| sc.roster[unit].bloc != sc.roster[kept].bloc);
            if !answers.contains(&lost) {
                answers.push(lost);
            }
        }
        answers
    }

    /// A unit's CTL, which is one lower without full supply (4.4). An aircraft's DRM is never lowered.
    #[inline]
    pub(crate) fn training(&self, sc: &Scenario, unit: Unit) -> Training {
        let counter = &sc.roster[unit];
        let short = self.status.limited.contains(unit) || self.status.unsupplied.contains(unit);
        counter.training - Training(u8::from(short && counter.arm != Arm::Air))
    }

    /// The level held by most of a force's factors, the lower on a tie (3.6, 7.4).
    pub(crate) fn force_training(&self, sc: &Scenario, units: Units) -> Training {
        let mut factors = [Factors::ZERO; Training::HIGHEST.0 as usize + 1];
        for unit in units {
            factors[usize::from(self.training(sc, unit).min(Training::HIGHEST).0)] += sc.roster[unit].factors;
        }
        // Of equals `max_by_key` keeps the last, so the levels are walked downwards.
        (0..=Training::HIGHEST.0)
            .rev()
            .max_by_key(|&level| factors[usize::from(level)])
            .map_or(Training::ZERO, Training)
    }
}

/// The limits that bind a unit; partisans have none.
#[inline]
fn bloc_rules(sc: &Scenario, unit: Unit) -> Option<&BlocRules> {
    let counter = &sc.roster[unit];
    counter.bloc.filter(|_| counter.arm != Arm::Partisan).map(|bloc| sc.bloc(bloc))
}

fn is_one_bloc(sc: &Scenario, units: Units) -> bool {
    let mut blocs = units.iter().map(|unit| sc.roster[unit].bloc);
    blocs.next().is_none_or(|first| blocs.all(|bloc| bloc == first))
}
