//! The recruit's construction and redeployment.

use super::WEIGHTS;
use crate::ai::distances::Distances;
use crate::ai::sequence::{Sequence, best, ranked};
use crate::campaign::{Arm, Hex, Hexes, Kind, Order, Scenario, State, Unit};

pub fn place_replacements(sc: &Scenario, sequence: &mut Sequence) {
    for hex in sequence.state.marks().replacements_due {
        let kinds = sc.roster.kinds().filter(|&kind| sc.roster[kind].arm == Arm::Replacement);
        kinds.into_iter().any(|kind| sequence.play(sc, Order::Build(kind, hex)));
    }
}

/// Infantry first, for the cities that most need it; then promotions; then whatever else can be paid for.
pub fn build(sc: &Scenario, state: &State) -> Sequence {
    let mut sequence = Sequence::new(state);
    place_replacements(sc, &mut sequence);
    let side = state.side();
    let enemy = Distances::new(sc, state.board().garrisoned(!side), Hexes::EMPTY);
    let pool = state.pool() & sc.roster.of_side[side];
    let value_per_brp = |&unit: &Unit| {
        WEIGHTS.fielded(sc, unit) / (f32::from(State::price(sc, sc.roster[unit].kind).0) + 0.5)
    };
    let buy = |sequence: &mut Sequence, kind: Kind| {
        let board = sequence.state.board();
        let need = |&hex: &Hex| {
            let empty = !board.garrisoned(side).contains(hex);
            f32::from(sc.victory.cities.contains(hex)) * (2.0 + 2.0 * f32::from(empty)) + f32::from(empty)
                - f32::from(enemy[hex])
        };
        if let Some((hex, _)) = best(sequence.state.building_sites(sc, kind), need) {
            sequence.play(sc, Order::Build(kind, hex));
        }
    };
    let equipment = sc.roster.air | sc.roster.armor;
    for unit in ranked(pool - equipment, value_per_brp) {
        buy(&mut sequence, sc.roster[unit].kind);
    }
    for unit in ranked(sequence.state.promotable(sc), |&unit| -WEIGHTS.fielded(sc, unit)) {
        sequence.play(sc, Order::Promote(unit));
    }
    for unit in ranked(pool & equipment, value_per_brp) {
        buy(&mut sequence, sc.roster[unit].kind);
    }
    sequence
}

/// Units in the rear go towards the front by the best means left, and aircraft to where they cover it.
pub fn redeploy(sc: &Scenario, state: &State) -> Sequence {
    const REAR: u8 = 2;
    let mut sequence = Sequence::new(state);
    let side = state.side();
    let front = Distances::to_front(sc, state, side);
    let enemy = Distances::new(sc, state.board().garrisoned(!side), Hexes::EMPTY);
    let is_spare = |state: &State, hex: Hex| {
        let guards_city =
            sc.map.cities.contains(hex) && enemy[hex] <= REAR && state.garrison(sc, side, hex).len() == 1;
        front[hex] >= REAR && !guards_city
    };
    let urgency = |&(unit, hex): &(Unit, Hex)| f32::from(front[hex]) * WEIGHTS.fielded(sc, unit);
    for (unit, _) in ranked(state.board().locate(state.ground_forces(sc, side)), urgency) {
        for by_sea in [true, false] {
            let state = &sequence.state;
            let Some(from) = state.hex_of(unit).filter(|&hex| is_spare(state, hex)) else { break };
            let nearest = |hexes: Hexes| {
                hexes
                    .filter(|hex| front[hex] < front[from] && state.can_stand(sc, unit, hex))
                    .iter()
                    .min_by_key(|&hex| front[hex])
            };
            let order = if by_sea {
                sc.map
                    .ports
                    .contains(from)
                    .then(|| nearest(state.harbours(sc, unit)))
                    .flatten()
                    .map(|hex| Order::Ship(unit, hex))
            } else if state.redeployers(sc).contains(unit) {
                let (on_foot, by_rail) =
                    (nearest(state.redeployment_range(sc, unit)), nearest(state.rail_range(sc, unit)));
                let further = by_rail.filter(|&hex| on_foot.is_none_or(|near| front[hex] < front[near]));
                further.map(|hex| Order::Rail(unit, hex)).or(on_foot.map(|hex| Order::Redeploy(unit, hex)))
            } else {
                None
            };
            order.map(|order| sequence.play(sc, order));
        }
    }
    let board = sequence.state.board();
    let exposed = board.garrisoned(side).filter(|hex| enemy[hex] <= REAR);
    let cities = (sc.victory.cities & board.held(side)).filter(|hex| enemy[hex] <= 2 * REAR);
    stage_towards(sc, &mut sequence, if cities.is_empty() { exposed } else { cities });
    sequence
}

/// Stages each aircraft to the base from which it reaches most of these hexes, in supply if it can be.
pub fn stage_towards(sc: &Scenario, sequence: &mut Sequence, hexes: Hexes) {
    let side = sequence.state.side();
    let supplied = sequence.state.supply_map(sc, side, None).supplied;
    let (guarded, held) = (sequence.state.board().garrisoned(side), sequence.state.board().held(side));
    for unit in sequence.state.stagers(sc) {
        let Some(from) = sequence.state.hex_of(unit) else { continue };
        let score = |base: Hex| {
            let covered = sc.map.within_flight(base, sc.roster[unit].movement.0, hexes).len();
            4 * covered + 2 * usize::from(supplied.contains(base)) + usize::from(guarded.contains(base))
        };
        let at_present = score(from);
        let better = (sc.map.cities & held).filter(|base| score(base) > at_present);
        ranked(better, |&base| score(base) as f32)
            .into_iter()
            .any(|base| sequence.play(sc, Order::Stage(unit, base)));
    }
}
