//! A scenario's options and figures by the names that a reader knows.

use crate::campaign::{Scenario, Value};
use crate::text::{Language, tr};

impl Language {
    /// What a setting is; its key if nothing better is known.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn setting_name(self, scenario: &Scenario, key: &str) -> String {
        let id = format!("figure-{}", key.replace('.', "-"));
        let of_kind =
            key.rsplit_once('.').and_then(|(kind, field)| Some((scenario.roster.find_kind(kind)?, field)));
        match of_kind.map(|(kind, field)| (kind, format!("figure-of-kind-{field}"))) {
            _ if self.has(&id) => tr!(self, &id),
            Some((kind, id)) if self.has(&id) => {
                tr!(self, &id, kind = self.label(&scenario.roster[kind].name))
            }
            _ => key.to_owned(),
        }
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn setting_value(self, value: &Value) -> String {
        match *value {
            Value::Switch(true) => tr!(self, "figures-on"),
            Value::Switch(false) => tr!(self, "figures-off"),
            Value::Number(number, _) => number.to_string(),
            Value::Turn(turn) => self.turn_or_never(turn),
        }
    }
}
