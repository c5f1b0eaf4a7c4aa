//! What a check finds wrong with a file of any kind. The store gives each finding its line.

mod value;

use std::fmt::Display;

pub use value::{Directory, Form, NAME, Noun, PROSE, ValueError, excerpt};

/// Diagnostics reported from one file.
pub const LIMIT: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic<E> {
    /// The path to the value by field names and list indices, such as `kinds.3.built_at.0`.
    pub at: String,
    pub cause: E,
}

/// Collects up to [`LIMIT`] diagnostics, so that all are reported at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostics<E>(Vec<Diagnostic<E>>);

impl<E> Diagnostics<E> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= LIMIT
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic<E>> {
        self.0.iter()
    }

    pub fn add(&mut self, at: impl Display, cause: impl Into<E>) {
        self.extend([(at, cause.into())]);
    }

    /// Reports an error unless the condition holds, and says whether it held.
    pub fn require<C: Into<E>>(
        &mut self,
        condition: bool,
        at: impl Display,
        cause: impl FnOnce() -> C,
    ) -> bool {
        if !condition && !self.is_full() {
            self.add(at, cause());
        }
        condition
    }

    /// Reports a failed check, and says whether it passed.
    pub fn check(&mut self, at: impl Display, result: Result<(), E>) -> bool {
        result.map_err(|cause| self.add(at, cause)).is_ok()
    }

    /// What was checked, if nothing was wrong. It may be `None` only when something was.
    pub fn finish<T>(self, checked: Option<T>) -> Result<T, Self> {
        checked.filter(|_| self.is_empty()).ok_or(self)
    }

    pub fn append(&mut self, more: Self) {
        self.extend(more.into_iter().map(|found| (found.at, found.cause)));
    }

    /// The same diagnostics, for a value that lies at a path within a larger one.
    pub fn under(self, path: &str) -> Self {
        self.into_iter().map(|found| (format!("{path}.{}", found.at), found.cause)).collect()
    }
}

impl<P: Display, E> Extend<(P, E)> for Diagnostics<E> {
    fn extend<I: IntoIterator<Item = (P, E)>>(&mut self, found: I) {
        let found = found.into_iter().take(LIMIT - self.0.len());
        self.0.extend(found.map(|(at, cause)| Diagnostic { at: at.to_string(), cause }));
    }
}

impl<P: Display, E> FromIterator<(P, E)> for Diagnostics<E> {
    fn from_iter<I: IntoIterator<Item = (P, E)>>(found: I) -> Self {
        let mut all = Self::new();
        all.extend(found);
        all
    }
}

impl<E> IntoIterator for Diagnostics<E> {
    type Item = Diagnostic<E>;
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
