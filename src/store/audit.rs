//! How far a save can be trusted: whether its log leads to it, and how its rules differ from their name's.

use std::sync::Arc;

use serde_json::Value;

use super::{Library, Save, SaveKind, Storable, built_in};
use crate::ai::battle::ParFinder;
use crate::battle::Setup;
use crate::bridge::{Engaged, Offer, Par};
use crate::game::{BattleDieError, Discrepancy, Divergence, Game, Recap, UNVERIFIED};

/// Checks that a game's log, and the record of each battle in it, leads to the game.
pub fn audit<R: Storable>(game: &Game<R>) -> Result<Recap<R>, Discrepancy<R>> {
    game.audit(|before, entry| R::verify(before, entry).map(drop))
}

/// All that can be asked of a log that is known not to replay.
fn readable<R: Storable>(game: &Game<R>) -> Result<Recap<R>, Discrepancy<R>> {
    match game.log().first_unreadable() {
        Some((before, line)) => Err(Discrepancy::Unreadable { number: before + 1, line: line.to_owned() }),
        None => Ok(Recap { orders: 0, events: Vec::new(), typed_dice: 0 }),
    }
}

/// Why a save is not what its log and its seed make it.
#[derive(Clone, Debug)]
pub enum AuditError<R: Storable> {
    Log(Discrepancy<R>),
    /// The log of the battle under way.
    BattleLog(Discrepancy<Setup>),
    /// The battle under way is not the one that the game offers, or has not its par.
    Battle(BattleDieError),
}

impl<R: Storable> Save<R> {
    /// Working out par takes a fraction of a second a battle, so it is done only for those of the recap.
    pub fn audit(&self) -> Result<Recap<R>, AuditError<R>> {
        self.audit_with_par(false)
    }

    /// Works out the par of every battle too.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn audit_fully(&self) -> Result<Recap<R>, AuditError<R>> {
        self.audit_with_par(true)
    }

    fn audit_with_par(&self, of_all: bool) -> Result<Recap<R>, AuditError<R>> {
        if R::KIND == SaveKind::Battle && self.game.log().is_unverified {
            return readable(&self.game).map_err(AuditError::Log);
        }
        let mut fought = Vec::new();
        let recap = self.game.audit(|before, entry| {
            R::verify(before, entry)
                .map(|battle| fought.extend(battle.map(|battle| (before.log().len(), battle))))
        });
        let (recap, log) = (recap.map_err(AuditError::Log)?, self.game.log());
        let has_other_par =
            |offer: &Offer, par: &Par| ParFinder::new(offer.clone(), par.conditions.fog).finish() != *par;
        fought.retain(|&(index, _)| of_all || index + recap.orders >= log.len());
        if let Some(&(index, _)) = fought.iter().find(|(_, (offer, par))| has_other_par(offer, par)) {
            let (order, divergence) = (log[index].order.clone(), Divergence::BattleDie(BattleDieError::Par));
            return Err(AuditError::Log(Discrepancy::Order { number: index + 1, order, divergence }));
        }
        let Some(engagement) = &self.battle else { return Ok(recap) };
        if engagement.battle().log().is_unverified {
            return readable(engagement.battle()).and(Ok(recap)).map_err(AuditError::BattleLog);
        }
        audit(engagement.battle()).map_err(AuditError::BattleLog)?;
        let offer = R::offer(&self.game, engagement).map_err(AuditError::Battle)?;
        if of_all && offer.zip(engagement.judged_by()).is_some_and(|(offer, par)| has_other_par(&offer, par))
        {
            Err(AuditError::Battle(BattleDieError::Par))
        } else {
            Ok(recap)
        }
    }
}

/// Something about a game that no log can vouch for, and that an opponent would want to know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// No scenario or battle here has its name, so there is nothing to compare its rules with.
    UnknownRules,
    /// A value of its rules, by its path, and that of the named rules; `None` where there is no such value.
    Differs { at: String, saved: Option<String>, named: Option<String> },
    /// It did not begin from its rules' opening.
    OwnStart,
    /// So many of its battles were saved by version 1, and cannot be verified.
    UnverifiedBattles(usize),
}

impl Library {
    pub fn remarks<R: Storable>(&self, save: &Save<R>) -> Vec<Remark> {
        let (game, rules) = (&save.game, save.game.rules());
        let compare = |named: Arc<R>| rule_differences(&**rules, named.definition());
        let nearest = self.namesakes(&**rules).map(compare).min_by_key(Vec::len);
        let mut remarks = nearest.unwrap_or_else(|| vec![Remark::UnknownRules]);
        remarks.extend(
            (rules.snapshot(game.start()) != rules.snapshot(&rules.opening())).then_some(Remark::OwnStart),
        );
        let past =
            game.log().iter().filter(|entry| entry.battle.first().is_some_and(|it| it == UNVERIFIED)).count();
        let present =
            save.battle.as_ref().map_or(game.log().is_unverified, |it| it.battle().log().is_unverified);
        let unverified = past + usize::from(present);
        remarks.extend((unverified > 0).then_some(Remark::UnverifiedBattles(unverified)));
        remarks
    }

    /// The scenarios or battles that have the name of these rules, the built-in one first.
    pub(super) fn namesakes<R: Storable>(&self, rules: &R) -> impl Iterator<Item = Arc<R>> {
        let built_in = built_in::of(R::RULES_FILE).map(|file| file.source());
        let own = self.list(R::RULES_FILE).into_iter().map(|file| self.read(&file.path));
        let all = built_in.chain(own).filter_map(|source| R::read(self, &source.ok()?).ok());
        all.filter(|named| named.name() == rules.name())
    }
}

/// A [`Remark::Differs`] for each value in which some rules differ from a definition.
pub(super) fn rule_differences<R: Storable>(rules: &R, named: R::Definition) -> Vec<Remark> {
    let [saved, named] = [rules.definition(), named].map(|it| serde_json::to_value(rules.in_force(it)).ok());
    let mut remarks = Vec::new();
    differences("", saved.as_ref(), named.as_ref(), &mut remarks);
    remarks
}

fn differences(at: &str, saved: Option<&Value>, named: Option<&Value>, found: &mut Vec<Remark>) {
    let within = |step: &str| if at.is_empty() { step.to_owned() } else { format!("{at}.{step}") };
    match (saved, named) {
        _ if saved == named => {}
        // A `Label`, whose wording is no rule.
        (Some(saved), Some(named)) if saved["en"].is_string() && named["en"].is_string() => {}
        (Some(Value::Object(saved)), Some(Value::Object(named))) => {
            for key in saved.keys().chain(named.keys().filter(|&key| !saved.contains_key(key))) {
                differences(&within(key), saved.get(key), named.get(key), found);
            }
        }
        (Some(Value::Array(saved)), Some(Value::Array(named))) if saved.len() == named.len() => {
            for (index, (saved, named)) in saved.iter().zip(named).enumerate() {
                let step = saved["id"].as_str().map_or_else(|| (index + 1).to_string(), str::to_owned);
                differences(&within(&step), Some(saved), Some(named), found);
            }
        }
        _ => {
            let [saved, named] = [saved, named].map(|value| value.map(Value::to_string));
            found.push(Remark::Differs { at: at.to_owned(), saved, named });
        }
    }
}
