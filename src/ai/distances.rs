//! How far each hex is from somewhere that matters.

use std::ops::Index;

use crate::campaign::{Hex, Hexes, Scenario, State};
use crate::hex::Member;
use crate::side::Side;

/// Steps from each hex to the nearest goal.
#[derive(Clone, Debug)]
pub struct Distances([u8; 256]);

/// A crossing is slow: there is little shipping, and it waits for the redeployment phase.
const CROSSING: u8 = 3;
/// Hexes with no way to a goal count as this far.
const FAR: u8 = 20;

impl Distances {
    /// Steps by land, and by sea between `ports`.
    pub fn new(sc: &Scenario, goals: Hexes, ports: Hexes) -> Self {
        let (mut steps, mut unseen, mut edge) = ([FAR; 256], sc.map.all - goals, goals);
        let mut landfall = None;
        for step in 0..FAR {
            if landfall == Some(step) {
                edge |= ports & unseen;
            }
            if landfall.is_none() && edge.meets(ports) {
                landfall = Some(step + CROSSING);
            }
            unseen -= edge;
            edge.iter().for_each(|hex| steps[hex.index()] = step);
            edge = sc.map.around(edge) & unseen;
        }
        Self(steps)
    }

    /// The way to where a side's units are wanted: the victory cities that the Nationalists have yet to take, and
    /// for the Republic those that it has lost, or else the enemy nearest to those that it holds.
    pub fn to_front(sc: &Scenario, state: &State, side: Side) -> Self {
        let (board, kept) = (state.board(), state.victory_cities(sc));
        let goals = match side {
            Side::Nationalist if !kept.is_empty() => kept,
            Side::Republican if !kept.is_empty() => {
                let home = Self::new(sc, kept, Hexes::EMPTY);
                let enemies = board.garrisoned(!side);
                let nearest = enemies.iter().map(|hex| home[hex]).min().unwrap_or(0);
                kept | enemies.filter(|hex| home[hex] <= nearest + 1 && home[hex] < FAR)
            }
            _ => sc.victory.cities,
        };
        Self::new(sc, goals, sc.map.ports & board.held(side))
    }
}

impl Index<Hex> for Distances {
    type Output = u8;

    #[inline]
    fn index(&self, hex: Hex) -> &u8 {
        &self.0[hex.index()]
    }
}
