//! Battle files.

use std::path::Path;
use std::sync::Arc;

use super::{FileError, FileKind, Library, ReadError, Source};
use crate::battle::Setup;

impl Library {
    /// The battle at a path, or of a name.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn battle(&self, path_or_name: &Path) -> Result<Arc<Setup>, FileError> {
        read_battle(&self.find(FileKind::Battle, path_or_name)?)
    }
}

pub fn read_battle(source: &Source) -> Result<Arc<Setup>, FileError> {
    source.read(FileKind::Battle, |file| {
        Setup::new(file).map(Arc::new).map_err(|errors| source.locate(errors, ReadError::Battle))
    })
}
