//! What the player has picked up, and what a click on the map then does.

use super::draft::DraftOrder;
use super::highlights::ready;
use crate::campaign::{
    AttritionStage, Decision, Events, Hex, Hexes, Kind, Order, Phase, Refusal, Route, Scenario, State, Step,
    Unit, Units,
};
use crate::ui::board::Hit;

/// A way to redeploy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Land,
    Rail,
    Sea,
}

impl Transport {
    /// From the one that uses up least.
    pub const ALL: [Self; 3] = [Self::Land, Self::Rail, Self::Sea];

    fn order(self, unit: Unit, hex: Hex) -> Order {
        match self {
            Self::Land => Order::Redeploy(unit, hex),
            Self::Rail => Order::Rail(unit, hex),
            Self::Sea => Order::Ship(unit, hex),
        }
    }
}

/// The orders that a click gives, all or none; it gives none if it only changes the hand.
pub type Outcome = Result<Vec<Order>, Refusal>;

/// The player's selection, and whatever order is half made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Ground units or aircraft, never both.
    pub units: Units,
    pub waypoints: Option<Route>,
    /// The next hex clicked is a waypoint.
    pub pinning: bool,
    /// `None` takes the first of [`Transport::ALL`] that will do.
    pub transport: Option<Transport>,
    /// A kind that awaits its building site.
    pub kind: Option<Kind>,
    pub draft: Option<DraftOrder>,
}

impl Selection {
    pub fn holding(units: Units) -> Self {
        Self { units, ..Self::default() }
    }

    pub fn drafting(draft: DraftOrder) -> Self {
        Self { draft: Some(draft), ..Self::default() }
    }

    pub fn building(kind: Kind) -> Self {
        Self { kind: Some(kind), ..Self::default() }
    }

    /// The hand with which a player meets a decision: the suggested answer, ready to be changed or confirmed.
    pub fn deciding(state: &State, suggested: Option<Order>) -> Self {
        let blank = match (state.pending().map(|pending| pending.decision), state.step()) {
            (_, Step::Exploit(_)) => return Self::holding(exploiters(state)),
            (Some(Decision::Defend), _) => DraftOrder::of(Order::Defend(Units::EMPTY)),
            (Some(Decision::Intercept), _) => DraftOrder::of(Order::Intercept(Units::EMPTY)),
            (Some(Decision::Lose), _) => DraftOrder::of(Order::Lose(Units::EMPTY)),
            (Some(Decision::Advance), _) => DraftOrder::of(Order::Advance(Units::EMPTY)),
            _ => None,
        };
        Self { draft: suggested.and_then(DraftOrder::of).or(blank), ..Self::default() }
    }

    /// A click with the main button; `pin` (Shift) makes the hex a waypoint.
    pub fn click(&mut self, sc: &Scenario, state: &State, hit: Hit, pin: bool) -> Outcome {
        if let Some(draft) = self.draft
            && let Some(unit) = hit.unit.filter(|&unit| draft.candidates(sc, state).contains(unit))
        {
            self.draft = Some(draft.toggled(sc, state, unit));
            return Ok(Vec::new());
        }
        match state.step() {
            // A second click on the target must not undo the choice of units.
            _ if self.draft.and_then(DraftOrder::hex) == Some(hit.hex) => Ok(Vec::new()),
            Step::Free | Step::Exploit(_) => self.command(sc, state, hit, pin),
            Step::Attrition(attrition) if attrition.stage == AttritionStage::Occupy => {
                let draft = DraftOrder::occupation(sc, state, hit.hex);
                state.check(sc, draft.order())?;
                self.draft = Some(draft);
                Ok(Vec::new())
            }
            _ => {
                let retreat = state.retreat_choice(sc).map(|(unit, _)| Order::Retreat(unit, hit.hex));
                retreat.into_iter().map(|order| state.check(sc, order).map(|()| order)).collect()
            }
        }
    }

    /// A click while the moving side is free to give orders.
    fn command(&mut self, sc: &Scenario, state: &State, hit: Hit, pin: bool) -> Outcome {
        if let Some(kind) = self.kind {
            let order = Order::Build(kind, hit.hex);
            return state.check(sc, order).map(|()| vec![order]);
        }
        let own = state.units_in(hit.hex) & state.forces(sc, state.side());
        if own.meets(self.units) {
            self.regroup(sc, state, hit);
        } else if (pin || self.pinning) && self.marches(sc, state) {
            self.pin(sc, state, hit.hex)?;
        } else if own.is_empty() || self.journeys(sc, state, hit.hex).is_ok_and(|orders| !orders.is_empty()) {
            return self.release(sc, state, hit);
        } else {
            self.pick_up(sc, state, hit);
        }
        Ok(Vec::new())
    }

    /// Selects the counter clicked, or else the hex's whole stack.
    pub fn pick_up(&mut self, sc: &Scenario, state: &State, hit: Hit) {
        let own = state.units_in(hit.hex) & state.forces(sc, state.side());
        let counter = hit.unit.filter(|&unit| own.contains(unit)).map(Units::of);
        let ready = own & ready(sc, state);
        let stacks = [ready & sc.roster.ground, ready, own & sc.roster.ground, own];
        *self = Self::holding(counter.or(stacks.into_iter().find(|units| !units.is_empty())).unwrap_or(own));
    }

    /// A click in the selection's own hex: a second click on a counter takes its stack, and others come and go.
    fn regroup(&mut self, sc: &Scenario, state: &State, hit: Hit) {
        let Some(unit) = hit.unit else { return *self = Self::default() };
        let stack = state.units_in(hit.hex) & like(sc, unit) & ready(sc, state);
        if self.units == Units::of(unit) && stack.len() > 1 && stack.contains(unit) {
            *self = Self::holding(stack);
        } else {
            self.toggle(sc, unit);
        }
    }

    /// Adds a counter to the selection, or takes it out.
    pub fn toggle(&mut self, sc: &Scenario, unit: Unit) {
        let mut units = self.units & like(sc, unit);
        units.set(unit, !units.contains(unit));
        *self = Self { units, transport: self.transport, ..Self::default() };
    }

    /// Whether the selection is of ground units that would march, and so can take waypoints.
    pub fn marches(&self, sc: &Scenario, state: &State) -> bool {
        self.units.meets(sc.roster.ground)
            && (state.phase() == Phase::Movement || matches!(state.step(), Step::Exploit(_)))
    }

    fn route_to(&self, hex: Hex) -> Route {
        self.waypoints.and_then(|route| route.then(hex)).unwrap_or(Route::to(hex))
    }

    fn pin(&mut self, sc: &Scenario, state: &State, hex: Hex) -> Result<(), Refusal> {
        let pinned = Self { waypoints: Some(self.route_to(hex)), pinning: false, ..*self };
        // A full hex can be passed through, so a waypoint is good if any move can go on from it.
        if pinned.destinations(sc, state).is_empty() {
            self.journeys(sc, state, hex)?;
        }
        *self = pinned;
        Ok(())
    }

    /// Sends the selection to a hex, or aims it there: the end of a drag, or a click on anything but a friend.
    pub fn release(&mut self, sc: &Scenario, state: &State, hit: Hit) -> Outcome {
        if let Some(draft) = self.aim(sc, state, hit) {
            // An attack that is too weak or too dear is still shown, so that it can be mended.
            if !matches!(draft.order(), Order::Attack(hex, _) if state.targets(sc).contains(hex)) {
                state.check(sc, draft.order())?;
            }
            *self = Self::drafting(draft);
            return Ok(Vec::new());
        }
        let orders = self.journeys(sc, state, hit.hex)?;
        if orders.is_empty() {
            *self = Self::default();
        }
        Ok(orders)
    }

    /// The attack, landing, overrun or raid that a click on an enemy means.
    pub(super) fn aim(&self, sc: &Scenario, state: &State, Hit { hex, unit }: Hit) -> Option<DraftOrder> {
        let defended = state.board().garrisoned(!state.side()).contains(hex);
        let (ground, aircraft) = (self.units & sc.roster.ground, self.units & sc.roster.air);
        match state.phase() {
            Phase::Movement if state.raid_targets(sc).contains(hex) && !aircraft.is_empty() => {
                Some(DraftOrder::raid(hex, aircraft))
            }
            Phase::Movement if self.units.is_empty() => {
                let flown = unit.is_some_and(|unit| sc.roster.air.contains(unit));
                let raid = DraftOrder::raid(hex, Units::EMPTY).with_everyone(sc, state);
                (flown && !raid.units().is_empty()).then_some(raid)
            }
            Phase::Movement => {
                let armor = (ground & sc.roster.armor).first().filter(|_| defended)?;
                Some(DraftOrder::overrun(sc, state, hex, armor))
            }
            Phase::Combat if state.targets(sc).contains(hex) => {
                let chosen = ground & state.attackers_of(sc, hex);
                Some(match chosen.is_empty() {
                    true => DraftOrder::attack(sc, state, hex),
                    false => DraftOrder::attack_with(sc, state, hex, chosen),
                })
            }
            Phase::Combat => DraftOrder::invasion(sc, state, hex).or_else(|| {
                // Not a target: let the rules say why.
                let all = state.ground_forces(sc, state.side());
                let near = state.board().units_within(sc.map.neighbours(hex)) & all;
                let units = [near, ground, all - sc.roster.replacements]
                    .into_iter()
                    .find(|units| !units.is_empty())?;
                defended.then(|| DraftOrder::attack_with(sc, state, hex, units))
            }),
            _ => None,
        }
    }

    /// The orders that take the whole selection to a hex; none in a phase in which nothing travels.
    pub fn journeys(&self, sc: &Scenario, state: &State, hex: Hex) -> Outcome {
        if !self.marches(sc, state) && !matches!(state.phase(), Phase::Movement | Phase::Redeployment) {
            return Ok(Vec::new());
        }
        let mut after = state.clone();
        let travel = |unit| {
            let order = self.journey(sc, &after, unit, hex);
            after.declare(sc, order, &mut Events::ignored()).map(|()| order)
        };
        self.units.iter().map(travel).collect()
    }

    /// One unit's order; if none is legal, the one whose refusal says most.
    fn journey(&self, sc: &Scenario, state: &State, unit: Unit, hex: Hex) -> Order {
        if sc.roster.air.contains(unit) {
            return Order::Stage(unit, hex);
        } else if state.phase() != Phase::Redeployment {
            return Order::Move(unit, self.route_to(hex));
        }
        let check = |transport: Transport| state.check(sc, transport.order(unit, hex));
        let likeliest = || match (check(Transport::Land), check(Transport::Sea)) {
            (Err(Refusal::NoRedeployment { .. }), Err(Refusal::NotAPort(_))) => Transport::Rail,
            (_, Err(Refusal::NotAPort(_))) => Transport::Land,
            _ => Transport::Sea,
        };
        let legal = || Transport::ALL.into_iter().find(|&transport| check(transport).is_ok());
        self.transport.or_else(legal).unwrap_or_else(likeliest).order(unit, hex)
    }

    /// The hexes to which the whole selection can go.
    pub fn destinations(&self, sc: &Scenario, state: &State) -> Hexes {
        let Some(first) = self.units.first() else { return Hexes::EMPTY };
        let near =
            if self.marches(sc, state) { state.range(sc, first) } else { state.board().held(state.side()) };
        near.filter(|hex| self.journeys(sc, state, hex).is_ok_and(|orders| !orders.is_empty()))
    }

    /// Why a selection with no destination cannot even go next door.
    pub fn refusal(&self, sc: &Scenario, state: &State) -> Option<Refusal> {
        let friendly = state.board().held(state.side()) - state.board().hexes_of(self.units);
        let near = match self.units.meets(sc.roster.air) {
            true => friendly & sc.map.cities,
            false => sc.map.around(state.board().hexes_of(self.units)),
        };
        let empty = near - state.board().garrisoned(state.side()) - state.board().garrisoned(!state.side());
        self.journeys(sc, state, [empty & friendly, near & friendly, near].iter().find_map(Hexes::first)?)
            .err()
    }

    /// Steps back: from the waypoints to the selection, and from that to an empty hand.
    pub fn cancel(&mut self) {
        *self = if self.waypoints.is_some() || self.pinning {
            Self::holding(self.units)
        } else {
            Self::default()
        };
    }

    /// Selects the next unit that has not had an order in this phase, or else the next that can take one.
    pub fn next_unit(&mut self, sc: &Scenario, state: &State) -> Option<Unit> {
        let (ready, marks) = (ready(sc, state), state.marks());
        let waiting =
            if state.phase() == Phase::Movement { ready - marks.moved - marks.staged } else { ready };
        let units = if waiting.is_empty() { ready } else { waiting };
        let next = units.iter().find(|&unit| Some(unit) > self.units.first()).or(units.first())?;
        *self = Self::holding(Units::of(next));
        Some(next)
    }
}

/// All ground units, or all aircraft: whichever this one is.
fn like(sc: &Scenario, unit: Unit) -> Units {
    if sc.roster.air.contains(unit) { sc.roster.air } else { sc.roster.ground }
}

fn exploiters(state: &State) -> Units {
    let &Step::Exploit(armor) = state.step() else { return Units::EMPTY };
    state.focus().map_or(Units::EMPTY, |hex| armor & state.units_in(hex))
}
