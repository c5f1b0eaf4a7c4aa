//! Fights and their decisions, each averaged over its dice.

use super::evaluator::Evaluator;
use crate::ai::script;
use crate::ai::sequence::{Sequence, best, ranked};
use crate::campaign::{
    Assault, Attrition, AttritionStage, Events, FightStage, Hex, Hexes, Loss, Order, Preview, Scenario,
    State, Step, Unit, Units,
};
use crate::dice::Die;
use crate::side::Side;

/// An order must gain this much more than doing nothing.
const MIN_GAIN: f32 = 0.05;

/// The deciding side's value of an order, averaged over its dice, the recruit answering whatever it leads to.
fn expected(evaluator: &mut Evaluator<'_>, state: &State, order: Order) -> Option<f32> {
    let (side, mut after) = (state.decider()?, state.clone());
    after.declare(evaluator.sc, order, &mut Events::ignored()).ok()?;
    let value = resolve(evaluator, after, Depth::Exact, matches!(order, Order::Occupy(..)), Evaluator::value);
    Some(if side == state.side() { value } else { -value })
}

/// How the next roll on the ground is averaged: face by face, or by a low and a high face, as all later ones are.
#[derive(Clone, Copy, Debug)]
pub enum Depth {
    Exact,
    Coarse,
}

/// The moving side's `measure` of the board once the procedure under way has ended.
pub fn resolve<'a>(
    evaluator: &mut Evaluator<'a>,
    mut state: State,
    depth: Depth,
    one_hex: bool,
    measure: fn(&mut Evaluator<'a>, &State) -> f32,
) -> f32 {
    let sc = evaluator.sc;
    while state.dice_due() == 0 {
        let stops = one_hex
            && matches!(state.step(), Step::Attrition(Attrition { stage: AttritionStage::Occupy, .. }));
        if stops
            || state.pending().is_none()
            || state.declare(sc, script::answer(sc, &state), &mut Events::ignored()).is_err()
        {
            return measure(evaluator, &state);
        }
    }
    let [_, two, three, four, five, _] = Die::FACES;
    let in_the_air = state.dice_due() > 1;
    let throws: &[&[Die]] = match (in_the_air, depth) {
        (true, Depth::Exact) => {
            &[&[two, three, four, five], &[three, four, three, four], &[four, five, two, three]]
        }
        (true, Depth::Coarse) => &[&[three, four, three, four]],
        (false, Depth::Exact) => &Die::FACES.each_ref().map(std::slice::from_ref),
        (false, Depth::Coarse) => &[&[two], &[five]],
    };
    let odds = state.odds_now(sc);
    let alike = |a: Die, b: Die| match odds {
        Preview::Attack(odds) => !in_the_air && odds.outcome(a) == odds.outcome(b),
        Preview::Attrition(odds) => odds.result(a) == odds.result(b),
        _ => false,
    };
    let (mut sum, next) = (0.0, if in_the_air { depth } else { Depth::Coarse });
    for run in throws.chunk_by(|a, b| alike(a[0], b[0])) {
        let (mut after, mut dice) = (state.clone(), run[0].iter().copied());
        after.roll(sc, &mut || dice.next().unwrap_or(three), &mut Events::ignored());
        sum += run.len() as f32 * resolve(evaluator, after, next, one_hex, measure);
    }
    sum / throws.len() as f32
}

fn best_order(
    evaluator: &mut Evaluator<'_>,
    state: &State,
    orders: impl IntoIterator<Item = Order>,
) -> Option<(Order, f32)> {
    let mut seen = Vec::new();
    let fresh = orders.into_iter().filter(|&order| {
        !seen.contains(&order) && {
            seen.push(order);
            true
        }
    });
    let valued = fresh.filter_map(|order| Some((order, expected(evaluator, state, order)?)));
    best(valued, |&(_, value)| value).map(|(valued, _)| valued)
}

/// The best of some orders, if it beats leaving the board as it is.
fn worthwhile(evaluator: &mut Evaluator<'_>, state: &State, orders: Vec<Order>) -> Option<Order> {
    let (order, value) = best_order(evaluator, state, orders)?;
    (value > evaluator.value(state) + MIN_GAIN).then_some(order)
}

/// Forces of one aircraft, two, and so on, taken in the given order.
fn air_groups(aircraft: Vec<Unit>) -> impl Iterator<Item = Units> {
    (1..=aircraft.len()).map(move |size| aircraft[..size].iter().copied().collect())
}

/// The best answer to the pending decision.
pub fn answer(evaluator: &mut Evaluator<'_>, state: &State) -> Order {
    let (sc, scripted) = (evaluator.sc, script::answer(evaluator.sc, state));
    let mut orders = vec![scripted];
    match state.step() {
        // Its answer closes the turn, so no two boards could be compared.
        Step::Brigades => return scripted,
        _ if let Some(loss) = state.loss(sc) => {
            let bared = |order| {
                if let Order::Lose(units) = order {
                    script::bared_cities(sc, state, units)
                } else {
                    Hexes::EMPTY
                }
            };
            let unavoidable = bared(scripted);
            let varied = losses(evaluator, state, &loss).map(Order::Lose);
            orders.extend(varied.filter(|&order| bared(order).is_within(unavoidable)));
        }
        Step::Fight(fight) if fight.stage == FightStage::Defend => {
            let cheapest =
                ranked(state.possible_air_cover(sc, fight.hex), |&unit| -evaluator.cache.lost[unit]);
            orders.extend(air_groups(cheapest).map(Order::Defend).chain([Order::Pass]));
        }
        Step::Fight(fight) if fight.stage == FightStage::Intercept => {
            let best_air =
                ranked(state.possible_interceptors(sc, fight), |&unit| evaluator.cache.fielded[unit]);
            orders.extend(air_groups(best_air).step_by(2).map(Order::Intercept).chain([Order::Pass]));
        }
        Step::Attrition(attrition) if attrition.stage == AttritionStage::Occupy => {
            for hex in attrition.contested {
                let able = state.occupiers(sc, attrition, hex);
                let parties = able.iter().map(Units::of).chain([script::advance_party(sc, state, hex, able)]);
                orders.extend(parties.map(|party| Order::Occupy(hex, party)));
            }
            orders.push(Order::Pass);
        }
        _ => orders.extend(state.legal_orders(sc)),
    }
    best_order(evaluator, state, orders).map_or(scripted, |(order, _)| order)
}

/// Ways to pay a loss: the cheapest counters, but with each of a few paying first, or spared if it can be.
fn losses(evaluator: &Evaluator<'_>, state: &State, loss: &Loss) -> impl Iterator<Item = Units> + use<> {
    const VARIED: usize = 5;
    let cheapest = ranked(loss.payers, |&unit| -evaluator.cache.lost[unit]);
    let mut answers = Vec::new();
    for at in 0..cheapest.len().min(VARIED) {
        let (mut first, mut last) = (cheapest.clone(), cheapest.clone());
        first[..=at].rotate_right(1);
        last[at..].rotate_left(1);
        answers.extend([first, last].map(|order| state.pay_in_order(evaluator.sc, loss, &order)));
    }
    answers.into_iter()
}

/// The next order of the combat phase: an attack or the invasion if one pays, then attrition, then the end.
pub fn combat(evaluator: &mut Evaluator<'_>, state: &State) -> Order {
    let sc = evaluator.sc;
    evaluator.value(state);
    let (expected_attacks, targets) = (evaluator.expected_attacks.clone(), script::targets(sc, state));
    // The estimate is rough, and a victory city is worth a closer look.
    let others = (targets & sc.victory.cities).into_iter().filter(|hex| !expected_attacks.contains(hex));
    for hex in expected_attacks.iter().copied().chain(others) {
        // An attack is compared with doing without it, not with its own estimate.
        evaluator.excluded.insert(hex);
        if let Some(order) = worthwhile(evaluator, state, attacks(evaluator, state, hex)) {
            return order;
        }
    }
    let invasions = if script::is_defensive(sc, state) { Vec::new() } else { invasions(sc, state) };
    evaluator.excluded |= sc.landings;
    worthwhile(evaluator, state, invasions).or_else(|| script::attrition(sc, state)).unwrap_or(Order::End)
}

/// Attacks on a hex by all who can, or all but one stack, with no air support, all of it, or no more than counts.
fn attacks(evaluator: &Evaluator<'_>, state: &State, hex: Hex) -> Vec<Order> {
    let (sc, all) = (evaluator.sc, state.attackers_of(evaluator.sc, hex));
    let strongest = state.with_support(sc, hex, all);
    let odds = state.odds(sc, &state.open_fight(Assault::Attack, hex, strongest));
    // Below even odds only a victory city is considered, or an offensive for the Republic's will.
    let relieves = state.side() == Side::Republican && evaluator.cache.relief > 0.0;
    if odds.attack() < odds.defence() && !sc.victory.cities.contains(hex) && !relieves {
        return Vec::new();
    }
    let stacks = state.board().hexes_of(all);
    let lesser =
        stacks.iter().map(|from| all - state.units_in(from)).filter(|_| odds.attack() >= odds.defence() * 2);
    let mut forces = vec![all, strongest];
    for ground in lesser.chain([all]).filter(|ground| !ground.is_empty()) {
        forces.push(script::least_support(sc, state, hex, state.with_support(sc, hex, ground)));
    }
    // With the best aircraft held back, the enemy's air cover can be intercepted.
    let cover = state.possible_air_cover(sc, hex).len();
    let best_air = ranked(strongest & sc.roster.air, |&unit| evaluator.cache.fielded[unit]);
    forces.push(strongest - best_air.into_iter().take(cover.min(4)).collect());
    forces.into_iter().map(|units| Order::Attack(hex, units)).collect()
}

fn invasions(sc: &Scenario, state: &State) -> Vec<Order> {
    let (able, mut orders) = (state.invaders(sc), Vec::new());
    for port in state.board().hexes_of(able) {
        let here = able & state.units_in(port);
        for hex in sc.landings & state.board().held(!state.side()) {
            let opposed = state.board().garrisoned(!state.side()).contains(hex);
            let supported = |ground| if opposed { state.with_support(sc, hex, ground) } else { ground };
            orders.extend(
                here.iter().map(Units::of).chain([here]).map(|ground| Order::Invade(hex, supported(ground))),
            );
        }
    }
    orders
}

/// An overrun that can be made where the armor stands, if one pays.
pub fn overrun(evaluator: &mut Evaluator<'_>, state: &State) -> Option<Order> {
    let (sc, mut orders) = (evaluator.sc, Vec::new());
    for (unit, from) in state.board().locate(state.shock_armor(sc, state.movers(sc))) {
        for hex in sc.map.neighbours(from) & state.board().garrisoned(!state.side()) {
            let air =
                ranked(state.ready_aircraft(sc, state.side(), hex), |&unit| -evaluator.cache.lost[unit]);
            let forces = [Units::EMPTY]
                .into_iter()
                .chain(air_groups(air))
                .map(|air| Order::Overrun(hex, air.with(unit)));
            orders.extend(forces.into_iter().find(|&order| state.check(sc, order).is_ok()));
        }
    }
    worthwhile(evaluator, state, orders)
}

/// Ends a planned movement phase, unless a raid on an enemy air base pays first.
pub fn close_movement(evaluator: &mut Evaluator<'_>, mut sequence: Sequence) -> Vec<Order> {
    let (sc, state) = (evaluator.sc, &sequence.state);
    let raids = |hex: Hex| {
        let best_air =
            ranked(state.ready_aircraft(sc, state.side(), hex), |&unit| evaluator.cache.fielded[unit]);
        air_groups(best_air).skip(1).step_by(2).map(move |units| Order::Counterair(hex, units))
    };
    let bases: Hexes = state.raid_targets(sc);
    let orders = bases.iter().flat_map(raids).collect();
    let last = worthwhile(evaluator, state, orders).unwrap_or(Order::End);
    sequence.orders.push(last);
    sequence.orders
}
