//! The strategic rules, a file for each chapter.
//!
//! A [`Scenario`] never changes; a [`State`] changes only by an [`Order`], which is checked, then carried out,
//! and yields [`Event`]s. The rules never roll: they stop where dice are due, and are handed them. A [`Game`]
//! joins the two to a run of dice and a log.

// What a scenario is made of.
mod aims;
mod armies;
mod calendar;
mod definition;
mod figures;
mod map;
mod politics;
mod quantity;
mod roster;
mod scenario;
mod tables;

// The state, and the ways in and out of it.
mod apply;
mod board;
mod event;
mod game;
mod legal;
mod notation;
mod order;
mod refusal;
mod setup;
mod slots;
mod snapshot;
mod state;
mod step;
mod variant;

// The rules.
mod air;
mod attack;
mod attrition;
mod construction;
mod exploitation;
mod fight;
mod fronts;
mod in_force;
mod income;
mod lifelines;
mod losses;
mod move_cost;
mod movement;
mod odds;
mod offensive;
mod overrun;
mod political_events;
mod redeployment;
mod stacking;
mod supply;
mod turn;
mod victory;
mod weather;
mod will;

#[cfg(test)]
pub(crate) mod tests;

pub use aims::{Aim, Aims};
pub use armies::Army;
pub use attrition::{Attrition, AttritionOdds, AttritionStage};
pub use board::Board;
pub use calendar::{Calendar, NotATurn, Season, Turn};
pub use definition::{
    Definition, DefinitionError, DefinitionErrors, LONG_WAR_MAP, LONG_WAR_SCENARIO, MapDef, Position,
    STANDARD_MAP, STANDARD_SCENARIO, ScenarioDef, SettingError, VERSION, Value, limits, notation,
};
pub use event::{AirVolley, Cause, Event, Events, Expense, Offensive, Way};
pub use fight::{Assault, Fight, FightStage};
pub use figures::{Figures, Options, Stacking};
pub use game::Game;
pub use in_force::{InForce, Occurrence};
pub use income::Income;
pub use lifelines::{Footing, Lifelines};
pub use losses::Loss;
pub use map::{Country, Hex, Hexes, Map, Place, Terrain};
pub use movement::March;
pub use notation::{FORMS, NotationError};
pub use odds::{Approach, AttackOdds, CombatOutcome, Modifier, Preview};
pub use order::{Order, Route};
pub use politics::{
    Choice, ChoiceId, Condition, Effect, EventId, Fixed, Lasting, PoliticalEvent, Politics, Track, TrackId,
};
pub use quantity::{Brps, Factors, Points, Training};
pub use refusal::Refusal;
pub use roster::{
    Arm, Bloc, Building, Fate, Formation, Kind, Promotion, Quality, Roster, Unit, UnitKind, Units,
};
pub use scenario::{
    Ban, BlocRules, BrigadeRules, Collapse, Exhaustion, Scenario, SideRules, Source, TetherRule,
    VictoryRules, Weather,
};
pub use setup::{Setup, SetupError};
pub use snapshot::{Snapshot, SnapshotError};
pub use stacking::Tether;
pub use state::{Marks, Phase, State, Status};
pub use step::{Decision, Step};
pub use supply::{Supply, SupplyMap};
pub use tables::{AirResult, AttritionResult, Column, CombatResult, Ratio, Table, Tables};
pub use turn::Brigades;
pub use victory::{Outcome, Victory};
pub use will::{Morale, WillChange};

#[cfg(test)]
pub use step::Pending;
#[cfg(feature = "gui")]
pub use {
    definition::{NO_AIMS, Setting},
    losses::Worth,
};
