//! The recruit's moves: guard the cities, mass on a target, and send the rest forward.

use super::{WEIGHTS, stage_towards};
use crate::ai::distances::Distances;
use crate::ai::sequence::{Sequence, best, ranked};
use crate::campaign::{Assault, Factors, Hex, Hexes, Order, Route, Scenario, State, Unit, Units};

/// A unit that has yet to be given its place, and the hexes that it can reach, its own among them.
#[derive(Clone, Copy, Debug)]
pub struct Reserve {
    pub unit: Unit,
    pub from: Hex,
    pub range: Hexes,
}

/// The whole movement phase.
pub fn manoeuvre(sc: &Scenario, state: &State) -> Sequence {
    let mut planner = MovePlanner {
        sc,
        sequence: Sequence::new(state),
        reserves: reserves(sc, state),
        assigned: Units::EMPTY,
    };
    planner.seize_cities();
    planner.guard_cities();
    planner.relieve();
    let target = planner.mass();
    planner.advance();
    let mut sequence = planner.sequence;
    if let Some(target) = target {
        stage_towards(sc, &mut sequence, Hexes::of(target));
    }
    sequence
}

/// The units that can move, the strongest first.
pub fn reserves(sc: &Scenario, state: &State) -> Vec<Reserve> {
    let reserve = |(unit, from)| Reserve { unit, from, range: state.range(sc, unit).with(from) };
    ranked(state.board().locate(state.movers(sc)).map(reserve), |reserve| WEIGHTS.fielded(sc, reserve.unit))
}

/// Places beside a target for as many of the reserves as there is room for, in their order.
pub fn muster(sc: &Scenario, state: &State, target: Hex, reserves: &[Reserve]) -> Vec<(Unit, Hex)> {
    let ring = sc.map.neighbours(target);
    let movable: Units = reserves.iter().map(|reserve| reserve.unit).collect();
    let mut places: Vec<(Unit, Hex)> = Vec::new();
    for reserve in reserves.iter().filter(|reserve| !sc.roster.replacements.contains(reserve.unit)) {
        let fits = |&hex: &Hex| {
            let sent =
                places.iter().filter(|&&(_, place)| place == hex).map(|&(unit, _)| unit).collect::<Units>();
            let together = (state.garrison(sc, state.side(), hex) - movable) | sent.with(reserve.unit);
            state.check_stack(sc, together, reserve.unit, hex).is_ok()
        };
        // The hexes that the fewest others can reach are filled first.
        let rivals = |hex: Hex| reserves.iter().filter(|other| other.range.contains(hex)).count();
        let place =
            (reserve.range & ring).iter().filter(fits).min_by_key(|&hex| (rivals(hex), hex != reserve.from));
        places.extend(place.map(|hex| (reserve.unit, hex)));
    }
    places
}

struct MovePlanner<'a> {
    sc: &'a Scenario,
    sequence: Sequence,
    reserves: Vec<Reserve>,
    /// Units that have their place.
    assigned: Units,
}

impl MovePlanner<'_> {
    /// Gives a reserve its place, if it can get there.
    fn assign(&mut self, unit: Unit, hex: Hex) -> bool {
        let there = self.sequence.state.hex_of(unit) == Some(hex)
            || self.sequence.play(self.sc, Order::Move(unit, Route::to(hex)));
        if there {
            self.reserves.retain(|reserve| reserve.unit != unit);
            self.assigned.insert(unit);
        }
        there
    }

    /// Assigns one unit to a hex: one that is there, or else the weakest that can get there.
    fn assign_one(&mut self, hex: Hex) -> bool {
        let mut able: Vec<Reserve> =
            self.reserves.iter().rev().filter(|reserve| reserve.range.contains(hex)).copied().collect();
        able.sort_by_key(|reserve| (reserve.from != hex, self.sc.victory.cities.contains(reserve.from)));
        able.into_iter().any(|reserve| self.assign(reserve.unit, hex))
    }

    fn seize_cities(&mut self) {
        let (board, enemy) = (self.sequence.state.board(), !self.sequence.state.side());
        for city in (self.sc.victory.cities & board.held(enemy)) - board.garrisoned(enemy) {
            self.assign_one(city);
        }
    }

    /// Two units for a victory city with the enemy close, and one for it or a supply source within his reach.
    fn guard_cities(&mut self) {
        const REACH: u8 = 3;
        let (sc, side) = (self.sc, self.sequence.state.side());
        let enemy = Distances::new(sc, self.sequence.state.board().garrisoned(!side), Hexes::EMPTY);
        let held = self.sequence.state.board().held(side);
        let sources: Hexes =
            sc.sides[side].sources.iter().filter(|source| !source.local).map(|source| source.hex).collect();
        for (cities, within, guards) in
            [(sc.victory.cities, REACH + 2, 1), (sc.victory.cities, REACH - 1, 2), (sources, REACH - 1, 1)]
        {
            for city in (cities & held).filter(|city| enemy[city] <= within) {
                if (self.sequence.state.units_in(city) & self.assigned).len() < guards {
                    self.assign_one(city);
                }
            }
        }
    }

    /// Opens a way to each pocket of cut-off units that an empty hex would join up.
    fn relieve(&mut self) {
        let (sc, side) = (self.sc, self.sequence.state.side());
        let cut_off = self.sequence.state.ground_forces(sc, side) & self.sequence.state.status().unsupplied;
        for hex in self.sequence.state.board().hexes_of(cut_off) {
            let (state, board) = (&self.sequence.state, self.sequence.state.board());
            if !state.supply_map(sc, side, None).supplied.contains(hex) {
                let gaps = sc.map.around(sc.map.flood(Hexes::of(hex), board.held(side))) & board.held(!side);
                gaps.iter().any(|gap| self.assign_one(gap));
            }
        }
    }

    /// Gathers against the enemy hex that is most worth it, if the odds would be fair, and names it.
    fn mass(&mut self) -> Option<Hex> {
        let (sc, state) = (self.sc, &self.sequence.state);
        let air = sc.roster.factors(state.air_forces(sc, state.side()));
        let reach = self.reserves.iter().fold(Hexes::EMPTY, |reach, reserve| reach | reserve.range);
        let plans = (sc.map.around(reach) & state.board().garrisoned(!state.side())).into_iter().filter_map(
            |target| {
                let odds = state.odds(sc, &state.open_fight(Assault::Attack, target, Units::EMPTY));
                let defence = odds.defence() + sc.roster.factors(state.possible_air_cover(sc, target)).half();
                let strength = |ground: Factors| ground + air.min(ground * sc.figures.air.support);
                let mut ground = Factors::ZERO;
                let mut places = muster(sc, state, target, &self.reserves);
                places.retain(|&(unit, _)| {
                    let wanted = strength(ground) < defence * 4;
                    ground += sc.roster[unit].factors * wanted.into();
                    wanted
                });
                let ratio = f32::from(strength(ground).0) / f32::from(defence.0.max(1));
                let fair = if sc.victory.cities.contains(target) { 1.0 } else { 2.0 };
                let prize = WEIGHTS.prize(sc, state, target)
                    + WEIGHTS.factor * f32::from(sc.roster.factors(odds.defenders).0);
                (ratio >= fair).then_some((target, places, prize * ratio.min(4.0)))
            },
        );
        let ((target, places, _), _) = best(plans, |plan| plan.2)?;
        // A second pass lets in those whose hex had yet to be left.
        for &(unit, hex) in places.iter().chain(&places) {
            self.assign(unit, hex);
        }
        Some(target)
    }

    /// The rest go towards the front, take what is undefended, and stay beside friendly units.
    fn advance(&mut self) {
        let (sc, side) = (self.sc, self.sequence.state.side());
        let front = Distances::to_front(sc, &self.sequence.state, side);
        let supplied = self.sequence.state.supply_map(sc, side, None).supplied;
        let linked = supplied | sc.map.around(supplied);
        for Reserve { unit, from, range } in std::mem::take(&mut self.reserves) {
            let (state, board) = (&self.sequence.state, self.sequence.state.board());
            let friends = board.hexes_of(self.assigned);
            let score = |&hex: &Hex| {
                let capture = if board.holds(side, hex) { 0.0 } else { WEIGHTS.ground(sc, hex) };
                let contact =
                    f32::from(sc.map.neighbours(hex).meets(friends)) - f32::from(friends.contains(hex));
                capture + 0.5 * contact + 1.5 * f32::from(linked.contains(hex)) - f32::from(front[hex].max(1))
            };
            // Nobody may stay in a mixed hex once the blocs are apart (3.5).
            let open = range.filter(|hex| state.can_stand(sc, unit, hex));
            self.assign(unit, best(open, score).map_or(from, |(hex, _)| hex));
        }
        self.unmix();
    }

    /// Moves units out of mixed hexes, assigned or not.
    fn unmix(&mut self) {
        let sc = self.sc;
        if !self.sequence.state.blocs_apart(sc) {
            return;
        }
        for hex in self.sequence.state.mixed_hexes(sc) {
            for unit in self.sequence.state.units_in(hex) & self.sequence.state.movers(sc) {
                let state = &self.sequence.state;
                let exit = state.destinations(sc, unit).iter().min_by_key(|&to| sc.map.distance(hex, to));
                if let Some(exit) = exit.filter(|_| state.mixed_hexes(sc).contains(hex)) {
                    self.sequence.play(sc, Order::Move(unit, Route::to(exit)));
                }
            }
        }
    }
}
