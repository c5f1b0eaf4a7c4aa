//! A war that a program plays.

use std::sync::Arc;

use super::{Error, Hex, Order, Unit, board};
use crate::ai::{self, Level};
use crate::campaign::{self, Decision, Outcome, Phase, Scenario, State, Turn};
use crate::dice::Seed;
use crate::side::{BySide, Side};
use crate::store::{Save, Source};
use crate::text::{Language, Naming, Words};

const LANGUAGE: Language = Language::English;

/// One war: its board, its dice and the log of its orders.
#[derive(Clone, Debug)]
pub struct Game {
    save: Save<Scenario>,
}

/// How a war that was played out ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The result, and when it came.
    pub outcome: Outcome,
    /// How many orders it took.
    pub orders: u64,
}

impl Game {
    /// Starts the standard scenario in Summer 1936. The seed decides every die.
    pub fn new(seed: u64) -> Self {
        Self::of(campaign::Game::new(Scenario::standard(), Seed(seed)))
    }

    /// Starts it with options or figures changed as `frente new --set` does: `[("winter-level", "7")]`.
    pub fn with_settings(seed: u64, settings: &[(&str, &str)]) -> Result<Self, Error> {
        let scenario = Scenario::standard().with(settings.iter().copied());
        let scenario = scenario.map_err(|error| Error::new(LANGUAGE.setting_error(&error)))?;
        Ok(Self::of(campaign::Game::new(Arc::new(scenario), Seed(seed))))
    }

    /// Opens the contents of a save file, of any scenario.
    pub fn from_save(contents: impl AsRef<[u8]>) -> Result<Self, Error> {
        let save = Source::new("save", contents).and_then(|source| Save::read(&source));
        save.map(|save| Self { save }).map_err(|error| Error::new(LANGUAGE.file_error(&error)))
    }

    /// The contents of a save file, which the window and the command line can open.
    pub fn to_save(&self) -> String {
        self.save.to_text()
    }

    /// The present moment as a new game with other dice, on which to try orders without seeing the real ones.
    #[must_use]
    pub fn imagine(&self, seed: u64) -> Self {
        Self::of(campaign::Game::starting_at(self.scenario().clone(), self.state().clone(), Seed(seed)))
    }

    /// The game turn.
    pub fn turn(&self) -> Turn {
        self.state().turn()
    }

    /// The side whose player turn it is.
    pub fn side(&self) -> Side {
        self.state().side()
    }

    /// The phase of the player turn.
    pub fn phase(&self) -> Phase {
        self.state().phase()
    }

    /// The side that gives the next order, which in a fight may be the other one; `None` once the war is over.
    pub fn decider(&self) -> Option<Side> {
        self.state().decider()
    }

    /// What the decider is being asked, if it is not simply its move.
    pub fn decision(&self) -> Option<Decision> {
        self.state().pending().map(|pending| pending.decision)
    }

    /// A side's BRPs in hand.
    pub fn brps(&self, side: Side) -> u16 {
        self.state().brps(side).0
    }

    /// The Republic's will (rule 11.3); `None` in a war without that option.
    pub fn will(&self) -> Option<u8> {
        self.state().will(self.scenario())
    }

    /// Every hex, in hex order.
    pub fn hexes(&self) -> Vec<Hex> {
        board::hexes(self.scenario(), self.state())
    }

    /// Every counter on the map.
    pub fn units(&self) -> Vec<Unit> {
        board::units(self.scenario(), self.state())
    }

    /// How the war ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state().outcome()
    }

    /// The legal orders. Where units can be combined in very many ways, a useful selection of those.
    pub fn legal_orders(&self) -> Vec<Order> {
        self.state().legal_orders(self.scenario()).into_iter().map(|order| self.wrap(order)).collect()
    }

    /// Reads an order in the notation of the command line. Whether it is legal is for [`Game::play`] to say.
    pub fn order(&self, notation: &str) -> Result<Order, Error> {
        let order = campaign::Order::parse(self.scenario(), notation);
        order.map(|order| self.wrap(order)).map_err(|error| Error::new(self.words().misreading(&error)))
    }

    /// Plays an order for the decider, and rolls any dice. A refused order changes nothing.
    pub fn play(&mut self, order: &Order) -> Result<(), Error> {
        // Another scenario may number its hexes and counters otherwise, but their names still serve.
        let is_own = Arc::ptr_eq(&order.scenario, self.scenario());
        let order = if is_own { order.order } else { self.order(&order.to_string())?.order };
        if let Err(refusal) = self.save.game.play(order).map(drop) {
            return Err(Error { message: self.words().refusal(&refusal), rule: Some(refusal.rule()) });
        }
        // The die that a battle was being fought for has now been rolled.
        self.save.battle = None;
        Ok(())
    }

    /// Has the computer finish a copy of the war with other dice. It keeps no log, and so is many times quicker.
    /// `None` would mean a war that stopped short of a result, which the rules never allow.
    pub fn play_out(&self, nationalist: Level, republican: Level, seed: u64) -> Option<Ending> {
        let (levels, mut orders) = (BySide { nationalist, republican }, 0);
        let end = ai::play_out(self.scenario(), self.state(), levels, Seed(seed), |_, _| orders += 1);
        end.outcome().map(|outcome| Ending { outcome, orders })
    }

    fn of(game: campaign::Game) -> Self {
        Self { save: Save::new(game) }
    }

    pub(super) fn scenario(&self) -> &Arc<Scenario> {
        self.save.game.scenario()
    }

    pub(super) fn state(&self) -> &State {
        self.save.game.state()
    }

    pub(super) fn wrap(&self, order: campaign::Order) -> Order {
        Order { scenario: self.scenario().clone(), order }
    }

    fn words(&self) -> Words<'_> {
        Words::new(LANGUAGE, self.scenario(), Naming::Ids)
    }
}
