//! What can be wrong with a file.

use std::io;

use super::{FileKind, SaveError};
use crate::campaign::{DefinitionError, SettingError, SnapshotError};

/// Everything that is wrong with a file, or with a scenario and its map. There is at least one diagnostic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError(pub Vec<FileDiagnostic>);

/// A [`Diagnostic`](crate::diagnostics::Diagnostic) that has been given its file and line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileDiagnostic {
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: ReadError,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    NotFound {
        nearest: Option<String>,
    },
    CannotRead(IoError),
    /// The file that was there, if any, is as it was.
    CannotWrite(IoError),
    TooLarge,
    TooDeep,
    Empty,
    /// It is none of the game's files.
    Foreign,
    WrongKind {
        expected: FileKind,
        found: FileKind,
    },
    Newer {
        version: u64,
        known: u32,
    },
    Truncated,
    /// The bytes are not all in one encoding that can be told.
    Encoding,
    /// The bracket opened on this line should have been closed here.
    LostBracket {
        opened: usize,
    },
    /// A save that cannot be read. The diagnostics after this one give the details.
    Damaged,
    Expected(Syntax),
    UnknownField {
        text: String,
        nearest: Option<String>,
        valid: &'static [&'static str],
    },
    UnknownWord {
        text: String,
        nearest: Option<String>,
        valid: &'static [&'static str],
    },
    MissingField(&'static str),
    RepeatedField(&'static str),
    /// Whatever else the RON reader objects to, in its own words.
    Unreadable(String),
    UnknownMap {
        name: String,
        nearest: Option<String>,
    },
    /// A what-if's `against` names no what-if.
    UnknownBaseline {
        name: String,
        nearest: Option<String>,
    },
    /// A what-if's `against` names itself.
    OwnBaseline,
    /// A map's art is not as the tool bakes it, or is past its limits.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    Art,
    Campaign(DefinitionError),
    Battle(crate::battle::BattleFileError),
    /// This part of a saved battle could not have come about.
    BattlePosition(&'static str),
    Operation(crate::operation::OperationFileError),
    Snapshot(SnapshotError),
    Setting(SettingError),
    Save(SaveError),
}

/// What the system said when a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IoError {
    NoFolder,
    IsFolder,
    Denied,
    DiskFull,
    Other(String),
}

/// What should have stood at some place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Comma,
    Colon,
    WholeNumber,
    NumberInRange,
    Switch,
    Text,
    PairedQuotes,
    /// In place of curly ones.
    StraightQuotes,
    /// In place of single ones.
    DoubleQuotes,
    OpeningBracket,
    Word,
    List,
    Record,
    Label,
    End,
}

impl From<io::Error> for IoError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            NotFound | NotADirectory => Self::NoFolder,
            IsADirectory => Self::IsFolder,
            PermissionDenied | ReadOnlyFilesystem => Self::Denied,
            StorageFull | QuotaExceeded => Self::DiskFull,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl FileError {
    /// An error of the file as a whole.
    pub fn new(file: impl ToString, cause: ReadError) -> Self {
        FileDiagnostic { file: file.to_string(), line: None, cause }.into()
    }

    /// The first diagnostic's cause, which tells what sort of trouble it is.
    pub fn cause(&self) -> Option<&ReadError> {
        self.0.first().map(|diagnostic| &diagnostic.cause)
    }

    pub fn is_not_found(&self) -> bool {
        matches!(self.cause(), Some(ReadError::NotFound { .. }))
    }
}

impl From<FileDiagnostic> for FileError {
    fn from(diagnostic: FileDiagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl FromIterator<FileDiagnostic> for FileError {
    fn from_iter<I: IntoIterator<Item = FileDiagnostic>>(diagnostics: I) -> Self {
        Self(diagnostics.into_iter().collect())
    }
}
