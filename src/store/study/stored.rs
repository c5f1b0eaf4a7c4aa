//! Reading a study's folder, whether it is finished or was stopped.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use super::{GAMES, Manifest, STUDY, StudyError, read_games, read_study};
use crate::dice::Seed;
use crate::store::games::{games_header, read_trial};
use crate::store::{FileError, Library, ReadError};
use crate::study::{Design, Seeds, Trial};

/// A study's folder, with every row of its table checked.
pub struct StoredStudy {
    pub folder: PathBuf,
    pub manifest: Manifest,
    /// Those whose wars are all in the table.
    pub seeds: Seeds,
    pub(super) table: Table,
    library: Library,
}

pub(super) enum Table {
    /// Just as a study writes it, for so many bytes. It is read again when wanted, so it may be of any length.
    Verbatim(u64),
    /// Of version 1, or saved again by another program, perhaps in another order.
    Resaved(Vec<Trial>),
}

/// A browser can neither add to a file nor keep one that is not `.ron`, so there the table is in pieces.
pub(super) fn piece(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("{GAMES}.{number}.ron"))
}

impl Library {
    pub fn stored_study(&self, folder: &Path) -> Result<StoredStudy, StudyError> {
        StoredStudy::read(self, folder, read_study(&self.read(&folder.join(STUDY))?)?)
    }

    pub(super) fn table_pieces(&self, folder: &Path) -> impl Iterator<Item = String> {
        (0..).map_while(|number| Some(self.read(&piece(folder, number)).ok()?.text().to_owned()))
    }

    /// A study that was stopped at once may have no table, which is as good as an empty one.
    fn open_table(&self, folder: &Path) -> io::Result<Box<dyn BufRead + Send>> {
        match File::open(folder.join(GAMES)) {
            Ok(file) => Ok(Box::new(BufReader::new(file))),
            Err(error) if folder.is_dir() && error.kind() != io::ErrorKind::NotFound => Err(error),
            Err(_) => Ok(Box::new(Cursor::new(self.table_pieces(folder).collect::<String>()))),
        }
    }
}

impl StoredStudy {
    pub(super) fn read(library: &Library, folder: &Path, manifest: Manifest) -> Result<Self, StudyError> {
        let (design, unreadable) = (&manifest.design, |error| cannot_read(folder, error));
        let mut reader = VerbatimReader::open(library, folder, design).map_err(unreadable)?;
        let mut seeds = Seeds::default();
        while let Some(trial) = reader.next().map_err(unreadable)? {
            seeds.push(trial.seed);
        }
        let line_ends = reader.lines.iter().filter(|byte| b"\r\n".contains(byte)).count();
        let is_cut_short = reader.length > 0 && line_ends < design.cases().len();
        let mut table = Table::Verbatim(reader.length);
        if !(reader.lines.is_empty() || is_cut_short && manifest.unfinished) {
            let mut bytes = Vec::new();
            library.open_table(folder).and_then(|mut it| it.read_to_end(&mut bytes)).map_err(unreadable)?;
            match read_games(design, &bytes).collect::<Result<Vec<_>, _>>() {
                Ok(trials) => {
                    seeds = trials.iter().map(|trial| trial.seed.0..=trial.seed.0).collect();
                    table = Table::Resaved(trials);
                }
                Err(_) if is_cut_short => {}
                Err(row) => return Err(StudyError::BadRow(folder.join(GAMES), row)),
            }
        }
        let foreign = seeds.without(&manifest.range());
        if !foreign.is_empty() {
            return Err(StudyError::ForeignSeeds(folder.join(GAMES), foreign));
        }
        Ok(Self { folder: folder.to_owned(), manifest, seeds, table, library: library.clone() })
    }

    /// The seeds from the manifest's first to its last that the table lacks.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn missing(&self) -> Seeds {
        self.manifest.range().without(&self.seeds)
    }

    /// In order of seed. The file is open only from the first trial to the last, so a merge may have many parts.
    pub fn trials(&self) -> Box<dyn Iterator<Item = Result<Trial, StudyError>> + Send + '_> {
        if let Table::Resaved(trials) = &self.table {
            return Box::new(trials.iter().cloned().map(Ok));
        }
        let mut open = None;
        let mut read = move |seed| {
            let mut reader = match open.take() {
                Some(reader) => reader,
                None => VerbatimReader::open(&self.library, &self.folder, &self.manifest.design)?,
            };
            let trial = reader.next()?.filter(|trial| trial.seed == seed);
            open = (Some(seed) != self.seeds.last()).then_some(reader);
            Ok(trial)
        };
        Box::new(self.seeds.iter().map(move |seed| {
            let trial = read(seed).map_err(|error| cannot_read(&self.folder, error))?;
            trial.ok_or_else(|| StudyError::InUse(self.folder.clone()))
        }))
    }
}

fn cannot_read(folder: &Path, error: io::Error) -> StudyError {
    FileError::new(folder.join(GAMES).display(), ReadError::CannotRead(error.into())).into()
}

/// Reads a table for as long as it is byte for byte what a study writes.
struct VerbatimReader<'a> {
    design: &'a Design,
    from: Box<dyn BufRead + Send>,
    /// The bytes that were as written: none if the header was not.
    length: u64,
    last: Option<Seed>,
    /// The lines last read.
    lines: Vec<u8>,
}

impl<'a> VerbatimReader<'a> {
    fn open(library: &Library, folder: &Path, design: &'a Design) -> io::Result<Self> {
        let (mut from, mut lines) = (library.open_table(folder)?, Vec::new());
        from.read_until(b'\n', &mut lines)?;
        let length = if lines == games_header(design).as_bytes() { lines.len() as u64 } else { 0 };
        Ok(Self { design, from, length, last: None, lines })
    }

    fn next(&mut self) -> io::Result<Option<Trial>> {
        if self.length == 0 {
            return Ok(None);
        }
        self.lines.clear();
        for _ in self.design.cases() {
            self.from.read_until(b'\n', &mut self.lines)?;
        }
        let trial = str::from_utf8(&self.lines).ok().and_then(|lines| read_trial(self.design, lines));
        let Some(trial) = trial.filter(|trial| Some(trial.seed) > self.last) else { return Ok(None) };
        (self.length, self.last) = (self.length + self.lines.len() as u64, Some(trial.seed));
        Ok(Some(trial))
    }
}
