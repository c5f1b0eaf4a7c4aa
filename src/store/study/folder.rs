//! Writing a study's folder: each seed's rows as they come, by one writer at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::stored::{Table, piece};
use super::{GAMES, Manifest, REPORT, STUDY, StoredStudy, StudyError, read_study};
use crate::dice::Seed;
use crate::store::games::{games_header, games_rows};
use crate::store::{FileError, Library, ReadError};
use crate::study::{Seeds, Trial};

/// It is never removed, or two writers could each lock a file of this name.
const LOCK: &str = ".frente-lock";
/// Bytes in a piece of a browser's table, which is written again for each seed.
const PIECE: usize = 16 << 10;
/// A browser keeps some 5 MB in all, and saved games need their share.
const MOST_PIECES: usize = (3400 << 10) / PIECE;

/// A study's folder, which nobody else writes to while this lasts.
pub struct StudyFolder {
    library: Library,
    path: PathBuf,
    /// `None` in a browser, which has no real folders, and no locks.
    lock: Option<File>,
}

/// Adds trials to a study's table. Whenever it is dropped, the folder holds a study that can go on.
pub struct StudyWriter {
    /// Where the files that were in the way have gone.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub backup: Option<PathBuf>,
    folder: StudyFolder,
    manifest: Manifest,
    last: Option<Seed>,
    end: TableEnd,
}

enum TableEnd {
    File(File),
    Piece { number: usize, text: String, manifest: String },
}

impl Library {
    /// Makes a study's folder if need be, and takes it. The system frees it however the program ends.
    pub fn lock_study(&self, path: &Path) -> Result<StudyFolder, StudyError> {
        self.make_folder(path)?;
        let lock = path.is_dir().then(|| File::options().create(true).append(true).open(path.join(LOCK)));
        let lock = lock.transpose().map_err(|error| cannot_write(path, error))?;
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Err(StudyError::InUse(path.to_owned())),
            Some(Err(TryLockError::Error(error))) if error.kind() != io::ErrorKind::Unsupported => {
                Err(cannot_write(path, error))
            }
            _ => Ok(StudyFolder { library: self.clone(), path: path.to_owned(), lock }),
        }
    }
}

impl StudyFolder {
    /// What the folder has of this study, over any seeds.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn earlier(&self, study: &Manifest) -> Result<Option<StoredStudy>, StudyError> {
        let stored = self.library.read(&self.path.join(STUDY)).and_then(|source| read_study(&source));
        let same = stored.ok().filter(|stored| stored.is_same_study(study));
        // Names are read in a normal form, and the table has them as they were given.
        let manifest = same.map(|stored| Manifest { design: study.design.clone(), ..stored });
        manifest.map(|manifest| StoredStudy::read(&self.library, &self.path, manifest)).transpose()
    }

    /// Removes the study that is there.
    pub fn discard(&self) -> Result<(), StudyError> {
        let pieces = (0..self.library.table_pieces(&self.path).count()).map(|it| piece(&self.path, it));
        let files = pieces.chain([GAMES, STUDY].map(|name| self.path.join(name)));
        Ok(files.filter(|it| self.library.exists(it)).try_for_each(|it| self.library.remove(&it))?)
    }

    /// Sets out to write these seeds of a study. If `earlier` is their beginning, its table is added to.
    /// Anything else that is there goes to a backup, or in a browser is discarded.
    pub fn begin(
        self,
        study: &Manifest,
        seeds: &Seeds,
        earlier: Option<&StoredStudy>,
    ) -> Result<StudyWriter, StudyError> {
        let (kept, last) = match earlier {
            Some(&StoredStudy { table: Table::Verbatim(length), seeds: ref done, .. })
                if seeds.starts_with(done) =>
            {
                (Some(length), done.last())
            }
            _ => (None, None),
        };
        let backup = match (kept, &self.lock) {
            (Some(_), _) => None,
            (None, Some(_)) => self.back_up().map_err(|error| cannot_write(&self.path, error))?,
            (None, None) => self.discard().map(|()| None)?,
        };
        let manifest = Manifest { unfinished: true, ..study.over(seeds) };
        self.library.write(&self.path.join(STUDY), manifest.to_text())?;
        let end = self.open_end(&manifest, kept.unwrap_or(0))?;
        Ok(StudyWriter { backup, folder: self, manifest, last, end })
    }

    /// Moves whatever has the names of a study's files into a new folder, where it is a study still.
    fn back_up(&self) -> io::Result<Option<PathBuf>> {
        let mut names = vec![STUDY, GAMES, REPORT];
        names.retain(|name| self.path.join(name).is_file());
        let mut folders = (1_u64..).map(|number| self.path.join(format!("backup-{number}")));
        let Some(backup) = folders.find(|folder| !folder.exists()).filter(|_| !names.is_empty()) else {
            return Ok(None);
        };
        fs::create_dir(&backup)?;
        for name in names {
            // The manifest is copied, so that the table has one beside it at every moment.
            match name {
                STUDY => fs::copy(self.path.join(name), backup.join(name)).map(drop)?,
                _ => fs::rename(self.path.join(name), backup.join(name))?,
            }
        }
        Ok(Some(backup))
    }

    /// The end of the table, cut to a length that leaves out any torn row.
    fn open_end(&self, manifest: &Manifest, length: u64) -> Result<TableEnd, StudyError> {
        let header = games_header(&manifest.design);
        if self.lock.is_none() {
            let (number, text) =
                self.library.table_pieces(&self.path).enumerate().last().unwrap_or((0, header));
            return Ok(TableEnd::Piece { number, text, manifest: manifest.to_text() });
        }
        let (path, length) = (self.path.join(GAMES), length.max(header.len() as u64));
        if length == header.len() as u64 {
            self.library.write(&path, header)?;
        }
        let open = || {
            // Windows cuts no file that is open only for appending.
            File::options().write(true).open(&path)?.set_len(length)?;
            File::options().append(true).open(&path)
        };
        Ok(TableEnd::File(open().map_err(|error| cannot_write(&path, error))?))
    }
}

impl StudyWriter {
    /// Takes trials in order of seed, and passes over those that the table has.
    pub fn add(&mut self, trial: &Trial) -> Result<(), StudyError> {
        if Some(trial.seed) <= self.last {
            return Ok(());
        }
        let (StudyFolder { library, path, .. }, rows) =
            (&self.folder, games_rows(&self.manifest.design, trial));
        match &mut self.end {
            TableEnd::File(file) => {
                file.write_all(rows.as_bytes()).map_err(|error| cannot_write(&path.join(GAMES), error))?;
            }
            TableEnd::Piece { number, text, manifest } => {
                // With no lock, another tab is known by what it has written.
                if library.differs(&path.join(STUDY), manifest)
                    || library.differs(&piece(path, *number), text)
                    || library.exists(&piece(path, *number + 1))
                {
                    return Err(StudyError::InUse(path.clone()));
                }
                if text.len() >= PIECE {
                    (*number, *text) = (*number + 1, String::new());
                }
                if *number >= MOST_PIECES {
                    return Err(cannot_write(&path.join(GAMES), io::ErrorKind::StorageFull.into()));
                }
                *text += &rows;
                library.write(&piece(path, *number), &*text)?;
            }
        }
        self.last = Some(trial.seed);
        Ok(())
    }

    /// Marks the study as having all its seeds.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn finish(&mut self) -> Result<(), StudyError> {
        let StudyFolder { library, path, .. } = &self.folder;
        if let TableEnd::File(file) = &self.end {
            file.sync_all().map_err(|error| cannot_write(&path.join(GAMES), error))?;
        }
        self.manifest.unfinished = false;
        Ok(library.write(&path.join(STUDY), self.manifest.to_text())?)
    }
}

fn cannot_write(path: &Path, error: io::Error) -> StudyError {
    FileError::new(path.display(), ReadError::CannotWrite(error.into())).into()
}
