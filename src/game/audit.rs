//! Playing a log again, to see whether it leads to its game.

use super::{DieSource, Entry, Game, Rules};
use crate::dice::Die;

/// Where a game's log and the game part ways. Orders are counted from 1.
#[derive(Clone, Debug)]
pub enum Discrepancy<R: Rules> {
    /// This line is not an order with its dice.
    Unreadable {
        number: usize,
        line: String,
    },
    Order {
        number: usize,
        order: R::Order,
        divergence: Divergence<R::Refusal>,
    },
    /// Every order can be played, but they lead to another board.
    Board,
    /// They lead to this board, but dice have been skipped or put back.
    Dice {
        logged: u64,
        claimed: u64,
    },
}

/// Why an order cannot be played again as it is logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Divergence<Refusal> {
    Refused(Refusal),
    /// The line has more dice than the order uses, or stops in the middle of a roll.
    DiceCount {
        logged: usize,
        used: usize,
    },
    /// A die said to be the seed's is not.
    WrongDie {
        logged: Die,
        seeded: Die,
    },
    BattleDie(BattleDieError),
}

/// Why a die did not come from the battle that it is said to come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleDieError {
    /// That side could not fight a battle for this roll, or not this one.
    NotOffered,
    NoRecord,
    /// The record does not play the battle to its end.
    Unsound,
    Earns(Die),
    /// The battle was judged by another par than its own.
    Par,
}

/// What the other side has just done: its whole player turn, or else its orders since the last hand-over.
/// It is empty once the side that must decide has given an order.
#[derive(Clone, Debug)]
pub struct Recap<R: Rules> {
    pub orders: usize,
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub events: Vec<R::Event>,
    /// How many of their dice were typed in, which no audit can vouch for.
    pub typed_dice: usize,
}

impl<R: Rules> Game<R> {
    /// Plays a line of a log again. After a divergence the game is of no further use.
    pub fn replay(&mut self, entry: &Entry<R::Order>) -> Result<&[R::Event], Divergence<R::Refusal>> {
        let (first, before) = (self.events.len(), self.dice.rolled());
        self.declare(entry.order.clone()).map_err(Divergence::Refused)?;
        let mut used = self.dice.rolled().wrapping_sub(before) as usize;
        let mut given = entry.rolls.iter().copied().skip(used);
        while given.len() > 0 && R::dice_due(&self.state) > 0 {
            used += R::dice_due(&self.state);
            self.roll(&mut given);
        }
        if used != entry.rolls.len() {
            return Err(Divergence::DiceCount { logged: entry.rolls.len(), used });
        }
        if let Some(played) = self.log.entries.last_mut() {
            let mut pairs = entry.rolls.iter().rev().zip(played.rolls.iter().rev());
            if let Some((logged, seeded)) = pairs.rfind(|(logged, seeded)| logged != seeded) {
                return Err(Divergence::WrongDie { logged: logged.die, seeded: seeded.die });
            }
            played.battle.extend_from_slice(&entry.battle);
        }
        Ok(&self.events[first..])
    }

    /// Plays the whole log again from the start and the seed. `check` sees each entry, and the game before it.
    pub fn replayed(
        &self,
        mut check: impl FnMut(&Self, &Entry<R::Order>) -> Result<(), BattleDieError>,
    ) -> Result<Self, Discrepancy<R>> {
        let (mut game, unreadable) = (self.rewound(), self.log.first_unreadable());
        for (index, entry) in self.log.iter().take(unreadable.map_or(usize::MAX, |(at, _)| at)).enumerate() {
            let checked = check(&game, entry).map_err(Divergence::BattleDie);
            if let Err(divergence) = game.replay(entry).and(checked) {
                return Err(Discrepancy::Order { number: index + 1, order: entry.order.clone(), divergence });
            }
        }
        let (logged, claimed) = (game.dice.rolled(), self.dice.rolled());
        if let Some((before, line)) = unreadable {
            Err(Discrepancy::Unreadable { number: before + 1, line: line.to_owned() })
        } else if self.rules.snapshot(&game.state) != self.rules.snapshot(&self.state) {
            Err(Discrepancy::Board)
        } else if logged != claimed {
            Err(Discrepancy::Dice { logged, claimed })
        } else {
            Ok(game)
        }
    }

    /// Checks that the log leads to the game, and recaps the last of it for the side that must decide.
    pub fn audit(
        &self,
        mut check: impl FnMut(&Self, &Entry<R::Order>) -> Result<(), BattleDieError>,
    ) -> Result<Recap<R>, Discrepancy<R>> {
        // Before each order: whose player turn it was, who gave it, and how many events there had been.
        let mut moments = Vec::new();
        let game = self.replayed(|game, entry| {
            moments.push((R::player_turn(&game.state).1, game.decider(), game.events.len()));
            check(game, entry)
        })?;
        let (mover, decider) = (R::player_turn(&self.state).1, self.decider());
        let recent = moments.iter().rev();
        let orders = match moments.last() {
            // All of the player turn, since the decisions within it may have been made for the player.
            Some(last) if last.0 != mover || decider.is_none() => {
                recent.take_while(|it| it.0 == last.0).count()
            }
            Some(last) if last.1 != decider => recent.take_while(|it| it.1 == last.1).count(),
            _ => 0,
        };
        let from = moments.len() - orders;
        let events = moments.get(from).map_or(&[][..], |&(.., first)| &game.events[first..]).iter();
        let rolls = self.log[from..].iter().flat_map(|entry| &entry.rolls);
        Ok(Recap {
            orders,
            events: events
                .filter(|event| decider.is_none_or(|side| R::is_told(event, side)))
                .cloned()
                .collect(),
            typed_dice: rolls.filter(|roll| roll.source == DieSource::Typed).count(),
        })
    }
}
