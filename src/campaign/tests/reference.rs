//! Supply, paths and the list of legal orders, worked out the slow and obvious way to check the quick one.

use super::*;
use crate::campaign::{Hex, Hexes, Order, Route, Scenario, State, Unit};
use crate::side::Side;

fn ground_in(sc: &Scenario, state: &State, side: Side, hex: Hex) -> impl Iterator<Item = Unit> {
    (state.units_in(hex) & sc.roster.ground & sc.roster.of_side[side]).iter()
}

/// Rule 5.2.
fn is_in_zone_of(sc: &Scenario, state: &State, side: Side, hex: Hex) -> bool {
    let mut near = sc.map.neighbours(hex).iter().flat_map(|next| ground_in(sc, state, side, next));
    near.any(|unit| sc.roster.armor.contains(unit) && state.supply(unit) == Supply::Full)
}

/// Rule 4.2, walked from the unit's end: whether a line joins a hex to one of the sources, or to Portugal.
fn has_line(sc: &Scenario, state: &State, side: Side, from: Hex, sources: Hexes) -> bool {
    let portugal = if side == Nationalist { hexes("S11 S12 T12 U11 V10 W9 X8 Y7") } else { Hexes::EMPTY };
    let (mut seen, mut queue) = (Hexes::of(from), vec![from]);
    while let Some(hex) = queue.pop() {
        let is_passable = hex == from
            || !is_in_zone_of(sc, state, !side, hex)
            || ground_in(sc, state, side, hex).next().is_some();
        if sources.contains(hex) || (is_passable && portugal.contains(hex)) {
            return true;
        }
        if is_passable {
            let next = (sc.map.neighbours(hex) - seen).filter(|next| state.holder(next) == side);
            seen |= next;
            queue.extend(next);
        }
    }
    false
}

/// Rules 4.1 to 4.3.
fn supply(sc: &Scenario, state: &State, unit: Unit, at: Hex) -> Supply {
    let (side, kind) = (sc.roster[unit].side, &sc.roster.kind_of(unit).id);
    let (full, limited, local) = match side {
        Nationalist => ("Z7 R12 S11", "V14", ""),
        Republican => ("W16 X13 Z11", "", "V12 S14 Y8 S15"),
    };
    let line = |from, sources| has_line(sc, state, side, from, sources);
    let own = |hexes: Hexes| hexes.filter(|hex| state.holder(hex) == side);
    let full_ports = own(sc.map.ports).filter(|port| line(port, hexes(full)));
    let bases = state.board().hexes_of(state.forces(sc, side) & sc.roster.air);
    let near = |a, b| sc.map.air_distance(a, b) <= 4;
    let airlifts = own(sc.map.ports | sc.map.beaches).filter(|end| {
        bases.iter().any(|base| near(base, end) && full_ports.iter().any(|port| near(base, port)))
    });
    if kind == "partisan" {
        Supply::Limited
    } else if line(at, hexes(full))
        || hexes("BB6 Y15").contains(at)
        || (kind.starts_with("basque") && line(at, hexes("S15")))
    {
        Supply::Full
    } else if line(at, hexes(limited) | airlifts) || hexes(local).contains(at) {
        Supply::Limited
    } else {
        Supply::Unsupplied
    }
}

pub fn supply_is_traced_by_the_book(sc: &Scenario, state: &State) {
    for side in Side::BOTH {
        state.trace_units(sc, side, state.forces(sc, side), |unit, _, traced| {
            assert_eq!(
                traced,
                supply(sc, state, unit, state.hex_of(unit).unwrap()),
                "{}",
                sc.roster.id(unit)
            );
        });
    }
}

/// Rules 5.1 and 5.2: of all the walks that a unit can afford, each move takes the cheapest, then the first.
pub fn moves_take_the_right_path(sc: &Scenario, state: &State, unit: Unit) {
    let (enemy, start, points) = (!state.side(), state.hex_of(unit).unwrap(), state.points_left(sc, unit).0);
    let mut walks = vec![(0, vec![start])];
    let mut done = 0;
    while let Some((spent, walk)) = walks.get(done).cloned() {
        done += 1;
        let from = walk[walk.len() - 1];
        for to in state.tether(sc, unit).allows(from, sc.map.neighbours(from)) {
            let cost = spent
                + 1
                + u8::from(sc.map.mountains.contains(to))
                + u8::from(sc.options.slow_advance && state.holder(to) == enemy)
                + 2 * u8::from(is_in_zone_of(sc, state, enemy, from));
            let is_first_step = walk.len() == 1 && !state.marks().moved.contains(unit);
            if (cost <= points || is_first_step)
                && !walk.contains(&to)
                && ground_in(sc, state, enemy, to).next().is_none()
            {
                walks.push((cost, [&walk[..], &[to]].concat()));
            }
        }
    }
    for goal in sc.map.all.without(start).filter(|hex| state.can_stand(sc, unit, hex)) {
        let best = walks.iter().filter(|(_, walk)| walk.last() == Some(&goal)).min();
        let march = state.plan_march(sc, unit, Route::to(goal)).ok();
        assert_eq!(
            march.map(|march| (march.cost.0, march.path.to_vec())),
            best.map(|(cost, walk)| (points.min(*cost), walk[1..].to_vec()))
        );
    }
}

/// Every order of one unit or kind that the rules accept is listed.
pub fn no_simple_order_is_left_out(sc: &Scenario, state: &State, unit: Unit) {
    let (listed, alone) = (state.legal_orders(sc), crate::campaign::Units::of(unit));
    let anywhere =
        [Order::Promote(unit), Order::Defend(alone), Order::Intercept(alone), Order::Advance(alone)];
    let to = |hex| {
        let by_unit = [Order::Stage, Order::Redeploy, Order::Rail, Order::Ship, Order::Retreat]
            .map(|order| order(unit, hex));
        let by_force =
            [Order::Attack, Order::Invade, Order::Counterair, Order::Occupy].map(|order| order(hex, alone));
        by_unit
            .into_iter()
            .chain(by_force)
            .chain([Order::Move(unit, Route::to(hex)), Order::Build(sc.roster[unit].kind, hex)])
    };
    for order in sc.map.all.iter().flat_map(to).chain(anywhere) {
        assert_eq!(listed.contains(&order), state.check(sc, order).is_ok(), "{}", order.notation(sc));
    }
}
