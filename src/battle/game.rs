//! A battle as a scale of the shared game. Its dice are rolled within an order, with no stop for them.

use std::borrow::Cow;
use std::sync::Arc;

use super::turn::Effects;
use super::{Event, Order, Refusal, Setup, Snapshot, State, Typed};
use crate::game::{Game, Rules};
use crate::side::Side;

pub type Battle = Game<Setup>;

impl Rules for Setup {
    type State = State;
    type Order = Order;
    type Event = Event;
    type Refusal = Refusal;
    type View = State;
    type Turn = u8;
    type Snapshot = Snapshot;

    const END: Order = Order::End;

    fn opening(self: &Arc<Self>) -> State {
        State::opening(Arc::clone(self))
    }

    fn begin(state: &mut State, effects: &mut Effects<'_>) {
        state.begin(effects);
    }

    fn player_turn(state: &State) -> (u8, Side) {
        (state.turn(), state.side())
    }

    fn decider(state: &State) -> Option<Side> {
        state.verdict().is_none().then(|| state.decider())
    }

    fn view(state: &State, side: Side) -> Cow<'_, State> {
        state.view(side)
    }

    fn is_told(event: &Event, side: Side) -> bool {
        event.told_to(Some(side)).is_some()
    }

    fn reveals(event: &Event, side: Side) -> bool {
        matches!(event.told_to(Some(side)), Some(Event::Spotted(_)))
    }

    fn legal_orders(&self, state: &State) -> Vec<Order> {
        state.view(state.decider()).legal()
    }

    fn apply(&self, state: &mut State, order: &Order, effects: &mut Effects<'_>) -> Result<(), Refusal> {
        state.play(order, effects)
    }

    fn notation(&self, order: &Order) -> String {
        order.to_string()
    }

    fn parse(&self, text: &str) -> Option<Order> {
        match text.parse() {
            Ok(Typed::Order(order)) => Some(order),
            Ok(Typed::March(..)) | Err(_) => None,
        }
    }

    fn snapshot(&self, state: &State) -> Snapshot {
        Snapshot::of(state)
    }
}
