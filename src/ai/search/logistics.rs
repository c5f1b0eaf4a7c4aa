//! Construction, redeployment and staging, an order at a time by its effect on the board.

use super::evaluator::Evaluator;
use crate::ai::draft::{Draft, best, ranked};
use crate::ai::script;
use crate::campaign::{Events, Hex, Hexes, Order, State, Unit};

/// An order must be worth this much, so that nobody moves for nothing.
const WORTHWHILE: f32 = 0.02;

/// The board after an order, and its value.
fn tried(evaluator: &mut Evaluator<'_>, state: &State, order: Order) -> Option<(State, f32)> {
    let mut after = state.clone();
    after.declare(evaluator.sc, order, &mut Events::ignored()).ok()?;
    let value = evaluator.value(&after);
    Some((after, value))
}

/// Buys whatever gives most for its price, for as long as anything gives more than nothing.
pub fn build(evaluator: &mut Evaluator<'_>, state: &State) -> Draft {
    let (sc, side, mut draft) = (evaluator.sc, state.side(), Draft::new(state));
    script::place_replacements(sc, &mut draft);
    let builds = sc
        .roster
        .kinds()
        .flat_map(|kind| state.building_sites(sc, kind).into_iter().map(move |hex| Order::Build(kind, hex)));
    // One promotion can make room for another, so all are kept in view.
    let promotions = state.ground_forces(sc, side).filter(|unit| sc.roster.kind_of(unit).promotion.is_some());
    let mut value = evaluator.value(&draft.state);
    let rate = |evaluator: &mut Evaluator<'_>, draft: &Draft, value: f32, order: Order| {
        let (after, then) = tried(evaluator, &draft.state, order)?;
        let price = f32::from((draft.state.brps(side) - after.brps(side)).0);
        (then > value + WORTHWHILE).then_some((then - value) / (price + 0.5))
    };
    let orders = builds.chain(promotions.iter().map(Order::Promote));
    let mut offers: Vec<(Order, f32)> =
        orders.filter_map(|order| Some((order, rate(evaluator, &draft, value, order)?))).collect();

    // A purchase seldom makes another better, so only the leading offer is priced afresh.
    while let Some((at, _)) = best(0..offers.len(), |&at| offers[at].1) {
        let (order, _) = offers.swap_remove(at);
        let Some(fresh) = rate(evaluator, &draft, value, order) else { continue };
        if offers.iter().all(|&(_, other)| other <= fresh) {
            draft.play(sc, order);
            value = evaluator.value(&draft.state);
        }
        offers.push((order, fresh));
    }
    draft
}

/// Plays the best of some orders, each with a toll on its value, if it is better than none.
fn play_best(
    evaluator: &mut Evaluator<'_>,
    draft: &mut Draft,
    value: &mut f32,
    orders: Vec<(Order, f32)>,
) -> bool {
    let valued = orders
        .into_iter()
        .filter_map(|(order, toll)| Some((order, tried(evaluator, &draft.state, order)?.1, toll)));
    let chosen = best(valued, |&(_, value, toll)| value - toll).filter(|&(_, net)| net > *value + WORTHWHILE);
    chosen.is_some_and(|((order, then, _), _)| {
        *value = then;
        draft.play(evaluator.sc, order)
    })
}

pub fn redeploy(evaluator: &mut Evaluator<'_>, state: &State) -> Draft {
    /// What a train or a ship is worth to the units that have yet to be looked at.
    const SCARCE: f32 = 0.3;
    /// Of a long list of hexes, only the victory cities and so many nearest the front are tried.
    const NEAREST: usize = 6;
    let (sc, side, mut draft) = (evaluator.sc, state.side(), Draft::new(state));
    let mut value = evaluator.value(state);
    let front = evaluator.outlook.front[side].clone();
    let urgency = |&(unit, hex): &(Unit, Hex)| f32::from(front[hex]) * evaluator.outlook.fielded[unit];
    let units = ranked(state.board().locate(state.ground_forces(sc, side)), urgency);
    for (unit, _) in units {
        // A unit may go by land and by sea, in either order.
        for _ in 0..2 {
            let state = &draft.state;
            let mut orders: Vec<_> =
                state.harbours(sc, unit).iter().map(|hex| (Order::Ship(unit, hex), SCARCE)).collect();
            if state.redeployers(sc).contains(unit) {
                let likely = |hexes: Hexes| {
                    let open = hexes.filter(|hex| state.can_stand(sc, unit, hex));
                    ranked(open, |&hex| -f32::from(front[hex])).into_iter().take(NEAREST).collect::<Hexes>()
                        | (open & sc.victory.cities)
                };
                let on_foot = state.redeployment_range(sc, unit);
                orders.extend(likely(on_foot).iter().map(|hex| (Order::Redeploy(unit, hex), 0.0)));
                orders.extend(
                    likely(state.rail_range(sc, unit) - on_foot)
                        .iter()
                        .map(|hex| (Order::Rail(unit, hex), SCARCE)),
                );
            }
            if !play_best(evaluator, &mut draft, &mut value, orders) {
                break;
            }
        }
    }
    // Where one aircraft does best to stay, so do the rest in its base.
    let mut settled = Hexes::EMPTY;
    for (unit, base) in state.board().locate(state.stagers(sc)) {
        if !settled.contains(base) {
            let orders =
                draft.state.bases(sc, unit).iter().map(|hex| (Order::Stage(unit, hex), 0.0)).collect();
            settled.set(base, !play_best(evaluator, &mut draft, &mut value, orders));
        }
    }
    draft
}

/// Stages aircraft within reach of the attacks that the drafted moves have set up.
pub fn stage_for_attack(evaluator: &mut Evaluator<'_>, draft: &mut Draft) {
    let sc = evaluator.sc;
    evaluator.value(&draft.state);
    let Some(&main) = evaluator.foreseen.first() else { return };
    let (targets, side) = (evaluator.foreseen.iter().copied().collect::<Hexes>(), draft.state.side());
    let supplied = draft.state.supply_map(sc, side, None).supplied;
    let airfields = draft.state.raid_targets(sc);
    for (unit, from) in draft.state.clone().board().locate(draft.state.stagers(sc)) {
        let reached = |base: Hex, hexes: Hexes| {
            sc.map.within_flight(base, sc.roster[unit].movement.0, hexes).len() as f32
        };
        let appeal = |&base: &Hex| {
            4.0 * reached(base, Hexes::of(main))
                + 2.0 * reached(base, targets)
                + 0.5 * reached(base, airfields)
                + f32::from(supplied.contains(base))
        };
        let choices = [from].into_iter().chain(draft.state.bases(sc, unit));
        if let Some((base, _)) = best(choices, appeal).filter(|&(base, _)| base != from) {
            draft.play(sc, Order::Stage(unit, base));
        }
    }
}
