//! Sets up a board and plays typed orders on it with given dice.
//!
//! A board is written `Y8: legion.1 n-reg.1; X9: r-reg.1`, and a run of orders `attack X9 legion.1 [6]; pass`,
//! where each order's dice, no more and no fewer, follow it in brackets.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use crate::campaign::{
    AttackOdds, Brps, Decision, Event, Events, Hex, Hexes, Morale, Order, Pending, Phase, Preview, Ratio,
    Refusal, Scenario, Setup, SetupError, State, Supply, Unit, Units, Victory,
};
use crate::dice::Die;
use crate::side::{BySide, Side};

pub fn classic() -> &'static Scenario {
    static CLASSIC: LazyLock<Arc<Scenario>> = LazyLock::new(Scenario::classic);
    &CLASSIC
}

#[track_caller]
pub fn hex(name: &str) -> Hex {
    classic().map.find(name).unwrap_or_else(|| panic!("no hex {name}"))
}

/// Hexes with spaces between them, or `*` for all.
pub fn hexes(names: &str) -> Hexes {
    if names == "*" { classic().map.all } else { names.split_whitespace().map(hex).collect() }
}

#[track_caller]
pub fn unit(id: &str) -> Unit {
    classic().roster.find(id).unwrap_or_else(|| panic!("no counter {id}"))
}

fn units(ids: &str) -> impl Iterator<Item = Unit> {
    ids.split([' ', ',']).filter(|id| !id.is_empty()).map(unit)
}

/// Each counter of a written board, with the place written before it.
fn placements(board: &str) -> impl Iterator<Item = (Unit, &str)> {
    let stacks = board.split(';').filter(|stack| !stack.trim().is_empty());
    stacks.flat_map(|stack| {
        let (place, ids) = stack.split_once(':').unwrap();
        units(ids).map(move |unit| (unit, place.trim()))
    })
}

/// A position in the making: Spring 1937 with the options off, a turn's income in hand, and control as at the
/// set-up, except that a hex with units is their side's.
pub struct Sketch {
    scenario: Cow<'static, Scenario>,
    pub setup: Setup,
}

pub fn nationalist(phase: Phase, board: &str) -> Sketch {
    Sketch::new(Side::Nationalist, phase, board).brps(10)
}

pub fn republican(phase: Phase, board: &str) -> Sketch {
    Sketch::new(Side::Republican, phase, board).brps(15)
}

pub fn opening() -> Trial {
    Trial { scenario: Cow::Borrowed(classic()), state: State::opening(classic()), events: Vec::new() }
}

impl Sketch {
    fn new(side: Side, phase: Phase, board: &str) -> Self {
        let units = placements(board).map(|(unit, place)| (unit, hex(place))).collect();
        let setup = Setup { side, phase, units, brps: BySide::default(), ..classic().setup.clone() };
        Self { scenario: Cow::Borrowed(classic()), setup }.turn("Spring 1937")
    }

    pub fn turn(mut self, turn: &str) -> Self {
        self.setup.turn = turn.parse().unwrap();
        self
    }

    pub fn brps(mut self, brps: u16) -> Self {
        self.setup.brps[self.setup.side] = Brps(brps);
        self
    }

    pub fn nationalist(mut self, names: &str) -> Self {
        self.setup.nationalist_hexes |= hexes(names);
        self
    }

    pub fn republican(mut self, names: &str) -> Self {
        self.setup.nationalist_hexes -= hexes(names);
        self
    }

    pub fn fought(mut self, ids: &str) -> Self {
        self.setup.fought = units(ids).collect();
        self
    }

    pub fn isolated(mut self, ids: &str) -> Self {
        self.setup.isolated = units(ids).collect();
        self
    }

    pub fn gone(mut self, ids: &str) -> Self {
        self.setup.gone = units(ids).collect();
        self
    }

    pub fn winter(self, level: u8) -> Self {
        self.with(|scenario| scenario.weather.winter_level = level)
    }

    pub fn with(mut self, change: impl FnOnce(&mut Scenario)) -> Self {
        change(self.scenario.to_mut());
        self
    }

    pub fn try_start(mut self) -> Result<Trial, Vec<SetupError>> {
        for &(unit, hex) in &self.setup.units {
            self.setup.nationalist_hexes.set(hex, self.scenario.roster[unit].side == Side::Nationalist);
        }
        let state = State::from_setup(&self.scenario, &self.setup)?;
        Ok(Trial { scenario: self.scenario, state, events: Vec::new() })
    }

    #[track_caller]
    pub fn start(self) -> Trial {
        self.try_start().unwrap()
    }
}

/// The figures of one round of a fight.
pub struct Round {
    pub attack: u16,
    pub defence: u16,
    pub modifier: i8,
    ratio: Ratio,
}

impl Round {
    fn of(odds: &AttackOdds) -> Self {
        Self {
            attack: odds.attack().0,
            defence: odds.defence().0,
            modifier: odds.die_modifier(),
            ratio: odds.ratio,
        }
    }

    /// `5 v 2, 2:1 +0`: the strengths, the column and the die's modifier.
    pub fn summary(&self) -> String {
        format!("{} v {}, {} {:+}", self.attack, self.defence, self.ratio, self.modifier)
    }
}

/// A game under test.
#[derive(Clone)]
pub struct Trial {
    scenario: Cow<'static, Scenario>,
    state: State,
    events: Vec<Event>,
}

impl Trial {
    pub fn into_state(self) -> State {
        self.state
    }

    #[track_caller]
    fn order(&self, text: &str) -> Order {
        Order::parse(&self.scenario, text).unwrap()
    }

    #[track_caller]
    pub fn play(&mut self, orders: &str) -> &mut Self {
        for text in orders.split(';') {
            let (order, dice) = text.split_once('[').unwrap_or((text, ""));
            let mut dice =
                dice.split([' ', ']']).flat_map(str::parse::<u8>).flat_map(Die::try_from).peekable();
            let (order, mut events) = (self.order(order), Events::kept());
            let played = self.state.declare(&self.scenario, order, &mut events);
            assert_eq!(played, Ok(()), "{text}");
            while self.state.dice_due() > 0 {
                assert!(dice.peek().is_some(), "{text} needs more dice");
                self.state.roll(&self.scenario, &mut || dice.next().unwrap(), &mut events);
            }
            assert!(
                dice.next().is_none(),
                "{text} needs fewer dice, and stops at {:?}",
                self.state.pending()
            );
            self.events.extend(events.take());
        }
        self
    }

    /// Ends phases, at least one, until a side's phase begins.
    #[track_caller]
    pub fn until(&mut self, side: Side, phase: Phase) -> &mut Self {
        while (self.play("end").state.side(), self.state.phase()) != (side, phase) {}
        self
    }

    #[track_caller]
    pub fn refusal(&mut self, text: &str) -> Refusal {
        let (order, before) = (self.order(text), self.state.clone());
        let Err(refusal) = self.state.declare(&self.scenario, order, &mut Events::ignored()) else {
            panic!("{text} was accepted")
        };
        assert_eq!(self.state, before);
        refusal
    }

    /// Asserts where counters are; a place may also be `pool` or `gone`.
    #[track_caller]
    pub fn has(&mut self, board: &str) -> &mut Self {
        for (unit, place) in placements(board) {
            let among = |units: Units| units.contains(unit);
            let found = self.state.hex_of(unit).map(|hex| classic().map[hex].coord);
            let is_there = match place {
                "pool" => among(self.state.pool()),
                "gone" => among(self.state.gone()),
                _ => self.state.hex_of(unit) == Some(hex(place)),
            };
            assert!(is_there, "{} is not at {place}: {found:?}", classic().roster.id(unit));
        }
        self
    }

    #[track_caller]
    pub fn held_by(&mut self, side: Side, names: &str) -> &mut Self {
        for name in names.split(' ') {
            assert_eq!(self.state.holder(hex(name)), side, "{name}");
        }
        self
    }

    #[track_caller]
    pub fn asks(&mut self, side: Side, decision: Decision) -> &mut Self {
        assert_eq!(self.state.pending(), Some(Pending { side, decision }));
        self
    }

    #[track_caller]
    pub fn asks_nothing(&mut self) -> &mut Self {
        assert_eq!(self.state.pending(), None);
        self
    }

    #[track_caller]
    pub fn odds(&self, order: &str) -> Round {
        match self.state.preview(&self.scenario, self.order(order)) {
            Ok(Preview::Attack(odds)) => Round::of(&odds),
            other => panic!("{order}: {other:?}"),
        }
    }

    /// The factors and the die's modifier of a roll against a hex's zone.
    #[track_caller]
    pub fn attrition(&self, name: &str) -> (u16, i8) {
        match self.state.preview(&self.scenario, Order::Attrit(hex(name))) {
            Ok(Preview::Attrition(odds)) => (odds.factors.0, odds.die_modifier()),
            other => panic!("attrit {name}: {other:?}"),
        }
    }

    pub fn last_round(&self) -> Round {
        let round =
            |event: &Event| if let Event::Fought { odds, .. } = event { Some(Round::of(odds)) } else { None };
        self.events.iter().rev().find_map(round).unwrap()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn now(&self) -> (String, Side, Phase) {
        (self.state.turn().to_string(), self.state.side(), self.state.phase())
    }

    pub fn victory(&self) -> Option<Victory> {
        self.state.outcome().map(|outcome| outcome.victory)
    }

    pub fn will(&self) -> Option<u8> {
        self.state.will(&self.scenario)
    }

    pub fn morale(&self) -> Morale {
        self.state.morale(&self.scenario)
    }

    pub fn brps(&self, side: Side) -> u16 {
        self.state.brps(side).0
    }

    pub fn supply(&self, id: &str) -> Supply {
        self.state.supply(unit(id))
    }

    pub fn isolated(&self, id: &str) -> bool {
        self.state.status().isolated.contains(unit(id))
    }

    pub fn fought(&self, id: &str) -> bool {
        self.state.status().fought.contains(unit(id))
    }

    pub fn spent(&self, id: &str) -> bool {
        self.state.marks().spent.contains(unit(id))
    }
}
