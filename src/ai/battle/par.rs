//! Finding par, by playing the very battle that is to be judged (rule 5.3).

use std::sync::Arc;

use super::play_out;
use crate::battle::{Battle, Margin, Par, Ruling, Setup};
use crate::dice::Seed;
use crate::side::BySide;

/// A job that is done a battle at a time.
pub struct ParFinder {
    setup: Arc<Setup>,
    seed: Seed,
    battles: Vec<(Margin, Ruling)>,
}

impl ParFinder {
    /// The computer plays the battle from its start, with other dice.
    pub fn new(battle: &Battle) -> Self {
        Self { setup: Arc::clone(battle.rules()), seed: battle.seed(), battles: Vec::new() }
    }

    /// Plays one more battle, and gives par once there are enough.
    pub fn step(&mut self) -> Option<Par> {
        const FIRST_PURPOSE: u64 = 100;
        if self.battles.len() < Par::BATTLES {
            let seed = self.seed.derive(FIRST_PURPOSE + self.battles.len() as u64);
            let battle = play_out(&self.setup, seed, BySide::default());
            self.battles.push((battle.state().margin(), battle.state().ruling()));
        }
        self.battles[..].try_into().ok().map(Par::of_battles)
    }

    /// How many of [`Par::BATTLES`] have been played.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn played(&self) -> usize {
        self.battles.len()
    }

    pub fn finish(mut self) -> Par {
        loop {
            if let Some(par) = self.step() {
                return par;
            }
        }
    }
}
