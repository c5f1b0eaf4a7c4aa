//! The game as the players sit at it: who must do what next, and what their clicks come to.

use super::highlights::Highlights;
use super::journal::Journal;
use super::recap::Recap;
use super::selection::{Outcome, Selection};
use super::warnings::{self, Warning};
use crate::ai::{Computer, Level};
use crate::battle::Engagement;
use crate::campaign::{
    Decision, DieSource, Fight, FightStage, Hexes, Order, Refusal, Roll, Scenario, State, Step,
};
use crate::dice::Die;
use crate::side::Side;
use crate::store::{Player, Save, Terms};
use crate::ui::settings::{Battles, Settings};

/// What must happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// A person gives an order, or makes a decision.
    Player(Side),
    /// A person sees the final odds, and rolls.
    Throw(Side),
    Computer(Side, Level),
    /// The suggested answer is given for a person who has asked for that.
    Suggestion,
    /// The game's own dice, at once.
    Dice,
    EmptyPhase,
    /// A person's turn has come, and they have not been told what happened.
    Briefing(Side),
    Over,
}

pub struct PlayModel {
    pub journal: Journal,
    pub terms: Terms,
    selection: Selection,
    highlights: Highlights,
    /// The computer's answer to the pending decision.
    pub suggestion: Option<Order>,
    /// The enemy's last turn, until the player gives an order.
    pub recap: Option<Recap>,
    /// Real dice typed for the roll that is due.
    pub typed: Vec<Die>,
    /// Victory cities that the player has chosen to leave empty.
    waived: Hexes,
    /// The side whose player turn needs no briefing.
    briefed: Option<Side>,
    /// A person has the move, and no order is left but to end the phase.
    spent: bool,
    /// Goes up whenever the game changes.
    pub revision: u64,
}

impl PlayModel {
    pub fn new(Save { game, terms, .. }: Save) -> Self {
        let briefed = game.log().is_empty().then(|| game.state().side());
        let mut model = Self {
            journal: Journal::new(game),
            terms,
            selection: Selection::default(),
            highlights: Highlights::default(),
            suggestion: None,
            recap: None,
            typed: Vec::new(),
            waived: Hexes::EMPTY,
            briefed,
            spent: false,
            revision: 0,
        };
        model.refresh();
        model
    }

    pub fn save(&self) -> Save {
        Save { terms: self.terms, ..Save::new(self.journal.game().clone()) }
    }

    pub fn scenario(&self) -> &Scenario {
        self.journal.scenario()
    }

    pub fn state(&self) -> &State {
        self.journal.state()
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn highlights(&self) -> &Highlights {
        &self.highlights
    }

    pub fn is_spent(&self) -> bool {
        self.spent
    }

    pub fn is_human(&self, side: Side) -> bool {
        self.terms.players[side] == Player::Human
    }

    /// How many people are playing.
    pub fn humans(&self) -> usize {
        Side::BOTH.into_iter().filter(|&side| self.is_human(side)).count()
    }

    pub fn due(&self, settings: &Settings) -> Due {
        let state = self.state();
        let Some(side) = state.decider() else { return Due::Over };
        if state.dice_due() > 0 {
            return self.thrower(settings).map_or(Due::Dice, Due::Throw);
        }
        match self.terms.players[side] {
            Player::Computer(level) => Due::Computer(side, level),
            Player::Human if side != state.side() && settings.automatic_decisions => Due::Suggestion,
            Player::Human if self.needs_briefing(side) => Due::Briefing(side),
            Player::Human if self.spent && self.journal.phase_is_untouched() => Due::EmptyPhase,
            Player::Human => Due::Player(side),
        }
    }

    fn needs_briefing(&self, side: Side) -> bool {
        self.briefed.is_none_or(|briefed| side == self.state().side() && briefed != side)
    }

    /// The person for whom play stops before the dice, if it does.
    fn thrower(&self, settings: &Settings) -> Option<Side> {
        let mover = self.state().side();
        let person = [mover, !mover].into_iter().find(|&side| self.is_human(side))?;
        let first_round = matches!(
            self.state().step(),
            Step::Fight(Fight { stage: FightStage::Roll, second_round: false, .. })
        );
        let stops = settings.real_dice || first_round && person == mover;
        stops.then_some(person).or_else(|| self.battlers(settings).first().copied())
    }

    /// The people who may fight a tactical battle for the die that is due, the attacker first.
    pub fn battlers(&self, settings: &Settings) -> Vec<Side> {
        let mover = self.state().side();
        let wanted = match settings.battles {
            Battles::Never => false,
            // An attacker stops to roll in any case.
            Battles::Cities => {
                self.is_human(mover)
                    || self.state().focus().is_some_and(|hex| self.scenario().map.cities.contains(hex))
            }
            Battles::Ask => true,
        };
        let open = |&side: &Side| self.is_human(side) && Engagement::is_open(self.journal.game(), side);
        [mover, !mover].into_iter().filter(|_| wanted && self.terms.tutorial.is_none()).filter(open).collect()
    }

    /// Makes the roll with a battle's die. The players have not left the table, and need no briefing.
    pub fn roll_from_battle(&mut self, roll: Roll) {
        self.briefed = Some(self.state().side());
        self.roll(&[roll]);
    }

    /// Draws up the recap for the person who must now decide.
    pub fn brief(&mut self, side: Side) {
        self.recap = Recap::of(self.scenario(), self.journal.events(), !side);
        self.briefed = Some(self.state().side());
    }

    pub fn hold(&mut self, selection: Selection) {
        self.selection = selection;
        let is_asked = self.state().decider().is_some_and(|side| self.is_human(side));
        self.highlights = if is_asked {
            selection.highlights(self.scenario(), self.state())
        } else {
            Highlights::default()
        };
    }

    /// Lets the hand act, and gives whatever orders come of it.
    pub fn handle(
        &mut self,
        act: impl FnOnce(&mut Selection, &Scenario, &State) -> Outcome,
    ) -> Result<(), Refusal> {
        let mut selection = self.selection;
        let orders = act(&mut selection, self.scenario(), self.state())?;
        if orders.is_empty() {
            self.hold(selection);
            return Ok(());
        }
        self.give(&orders)
    }

    /// Puts down what is held; in a decision, goes back to the suggested answer.
    pub fn cancel(&mut self) {
        let mut selection = self.selection;
        selection.cancel();
        let decides = self.state().pending().is_some() && selection == Selection::default();
        self.hold(if decides { Selection::deciding(self.state(), self.suggestion) } else { selection });
    }

    pub fn give(&mut self, orders: &[Order]) -> Result<(), Refusal> {
        let (logged, kind) = (self.journal.game().log().len(), self.selection.kind);
        let given = self.journal.give(orders);
        if self.journal.game().log().len() != logged {
            self.recap = None;
            self.refresh();
            // One more of the same kind is a single click.
            let more = |&kind: &_| !self.state().building_sites(self.scenario(), kind).is_empty();
            if let (Some(kind), [Order::Build(..)]) = (kind.filter(more), orders) {
                self.hold(Selection::building(kind));
            }
        }
        given
    }

    pub fn pass_over(&mut self) -> Result<(), Refusal> {
        self.journal.pass_over()?;
        self.refresh();
        Ok(())
    }

    /// Makes the roll that is due with these dice, and the game's own for any more.
    pub fn roll(&mut self, given: &[Roll]) {
        self.journal.roll(given);
        self.refresh();
    }

    /// Takes one real die, and makes the roll once it has enough.
    pub fn type_die(&mut self, die: Die) {
        self.typed.push(die);
        if self.typed.len() >= self.state().dice_due() {
            let rolls: Vec<Roll> =
                self.typed.iter().map(|&die| Roll { die, source: DieSource::Typed }).collect();
            self.roll(&rolls);
        }
    }

    /// Only a person's own orders are taken back.
    pub fn can_undo(&self) -> bool {
        self.journal.can_undo() && self.state().decider().is_some_and(|side| self.is_human(side))
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.journal.undo();
            self.refresh();
        }
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let redone = self.journal.redo();
        self.refresh();
        redone
    }

    pub fn warnings(&self) -> Vec<Warning> {
        warnings::before_ending(self.scenario(), self.state(), self.waived)
    }

    /// Ends the phase, whatever the warnings.
    pub fn end_phase(&mut self) -> Result<(), Refusal> {
        for warning in self.warnings() {
            if let Warning::EmptyCity { city, .. } = warning {
                self.waived.insert(city);
            }
        }
        self.give(&[Order::End])
    }

    /// Starts afresh from the game as it now stands.
    pub fn refresh(&mut self) {
        let (sc, state) = (self.journal.scenario(), self.journal.state());
        let asked = state.pending().filter(|pending| {
            self.is_human(pending.side) && !matches!(pending.decision, Decision::Roll | Decision::Exploit)
        });
        // The scripted player, since the answer is wanted within the frame.
        let adviser = |_| Computer::new(Level::Recruit, self.journal.game().dice().seed()).choose(sc, state);
        self.suggestion = asked.and_then(adviser);
        if !self.is_human(state.side()) {
            self.briefed = Some(state.side());
        }
        self.waived -= state.board().garrisoned(Side::Republican);
        let free = state.outcome().is_none() && state.pending().is_none() && self.is_human(state.side());
        self.spent = free && !state.has_choices(sc);
        self.typed.clear();
        self.revision += 1;
        self.hold(Selection::deciding(state, self.suggestion));
    }
}
