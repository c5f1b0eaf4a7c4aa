//! Tracks and political events, as a scenario file gives them.

use serde::{Deserialize, Serialize};

use super::error::DefinitionErrors;
use super::{DefinitionError, is_default, limits};
use crate::campaign::{Calendar, Occurrence, Scenario, Turn};
use crate::diagnostics::{Directory, Noun, ValueError, excerpt};
use crate::names::Label;
use crate::side::Side;

/// The values of an event's setting, besides the ids of its choices.
pub const OPEN: &str = "open";
pub const NEVER: &str = "never";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrackDef {
    pub id: String,
    pub name: Label,
    pub start: u8,
    pub most: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub each_point: Vec<EffectDef>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventDef {
    pub id: String,
    pub side: Side,
    pub from: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub until: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Vec<ConditionDef>,
    pub title: Label,
    pub text: Label,
    #[serde(default, skip_serializing_if = "is_default")]
    pub history: Option<Label>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sources: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Vec<EffectDef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub choices: Vec<ChoiceDef>,
    /// `never`, or the id of a choice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fixed: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChoiceDef {
    pub id: String,
    pub label: Label,
    #[serde(default, skip_serializing_if = "is_default")]
    pub real: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Vec<ConditionDef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Vec<EffectDef>,
}

/// A [`Condition`](crate::campaign::Condition), with names for its hexes, events, tracks and kinds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConditionDef {
    Holds(Side, Vec<String>),
    Near(Side, String, u8),
    Joined(String, String),
    After(String),
    Chose(String, String),
    WillAtMost(u8),
    AtLeast(String, u8),
    AtMost(String, u8),
    OnMap(Vec<String>),
    Not(Box<ConditionDef>),
    Any(Vec<ConditionDef>),
}

/// An [`Effect`](crate::campaign::Effect), likewise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EffectDef {
    Will(i8),
    Brps(Side, i8),
    Track(String, i8),
    Disband(Vec<String>),
    /// A lasting effect, for so many game turns.
    For(u8, Box<EffectDef>),
    Income(Side, i8),
    Imports(Side, Vec<String>, i8),
    WillEachTurn(i8),
    Hexes(Side, i8),
    Attacks(Side, i8),
    Shipping(Side, i8),
    Defence(Side, Vec<String>, i8),
    Blockade(Side, Vec<String>),
    Close(Vec<String>),
    Open(Vec<String>),
}

/// An event that has come, in a position or a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OccurrenceDef {
    pub turn: String,
    pub event: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub choice: Option<String>,
}

impl OccurrenceDef {
    pub fn of(sc: &Scenario, occurrence: &Occurrence) -> Self {
        let event = &sc.politics[occurrence.event];
        let choice = occurrence.choice.map(|choice| event[choice].id.clone());
        Self { turn: occurrence.turn.to_string(), event: event.id.clone(), choice }
    }

    /// The sound entries of a list at the path `events`, in a game that has reached the turn `now`.
    pub fn read_all(
        all: &[Self],
        sc: &Scenario,
        now: Turn,
        errors: &mut DefinitionErrors,
    ) -> Vec<Occurrence> {
        let mut occurred = Vec::<Occurrence>::new();
        if all.is_empty() || !errors.count("events", Noun::Event, all.len(), limits::EVENTS) {
            return occurred;
        }
        let ids =
            Directory::new(Noun::Event, sc.politics.event_ids().map(|id| (sc.politics[id].id.clone(), id)));
        for (index, given) in all.iter().enumerate() {
            let at = format!("events.{index}");
            let (turn, event) = (errors.turn(&at, &given.turn), ids.find(errors, &at, &given.event));
            let Some((turn, event)) = turn.zip(event) else { continue };
            let (known, Calendar { first, last }) = (&sc.politics[event], sc.calendar);
            let choices =
                Directory::new(Noun::Choice, known.choice_ids().map(|id| (known[id].id.clone(), id)));
            let choice = given.choice.as_ref().map(|id| choices.find(errors, &at, id));
            let is_new = occurred.iter().all(|it| it.event != event);
            if errors.require(is_new, &at, || ValueError::Twice(excerpt(&given.event)))
                & errors.require(sc.calendar.contains(turn), &at, || DefinitionError::OutsideCalendar {
                    turn,
                    first,
                    last,
                })
                & errors.require(turn <= now, &at, || DefinitionError::StillToCome(known.id.clone()))
                & errors.require(occurred.last().is_none_or(|it| it.turn <= turn), &at, || {
                    ValueError::NotAscending(turn.to_string())
                })
                & errors.require(choice.is_some() || known.choices.is_empty(), &at, || {
                    DefinitionError::ChoiceMissing(known.id.clone())
                })
                && choice != Some(None)
            {
                occurred.push(Occurrence { event, choice: choice.flatten(), turn });
            }
        }
        occurred
    }
}
