//! A battle fought in place of a campaign die (chapter 5).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Battle, Par, RestoreError, Sector, Setup, Snapshot};
use crate::campaign::{DieSource, Game, Order, Roll};
use crate::dice::Seed;
use crate::side::Side;

/// A battle that a side has chosen to fight, and the par that it is judged by.
#[derive(Clone, Debug)]
pub struct Engagement {
    pub chooser: Side,
    pub battle: Battle,
    pub par: Par,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedEngagement {
    chooser: Side,
    par: Par,
    snapshot: Snapshot,
}

impl Engagement {
    /// Whether a side may choose to fight out the die that a campaign is waiting for (rule 5.1).
    pub fn is_open(game: &Game, side: Side) -> bool {
        // Attacks are made in one phase of a player turn, which began at the last `end`.
        let phase = game.log().iter().rev().take_while(|entry| entry.order != Order::End);
        let chosen = phase.flat_map(|entry| &entry.rolls).any(|roll| roll.source == DieSource::Battle(side));
        !chosen && Sector::of(game.scenario(), game.state()).is_some()
    }

    /// The battle for the die that a campaign is waiting for, and its seed. Neither changes if the attack is
    /// taken back and declared again, and neither draws on the campaign's dice.
    pub fn prepare(game: &Game) -> Option<(Arc<Setup>, Seed)> {
        let (scenario, state) = (game.scenario(), game.state());
        let sector = Sector::of(scenario, state)?;
        let at = scenario.map[state.focus()?].coord;
        let place = game
            .dice()
            .seed()
            .derive(u64::from_be_bytes(*b"\0\0battle"))
            .derive(at.row as u64)
            .derive(at.number as u64);
        let moment =
            place.derive(state.turn().since(scenario.calendar.first).into()).derive(state.side() as u64);
        Some((Arc::new(Setup::new(sector.battle(place, moment)).ok()?), moment.derive(1)))
    }

    /// The campaign's die, once the battle is over (rule 5.3).
    pub fn roll(&self) -> Option<Roll> {
        let state = self.battle.state();
        state
            .verdict()
            .map(|_| Roll { die: self.par.judge(state).0, source: DieSource::Battle(self.chooser) })
    }

    pub fn save(&self) -> SavedEngagement {
        SavedEngagement { chooser: self.chooser, par: self.par, snapshot: self.battle.snapshot() }
    }

    /// Resumes a battle within the campaign that it was saved with.
    pub fn restore(saved: &SavedEngagement, game: &Game) -> Result<Self, RestoreError> {
        let battle = Battle::restore(&saved.snapshot)?;
        if !Self::is_open(game, saved.chooser) || battle.state().setup().file.attacker != game.state().side()
        {
            return Err(RestoreError::Position("chooser"));
        }
        Ok(Self { chooser: saved.chooser, battle, par: saved.par })
    }
}
