//! What can be wrong with a definition.

use crate::campaign::Turn;
use crate::diagnostics::{Diagnostics, Form, ValueError, excerpt};
use crate::names::nearest;

pub type DefinitionErrors = Diagnostics<DefinitionError>;

/// What is wrong with a value. Each text is the offending one, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DefinitionError {
    Value(ValueError),
    StillToCome(String),
    RowLength {
        cells: usize,
        columns: usize,
    },
    OutsideCalendar {
        turn: Turn,
        first: Turn,
        last: Turn,
    },
    /// The last row of results is for an earlier turn than the last.
    ResultsEndEarly {
        row: Turn,
        last: Turn,
    },
    NotAdjacent(String, String),
    NotACity(String),
    /// The kind or bloc belongs to the other side.
    WrongSide(String),
    /// The field means nothing for a unit of this type.
    NotForThisArm,
    /// The kind cannot take the other's place: it differs in side, bloc or stacking, or is no line unit.
    Unlike(String),
    /// The kind must also stand in the list named.
    NotAlsoIn {
        text: String,
        list: &'static str,
    },
    NotPartisans(String),
    TooFewPartisans {
        partisans: usize,
        veterans: usize,
    },
    SourceWithoutSupply,
    GameIsOver,
    Gone(String),
    NotArrived(String),
    InEnemyHex {
        unit: String,
        hex: String,
    },
    Overstacked {
        unit: String,
        hex: String,
    },
    AircraftOutsideCity {
        unit: String,
        hex: String,
    },
    MarkedOffMap(String),
    Collapsed(String),
    /// The event waits, directly or not, for events that wait for each other.
    Circle(String),
    /// Every choice of the event has a need, so that none might be open.
    NoSureChoice(String),
    /// The effect acts once, and so can neither be timed nor stay in force.
    NotLasting,
    /// The event has choices, and a position does not say which was made.
    ChoiceMissing(String),
}

impl From<ValueError> for DefinitionError {
    fn from(error: ValueError) -> Self {
        Self::Value(error)
    }
}

impl DefinitionErrors {
    pub fn turn(&mut self, at: &str, text: &str) -> Option<Turn> {
        let turn = text.parse().ok();
        self.require(turn.is_some(), at, || {
            let text = excerpt(text);
            let year = text.split(|c: char| !c.is_ascii_digit()).find(|digits| digits.len() == 4);
            let seasons = ["Spring", "Summer", "Fall", "Autumn", "Winter"];
            let nearest =
                year.and_then(|year| nearest(&text, seasons.map(|season| format!("{season} {year}"))));
            ValueError::Malformed { form: Form::Turn, text, nearest }
        });
        turn
    }
}
