//! Battle files, and the saves of battles fought on their own.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{FileError, FileKind, Library, ReadError, Source, to_text};
use crate::battle::{Battle, RestoreError, Setup, Snapshot};
use crate::side::BySide;

impl Library {
    /// The battle at a path, or of a name.
    pub fn battle(&self, path_or_name: &Path) -> Result<Arc<Setup>, FileError> {
        read_battle(&self.find(FileKind::Battle, path_or_name)?)
    }
}

pub fn read_battle(source: &Source) -> Result<Arc<Setup>, FileError> {
    source.read(FileKind::Battle, |file| {
        Setup::new(file).map(Arc::new).map_err(|errors| source.locate(errors, ReadError::Battle))
    })
}

/// What is wrong with the snapshot of a battle at the path `at`.
pub(super) fn damaged(source: &Source, at: &str, damage: RestoreError) -> FileError {
    match damage {
        RestoreError::File(errors) => source.locate(errors.under(&format!("{at}.battle")), ReadError::Battle),
        RestoreError::Position(part) => {
            source.faults_at([(format!("{at}.position.{part}"), ReadError::BattlePosition(part))])
        }
    }
}

/// A battle outside any campaign, and which sides the computer plays.
#[derive(Clone, Debug)]
pub struct BattleSave {
    pub battle: Battle,
    pub computer: BySide<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BattleSaveFile {
    version: u32,
    computer: BySide<bool>,
    saved_battle: Snapshot,
}

impl BattleSave {
    pub fn to_text(&self) -> String {
        let version = FileKind::BattleSave.version();
        to_text(&BattleSaveFile { version, computer: self.computer, saved_battle: self.battle.snapshot() }, 4)
    }

    pub fn read(source: &Source) -> Result<Self, FileError> {
        source.read(FileKind::BattleSave, |file: BattleSaveFile| {
            let battle = Battle::restore(&file.saved_battle)
                .map_err(|damage| damaged(source, "saved_battle", damage))?;
            Ok(Self { battle, computer: file.computer })
        })
    }
}
