//! A save's file, written so that two writers never both succeed.

use std::path::{Path, PathBuf};

use super::{AnySave, FileError, LARGEST, Library, ReadError, SaveError, Source};

/// A file that is being played in, and what it held when it was last read or written.
#[derive(Debug)]
pub struct SaveFile {
    pub path: PathBuf,
    seen: String,
}

impl SaveFile {
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn new(path: &Path, source: &Source) -> Self {
        Self { path: path.to_owned(), seen: source.text().to_owned() }
    }
}

impl Library {
    /// The save at a path.
    pub fn load(&self, path: &Path) -> Result<AnySave, FileError> {
        AnySave::read(&self.read(path)?)
    }

    /// Starts a file. Whatever was there is kept as a copy, whose path is given, unless it is an unplayed game.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn create(&self, path: &Path, text: &str) -> Result<(SaveFile, Option<PathBuf>), FileError> {
        let _lock = self.storage.lock(path);
        let is_there = self.storage.is_file(path);
        let worthless = |source: Source| {
            source.text().is_empty() || AnySave::read(&source).is_ok_and(|it| it.is_unplayed())
        };
        let kept =
            if is_there && !self.read(path).is_ok_and(worthless) { self.keep_copy(path)? } else { None };
        self.write_save(path, text)?;
        Ok((SaveFile::new(path, &Source::new("", text)?), kept))
    }

    /// Replaces a file whole, unless something else has written it since it was seen.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn rewrite(&self, file: &mut SaveFile, text: &str) -> Result<(), FileError> {
        let _lock = self.storage.lock(&file.path);
        if self.storage.is_file(&file.path) && self.read(&file.path)?.text() != file.seen {
            return Err(FileError::new(file.path.display(), ReadError::Save(SaveError::Changed)));
        }
        self.write_save(&file.path, text)?;
        *file = SaveFile::new(&file.path, &Source::new("", text)?);
        Ok(())
    }

    pub(super) fn write_save(&self, path: &Path, text: &str) -> Result<(), FileError> {
        // A save that could not be read back must not take a good one's place.
        if text.len() > LARGEST {
            return Err(FileError::new(path.display(), ReadError::TooLarge));
        }
        self.write(path, text)
    }
}
