//! A game played again from its log: measured, and open at any order.

use std::sync::Arc;

use super::{Case, Fronts};
use crate::campaign::{Cause, Event, Factors, Game, Order, Outcome, Scenario, State, Turn};
use crate::game::Entry;
use crate::side::{BySide, Side};

/// How the sides stood at the start, as a player turn ended, or where the log stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Orders played so far.
    pub at: usize,
    /// Player turns since the scenario's first began.
    pub half_turns: u16,
    pub hexes: BySide<u32>,
    pub factors: BySide<u32>,
    /// BRPs, since the start.
    pub spent: BySide<u32>,
    /// Factors, since the start.
    pub lost: BySide<u32>,
}

impl Standing {
    fn new(sc: &Scenario, state: &State) -> Self {
        let zero = BySide::default();
        let mut standing = Self { at: 0, half_turns: 0, hexes: zero, factors: zero, spent: zero, lost: zero };
        standing.measure(sc, state, &[]);
        standing
    }

    fn measure(&mut self, sc: &Scenario, state: &State, events: &[Event]) {
        let ended = u16::from(state.side() == Side::Republican) + u16::from(state.outcome().is_some());
        self.half_turns = 2 * state.turn().since(sc.calendar.first) + ended;
        self.hexes = BySide::from_fn(|side| state.board().held(side).len() as u32);
        self.factors = BySide::from_fn(|side| state.strength(sc, side).0.into());
        for event in events {
            match *event {
                Event::Paid { side, brps, .. } => self.spent[side] += u32::from(brps.0),
                Event::Lost { unit, cause, .. } if cause != Cause::Withdrawal => {
                    let Factors(factors) = sc.roster[unit].factors;
                    self.lost[sc.roster[unit].side] += u32::from(factors);
                }
                _ => {}
            }
        }
    }
}

/// One line of the log, and what came of it.
#[derive(Clone, Debug)]
pub struct Line {
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub entry: Entry<Order>,
    pub turn: Turn,
    /// Whose player turn it was.
    pub side: Side,
    pub events: Vec<Event>,
}

/// As much of a game as its log bears out.
#[derive(Clone, Debug)]
pub struct Replay {
    start: Game,
    pub lines: Vec<Line>,
    pub standings: Vec<Standing>,
    pub fronts: Fronts,
    pub outcome: Option<Outcome>,
}

impl Replay {
    pub fn new(saved: &Game) -> Self {
        let (sc, mut game) = (saved.scenario(), saved.rewound());
        let mut now = Standing::new(sc, game.state());
        let mut replay = Self {
            start: game.clone(),
            lines: Vec::new(),
            standings: vec![now],
            fronts: Fronts::new(game.state()),
            outcome: None,
        };
        for entry in saved.log() {
            let (turn, side, half_turns) = (game.state().turn(), game.state().side(), now.half_turns);
            let Ok(events) = game.replay(entry).map(<[_]>::to_vec) else { break };
            replay.outcome = game.state().outcome();
            now.at += 1;
            now.measure(sc, game.state(), &events);
            replay.fronts.observe(game.state());
            replay.lines.push(Line { entry: entry.clone(), turn, side, events });
            if now.half_turns != half_turns {
                replay.standings.push(now);
            }
        }
        if replay.standings.last().is_some_and(|last| last.at != now.at) {
            replay.standings.push(Standing { half_turns: now.half_turns + 1, ..now });
        }
        replay
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        self.start.scenario()
    }

    /// The orders that could be played.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// The rules, and the board before the first order.
    pub fn case(&self) -> Case {
        Case::new(Arc::clone(self.scenario()), self.start.state().clone())
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The game as it was after so many orders. Playing on from it makes a branch of the war.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn game_at(&self, orders: usize) -> Game {
        let mut game = self.start.clone();
        for line in self.lines.iter().take(orders) {
            let played = game.replay(&line.entry);
            debug_assert!(played.is_ok(), "each line was played once already");
        }
        game
    }
}
