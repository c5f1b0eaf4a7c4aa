//! An order whose units are still being chosen: an attack, a raid, a loss, an advance.

use crate::campaign::{Hex, Hexes, Order, Preview, Scenario, State, Step, Unit, Units};

/// An order that has not been given yet, and may not be legal yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftOrder(Order);

impl DraftOrder {
    /// The draft of an order that is put together and confirmed; `None` for one that a click gives at once.
    pub fn of(order: Order) -> Option<Self> {
        let draft = Self(order);
        (matches!(order, Order::Attrit(_)) || draft.parts().is_some()).then_some(draft)
    }

    /// An attack by all the ground units that can make it, and the aircraft that improve its odds.
    pub fn attack(sc: &Scenario, state: &State, hex: Hex) -> Self {
        Self(Order::Attack(hex, Units::EMPTY)).with_everyone(sc, state).thrifty(sc, state)
    }

    /// An attack by these ground units, and the aircraft that improve its odds.
    pub fn attack_with(sc: &Scenario, state: &State, hex: Hex, ground: Units) -> Self {
        Self(Order::Attack(hex, state.with_support(sc, hex, ground))).thrifty(sc, state)
    }

    /// The strongest legal landing on a hex, if there is one.
    pub fn invasion(sc: &Scenario, state: &State, hex: Hex) -> Option<Self> {
        let (invaders, limit) = (state.invaders(sc), sc.figures.attack.invasion_factors);
        let embark = |port| {
            let mut waiting: Vec<Unit> = (invaders & state.units_in(port)).iter().collect();
            waiting.sort_by_key(|&unit| std::cmp::Reverse(sc.roster[unit].factors));
            gather(waiting, |units| sc.roster.factors(units) <= limit)
        };
        let forces = state.board().hexes_of(invaders).iter().map(embark);
        let drafts = forces.map(|ground| Self(Order::Invade(hex, state.with_support(sc, hex, ground))));
        let legal = drafts.filter(|draft| state.check(sc, draft.0).is_ok());
        legal.max_by_key(|draft| sc.roster.factors(draft.units())).map(|draft| draft.thrifty(sc, state))
    }

    /// An overrun with no more aircraft than it needs.
    pub fn overrun(sc: &Scenario, state: &State, hex: Hex, armor: Unit) -> Self {
        Self(Order::Overrun(hex, state.with_support(sc, hex, Units::of(armor)))).thrifty(sc, state)
    }

    pub fn raid(hex: Hex, aircraft: Units) -> Self {
        Self(Order::Counterair(hex, aircraft))
    }

    /// As many participants as may enter a hex won by attrition.
    pub fn occupation(sc: &Scenario, state: &State, hex: Hex) -> Self {
        Self(Order::Occupy(hex, Units::EMPTY)).with_everyone(sc, state)
    }

    pub fn order(self) -> Order {
        self.0
    }

    fn parts(self) -> Option<(Option<Hex>, Units)> {
        use Order::{Advance, Attack, Counterair, Defend, Intercept, Invade, Lose, Occupy, Overrun};
        match self.0 {
            Attack(hex, units)
            | Invade(hex, units)
            | Overrun(hex, units)
            | Counterair(hex, units)
            | Occupy(hex, units) => Some((Some(hex), units)),
            Defend(units) | Intercept(units) | Lose(units) | Advance(units) => Some((None, units)),
            _ => None,
        }
    }

    pub fn units(self) -> Units {
        self.parts().map_or(Units::EMPTY, |(_, units)| units)
    }

    /// The hex that the order names.
    pub fn hex(self) -> Option<Hex> {
        if let Order::Attrit(hex) = self.0 { Some(hex) } else { self.parts()?.0 }
    }

    pub fn with(self, units: Units) -> Self {
        Self(match self.0 {
            Order::Attack(hex, _) => Order::Attack(hex, units),
            Order::Invade(hex, _) => Order::Invade(hex, units),
            Order::Overrun(hex, _) => Order::Overrun(hex, units),
            Order::Counterair(hex, _) => Order::Counterair(hex, units),
            Order::Occupy(hex, _) => Order::Occupy(hex, units),
            Order::Defend(_) => Order::Defend(units),
            Order::Intercept(_) => Order::Intercept(units),
            Order::Lose(_) => Order::Lose(units),
            Order::Advance(_) => Order::Advance(units),
            other => other,
        })
    }

    /// The units that the player may put in or leave out.
    pub fn candidates(self, sc: &Scenario, state: &State) -> Units {
        let air = |hex| state.ready_aircraft(sc, state.side(), hex);
        match (self.0, state.step()) {
            (Order::Attack(hex, _), _) => state.attackers_of(sc, hex) | air(hex),
            (Order::Invade(hex, _), _) => state.invaders(sc) | air(hex),
            (Order::Overrun(hex, units), _) => units | air(hex),
            (Order::Counterair(hex, _), _) => air(hex),
            (Order::Defend(_), Step::Fight(fight)) => state.possible_air_cover(sc, fight.hex),
            (Order::Intercept(_), Step::Fight(fight)) => state.possible_interceptors(sc, fight),
            (Order::Advance(_), Step::Fight(fight)) => state.advancers(sc, fight),
            (Order::Occupy(hex, _), Step::Attrition(attrition)) => state.occupiers(sc, attrition, hex),
            (Order::Lose(_), &Step::Unmix(hex)) => state.garrison(sc, state.side(), hex),
            (Order::Lose(_), _) => state.loss(sc).map_or(Units::EMPTY, |loss| loss.payers),
            _ => Units::EMPTY,
        }
    }

    /// Puts a unit in or leaves it out. Where it cannot simply join, it takes the place of those in its way.
    pub fn toggled(self, sc: &Scenario, state: &State, unit: Unit) -> Self {
        let units = self.units();
        if matches!(self.0, Order::Overrun(..)) && sc.roster.ground.contains(unit) {
            // Left out, the armor could not be put back.
            return self;
        } else if units.contains(unit) {
            return self.with(units.without(unit));
        }
        let joined = self.with(units.with(unit));
        let is_legal = |draft: &Self| state.check(sc, draft.0).is_ok();
        let has_limit =
            matches!(self.0, Order::Lose(_) | Order::Advance(_) | Order::Occupy(..) | Order::Invade(..));
        if !has_limit || is_legal(&joined) {
            return joined;
        }
        let alone = (units & sc.roster.air).with(unit);
        let swaps = units.iter().map(|other| units.without(other).with(unit)).chain([alone, Units::of(unit)]);
        swaps.map(|units| self.with(units)).find(is_legal).unwrap_or(joined)
    }

    /// All the units that can take part together.
    pub fn with_everyone(self, sc: &Scenario, state: &State) -> Self {
        let candidates = self.candidates(sc, state);
        self.with(match self.0 {
            Order::Attack(hex, _) => {
                let ground = candidates & sc.roster.ground;
                let paid = gather(ground, |units| state.check_offensive(sc, hex, units).is_ok());
                // With none paid for, the refusal should speak of the cost and not of an empty order.
                state.with_support(sc, hex, if paid.is_empty() { ground } else { paid })
            }
            // A part of the force may fall short of the odds that the whole has.
            Order::Overrun(hex, units) => state.with_support(sc, hex, units & sc.roster.ground),
            _ => gather(candidates, |units| state.check(sc, self.with(units).0).is_ok()),
        })
    }

    /// Leaves at home the aircraft that the odds do not need, whether or not the enemy's come.
    fn thrifty(self, sc: &Scenario, state: &State) -> Self {
        let column = |draft: Self| {
            state.preview(sc, draft.0).ok().map(|preview| match preview {
                Preview::Attack(odds) => Some((odds.ratio, state.odds_against_air(sc, &odds))),
                _ => None,
            })
        };
        let best = column(self);
        (self.units() & sc.roster.air).iter().fold(self, |draft, unit| {
            let fewer = draft.with(draft.units().without(unit));
            if best.is_some() && column(fewer) == best { fewer } else { draft }
        })
    }
}

/// Takes each unit in turn, unless the force with it would not be `allowed`.
fn gather(units: impl IntoIterator<Item = Unit>, allowed: impl Fn(Units) -> bool) -> Units {
    let add = |force: Units, unit| if allowed(force.with(unit)) { force.with(unit) } else { force };
    units.into_iter().fold(Units::EMPTY, add)
}

/// The hexes on which the moving side could land now.
pub fn landings(sc: &Scenario, state: &State) -> Hexes {
    (sc.landings & state.board().held(!state.side()))
        .filter(|hex| DraftOrder::invasion(sc, state, hex).is_some())
}

/// A draft for each zone against which attrition could be rolled now.
pub fn attritions(sc: &Scenario, state: &State) -> Vec<DraftOrder> {
    let orders = state.zones(sc).filter_map(|zone| zone.first()).map(Order::Attrit);
    orders.filter(|&order| state.check(sc, order).is_ok()).map(DraftOrder).collect()
}
