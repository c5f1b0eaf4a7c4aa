//! What is wrong with a file, in words.

use super::{Language, tr};
use crate::campaign::{DefinitionError, Form, Noun, SettingError, SnapshotError, Value, limits};
use crate::store::{DEEPEST, FileDiagnostic, FileError, IoError, LARGEST, ReadError, Syntax};

impl Language {
    /// A line for each fault: `file:line: cause`.
    pub fn file_error(self, error: &FileError) -> String {
        error.0.iter().map(|fault| self.file_fault(fault)).collect::<Vec<_>>().join("\n")
    }

    pub fn file_fault(self, fault: &FileDiagnostic) -> String {
        let line = fault.line.map(|line| format!(":{line}")).unwrap_or_default();
        printable(&format!("{}{line}: {}", fault.file, self.problem(&fault.problem)))
    }

    /// A fault's cause alone, without its file and line.
    pub fn problem(self, problem: &ReadError) -> String {
        let or_list = |sentence: String, nearest: &Option<String>, valid: &[&str]| match nearest {
            None => format!("{sentence} {}", tr!(self, "file-valid-are", valid = valid.join(", "))),
            Some(_) => self.suggesting(sentence, nearest),
        };
        match problem {
            ReadError::NotFound { nearest } => self.suggesting(tr!(self, "file-not-found"), nearest),
            ReadError::CannotRead(why) => tr!(self, "file-cannot-read", why = self.io_error(why)),
            ReadError::CannotWrite(why) => tr!(self, "file-cannot-write", why = self.io_error(why)),
            ReadError::TooLarge => tr!(self, "file-too-large", megabytes = LARGEST >> 20),
            ReadError::TooDeep => tr!(self, "file-too-deep", limit = DEEPEST),
            ReadError::Empty => tr!(self, "file-empty"),
            ReadError::Foreign => tr!(self, "file-foreign"),
            &ReadError::WrongKind { expected, found } => {
                tr!(
                    self,
                    "file-wrong-kind",
                    expected = self.file_kind(expected),
                    found = self.file_kind(found)
                )
            }
            ReadError::Newer { version, known } => {
                tr!(self, "file-newer", version = version.to_string(), known = *known)
            }
            ReadError::Truncated => tr!(self, "file-truncated"),
            ReadError::Damaged => tr!(self, "file-damaged"),
            ReadError::Expected(syntax) => self.syntax(*syntax),
            ReadError::UnknownField { text, nearest, valid } => {
                or_list(tr!(self, "file-unknown-field", text = text), nearest, valid)
            }
            ReadError::UnknownWord { text, nearest, valid } => {
                or_list(tr!(self, "file-unknown-word", text = text), nearest, valid)
            }
            ReadError::MissingField(field) => tr!(self, "file-missing-field", field = *field),
            ReadError::RepeatedField(field) => tr!(self, "file-repeated-field", field = *field),
            ReadError::Unreadable(detail) => tr!(self, "file-unreadable", detail = detail),
            ReadError::UnknownMap { name, nearest } => {
                self.suggesting(tr!(self, "file-unknown-map", name = name), nearest)
            }
            ReadError::Battle(flaw) => self.battle_flaw(flaw),
            ReadError::BattlePosition(part) => tr!(self, "battle-flaw-position", part = *part),
            ReadError::Campaign(flaw) => self.flaw(flaw),
            ReadError::Snapshot(SnapshotError::UnknownName(name)) => {
                tr!(self, "snapshot-unknown-name", name = name.chars().take(limits::NAME).collect::<String>())
            }
            ReadError::Snapshot(SnapshotError::Misplaced(unit)) => {
                tr!(self, "snapshot-misplaced", unit = unit)
            }
            ReadError::Snapshot(SnapshotError::Stuck) => tr!(self, "snapshot-stuck"),
            ReadError::Save(error) => self.save_error(error),
            ReadError::Setting(error) => self.setting_error(error),
        }
    }

    /// A sentence, and then the nearest valid name if there is one.
    pub fn suggesting(self, sentence: String, nearest: &Option<String>) -> String {
        match nearest {
            Some(nearest) => format!("{sentence} {}", tr!(self, "file-did-you-mean", nearest = nearest)),
            None => sentence,
        }
    }

    pub fn setting_error(self, error: &SettingError) -> String {
        printable(&match error {
            SettingError::Unknown { name, nearest } => {
                self.suggesting(tr!(self, "setting-unknown", name = name), nearest)
            }
            SettingError::BadValue { setting, text } => {
                let name = &setting.name;
                tr!(
                    self,
                    "setting-bad-value",
                    name = name,
                    takes = self.setting_takes(&setting.value),
                    text = text
                )
            }
            SettingError::Unsound(faults) => {
                let causes: Vec<_> = faults.iter().map(|fault| self.flaw(&fault.flaw)).collect();
                tr!(self, "setting-unsound", causes = causes.join(" "))
            }
        })
    }

    /// The values that a setting may take.
    pub fn setting_takes(self, value: &Value) -> String {
        match value {
            Value::Switch(_) => tr!(self, "setting-takes-switch"),
            Value::Number(_, range) => {
                tr!(self, "setting-takes-number", least = *range.start(), most = *range.end())
            }
            Value::Turn(_) => tr!(self, "setting-takes-turn"),
        }
    }

    pub fn flaw(self, flaw: &DefinitionError) -> String {
        match flaw {
            DefinitionError::Unknown { noun, text, nearest } => {
                self.suggesting(tr!(self, "flaw-unknown", noun = key(*noun), text = text), nearest)
            }
            DefinitionError::Malformed { form, text, nearest } => {
                self.suggesting(self.malformed(*form, text), nearest)
            }
            DefinitionError::Twice(text) => tr!(self, "flaw-twice", text = text),
            DefinitionError::Empty => tr!(self, "flaw-empty"),
            &DefinitionError::OutOfRange { value, least, most } => {
                tr!(self, "flaw-out-of-range", value = value, least = least, most = most)
            }
            &DefinitionError::TooMany { noun, count, limit } => {
                tr!(self, "flaw-too-many", noun = key(noun), count = count, limit = limit)
            }
            DefinitionError::NotAscending(text) => tr!(self, "flaw-not-ascending", text = text),
            &DefinitionError::RowLength { cells, columns } => {
                tr!(self, "flaw-row-length", cells = cells, columns = columns)
            }
            DefinitionError::OutsideCalendar { turn, first, last } => {
                let [turn, first, last] = [turn, first, last].map(ToString::to_string);
                tr!(self, "flaw-outside-calendar", turn = turn, first = first, last = last)
            }
            DefinitionError::NotAdjacent(one, other) => {
                tr!(self, "flaw-not-adjacent", one = one, other = other)
            }
            DefinitionError::NotACity(hex) => tr!(self, "flaw-not-a-city", hex = hex),
            DefinitionError::WrongSide(text) => tr!(self, "flaw-wrong-side", text = text),
            DefinitionError::NotForThisArm => tr!(self, "flaw-not-for-this-arm"),
            DefinitionError::Unlike(text) => tr!(self, "flaw-unlike", text = text),
            DefinitionError::NotAlsoIn { text, list } => {
                tr!(self, "flaw-not-also-in", text = text, list = *list)
            }
            DefinitionError::NotPartisans(text) => tr!(self, "flaw-not-partisans", text = text),
            &DefinitionError::TooFewPartisans { partisans, veterans } => {
                tr!(self, "flaw-too-few-partisans", partisans = partisans, veterans = veterans)
            }
            DefinitionError::SourceWithoutSupply => tr!(self, "flaw-source-without-supply"),
            DefinitionError::GameIsOver => tr!(self, "flaw-game-is-over"),
            DefinitionError::Gone(unit) => tr!(self, "flaw-gone", unit = unit),
            DefinitionError::NotArrived(unit) => tr!(self, "flaw-not-arrived", unit = unit),
            DefinitionError::InEnemyHex { unit, hex } => {
                tr!(self, "flaw-in-enemy-hex", unit = unit, hex = hex)
            }
            DefinitionError::Overstacked { unit, hex } => {
                tr!(self, "flaw-overstacked", unit = unit, hex = hex)
            }
            DefinitionError::AircraftOutsideCity { unit, hex } => {
                tr!(self, "flaw-outside-city", unit = unit, hex = hex)
            }
            DefinitionError::MarkedOffMap(unit) => tr!(self, "flaw-marked-off-map", unit = unit),
            DefinitionError::Collapsed(unit) => tr!(self, "flaw-collapsed", unit = unit),
        }
    }

    fn malformed(self, form: Form, text: &str) -> String {
        match form {
            Form::HexNumber => tr!(self, "form-hex-number", text = text),
            Form::HexName => tr!(self, "form-hex-name", text = text),
            Form::Id => tr!(self, "form-id", text = text),
            Form::Text => tr!(self, "form-text", text = text),
            Form::Turn => tr!(self, "form-turn", text = text),
            Form::Date => tr!(self, "form-date", text = text),
            Form::Place => tr!(self, "form-place", text = text),
            Form::Colour => tr!(self, "form-colour", text = text),
            Form::Odds => tr!(self, "form-odds", text = text),
            Form::Factors => tr!(self, "form-factors", text = text),
            Form::CombatResult => tr!(self, "form-combat-result", text = text),
            Form::AirResult => tr!(self, "form-air-result", text = text),
            Form::AttritionResult => tr!(self, "form-attrition-result", text = text),
        }
    }

    fn syntax(self, syntax: Syntax) -> String {
        match syntax {
            Syntax::Comma => tr!(self, "syntax-comma"),
            Syntax::Colon => tr!(self, "syntax-colon"),
            Syntax::WholeNumber => tr!(self, "syntax-whole-number"),
            Syntax::NumberInRange => tr!(self, "syntax-number-in-range"),
            Syntax::Switch => tr!(self, "syntax-switch"),
            Syntax::Text => tr!(self, "syntax-text"),
            Syntax::ClosingQuote => tr!(self, "syntax-closing-quote"),
            Syntax::Word => tr!(self, "syntax-word"),
            Syntax::List => tr!(self, "syntax-list"),
            Syntax::Record => tr!(self, "syntax-record"),
            Syntax::Label => tr!(self, "syntax-label"),
            Syntax::End => tr!(self, "syntax-end"),
        }
    }

    fn io_error(self, io_error: &IoError) -> String {
        match io_error {
            IoError::NoFolder => tr!(self, "hindrance-no-folder"),
            IoError::IsFolder => tr!(self, "hindrance-is-folder"),
            IoError::Denied => tr!(self, "hindrance-denied"),
            IoError::DiskFull => tr!(self, "hindrance-disk-full"),
            IoError::Other(words) => words.clone(),
        }
    }
}

/// The name by which a message selects its variant.
fn key(noun: Noun) -> &'static str {
    match noun {
        Noun::Hex => "hex",
        Noun::Kind => "kind",
        Noun::Counter => "counter",
        Noun::Bloc => "bloc",
        Noun::Country => "country",
        Noun::Region => "region",
        Noun::Town => "town",
        Noun::Turn => "turn",
        Noun::Row => "row",
        Noun::Column => "column",
        Noun::Entry => "entry",
        Noun::Character => "character",
    }
}

/// A message may quote a stranger's file, which must not get to steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
