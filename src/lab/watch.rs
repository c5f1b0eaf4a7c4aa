//! One war as text, to see why a player lost it.

use super::player::Player;
use super::record::Record;
use crate::ai::Network;
use crate::campaign::{Order, Scenario};
use crate::cli::map;
use crate::side::{BySide, Side};

/// Prints each player turn's orders and the board that they leave.
pub fn watch(sc: &Scenario, nationalist: &Player, republican: &Player, seed: u64) {
    let (mut orders, mut mover) = (Vec::new(), (sc.calendar.first, Side::Nationalist));
    let players = BySide { nationalist, republican };
    Record::watched(sc, players, seed, Network::built_in(sc), |order, state, _| {
        if !matches!(order, Order::End | Order::Pass | Order::Stage(..)) {
            orders.push(order.notation(sc));
        }
        if state.side() != mover.1 || state.outcome().is_some() {
            println!("{}, {}: {}\n{}", mover.0, mover.1.name(), orders.join("; "), map(sc, state).join("\n"));
            (orders, mover) = (Vec::new(), (state.turn(), state.side()));
        }
    });
}
