//! Loading, checking and saving files.
//!
//! A [`Library`] finds a file, a [`Source`] reads it, and a [`FileError`] says all that is wrong with it.

mod audit;
mod autosave;
mod battle;
mod built_in;
mod decode;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod error;
mod games;
mod history;
mod kind;
mod library;
mod migrate;
mod outline;
mod save;
mod save_file;
mod scale;
mod scenario;
mod source;
mod storage;
mod study;
mod what_if;

pub use audit::{AuditError, Remark, audit};
pub use autosave::Recovery;
pub use battle::read_battle;
#[cfg(test)]
pub use built_in::all as built_in_files;
pub use built_in::{Exported, STANDARD};
pub use error::{FileDiagnostic, FileError, IoError, ReadError, Syntax};
pub use games::{games_header, games_rows};
pub use history::read_history;
pub use kind::FileKind;
pub use library::Library;
pub use outline::DEEPEST;
pub(crate) use save::any_save;
pub use save::{AnySave, FirstLeg, GameId, Handicap, Save, SaveError, SaveKind, Terms};
pub use save_file::SaveFile;
pub use scale::Scale;
pub use scenario::{position_text, read_map, read_position, read_start};
pub use source::{LARGEST, Source, to_text};
pub use storage::{FileEntry, Storage};
#[cfg(test)]
pub use study::read_games;
pub use study::{
    BadRow, GAMES, Manifest, REPORT, RowError, STUDY, StoredStudy, StudyError, StudyFolder, StudyWriter,
    read_study,
};
pub use what_if::{LaterStart, Offer, read_what_if};

#[cfg(test)]
mod tests;
