//! What can be wrong with a name, a number or a list in any file, and the checks that find it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Diagnostics;
use crate::names::{Label, fold, nearest};

/// Characters in a name.
pub const NAME: usize = 60;
/// Characters in a description.
pub const PROSE: usize = 2000;

/// Each text is the offending one, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ValueError {
    Unknown { noun: Noun, text: String, nearest: Option<String> },
    Malformed { form: Form, text: String, nearest: Option<String> },
    Twice(String),
    Empty,
    OutOfRange { value: i64, least: i64, most: i64 },
    TooMany { noun: Noun, count: usize, limit: usize },
    NotAscending(String),
}

/// A sort of thing that files name or count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Hex,
    Kind,
    Counter,
    Bloc,
    Aims,
    Country,
    Region,
    Town,
    History,
    Event,
    Choice,
    Track,
    Army,
    Place,
    Formation,
    Turn,
    Row,
    Column,
    Entry,
    Character,
}

/// A way in which some text must be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    HexNumber,
    HexName,
    Id,
    Text,
    Turn,
    Date,
    Place,
    Colour,
    Odds,
    Factors,
    CombatResult,
    AirResult,
    AttritionResult,
    Day,
}

/// As much of an offending text as is worth quoting.
pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(NAME).collect()
}

impl<E: From<ValueError>> Diagnostics<E> {
    pub fn range(&mut self, at: &str, value: impl Into<i64>, range: RangeInclusive<i64>) -> bool {
        let (value, least, most) = (value.into(), *range.start(), *range.end());
        self.require(range.contains(&value), at, || ValueError::OutOfRange { value, least, most })
    }

    pub fn count(&mut self, at: &str, noun: Noun, count: usize, limit: usize) -> bool {
        self.require(count <= limit, at, || ValueError::TooMany { noun, count, limit })
    }

    /// Passes on what was read from a text, and reports the text if nothing was.
    pub fn read<T>(&mut self, at: &str, form: Form, text: &str, read: Option<T>) -> Option<T> {
        self.require(read.is_some(), at, || ValueError::Malformed {
            form,
            text: excerpt(text),
            nearest: None,
        });
        read
    }

    /// Checks text that will be shown: there is some, not too much, and none that could steer a terminal.
    pub fn text(&mut self, at: &str, text: &str, longest: usize) -> bool {
        let plain = !text.chars().any(|c| c.is_control() && !(c == '\n' && longest > NAME));
        self.require(!text.trim().is_empty(), at, || ValueError::Empty)
            && self.count(at, Noun::Character, text.chars().count(), longest)
            && self.read(at, Form::Text, text, plain.then_some(())).is_some()
    }

    pub fn label(&mut self, at: &str, label: &Label, longest: usize) {
        self.require(label.texts().next().is_some(), at, || ValueError::Empty);
        for text in label.texts() {
            self.text(at, text, longest);
        }
    }
}

/// The valid names of one sort of thing, which match in any case and with or without accents.
pub struct Directory<T> {
    noun: Noun,
    entries: BTreeMap<String, (String, T)>,
}

impl<T: Copy> Directory<T> {
    pub fn new(noun: Noun, entries: impl IntoIterator<Item = (String, T)>) -> Self {
        let mut directory = Self { noun, entries: BTreeMap::new() };
        for (name, value) in entries {
            directory.insert(&name, value);
        }
        directory
    }

    /// Whether the name was new.
    pub fn insert(&mut self, name: &str, value: T) -> bool {
        let before = self.entries.len();
        self.entries.entry(fold(name)).or_insert_with(|| (excerpt(name), value));
        self.entries.len() > before
    }

    /// Adds a name that a file defines, which must be new.
    pub fn define(
        &mut self,
        errors: &mut Diagnostics<impl From<ValueError>>,
        at: &str,
        name: &str,
        value: T,
    ) -> bool {
        errors.require(self.insert(name, value), at, || ValueError::Twice(excerpt(name)))
    }

    pub fn find(&self, errors: &mut Diagnostics<impl From<ValueError>>, at: &str, text: &str) -> Option<T> {
        let found = self.entries.get(&fold(text)).map(|&(_, value)| value);
        errors.require(found.is_some(), at, || ValueError::Unknown {
            noun: self.noun,
            text: excerpt(text),
            nearest: nearest(text, self.entries.values().map(|(name, _)| name)),
        });
        found
    }

    /// Those of a list that exist, each once.
    pub fn find_all<All: FromIterator<T>>(
        &self,
        errors: &mut Diagnostics<impl From<ValueError>>,
        at: &str,
        texts: &[String],
    ) -> All
    where
        T: PartialEq,
    {
        let mut found = Vec::new();
        for (index, text) in texts.iter().enumerate() {
            if errors.is_full() {
                break;
            }
            let at = format!("{at}.{index}");
            if let Some(value) = self.find(errors, &at, text)
                && errors.require(!found.contains(&value), &at, || ValueError::Twice(excerpt(text)))
            {
                found.push(value);
            }
        }
        found.into_iter().collect()
    }
}
