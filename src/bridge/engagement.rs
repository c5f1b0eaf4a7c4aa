//! A battle fought in place of a campaign die, and the record by which that die can be verified.

use std::sync::Arc;

use super::sector::Sector;
use crate::battle::{Battle, Par, Setup, Snapshot};
use crate::campaign::{Game, Order};
use crate::dice::Seed;
use crate::game::{BattleDieError, DieSource, Entry, Log, Roll, UNVERIFIED};
use crate::side::Side;

/// A battle that a side has chosen to fight, and the par that it is judged by.
#[derive(Clone, Debug)]
pub struct Engagement {
    pub chooser: Side,
    pub battle: Battle,
    pub par: Par,
}

impl Engagement {
    /// Whether a side may choose to fight out the die that a campaign is waiting for (rule 5.1).
    pub fn is_open(game: &Game, side: Side) -> bool {
        // Attacks are made in one phase of a player turn, which began at the last `end`.
        let phase = game.log().iter().rev().take_while(|entry| entry.order != Order::End);
        let chosen = phase.flat_map(|entry| &entry.rolls).any(|roll| roll.source == DieSource::Battle(side));
        !chosen && game.held().is_empty() && Sector::of(game.scenario(), game.state()).is_some()
    }

    /// The battle for the die that a campaign is waiting for. It does not change if the attack is taken back and
    /// declared again, and does not draw on the campaign's dice.
    pub fn prepare(game: &Game) -> Option<Battle> {
        let (scenario, state) = (game.scenario(), game.state());
        let sector = Sector::of(scenario, state)?;
        let at = scenario.map[state.focus()?].coord;
        let purpose = u64::from_be_bytes(*b"\0\0battle");
        let place = game.seed().derive(purpose).derive(at.row as u64).derive(at.number as u64);
        let moment: Seed =
            place.derive(state.turn().since(scenario.calendar.first).into()).derive(state.side() as u64);
        let setup = Arc::new(Setup::new(sector.battle(place, moment)).ok()?);
        Some(Battle::new(setup, moment.derive(1)).seated(game.seats))
    }

    /// Whether this is the very battle that a campaign offers.
    pub fn belongs_to(&self, game: &Game) -> bool {
        let identity = |battle: &Battle| {
            (
                battle.seed(),
                battle.rules().file.clone(),
                battle.rules().tables().clone(),
                Snapshot::of(battle.start()),
            )
        };
        Self::prepare(game).is_some_and(|offered| identity(&offered) == identity(&self.battle))
    }

    /// The campaign's die, once the battle is over (rule 5.3).
    pub fn roll(&self) -> Option<Roll> {
        let state = self.battle.state();
        state
            .verdict()
            .map(|_| Roll { die: self.par.judge(state).0, source: DieSource::Battle(self.chooser) })
    }

    /// What the campaign's log keeps of the battle: its par, and then its own log.
    pub fn record(&self) -> Vec<String> {
        let mut lines = self.battle.log().lines(&**self.battle.rules());
        lines.insert(self.battle.log().is_unverified.into(), format!("par {}", self.par));
        lines
    }

    /// Fights a logged battle again, in the campaign as it stood before the entry, and checks that it earns its die.
    /// `None` if the entry has no battle that can be verified.
    pub fn verify(before: &Game, entry: &Entry<Order>) -> Result<Option<Self>, BattleDieError> {
        let Some((index, chooser)) = entry.battle_die() else { return Ok(None) };
        let (mut game, earlier) =
            (before.clone(), Entry { rolls: entry.rolls[..index].to_vec(), ..entry.clone() });
        let is_open =
            earlier.battle_die().is_none() && game.replay(&earlier).is_ok() && Self::is_open(&game, chooser);
        let mut battle = is_open.then(|| Self::prepare(&game)).flatten().ok_or(BattleDieError::NotOffered)?;
        let (par, lines) = entry.battle.split_first().ok_or(BattleDieError::NoRecord)?;
        if par == UNVERIFIED {
            return Ok(None);
        }
        let par = par.strip_prefix("par ").and_then(Par::parse).ok_or(BattleDieError::Unsound)?;
        let log = Log::read(&**battle.rules(), lines);
        let replays = log.len() == lines.len() && log.iter().all(|entry| battle.replay(entry).is_ok());
        let fought = Self { chooser, battle, par };
        match fought.roll().filter(|_| replays) {
            None => Err(BattleDieError::Unsound),
            Some(earned) if earned != entry.rolls[index] => Err(BattleDieError::Earns(earned.die)),
            Some(_) => Ok(Some(fought)),
        }
    }
}
