//! What there is to say about saved games.

use super::{Language, Naming, Words, tr};
use crate::campaign::{Divergence, Scenario};
use crate::store::{Discrepancy, FileKind, SaveError};

impl Language {
    pub fn file_kind(self, kind: FileKind) -> String {
        match kind {
            FileKind::Save => tr!(self, "file-kind-save"),
            FileKind::Scenario => tr!(self, "file-kind-scenario"),
            FileKind::Map => tr!(self, "file-kind-map"),
            FileKind::Position => tr!(self, "file-kind-position"),
            FileKind::Battle => tr!(self, "file-kind-battle"),
            FileKind::BattleSave => tr!(self, "battle-file-kind-saved"),
            FileKind::WhatIf => tr!(self, "file-kind-what-if"),
            FileKind::History => tr!(self, "file-kind-history"),
            FileKind::Study => tr!(self, "file-kind-study"),
            FileKind::Settings => tr!(self, "file-kind-settings"),
        }
    }

    pub(super) fn save_error(self, error: &SaveError) -> String {
        match *error {}
    }

    /// Where a save's log and its game part ways.
    pub fn discrepancy(self, scenario: &Scenario, discrepancy: &Discrepancy) -> String {
        match *discrepancy {
            Discrepancy::Order { number, order, divergence } => {
                let order = order.notation(scenario);
                match divergence {
                    Divergence::Refused(refusal) => {
                        let reason = Words::new(self, scenario, Naming::Ids).reason(&refusal);
                        tr!(self, "log-refused", number = number, order = order, reason = reason)
                    }
                    Divergence::DiceCount { logged, used } => {
                        tr!(
                            self,
                            "log-dice-count",
                            number = number,
                            order = order,
                            logged = logged,
                            used = used
                        )
                    }
                    Divergence::WrongDie { logged, seeded } => {
                        let (logged, seeded) = (logged.pips(), seeded.pips());
                        tr!(
                            self,
                            "log-wrong-die",
                            number = number,
                            order = order,
                            logged = logged,
                            seeded = seeded
                        )
                    }
                }
            }
            Discrepancy::Board => tr!(self, "log-other-board"),
            Discrepancy::Dice { logged, claimed } => {
                tr!(self, "log-dice-skipped", logged = logged, claimed = claimed.to_string())
            }
        }
    }
}
