//! A save's log: a line for each order with its dice, such as `attack V12 legion.1 | 4`, and its audit.

use crate::campaign::{DieSource, Divergence, Entry, Event, Game, Order, Roll, Scenario, Snapshot, State};
use crate::dice::Die;
use crate::side::Side;

/// What follows a die that did not come from the seed.
const MARKS: [(DieSource, &str); 4] = [
    (DieSource::Seed, ""),
    (DieSource::Typed, ":typed"),
    (DieSource::Battle(Side::Nationalist), ":nationalist-battle"),
    (DieSource::Battle(Side::Republican), ":republican-battle"),
];

pub(super) fn write(scenario: &Scenario, entry: &Entry) -> String {
    let mut line = entry.order.notation(scenario);
    if !entry.rolls.is_empty() {
        line += " |";
    }
    for roll in &entry.rolls {
        let mark = MARKS.iter().find(|&&(source, _)| source == roll.source).map_or("", |&(_, mark)| mark);
        line += &format!(" {}{mark}", roll.die);
    }
    line
}

/// The lines that are orders. A log that is mostly something else is not read to its end.
pub(super) fn read(scenario: &Scenario, lines: &[String]) -> Vec<Entry> {
    let (mut entries, mut unreadable) = (Vec::new(), 0);
    for line in lines {
        match read_line(scenario, line) {
            Some(entry) => entries.push(entry),
            None if unreadable == crate::diagnostics::LIMIT => break,
            None => unreadable += 1,
        }
    }
    entries
}

fn read_line(scenario: &Scenario, line: &str) -> Option<Entry> {
    let (order, dice) = line.split_once('|').unwrap_or((line, ""));
    let roll = |text: &str| {
        let (pips, mark) = text.split_at_checked(1)?;
        let &(source, _) = MARKS.iter().find(|&&(_, known)| known == mark)?;
        Some(Roll { die: Die::try_from(pips.parse::<u8>().ok()?).ok()?, source })
    };
    let rolls = dice.split_whitespace().map(roll).collect::<Option<_>>()?;
    Some(Entry { order: Order::parse(scenario, order).ok()?, rolls })
}

/// Where a game's log and the game part ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discrepancy {
    /// The order with this number, counted from 1, cannot be played as it is logged.
    Order { number: usize, order: Order, divergence: Divergence },
    /// Every order can be played, but they lead to another board.
    Board,
    /// They lead to this board, but dice have been skipped or put back.
    Dice { logged: u64, claimed: u64 },
}

/// What the other side has just done: its whole player turn, or else its orders since the last hand-over.
/// It is empty once the side that must decide has given an order.
#[derive(Clone, Debug)]
pub struct Recap {
    pub before: State,
    pub events: Vec<Event>,
    /// How many of their dice were typed in, which no audit can vouch for.
    pub typed_dice: usize,
}

impl Recap {
    fn at(before: &State) -> Self {
        Self { before: before.clone(), events: Vec::new(), typed_dice: 0 }
    }

    fn add(&mut self, entry: &Entry, events: &[Event]) {
        self.events.extend(events);
        self.typed_dice += entry.rolls.iter().filter(|roll| roll.source == DieSource::Typed).count();
    }
}

/// Plays a game's log again from its start and its seed. If it leads to the game, the last of it is recapped.
pub fn audit(game: &Game) -> Result<Recap, Discrepancy> {
    let mut replayed = game.rewound();
    let (mut player_turn, mut run) = (Recap::at(game.start()), Recap::at(game.start()));
    for (index, entry) in game.log().iter().enumerate() {
        let state = replayed.state();
        if state.side() != player_turn.before.side() {
            player_turn = Recap::at(state);
        }
        if state.decider() != run.before.decider() {
            run = Recap::at(state);
        }
        let diverged = |divergence| Discrepancy::Order { number: index + 1, order: entry.order, divergence };
        let events = replayed.replay(entry).map_err(diverged)?;
        player_turn.add(entry, &events);
        run.add(entry, &events);
    }
    let board = |game: &Game| Snapshot::of(game.scenario(), game.state());
    let (now, logged, claimed) = (game.state(), replayed.dice().rolled(), game.dice().rolled());
    if board(&replayed) != board(game) {
        Err(Discrepancy::Board)
    } else if logged != claimed {
        Err(Discrepancy::Dice { logged, claimed })
    } else if now.side() != player_turn.before.side() || now.outcome().is_some() {
        // All of it, since the decisions within it may have been made for the player.
        Ok(player_turn)
    } else if now.decider() != run.before.decider() {
        Ok(run)
    } else {
        Ok(Recap::at(now))
    }
}
